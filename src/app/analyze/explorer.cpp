#include "app/analyze/explorer.hpp"

#include "app/tabs.hpp"
#include "rules/identity.hpp"

namespace stonelens::app {

Explorer::Explorer(Services& services, OpenStudy& open)
    : Part(services, open),
      selecting_(executor(), Priority::Quick,
                 [](const auto& input, const auto& work) -> Selections {
                   auto selections = std::make_shared<std::vector<GameSelection>>();
                   for (const auto& collection : input.first)
                     selections->push_back(select_games(collection, input.second, work.stop));
                   return selections;
                 }),
      exploring_(executor(), Priority::Quick, [](const auto& input, const auto& /*work*/) {
        return explore(*input.first, input.second);
      }) {}

void Explorer::follow(const Collections& collections) {
  Shelf shelf;
  for (const Collections::File& file : collections.files()) {
    if (file.collection) shelf.push_back(file.collection);
  }
  selecting_.follow(shelf.empty() ? std::nullopt : std::optional(std::pair(shelf, filter_)));
  const bool is_wanted = selections() && open().workspace() == Workspace::Analyze;
  exploring_.follow(is_wanted ? std::optional(std::pair(selections(), open().position()))
                              : std::nullopt);
}

Explorer::Selections Explorer::selections() const {
  return selecting_.output() == nullptr ? nullptr : *selecting_.output();
}

void open_explored_game(Session& session, const GameHit& hit) {
  const NodeId node = hit.node.value_or(NodeId::Root);
  const Symmetry view = identity_of(game_at(*hit.study, node).position())
                            .symmetry.then(identity_of(session.open.position()).symmetry.inverse())
                            .then(session.open.view());
  Session* tab = session.tabs.add();
  if (tab == nullptr) return;
  Study copy = hit.study->shared_copy();
  copy.bookmark = node;
  tab->files.show({.document = Document(std::move(copy)), .workspace = Workspace::Analyze});
  tab->open.turn_view(view);
  tab->analyze.explorer.set_filter(session.analyze.explorer.filter());
}

}  // namespace stonelens::app
