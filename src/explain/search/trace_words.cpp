#include "explain/search/trace_words.hpp"

#include <array>
#include <cstdlib>

#include "ai/typed_tree.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

using ai::EventKind;

std::string number_text(int number, ai::ValueScale scale) {
  const std::string sign = number < 0 ? "−" : "";
  if (std::abs(number) == ai::kInfinity) return sign + "∞";
  const auto plies = scale.plies_to_end(number);
  // On tic-tac-toe's small scale the number itself is easier to compare.
  if (plies && scale.win > ai::kMaxSearchDepth)
    return filled(number > 0 ? msg("win {moves}") : msg("loss {moves}"), "moves"_a = *plies);
  return sign + std::to_string(std::abs(number));
}

std::vector<Point> pruned_moves(const ai::SearchTrace& trace, const ai::SearchNode& node) {
  std::vector<Point> moves;
  for (const ai::NodeIndex child : node.children()) {
    if (trace.nodes[child].fate == ai::NodeFate::Pruned) moves.push_back(trace.nodes[child].move);
  }
  return moves;
}

Phrase evaluation_phrase(ai::LeafKind leaf, int ply) {
  switch (leaf) {
    case ai::LeafKind::Won:
      return msgn("Evaluate: {winner} has won after {n} move, so the value is {value}.",
                  "Evaluate: {winner} has won after {n} moves, so the value is {value}.", ply);
    case ai::LeafKind::Full: return msg("Evaluate: the board is full, so the value is 0, a draw.");
    case ai::LeafKind::NoLegalMove:
      return msg("Evaluate: {side} has no legal point, and the open lines give {value}.");
    case ai::LeafKind::DepthLimit: break;
  }
  return msg("Evaluate: this is the depth limit, and the open lines give {value}.");
}

/// For any event but the finish. The mover made the node's move, and the player is to answer it.
Phrase event_phrase(const ai::SearchTrace& trace, const ai::SearchEvent& event) {
  const ai::SearchNode& node = trace.nodes[event.node];
  const bool prunes = trace.result.settings.prunes;
  switch (event.kind) {
    case EventKind::Descend:
      if (event.node == ai::kRootNode)
        return prunes ? msg("Start: {player} is to move, with α = {alpha} and β = {beta}.")
                      : msg("Start: {player} is to move.");
      return prunes ? msg("Descend: {mover} tries {move}, with α = {alpha} and β = {beta}.")
                    : msg("Descend: {mover} tries {move}.");
    case EventKind::Evaluate:
      return trace.is_typed ? msg("Evaluate: the leaf {move} has the value {value}.")
                            : evaluation_phrase(event.leaf, node.ply);
    case EventKind::TableHit:
      return msg("Look up: other moves led to this position, and the table has {value}.");
    case EventKind::BackUp:
      return event.improves
                 ? msg("Back up: {move} has the value {value}, the best so far for {mover}.")
                 : msg("Back up: {move} has the value {value}, so {mover} keeps {best}.");
    case EventKind::Update:
      return node.is_max() ? msg("Raise α to {alpha}: {player} is sure of at least that.")
                           : msg("Lower β to {beta}: {player} can hold it to at most that.");
    case EventKind::CutOff:
    case EventKind::Finish: break;
  }
  return msgn(
      "Cut off: α = {alpha} ≥ β = {beta}, so {mover} has a line at least as good elsewhere, and "
      "{moves} is never read.",
      "Cut off: α = {alpha} ≥ β = {beta}, so {mover} has a line at least as good elsewhere, and "
      "{moves} are never read.",
      std::ssize(pruned_moves(trace, node)));
}

std::string move_name(const ai::SearchTrace& trace, Point move, const Voice& say) {
  return trace.is_typed ? ai::typed_node_name(move) : say(move);
}

std::string side_name(const ai::SearchTrace& trace, bool is_max, const Voice& say) {
  if (trace.is_typed) return is_max ? tr("max") : tr("min");
  return say(is_max ? trace.root.turn : opponent(trace.root.turn));
}

std::string typed_names(const std::vector<Point>& moves) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<std::string> names(moves.size());
  std::ranges::transform(moves, names.begin(), ai::typed_node_name);
  return listed_up_to(kMostNamed, names);
}

Statement describe_finish(const ai::SearchTrace& trace, const Voice& say) {
  const ai::SearchResult& result = trace.result;
  if (!result.best) return {tr("Finish: there is no move to search.")};
  const std::string finish =
      filled(result.value ? msg("Finish: {side} plays {move}, and the value is {value}.")
                          : msg("Finish: {side} plays {move}."),
             "side"_a = side_name(trace, true, say), "move"_a = move_name(trace, *result.best, say),
             "value"_a = value_text(result.value.value_or(ai::SearchValue{}), result.scale));
  return {sentences({finish, effort_in_words(result)}),
          trace.is_typed ? Highlight{} : light_point(*result.best, Tone::Chosen), Tone::Chosen};
}

std::string count_nodes(std::uint32_t count) {
  return trn("{count} node", "{count} nodes", count, "count"_a = with_commas(count));
}

}  // namespace

std::string value_text(ai::SearchValue value, ai::ValueScale scale) {
  std::string text = number_text(value.number, scale);
  if (value.bound == ai::Bound::Exact) return text;
  return (value.bound == ai::Bound::AtLeast ? "≥ " : "≤ ") + text;
}

std::string with_commas(std::uint32_t count) {
  if (count < 1'000) return std::to_string(count);
  return fmt::format("{},{:03}", with_commas(count / 1'000), count % 1'000);
}

Statement describe_event(const ai::SearchTrace& trace, ai::EventIndex event, const Voice& say) {
  const ai::SearchEvent& what = trace.events[event];
  if (what.kind == EventKind::Finish) return describe_finish(trace, say);
  const ai::SearchNode& node = trace.nodes[what.node];
  const auto side = [&](bool max) { return side_name(trace, max, say); };
  const auto player = [&](bool max) {
    if (trace.is_typed) return side(max);
    return filled(max ? msg("{side} (max)") : msg("{side} (min)"), "side"_a = side(max));
  };
  const ai::ValueScale scale = trace.result.scale;
  const bool cuts = what.kind == EventKind::CutOff;
  const auto pruned = cuts ? pruned_moves(trace, node) : std::vector<Point>();
  const std::string text =
      filled(event_phrase(trace, what), "mover"_a = player(!node.is_max()),
             "player"_a = player(node.is_max()), "side"_a = side(node.is_max()),
             "winner"_a = side(node.value > 0), "move"_a = move_name(trace, node.move, say),
             "value"_a = value_text({node.value, node.bound}, scale),
             "best"_a = number_text(what.best, scale), "alpha"_a = number_text(what.alpha, scale),
             "beta"_a = number_text(what.beta, scale),
             "moves"_a = trace.is_typed ? typed_names(pruned) : a_few(say, pruned));
  const Tone tone = cuts ? Tone::Defense : Tone::Neutral;
  if (trace.is_typed) return {.text = text, .tone = tone};
  return {text, light_line(trace.line_to(what.node)) + light_points(pruned, Tone::Neutral), tone};
}

std::string effort_in_words(const ai::SearchResult& search) {
  constexpr std::array kEfforts = {msg("It visited {nodes}."),
                                   msg("It visited {nodes} and made {cutoffs}."),
                                   msg("It visited {nodes} and had {hits}."),
                                   msg("It visited {nodes}, made {cutoffs} and had {hits}.")};
  const std::string effort =
      filled(kEfforts[(search.settings.prunes ? 1 : 0) + (search.settings.uses_table ? 2 : 0)],
             "nodes"_a = count_nodes(search.nodes),
             "cutoffs"_a = trn("{count} cut-off", "{count} cut-offs", search.cutoffs,
                               "count"_a = with_commas(search.cutoffs)),
             "hits"_a = trn("{count} table hit", "{count} table hits", search.table_hits,
                            "count"_a = with_commas(search.table_hits)));
  std::string ending;
  if (search.end == ai::SearchEnd::Stopped) ending = tr("It was stopped before the end.");
  if (search.end == ai::SearchEnd::NodeCap) {
    ending = tr("It ended early, as the tree reached its cap of {nodes}; try a smaller depth.",
                "nodes"_a = count_nodes(ai::kMaxSearchNodes));
  }
  return sentences({effort, ending});
}

}  // namespace stonelens::explain
