#include "ai/mcts_trace.hpp"

#include <algorithm>

#include "base/yield.hpp"

namespace stonelens::ai {
namespace {

/// Expand, simulate and back up.
constexpr EventIndex kEventsAfterSelecting = 3;

}  // namespace

MctsEvent MctsTrace::event(EventIndex index) const {
  const auto round = std::ranges::lower_bound(rounds, index, {}, &Round::back_up);
  MctsEvent event{.round = static_cast<int>(round - rounds.begin())};
  if (round == rounds.end()) return event;
  const EventIndex to_go = round->back_up - index;
  event.node = round->leaf;
  if (to_go < kEventsAfterSelecting) {
    event.phase = std::array{MctsPhase::BackUp, MctsPhase::Simulate, MctsPhase::Expand}[to_go];
    return event;
  }
  event.phase = MctsPhase::Select;
  for (EventIndex up = to_go - kEventsAfterSelecting + (round->expands ? 1 : 0); up > 0; --up)
    event.node = nodes[event.node].parent;
  return event;
}

std::vector<Tally> MctsTrace::tallies_after(int count) const {
  std::vector<Tally> tallies(nodes.size());
  for (int round = 0; round < count; ++round) count_round(round, tallies);
  return tallies;
}

void MctsTrace::count_round(int round, std::span<Tally> tallies) const {
  for (NodeIndex node = rounds[round].leaf; node != kNoNode; node = nodes[node].parent)
    tallies[node].add(mover_of(node), rounds[round].winner);
}

std::vector<Move> MctsTrace::line_to(NodeIndex node) const {
  std::vector<Move> line(nodes[node].ply);
  for (; node != kRootNode; node = nodes[node].parent)
    line[nodes[node].ply - 1] = {mover_of(node), nodes[node].move};
  return line;
}

std::vector<Move> MctsTrace::simulation_of(int round) const {
  std::vector<Move> moves;
  Side side = mover_of(rounds[round].leaf);
  for (std::uint32_t i = round == 0 ? 0 : rounds[round - 1].simulated_until;
       i < rounds[round].simulated_until; ++i) {
    side = opponent(side);
    moves.push_back({side, simulated[i]});
  }
  return moves;
}

MctsTrace trace_mcts(const Position& position, const MctsSettings& settings,
                     const std::stop_token& stop, std::atomic<float>* share_done) {
  MctsTrace trace{.root = position};
  MctsSearch search(position, settings);
  const int count = search.has_move() ? std::min(settings.rounds, kMaxTracedRounds) : 0;
  while (search.rounds() < count && !should_stop(stop)) {
    const MctsSearch::Round round = search.play_round(&trace.simulated);
    const int followed = search.nodes()[round.leaf].ply - (round.expands ? 1 : 0);
    trace.rounds.push_back({round,
                            trace.last_event() + std::max(followed, 1) + kEventsAfterSelecting - 1,
                            static_cast<std::uint32_t>(trace.simulated.size())});
    if (share_done != nullptr)
      *share_done = static_cast<float>(search.rounds()) / static_cast<float>(count);
  }
  trace.result = search.result();
  trace.nodes = search.nodes();
  return trace;
}

}  // namespace stonelens::ai
