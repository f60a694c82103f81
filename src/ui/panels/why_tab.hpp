#pragma once

#include <optional>
#include <set>
#include <vector>

#include "ui/context.hpp"

namespace stonelens::ui {

/// The questions about one point: why it is or is not forbidden, and why the AI did not play there.
class WhyTab {
 public:
  void draw(Context& ui);

 private:
  /// One reason of the tree, in reading order.
  struct Line {
    explain::Statement statement;
    int depth = 0;
    bool has_children = false;
    bool open = false;
  };

  static std::vector<Line> flatten(const explain::Reason& root);
  void ask(const app::State& state, Point point);
  void select(std::size_t index);
  void draw_foul_tree(Context& ui);
  void draw_line(Context& ui, std::size_t index);

  std::optional<std::pair<Position, Point>> asked_;
  app::Job<std::vector<Line>> reasoning_;
  std::vector<Line> lines_;
  std::size_t selected_ = 0;
  bool about_foul_ = false;
  bool must_scroll_ = false;
};

}  // namespace stonelens::ui
