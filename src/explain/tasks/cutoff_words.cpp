#include "explain/tasks/cutoff_words.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "explain/search/trace_words.hpp"

namespace stonelens::explain {
namespace {

std::string worth_of(const ai::SearchTrace& trace, ai::NodeIndex node) {
  const ai::SearchNode& found = trace.nodes[node];
  return value_text({found.value, found.bound}, trace.result.scale);
}

}  // namespace

std::string ask_for_cutoff(Side mover, const Voice& say) {
  return fmt::format("Which is the first move of {} for which alphabeta skips some replies?",
                     say(mover));
}

Statement cutoff_idea(const ai::SearchTrace& trace, const Voice& say) {
  const ai::NodeIndex first = trace.nodes[ai::kRootNode].first_child;
  return {
      fmt::format("It starts with {}, which is worth {}. From then on, one reply is enough to "
                  "drop a move, if it shows that the move is no better than the best so far.",
                  say(trace.nodes[first].move), worth_of(trace, first))};
}

Statement describe_cut(const ai::SearchTrace& trace, ai::NodeIndex cut, const Voice& say) {
  const ai::SearchNode& move = trace.nodes[cut];
  ai::NodeIndex reply = move.first_child;
  std::vector<Point> unread;
  for (const ai::NodeIndex child : move.children()) {
    if (trace.nodes[child].fate == ai::NodeFate::Pruned) {
      unread.push_back(trace.nodes[child].move);
    } else {
      reply = child;
    }
  }
  const int alpha = trace.events[move.entered].alpha;
  Statement statement{
      fmt::format("{0} is already sure of {1} when it tries {2}. The reply {3} shows that {2} is "
                  "worth at most {4}, which is no better, so {5} {6} never read.",
                  say(trace.root.turn), value_text({alpha}, trace.result.scale), say(move.move),
                  say(trace.nodes[reply].move), value_text({move.value}, trace.result.scale),
                  a_few(say, unread), unread.size() == 1 ? "is" : "are"),
      light_line(trace.line_to(reply))};
  statement.highlight.add(unread, Tone::Neutral);
  return statement;
}

Statement describe_wrong_cut(const ai::SearchTrace& trace, ai::NodeIndex cut, Point guess,
                             const Voice& say) {
  const auto moves = trace.nodes[ai::kRootNode].children();
  const auto found =
      std::ranges::find(moves, guess, [&](ai::NodeIndex node) { return trace.nodes[node].move; });
  const std::string name = say(guess);
  Statement statement{.highlight = {.points = {{guess, Tone::Neutral}}}};
  if (found == moves.end()) {
    statement.text = fmt::format("The search never tries {}, as no stone is next to it.", name);
  } else if (*found > cut) {
    statement.text = fmt::format("A move is cut short before the search gets to {}.", name);
  } else if (found == moves.begin()) {
    statement.text = fmt::format(
        "{} is tried first. There is no best move yet to compare it with, so no reply is skipped.",
        name);
  } else {
    statement.text = fmt::format(
        "No reply to {} is skipped: up to the last one, it could still be the best move so far. It "
        "is worth {}.",
        name, worth_of(trace, *found));
  }
  return statement;
}

}  // namespace stonelens::explain
