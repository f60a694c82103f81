// The brain's answers about opening procedures, and about balance.

#include <fmt/core.h>

#include "ai/opening_player.hpp"
#include "base/text.hpp"
#include "protocol/brain/brain.hpp"
#include "protocol/detail.hpp"
#include "rules/equal_moves.hpp"

namespace stonelens::protocol {
namespace {

using ActKind = OpeningAct::Kind;
using StepKind = Procedure::Step::Kind;

/// Yixin-Board does not say who swapped, and it does not matter: the engine has the step in hand.
OpeningAct plain_choice(const OpeningState& state, std::size_t stones_to_come, int offers) {
  const Procedure::Step& step = state.steps().front();
  if (step.kind == StepKind::Declare) return {.kind = ActKind::Declare, .count = offers};
  return {step.has_branch && stones_to_come > 0 ? ActKind::Branch : ActKind::Stay};
}

/// The state after the points, when the step of that kind is next due.
Result<OpeningState> state_for(const Procedure& procedure, const RuleSet& rules,
                               std::span<const Point> points, StepKind due, int offers = 1) {
  OpeningState state(procedure, rules);
  while (!state.is_over()) {
    const StepKind kind = state.steps().front().kind;
    if (points.empty() && kind == due) return state;
    const bool is_choice = kind == StepKind::Swap || kind == StepKind::Declare;
    if (points.empty() && !is_choice) break;
    const auto done = state.apply(
        is_choice
            ? plain_choice(state, points.size(), offers)
            : OpeningAct{kind == StepKind::Offer ? ActKind::Offer : ActKind::Stone, points[0]});
    if (!done) return fail(done.error());
    if (!is_choice) points = points.subspan(1);
  }
  return fail(fmt::format("{} has no such step with this number of stones", procedure.name));
}

std::string spaced(Point point) {
  return fmt::format("{} {}", int{point.x}, int{point.y});
}

/// A line for each stone or offer, or for the swap.
std::vector<std::string> yixin_replies(const OpeningState& state,
                                       const std::vector<OpeningAct>& acts) {
  const std::size_t stones = state.game().moves().size();
  const StepKind due = state.steps().front().kind;
  if (due == StepKind::Swap) {
    // In Swap2 a yes takes Black, also for the player who holds it already.
    const bool is_inverted =
        !state.procedure().is_for_renju && state.side_of(state.actor()) == Side::Black;
    const bool is_yes = (acts.front().kind == ActKind::Swap) != is_inverted;
    return {fmt::format("SWAP{} {}", stones == 3 ? 1 : 2, is_yes ? "YES" : "NO")};
  }
  if (due == StepKind::Pick) return {"MOVE5C " + spaced(acts.front().point)};
  std::vector<std::string> lines;
  for (const OpeningAct& act : acts) {
    if (act.kind == ActKind::Declare) {
      lines.back() += fmt::format(" {}", act.count);
    } else {
      const std::size_t number = stones + 1 + (due == StepKind::Offer ? 0 : lines.size());
      lines.push_back(fmt::format("MOVE{} {}", number, spaced(act.point)));
    }
  }
  if (due == StepKind::Offer) {
    lines.insert(lines.begin(), "MOVE5 REFRESH");
    lines.emplace_back("MOVE5 DONE");
  }
  return lines;
}

/// Black's and White's by turns. Their order does not matter where they may go anywhere.
std::vector<Point> stones_by_turns(const Board& board) {
  const PerSide<std::vector<Point>> stones = {board.find(Cell::Black), board.find(Cell::White)};
  if (stones.black.size() != stones.white.size() + 1) return {};
  std::vector<Point> points(stones.black.size() + stones.white.size());
  for (std::size_t i = 0; i < points.size(); ++i) points[i] = stones[kSides[i % 2]][i / 2];
  return points;
}

}  // namespace

ai::SearchBudget Brain::budget(Purpose purpose) {
  return thinker_.budget(limits_from_now(purpose));
}

Result<void> Brain::swap2(const std::vector<Point>& stones) {
  if (auto ready = prepare(); !ready) return ready;
  const auto state = state_for(swap2_procedure(), position_->rules, stones,
                               stones.empty() ? StepKind::Stone : StepKind::Swap);
  if (!state) return fail("SWAP2BOARD takes 0, 3 or 5 stones");
  engine::Limits limits = limits_from_now(Purpose::Play);
  limits.hurry_when_forced = false;
  engine::Line reply;
  if (stones.empty()) {
    reply.moves = thinker_.even_opening(position_->rules, limits);
  } else if (const auto best = thinker_.search(*position_, limits).lines.front(); best.score >= 0) {
    reply.moves = {best.moves.front()};
  }
  for (const Point point : reply.moves) place(point);
  answer(reply.moves.empty() ? "SWAP" : line_text(reply));
  return {};
}

Result<void> Brain::tell_opening(const Result<OpeningState>& state) {
  if (!state) return fail(state.error());
  if (auto ready = prepare(); !ready) return ready;
  ai::SearchBudget searches = budget(Purpose::Play);
  std::vector<std::string> lines =
      yixin_replies(*state, ai::play_opening(*state, searches, thinker_.next_seed()));
  for (std::string& line : lines)
    line.insert(0, state->procedure().is_for_renju ? "MESSAGE SOOSORV " : "MESSAGE SWAP2 ");
  answer(joined(lines, "\n"));
  return {};
}

Result<void> Brain::open_swap2(Text) {
  return tell_opening(OpeningState(swap2_procedure(), position_->rules));
}

Result<void> Brain::choose_in_swap2(Text) {
  return tell_opening(state_for(swap2_procedure(), position_->rules,
                                stones_by_turns(position_->board), StepKind::Swap));
}

Result<void> Brain::open_soosyrv(Text) {
  return tell_opening(OpeningState(soosyrv_procedure(), position_->rules));
}

Result<void> Brain::go_on_in_soosyrv(std::vector<Point> points) {
  constexpr std::size_t kStones = 4;
  auto [due, offers] = soosyrv_request_;
  if (due == StepKind::Pick && points.size() > kStones) {
    // Its user may have offered two moves that we count as one.
    Board board(position_->rules.size);
    for (std::size_t i = 0; i < kStones; ++i) board.set(points[i], stone_of(kSides[i % 2]));
    const std::vector<Point> distinct =
        distinct_moves(board, {points.begin() + kStones, points.end()});
    points.resize(kStones);
    points.insert(points.end(), distinct.begin(), distinct.end());
    offers = static_cast<int>(distinct.size());
  }
  return tell_opening(state_for(soosyrv_procedure(), position_->rules, points, due, offers));
}

Result<void> Brain::balance(Text text, std::size_t stones) {
  const auto target = text.empty() ? 0 : parse_integer(text);
  if (!target) return fail("the score to aim at must be a whole number");
  if (auto ready = prepare(); !ready) return ready;
  if (outcome_of(*position_).is_over()) return fail("the game is over");
  const int aim = std::clamp(*target, -engine::Line::kWin, engine::Line::kWin);
  ai::SearchBudget searches = budget(Purpose::Analysis);
  engine::Line reply;
  if (stones == 2) {
    reply.moves = ai::balancing_pair(*position_, aim, searches);
  } else if (const auto lines = ai::balancing_moves(*position_, aim, 2, searches); !lines.empty()) {
    reply.moves = {lines.front().moves.front()};
  }
  if (reply.moves.empty()) return move(Purpose::Play);
  for (const Point point : reply.moves) place(point);
  answer(line_text(reply));
  return {};
}

}  // namespace stonelens::protocol
