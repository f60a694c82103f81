#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "ai/typed_tree.hpp"
#include "app/lab/mcts_watch.hpp"
#include "explain/search/mcts_view.hpp"

namespace stonelens::app {

class Session;

/// The searches that are compared by their node counts.
inline constexpr std::array<ai::SearchSettings, 5> kSearchVariants = {{
    {},
    {.prunes = true},
    {.prunes = true, .orders_moves = true},
    {.prunes = true, .uses_table = true},
    {.prunes = true, .orders_moves = true, .uses_table = true},
}};

/// A textbook search of the position shown or of a typed tree, recorded for stepping through. If
/// the AI that is shown is such a search, its weights and parameters count.
class SearchWatch : Part {
 public:
  using Counts = std::array<ai::SearchResult, kSearchVariants.size()>;

  struct Typed {
    std::string text;
    ai::TypedTree tree;  ///< The last that was sound.
    std::optional<Problem> problem;
  };

  SearchWatch(Services& services, OpenStudy& open);

  /// Out of sight, it frees the trace.
  void follow(bool is_in_sight);

  /// Each of these two chooses the algorithm.
  void set_search(ai::SearchSettings search);
  void set_mcts();
  /// In place of the position.
  void type_tree(const std::string& text);
  void leave_typed_tree() { is_typed_ = false; }
  void run_rounds(int count) { mcts_.run_rounds(count, stepper.step()); }
  void stop_rounds() { mcts_.stop(); }

  const ai::SearchSettings& search() const { return search_; }
  bool is_mcts() const { return is_mcts_; }
  bool is_typed() const { return is_typed_; }
  const Typed& typed() const { return typed_; }
  bool is_active() const { return trace_.input() || mcts_.query().input(); }
  /// These are null until they are ready.
  const ai::SearchTrace* trace() const { return trace_.output(); }
  const Counts* counts() const { return counts_.output(); }
  const MctsWatch& mcts() const { return mcts_; }
  /// 0 until a trace is ready.
  int event_count() const;
  /// These show the step, and last until the next command. Empty until their trace is ready.
  std::unique_ptr<explain::SearchView> view() const;
  std::optional<explain::MctsView> mcts_view() const;
  /// Differs for each search, in whichever tab.
  int serial() const { return serial_; }

  Stepper stepper;

 private:
  struct Search {
    Position position;
    ai::SearchSettings settings;
    std::optional<ai::TypedTree> tree;

    friend bool operator==(const Search&, const Search&) = default;
  };

  void follow_ai();
  std::optional<Search> search_with(ai::SearchSettings settings) const;
  std::optional<MctsWatch::Input> sampling() const;
  ai::EventIndex event() const { return stepper.step().value_or(event_count() - 1); }

  ai::SearchSettings search_{.prunes = true};
  bool is_mcts_ = false;
  bool is_typed_ = false;
  Typed typed_;
  const ai::RecipeBase* followed_base_ = nullptr;
  bool was_chosen_ = false;
  int serial_ = 0;
  Query<Search, ai::SearchTrace> trace_;
  Query<Search, Counts> counts_;
  MctsWatch mcts_;
};

/// The tree as of the step, as far as it is unfolded, or with no such nodes as far as it fits.
/// The format is that of the path, or else that of the extension.
void export_search_tree(Session& session, const std::filesystem::path& path,
                        const std::string& extension, const std::vector<ai::NodeIndex>& unfolded);
/// Opens the watched algorithm under "Change an AI".
void tune_watched_search(Session& session);

}  // namespace stonelens::app
