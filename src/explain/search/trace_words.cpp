#include "explain/search/trace_words.hpp"

#include <array>
#include <cstdlib>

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

class EventDescriber {
 public:
  EventDescriber(const ai::SearchTrace& trace, const ai::SearchEvent& event, const Voice& say)
      : trace_(trace), event_(event), node_(trace.nodes[event.node]), say_(say) {}

  std::string text() const {
    switch (event_.kind) {
      case EventKind::Descend: return descend();
      case EventKind::Evaluate: return evaluate();
      case EventKind::TableHit:
        return about(msg("Look up: other moves led to this position, and the table has {value}."));
      case EventKind::BackUp:
        return about(
            event_.improves
                ? msg("Back up: {move} has the value {value}, the best so far for {mover}.")
                : msg("Back up: {move} has the value {value}, so {mover} keeps {best}."));
      case EventKind::Update:
        return about(node_.is_max()
                         ? msg("Raise α to {alpha}: {player} is sure of at least that.")
                         : msg("Lower β to {beta}: {player} can hold it to at most that."));
      case EventKind::CutOff: return cut_off();
      case EventKind::Finish: break;
    }
    return finish();
  }

 private:
  std::string side(bool is_max) const {
    return say_(is_max ? trace_.root.turn : opponent(trace_.root.turn));
  }
  std::string player(bool is_max) const {
    return filled(is_max ? msg("{side} (max)") : msg("{side} (min)"), "side"_a = side(is_max));
  }
  std::string number(int value) const { return number_text(value, trace_.result.scale); }
  std::string value() const { return value_text({node_.value, node_.bound}, trace_.result.scale); }

  /// The mover made the node's move, and the player is to answer it.
  std::string about(Message message) const {
    return filled(message, "mover"_a = player(!node_.is_max()), "player"_a = player(node_.is_max()),
                  "side"_a = side(node_.is_max()), "move"_a = say_(node_.move), "value"_a = value(),
                  "best"_a = number(event_.best), "alpha"_a = number(event_.alpha),
                  "beta"_a = number(event_.beta));
  }

  std::string descend() const {
    const bool prunes = trace_.result.settings.prunes;
    if (event_.node == ai::kRootNode) {
      return about(prunes ? msg("Start: {player} is to move, with α = {alpha} and β = {beta}.")
                          : msg("Start: {player} is to move."));
    }
    return about(prunes ? msg("Descend: {mover} tries {move}, with α = {alpha} and β = {beta}.")
                        : msg("Descend: {mover} tries {move}."));
  }

  std::string evaluate() const {
    switch (event_.leaf) {
      case ai::LeafKind::Won:
        return trn("Evaluate: {side} has won after {n} move, so the value is {value}.",
                   "Evaluate: {side} has won after {n} moves, so the value is {value}.", node_.ply,
                   "side"_a = side(node_.value > 0), "value"_a = value());
      case ai::LeafKind::Full: return tr("Evaluate: the board is full, so the value is 0, a draw.");
      case ai::LeafKind::NoLegalMove:
        return about(msg("Evaluate: {side} has no legal point, and the open lines give {value}."));
      case ai::LeafKind::DepthLimit: break;
    }
    return about(msg("Evaluate: this is the depth limit, and the open lines give {value}."));
  }

  std::string cut_off() const {
    const std::vector<Point> pruned = pruned_moves(trace_, node_);
    return trn(
        "Cut off: α = {alpha} ≥ β = {beta}, so {mover} has a line at least as good elsewhere, and "
        "{moves} is never read.",
        "Cut off: α = {alpha} ≥ β = {beta}, so {mover} has a line at least as good elsewhere, and "
        "{moves} are never read.",
        std::ssize(pruned), "alpha"_a = number(event_.alpha), "beta"_a = number(event_.beta),
        "mover"_a = player(!node_.is_max()), "moves"_a = a_few(say_, pruned));
  }

  std::string finish() const {
    const ai::SearchResult& result = trace_.result;
    if (!result.best) return tr("Finish: there is no move to search.");
    return sentences(
        {filled(result.value ? msg("Finish: {side} plays {move}, and the value is {value}.")
                             : msg("Finish: {side} plays {move}."),
                "side"_a = side(true), "move"_a = say_(*result.best),
                "value"_a = value_text(result.value.value_or(ai::SearchValue{}), result.scale)),
         effort_in_words(result)});
  }

  const ai::SearchTrace& trace_;
  const ai::SearchEvent& event_;
  const ai::SearchNode& node_;
  const Voice& say_;
};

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
  Statement statement{EventDescriber(trace, what, say).text(),
                      light_line(trace.line_to(what.node))};
  if (what.kind == EventKind::CutOff) {
    statement.highlight.add(pruned_moves(trace, trace.nodes[what.node]), Tone::Neutral);
    statement.tone = Tone::Defense;
  } else if (what.kind == EventKind::Finish && trace.result.best) {
    statement.highlight.points.push_back({*trace.result.best, Tone::Chosen});
    statement.tone = Tone::Chosen;
  }
  return statement;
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
