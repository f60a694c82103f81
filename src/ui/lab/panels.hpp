#pragma once

#include <optional>
#include <string>

#include "app/explain/explain.hpp"
#include "app/explain/stepper.hpp"
#include "app/lab/search_watch.hpp"
#include "app/lab/training.hpp"
#include "app/lab/trials.hpp"
#include "ui/context.hpp"
#include "ui/lab/tree_canvas.hpp"

/// The panels of the Lab.
namespace stonelens::ui {

/// The weights, rungs or parameters of the AI that is shown. A change makes a custom AI in the
/// study.
class RecipePanel {
 public:
  void draw(Context& ui, const app::Explain& explain, const app::Training& training,
            const Rect& area);

 private:
  /// Text that is being typed, and may not be valid yet.
  struct Draft {
    std::string field;
    std::string text;
    std::string problem;
    std::optional<ai::Recipe> before;
    bool was_sent = false;
  };

  std::optional<std::string> edit(Context& ui, const std::string& field, std::string text,
                                  float width, bool is_changed);
  void refuse(Context& ui, std::string problem);
  void submit(Context& ui, const ai::Recipe& recipe);
  void draw_weights(Context& ui, const ai::Recipe& recipe, const ai::Recipe& defaults);
  void draw_parameters(Context& ui, const ai::Recipe& recipe);
  void draw_name(Context& ui, const ai::Recipe& recipe);

  Draft draft_;
  /// A wrong draft stays with its message until the study changes.
  std::uint64_t draft_revision_ = 0;
};

/// The two ways to put an AI to the test: an audit, and a match against another, which rates it.
class TrialPanel {
 public:
  void draw(Context& ui, const app::Trials& trials, const Rect& area);

 private:
  void draw_match_setup(Context& ui, const app::Trials& trials);

  bool shows_match_ = false;
  std::string opponent_;
  std::size_t length_ = 1;
};

/// Which search to watch, on what, and its exports.
void draw_search_choice(Context& ui, const app::SearchWatch& watch, const TreeCanvas& canvas);
/// The arithmetic of each child of the node that chooses. After a step it scrolls to what matters.
void draw_uct_table(Context& ui, const explain::MctsView& view, bool has_moved);

/// Minimax, alpha-beta and Monte Carlo tree search, one step at a time.
class SearchPanel {
 public:
  void draw(Context& ui, const app::SearchWatch& watch, const Rect& area);
  /// Present has the pseudocode apart, so that the tree gets the whole height.
  void draw_code_apart(Context& ui, const app::SearchWatch& watch, const Rect& area);

 private:
  void draw_caption(Context& ui, const app::SearchWatch& watch, const explain::SearchView& view);
  void draw_code(Context& ui, const app::SearchWatch& watch, const explain::SearchView& view,
                 Rect area);
  void draw_zoom(Context& ui);
  void draw_jumps(Context& ui, const app::Stepper& stepper, const ai::SearchTrace& trace,
                  ai::EventIndex event);

  TreeCanvas canvas_;
  int serial_ = 0;
  std::optional<ai::EventIndex> shown_;
  /// The back-up at which the learner is asked whether a cut-off follows.
  std::optional<ai::EventIndex> question_;
  /// What to say of the guess, at the event that settled it.
  std::optional<std::pair<ai::EventIndex, bool>> guess_;
};

}  // namespace stonelens::ui
