#include "programs/cli/search_steps.hpp"

#include "explain/search/trace_words.hpp"

namespace stonelens::programs {
namespace {

Json value_json(const std::optional<ai::SearchValue>& value) {
  constexpr std::array kBounds = {"exact", "at-least", "at-most"};
  if (!value) return nullptr;
  return {{"value", value->number}, {"bound", kBounds[static_cast<std::size_t>(value->bound)]}};
}

}  // namespace

Json search_fields(const explain::Subject& subject) {
  const auto* searched = subject.decision.last<ai::step::TreeSearched>();
  if (searched == nullptr) return Json::object();
  const ai::SearchResult& search = searched->search;
  Json values = Json::object();
  for (const ai::RootMove& move : search.moves)
    values[subject.say(move.point)] = value_json(move.value);
  return {{"nodes", search.nodes},
          {"depth", search.settings.depth},
          {"complete", search.end == ai::SearchEnd::Complete},
          {"cutoffs", search.cutoffs},
          {"table_hits", search.table_hits},
          {"value", search.value ? Json(search.value->number) : Json()},
          {"values", values}};
}

std::vector<std::string> search_events(const explain::Subject& subject) {
  const auto* searched = subject.decision.last<ai::step::TreeSearched>();
  if (searched == nullptr) return {};
  const ai::SearchTrace trace = ai::trace_search(subject.position, searched->search.settings);
  std::vector<std::string> texts;
  texts.reserve(trace.events.size());
  for (ai::EventIndex event = 0; event <= trace.last_event(); ++event)
    texts.push_back(explain::describe_event(trace, event, subject.say).text);
  return texts;
}

}  // namespace stonelens::programs
