#include "explain/search/trace_words.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace stonelens::explain {
namespace {

using ai::EventKind;

std::string number_text(int number, ai::ValueScale scale) {
  const std::string sign = number < 0 ? "−" : "";
  if (std::abs(number) == ai::kInfinity) return sign + "∞";
  const auto plies = scale.plies_to_end(number);
  // On tic-tac-toe's small scale the number itself is easier to compare.
  if (plies && scale.win > ai::kMaxSearchDepth)
    return fmt::format("{} {}", number > 0 ? "win" : "loss", *plies);
  return sign + std::to_string(std::abs(number));
}

std::string many(std::uint32_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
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
        return fmt::format("Look up: other moves led to this position, and the table has {}.",
                           value());
      case EventKind::BackUp: return back_up();
      case EventKind::Update: return update();
      case EventKind::CutOff: return cut_off();
      case EventKind::Finish: break;
    }
    return finish();
  }

  std::vector<Point> pruned_moves() const {
    std::vector<Point> moves;
    for (const ai::NodeIndex child : node_.children()) {
      if (trace_.nodes[child].fate == ai::NodeFate::Pruned)
        moves.push_back(trace_.nodes[child].move);
    }
    return moves;
  }

 private:
  std::string side(bool is_max) const {
    return say_(is_max ? trace_.root.turn : opponent(trace_.root.turn));
  }
  std::string player(bool is_max) const { return side(is_max) + (is_max ? " (max)" : " (min)"); }
  std::string number(int value) const { return number_text(value, trace_.result.scale); }
  std::string value() const { return value_text({node_.value, node_.bound}, trace_.result.scale); }

  std::string descend() const {
    const std::string window =
        trace_.result.settings.prunes
            ? fmt::format(", with α = {} and β = {}", number(event_.alpha), number(event_.beta))
            : "";
    if (event_.node == ai::kRootNode)
      return fmt::format("Start: {} is to move{}.", player(true), window);
    return fmt::format("Descend: {} tries {}{}.", player(!node_.is_max()), say_(node_.move),
                       window);
  }

  std::string evaluate() const {
    switch (event_.leaf) {
      case ai::LeafKind::Won:
        return fmt::format("Evaluate: {} has won after {}, so the value is {}.",
                           side(node_.value > 0), counted(node_.ply, "move"), value());
      case ai::LeafKind::Full: return "Evaluate: the board is full, so the value is 0, a draw.";
      case ai::LeafKind::NoLegalMove:
        return fmt::format("Evaluate: {} has no legal point, and the open lines give {}.",
                           side(node_.is_max()), value());
      case ai::LeafKind::DepthLimit: break;
    }
    return fmt::format("Evaluate: this is the depth limit, and the open lines give {}.", value());
  }

  std::string back_up() const {
    return fmt::format("Back up: {} has the value {}, {} {}{}.", say_(node_.move), value(),
                       event_.improves ? "the best so far for" : "so", player(!node_.is_max()),
                       event_.improves ? "" : " keeps " + number(event_.best));
  }

  std::string update() const {
    return node_.is_max() ? fmt::format("Raise α to {}: {} is sure of at least that.",
                                        number(event_.alpha), player(true))
                          : fmt::format("Lower β to {}: {} can hold it to at most that.",
                                        number(event_.beta), player(false));
  }

  std::string cut_off() const {
    const std::vector<Point> pruned = pruned_moves();
    return fmt::format(
        "Cut off: α = {} ≥ β = {}, so {} has a line at least as good elsewhere, and {} {} never "
        "read.",
        number(event_.alpha), number(event_.beta), player(!node_.is_max()), a_few(say_, pruned),
        pruned.size() == 1 ? "is" : "are");
  }

  std::string finish() const {
    const ai::SearchResult& result = trace_.result;
    if (!result.best) return "Finish: there is no move to search.";
    return fmt::format(
        "Finish: {} plays {}{}. {}", side(true), say_(*result.best),
        result.value ? ", and the value is " + value_text(*result.value, result.scale) : "",
        effort_in_words(result));
  }

  const ai::SearchTrace& trace_;
  const ai::SearchEvent& event_;
  const ai::SearchNode& node_;
  const Voice& say_;
};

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
  const EventDescriber describer(trace, what, say);
  Statement statement{describer.text(), light_line(trace.line_to(what.node))};
  if (what.kind == EventKind::CutOff) {
    statement.highlight.add(describer.pruned_moves(), Tone::Neutral);
    statement.tone = Tone::Defense;
  } else if (what.kind == EventKind::Finish && trace.result.best) {
    statement.highlight.points.push_back({*trace.result.best, Tone::Chosen});
    statement.tone = Tone::Chosen;
  }
  return statement;
}

std::string effort_in_words(const ai::SearchResult& search) {
  std::vector<std::string> deeds = {"visited " + many(search.nodes, "node")};
  if (search.settings.prunes) deeds.push_back("made " + many(search.cutoffs, "cut-off"));
  if (search.settings.uses_table) deeds.push_back("had " + many(search.table_hits, "table hit"));
  std::string text = fmt::format("It {}.", listed(deeds));
  if (search.end == ai::SearchEnd::Stopped) text += " It was stopped before the end.";
  if (search.end == ai::SearchEnd::NodeCap) {
    text += fmt::format(" It ended early, as the tree reached its cap of {}; try a smaller depth.",
                        many(ai::kMaxSearchNodes, "node"));
  }
  return text;
}

}  // namespace stonelens::explain
