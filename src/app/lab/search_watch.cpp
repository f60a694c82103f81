#include "app/lab/search_watch.hpp"

#include "ai/built_in.hpp"
#include "ai/searchers.hpp"
#include "app/session.hpp"
#include "base/text.hpp"
#include "explain/search/minimax_view.hpp"
#include "print/tree_picture.hpp"

namespace stonelens::app {

SearchWatch::SearchWatch(Services& services, OpenStudy& open)
    : Part(services, open),
      stepper(services, open),
      trace_(executor(), Priority::Quick,
             [](const Search& search, const auto& work) {
               return search.tree ? ai::trace_search(*search.tree, search.settings)
                                  : ai::trace_search(search.position, search.settings, work.stop);
             }),
      counts_(executor(), Priority::Long,
              [](const Search& search, const auto& work) {
                Counts counts;
                for (std::size_t i = 0; i < counts.size(); ++i) {
                  ai::SearchSettings variant = kSearchVariants[i];
                  variant.depth = search.settings.depth;
                  variant.weights = search.settings.weights;
                  counts[i] = search.tree ? ai::trace_search(*search.tree, variant).result
                                          : ai::count_search(search.position, variant, work.stop);
                }
                return counts;
              }),
      mcts_(executor()) {
  typed_.text = "[[3,12,8],[2,4,6],[14,5,2]]";
  typed_.tree = *ai::parse_tree(typed_.text);
}

void SearchWatch::set_search(ai::SearchSettings search) {
  search_ = search;
  is_mcts_ = false;
  was_chosen_ = true;
}

void SearchWatch::set_mcts() {
  is_mcts_ = was_chosen_ = true;
  is_typed_ = false;
}

void SearchWatch::type_tree(const std::string& text) {
  is_typed_ = was_chosen_ = true;
  is_mcts_ = search_.uses_table = false;
  typed_.text = text;
  typed_.problem.reset();
  if (auto tree = ai::parse_tree(text)) {
    typed_.tree = *std::move(tree);
  } else {
    typed_.problem = tree.error();
  }
}

/// Who has picked a search as the AI wants to watch that one.
void SearchWatch::follow_ai() {
  const ai::Player& shown = *open().shown_ai();
  const bool is_new = std::exchange(followed_base_, shown.recipe_base) != shown.recipe_base;
  if (is_new && !was_chosen_) {
    if (ai::mcts_settings_of(shown)) set_mcts();
    if (const auto own = ai::search_settings_of(shown)) set_search({.prunes = own->prunes});
  }
  was_chosen_ = false;
}

std::optional<SearchWatch::Search> SearchWatch::search_with(ai::SearchSettings settings) const {
  if (is_typed_) return Search{Position(), settings, typed_.tree};
  if (open().is_over()) return std::nullopt;
  if (const auto own = ai::search_settings_of(*open().shown_ai())) {
    settings.weights = own->weights;
    if (settings.depth == 0) settings.depth = own->depth;
  }
  return Search{open().position(), settings};
}

std::optional<MctsWatch::Input> SearchWatch::sampling() const {
  if (open().is_over()) return std::nullopt;
  ai::MctsSettings settings = ai::mcts_settings_of(*open().shown_ai()).value_or(ai::MctsSettings{});
  settings.seed = open().study().header.seed;
  return MctsWatch::Input(open().position(), settings);
}

void SearchWatch::follow(bool is_in_sight) {
  if (is_in_sight) follow_ai();
  // The page that leads to a search means that of its position.
  if (!is_in_sight) is_typed_ = false;
  const bool has_new_trace =
      trace_.follow(is_in_sight && !is_mcts_ ? search_with(search_) : std::nullopt);
  if (mcts_.follow(is_in_sight && is_mcts_ ? sampling() : std::nullopt) || has_new_trace) {
    // The tabs share one panel, which tells searches apart by this.
    static int last_serial = 0;
    serial_ = ++last_serial;
    stepper.restart();
  }
  counts_.follow(is_in_sight ? search_with({.depth = search_.depth}) : std::nullopt);
  stepper.follow(event_count() == 0 ? std::nullopt : std::optional(event_count()));
  mcts_.follow_step(stepper);
}

int SearchWatch::event_count() const {
  if (const ai::MctsTrace* rounds = mcts_.query().output())
    return static_cast<int>(rounds->last_event()) + 1;
  return trace() == nullptr ? 0 : static_cast<int>(trace()->events.size());
}

std::optional<explain::MctsView> SearchWatch::mcts_view() const {
  const ai::MctsTrace* rounds = mcts_.query().output();
  // A trace can arrive before the next `follow`.
  if (rounds == nullptr || mcts_.tallies().size() != rounds->nodes.size()) return std::nullopt;
  return explain::MctsView(*rounds, event(), mcts_.tallies(), open().voice());
}

std::unique_ptr<explain::SearchView> SearchWatch::view() const {
  if (const auto sampled = mcts_view()) return std::make_unique<explain::MctsView>(*sampled);
  if (trace() == nullptr) return nullptr;
  return std::make_unique<explain::MinimaxView>(*trace(), event(), open().voice());
}

void export_search_tree(Session& session, const std::filesystem::path& path,
                        const std::string& extension, const std::vector<ai::NodeIndex>& unfolded) {
  const auto view = session.lab.watch.view();
  if (view == nullptr) {
    session.services.tell(tr("There is no search tree to export."), Severity::Warning);
    return;
  }
  std::string ending = lowercase(path.extension().string());
  if (!print::tree_format_of(ending)) ending = extension;
  session.files.export_to(
      path, ending,
      [picture = print::picture_of(*view, session.open.voice().dialect(), unfolded),
       format = *print::tree_format_of(ending)](const std::stop_token& /*stop*/) {
        return Exported{print::to_text(picture, format), picture.remark};
      });
}

void tune_watched_search(Session& session) {
  const ai::Player& shown = *session.open.shown_ai();
  const SearchWatch& watch = session.lab.watch;
  if (watch.is_mcts() && !ai::mcts_settings_of(shown))
    session.editing.set_ai(std::string(ai::kMcts.name));
  if (!watch.is_mcts() && !ai::search_settings_of(shown))
    session.editing.set_ai(
        std::string(watch.search().prunes ? ai::kAlphaBeta.name : ai::kMinimax.name));
  session.lab.set_tab(LabTab::Tune);
}

}  // namespace stonelens::app
