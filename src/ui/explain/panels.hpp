#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/explain/explain.hpp"
#include "app/explain/stepper.hpp"
#include "app/play/play.hpp"
#include "explain/decision/terms.hpp"
#include "ui/context.hpp"
#include "ui/widgets/controls.hpp"

/// The panels of Explain, and the pieces that other workspaces borrow.
namespace stonelens::ui {

/// The branch, one sentence, and the steps that led there.
class DecisionPanel {
 public:
  void draw(Context& ui, const app::Explain& explain, const app::Play& play, const Rect& area);

 private:
  void draw_steps(Context& ui, const app::Stepper& stepper, const app::Thought& thought);

  bool shows_code_ = false;
  std::optional<int> scrolled_to_;
  /// A new decision, or a new height of the list, scrolls to the step that fired.
  std::pair<app::Question, float> followed_;
  int frames_to_follow_ = 0;
};

/// Every rung as a box of a flow chart, with its answer once the steps have reached it.
void draw_ladder(Context& ui, const app::Stepper& stepper, const app::Thought& thought,
                 std::span<const ai::Rung> ladder);

/// The sortable table of cells, and the arithmetic of the one in focus.
void draw_scores_panel(Context& ui, const app::Explain& explain, const Rect& area);
/// The lines on which each side can still win.
void draw_win_lines_panel(Context& ui, const app::Explain& explain, const Rect& area);
/// Black's fouls by kind, the points that only look like fouls, and where the two foul rules
/// differ.
void draw_forbidden_panel(Context& ui, const app::Explain& explain, const Rect& area);

/// The questions about one point: why it is or is not forbidden, and why the AI did not play there.
class WhyTab {
 public:
  void draw(Context& ui, const app::Explain& explain);
  /// Only the first question, for a point that is a foul.
  void draw_foul(Context& ui, const app::Explain& explain);

 private:
  /// One reason of the tree, in reading order.
  struct Line {
    explain::Statement statement;
    int depth = 0;
    bool has_children = false;
    bool open = false;
  };

  void add_lines(const explain::Reason& reason, int depth);
  void follow(const Context& ui, const app::Explain& explain, Point point);
  void select(std::size_t index);
  void draw_foul_tree(Context& ui);
  void draw_line(Context& ui, std::size_t index);

  std::optional<std::pair<Position, Point>> asked_;
  std::vector<Line> lines_;
  std::size_t selected_ = 0;
  bool about_foul_ = false;
  bool must_scroll_ = false;
};

/// What each side has on the board, and what one move would give it.
void draw_threats_tab(Context& ui, const app::Explain& explain);
/// Two AIs on one position, each with its view of the other's move.
void draw_compare_tab(Context& ui, const app::Explain& explain);
/// Back, forth, a scrubber and playback, for so many steps of a decision or a search.
void draw_step_controls(Context& ui, const app::Stepper& stepper, int count);

/// One line of arithmetic: where, then two terms side by side. Hovering a term lights its stones.
void draw_summands(Context& ui, std::string_view where, const explain::Summand& left,
                   Color left_color, const explain::Summand& right, Color right_color);

/// The two columns of such a line, for a heading above them.
std::array<Rect, 2> summand_columns(const Context& ui, Rect line);

std::vector<Choice> ai_choices(const std::vector<ai::SharedPlayer>& players);

/// A list of the AIs that can play the game. Returns the name of the one that was picked.
std::optional<std::string> choose_ai(Context& ui, std::string_view name, const ai::Player& present,
                                     float width);

/// Says that the answer is on its way, or how far to go back from the end of the game.
void hint_no_decision(Context& ui);
/// A warning, if no game can reach the position.
void draw_unreachable(Context& ui);
/// A button that puts the present stones under the rule. Returns false, with no button, if the rule
/// does not suit the board.
bool offer_rule(Context& ui, Rule rule);

}  // namespace stonelens::ui
