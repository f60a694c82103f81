#include "programs/cli/explain_search.hpp"

#include "ai/built_in.hpp"
#include "ai/searchers.hpp"
#include "ai/typed_tree.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "explain/search/mcts_view.hpp"
#include "explain/search/minimax_view.hpp"
#include "explain/search/trace_words.hpp"
#include "print/tree_picture.hpp"
#include "programs/cli/files.hpp"
#include "programs/input.hpp"

namespace stonelens::programs {
namespace {

Json value_json(const std::optional<ai::SearchValue>& value) {
  constexpr std::array kBounds = {"exact", "at-least", "at-most"};
  if (!value) return nullptr;
  return {{"value", value->number}, {"bound", kBounds[static_cast<std::size_t>(value->bound)]}};
}

Json minimax_fields(const ai::SearchResult& search, const auto& name_of) {
  Json values = Json::object();
  for (const ai::RootMove& move : search.moves)
    values[name_of(move.point)] = value_json(move.value);
  return {{"nodes", search.nodes},
          {"depth", search.settings.depth},
          {"complete", search.end == ai::SearchEnd::Complete},
          {"cutoffs", search.cutoffs},
          {"table_hits", search.table_hits},
          {"value", search.value ? Json(search.value->number) : Json()},
          {"values", values}};
}

std::vector<std::string> events_of(const ai::SearchTrace& trace, const explain::Voice& say) {
  std::vector<std::string> texts;
  texts.reserve(trace.events.size());
  for (ai::EventIndex event = 0; event <= trace.last_event(); ++event)
    texts.push_back(explain::describe_event(trace, event, say).text);
  return texts;
}

std::vector<std::string> events_of(const ai::MctsTrace& trace, const explain::Voice& say) {
  std::vector<std::string> texts;
  std::vector<ai::Tally> tallies(trace.nodes.size());
  for (ai::EventIndex index = 0; index <= trace.last_event(); ++index) {
    if (const ai::MctsEvent event = trace.event(index); event.phase == ai::MctsPhase::BackUp)
      trace.count_round(event.round, tallies);
    texts.push_back(explain::MctsView(trace, index, tallies, say).statement().text);
  }
  return texts;
}

Result<void> check_tree_out(const Request& request) {
  const std::optional<std::string>& path = request.explain.tree_out;
  if (!path) return {};
  if (!print::tree_format_of(extension_of(*path)))
    return fail(tr("--tree-out: give a name that ends in .svg or .dot"));
  if (is_input(request, *path))
    return fail(tr("--tree-out: {file} is an input; choose another name", "file"_a = *path));
  return {};
}

Result<void> save_tree(const explain::SearchView& view, const std::string& path) {
  const print::TreePicture picture = print::picture_of(view, explain::Dialect::Stones);
  const auto written = os::write_file_atomically(
      path, print::to_text(picture, *print::tree_format_of(extension_of(path))));
  if (!written) return fail(not_written(path, written.error()));
  note(tr("Wrote {file}.", "file"_a = path));
  if (!picture.remark.empty()) note(picture.remark);
  return {};
}

Result<void> check_typed_tree_flags(const Request& request) {
  const ExplainRequest& asked = request.explain;
  if (request.position.is_given())
    return fail(tr("--tree takes the place of a position; give only one of the two"));
  for (const auto& [flag, is_given] : {std::pair("--depth", asked.depth > 0),
                                       {"--nodes", asked.nodes.has_value()},
                                       {"--table", asked.uses_table},
                                       {"--csv", asked.csv},
                                       {"--versus", asked.versus.has_value()},
                                       {"--why-not", request.why_not.has_value()}}) {
    if (is_given) return fail(tr("{flag} needs a position, which --tree has not", "flag"_a = flag));
  }
  return check_tree_out(request);
}

/// The names of the leaves with that fate, in the order of the search.
std::vector<std::string> leaves_with(const ai::SearchTrace& trace, ai::NodeFate fate) {
  std::vector<std::string> names;
  for (std::vector open = {ai::kRootNode}; !open.empty();) {
    const ai::SearchNode& node = trace.nodes[open.back()];
    open.pop_back();
    if (node.child_count == 0 && node.fate == fate) names.push_back(ai::typed_node_name(node.move));
    for (ai::NodeIndex i = node.child_count; i-- > 0;) open.push_back(node.first_child + i);
  }
  return names;
}

/// A line for each node, below its parent.
std::string outline_of(const explain::SearchView& view) {
  std::string text;
  for (std::vector open = {ai::kRootNode}; !open.empty();) {
    const explain::SearchView::Shape shape = view.shape(open.back());
    const explain::SearchView::Look look = view.look(open.back());
    open.pop_back();
    std::vector words = {look.name, shape.child_count > 0 ? view.ply_name(shape.ply) : "",
                         look.value, shape.is_read() ? "" : tr("pruned")};
    std::erase(words, "");
    text += fmt::format("{:{}}{}\n", "", 2 * shape.ply, joined(words, "  "));
    for (ai::NodeIndex i = shape.child_count; i-- > 0;) open.push_back(shape.first_child + i);
  }
  return text;
}

}  // namespace

Result<void> check_search_flags(const Request& request, const ai::Player& player,
                                const Game& game) {
  const ExplainRequest& asked = request.explain;
  const auto sampling = ai::mcts_settings_of(player);
  if (sampling) {
    const int most = asked.tree_out || asked.all_steps ? ai::kMaxTracedRounds : ai::kMaxRounds;
    if (std::cmp_greater(asked.nodes.value_or(sampling->rounds), most)) {
      return fail(
          tr("--nodes: {ai} plays at most {most} rounds, and {traced} with --tree-out or "
             "--all-steps",
             "ai"_a = player.name, "most"_a = ai::kMaxRounds, "traced"_a = ai::kMaxTracedRounds));
    }
  }
  if (asked.tree_out && !sampling && !ai::search_settings_of(player)) {
    return fail(tr("--tree-out: {ai} has no tree to show; use minimax, alphabeta or mcts",
                   "ai"_a = player.name));
  }
  if (asked.tree_out && game.outcome().is_over())
    return fail(tr("the game is over, so there is no tree; --ply names an earlier position"));
  return check_tree_out(request);
}

Json search_fields(const explain::Subject& subject) {
  if (const auto* searched = subject.decision.last<ai::step::TreeSearched>())
    return minimax_fields(searched->search, subject.say);
  const auto* played = subject.decision.last<ai::step::RoundsPlayed>();
  if (played == nullptr) return Json::object();
  const ai::MctsResult& search = played->search;
  return {{"nodes", search.rounds},
          {"rounds", search.rounds},
          {"exploration", search.settings.exploration},
          {"rollout", ai::key_of(search.settings.rollout)},
          {"line", to_json(search.line, subject.position.rules.size)}};
}

std::vector<std::string> search_events(const explain::Subject& subject, bool in_full) {
  if (!in_full) return {};
  if (const auto* searched = subject.decision.last<ai::step::TreeSearched>())
    return events_of(ai::trace_search(subject.position, searched->search.settings), subject.say);
  if (const auto* played = subject.decision.last<ai::step::RoundsPlayed>())
    return events_of(ai::trace_mcts(subject.position, played->search.settings), subject.say);
  return {};
}

Result<void> save_search_tree(const explain::Subject& subject,
                              const std::optional<std::string>& path) {
  if (!path) return {};
  if (const auto* searched = subject.decision.last<ai::step::TreeSearched>()) {
    const ai::SearchTrace trace = ai::trace_search(subject.position, searched->search.settings);
    return save_tree(explain::MinimaxView(trace, trace.last_event(), subject.say), *path);
  }
  const auto* played = subject.decision.last<ai::step::RoundsPlayed>();
  if (played == nullptr) return fail(tr("no point is legal, so there is no tree"));
  const ai::MctsTrace trace = ai::trace_mcts(subject.position, played->search.settings);
  const std::vector<ai::Tally> tallies = trace.tallies_after(trace.result.rounds);
  return save_tree(explain::MctsView(trace, trace.last_event(), tallies, subject.say), *path);
}

Result<std::string> explain_typed_tree(const Request& request, const Header& header) {
  const ExplainRequest& asked = request.explain;
  if (const auto sound = check_typed_tree_flags(request); !sound) return fail(sound.error());
  const auto player = request.ai ? load_player(*request.ai, header) : ai::share(ai::kAlphaBeta);
  const auto settings = player ? ai::search_settings_of(**player) : std::nullopt;
  if (!settings && (player || ai::find_player(*request.ai, kTicTacToe)))
    return fail(tr("--tree: only minimax and alphabeta can search a typed tree"));
  if (!player) return fail(player.error());
  const auto tree = ai::parse_tree(*asked.tree);
  if (!tree) return fail_in("--tree", tree.error());

  const ai::SearchTrace trace =
      ai::trace_search(*tree, {.prunes = settings->prunes, .orders_moves = asked.orders_moves});
  const explain::MinimaxView view(trace, trace.last_event(), explain::Voice());
  if (const auto saved = asked.tree_out ? save_tree(view, *asked.tree_out) : Result<void>(); !saved)
    return fail(saved.error());
  const std::vector<std::string> events = events_of(trace, explain::Voice());
  if (request.json) {
    Json answer = {{"ai", (*player)->name},
                   {"move", ai::typed_node_name(*trace.result.best)},
                   {"summary", events.back()}};
    answer.update(minimax_fields(trace.result, ai::typed_node_name));
    answer["leaves_read"] = leaves_with(trace, ai::NodeFate::Visited);
    answer["leaves_pruned"] = leaves_with(trace, ai::NodeFate::Pruned);
    answer["steps"] =
        array_of(events, [](const std::string& text) { return Json{{"text", text}}; });
    return to_text(answer);
  }
  std::string text = outline_of(view) + "\n";
  if (!asked.all_steps) return text + events.back() + "\n";
  for (int number = 0; const std::string& event : events)
    text += fmt::format("{:>4}. {}\n", ++number, event);
  return text;
}

}  // namespace stonelens::programs
