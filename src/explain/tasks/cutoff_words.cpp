#include "explain/tasks/cutoff_words.hpp"

#include <algorithm>

#include "explain/search/trace_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

std::string worth_of(const ai::SearchTrace& trace, ai::NodeIndex node) {
  const ai::SearchNode& found = trace.nodes[node];
  return value_text({found.value, found.bound}, trace.result.scale);
}

}  // namespace

std::string ask_for_cutoff(Side mover, const Voice& say) {
  return tr("Which is the first move of {side} for which alphabeta skips some replies?",
            "side"_a = say(mover));
}

Statement cutoff_idea(const ai::SearchTrace& trace, const Voice& say) {
  const ai::NodeIndex first = trace.nodes[ai::kRootNode].first_child;
  return {
      tr("It starts with {move}, which is worth {value}. From then on, one reply is enough to drop "
         "a move, if it shows that the move is no better than the best so far.",
         "move"_a = say(trace.nodes[first].move), "value"_a = worth_of(trace, first))};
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
      trn("{side} is already sure of {alpha} when it tries {move}. The reply {reply} shows that "
          "{move} is worth at most {value}, which is no better, so {unread} is never read.",
          "{side} is already sure of {alpha} when it tries {move}. The reply {reply} shows that "
          "{move} is worth at most {value}, which is no better, so {unread} are never read.",
          std::ssize(unread), "side"_a = say(trace.root.turn),
          "alpha"_a = value_text({alpha}, trace.result.scale), "move"_a = say(move.move),
          "reply"_a = say(trace.nodes[reply].move),
          "value"_a = value_text({move.value}, trace.result.scale),
          "unread"_a = a_few(say, unread)),
      light_line(trace.line_to(reply))};
  statement.highlight.add(unread, Tone::Neutral);
  return statement;
}

Statement describe_wrong_cut(const ai::SearchTrace& trace, ai::NodeIndex cut, Point guess,
                             const Voice& say) {
  const auto moves = trace.nodes[ai::kRootNode].children();
  const auto found =
      std::ranges::find(moves, guess, [&](ai::NodeIndex node) { return trace.nodes[node].move; });
  Message message =
      msg("No reply to {move} is skipped: up to the last one, it could still be the best move so "
          "far. It is worth {value}.");
  if (found == moves.end()) {
    message = msg("The search never tries {move}, as no stone is next to it.");
  } else if (*found > cut) {
    message = msg("A move is cut short before the search gets to {move}.");
  } else if (found == moves.begin()) {
    message =
        msg("{move} is tried first. There is no best move yet to compare it with, so no reply is "
            "skipped.");
  }
  return {filled(message, "move"_a = say(guess),
                 "value"_a = found == moves.end() ? "" : worth_of(trace, *found)),
          {.points = {{guess, Tone::Neutral}}}};
}

}  // namespace stonelens::explain
