#include "coach/review.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include "engine/engine.hpp"
#include "explain/line_words.hpp"
#include "rules/run.hpp"
#include "solver/move_check.hpp"

namespace stonelens::coach {
namespace {

constexpr double kMistakeLoss = 0.15;
constexpr double kBlunderLoss = 0.3;
constexpr std::size_t kMemory = std::size_t{16} << 20U;
/// Naming a defense means testing every point, where finding a win takes one search.
constexpr std::uint64_t kDefenseFactor = 12;
/// An engine's line is the less sure the longer it gets.
constexpr std::size_t kLongestEstimate = 7;

struct Step {
  Position before;
  Game after;
  ReviewedMove result;
  bool is_done = false;
};

std::vector<Step> steps_to(const Study& study, NodeId end) {
  std::vector<Step> steps;
  for (const NodeId node : study.tree.path_to(end)) {
    const std::optional<Move>& move = study.tree.move(node);
    if (!move) continue;
    Game game = steps.empty() || steps.back().result.node != study.tree.parent(node)
                    ? game_at(study, study.tree.parent(node))
                    : steps.back().after;
    if (game.outcome().is_over()) continue;
    Position before = game.position();
    before.turn = move->side;
    game.play(*move);
    const auto number = static_cast<int>(game.moves().size());
    steps.push_back({before, std::move(game), {.node = node, .number = number, .move = *move}});
  }
  return steps;
}

double for_black(double rate, Side side) {
  return side == Side::Black ? rate : 1 - rate;
}

std::vector<Move> as_moves(const engine::Line& line, Side side) {
  std::vector<Move> moves = explain::moves_of(line, side);
  moves.resize(std::min(moves.size(), kLongestEstimate));
  return moves;
}

Grade grade_of(solver::Fault fault) {
  switch (fault) {
    case solver::Fault::ThrowsAwayWin: return Grade::ThrewAwayWin;
    case solver::Fault::ThrowsAwayDraw: return Grade::ThrewAwayDraw;
    case solver::Fault::MissesForcedWin: return Grade::MissedWin;
    case solver::Fault::AllowsForcedWin: return Grade::AllowedWin;
    case solver::Fault::LostAnyway: break;
  }
  return Grade::Lost;
}

/// One thread's searches. It keeps nothing from move to move, so their order does not matter.
class Reviewer {
 public:
  explicit Reviewer(const ReviewOptions& options) : options_(options) {}

  void judge(Step& step) {
    if (step.after.outcome().is_over()) {
      note_ending(step);
    } else {
      if (engine::can_play(step.before.rules)) estimate(step);
      if (step.result.move.point) prove(step);
    }
    step.is_done = !options_.stop.stop_requested();
  }

 private:
  static void note_ending(Step& step) {
    const Outcome& outcome = step.after.outcome();
    step.result.black_rate = outcome.status == Status::Draw
                                 ? 0.5
                                 : static_cast<double>(outcome.status == Status::BlackWins);
    step.result.rate_is_proven = true;
    if (!outcome.foul) return;
    const bool was_forced = std::ranges::any_of(kDirections, [&](Direction direction) {
      return is_winning(run_through(step.before.board, outcome.foul->point, Side::White, direction),
                        Side::White, step.before.rules);
    });
    step.result.grade = was_forced ? Grade::Lost : Grade::Foul;
  }

  std::optional<engine::Line> search(const Position& position, std::vector<Point> only = {}) {
    const engine::Report report =
        engine_.search(position, {.nodes = options_.nodes, .only = std::move(only)}, options_.stop);
    return report.lines.empty() ? std::nullopt : std::optional(report.lines.front());
  }

  /// Both moves are searched from the same position, so that their scores compare.
  void estimate(Step& step) {
    ReviewedMove& result = step.result;
    const auto [side, point] = result.move;
    engine_.forget();
    const auto best = search(step.before);
    if (!best || !point) return;
    const auto played = best->moves.front() == *point ? best : search(step.before, {*point});
    if (!played) return;
    result.black_rate = for_black(played->win_rate, side);
    result.loss = std::max(0.0, best->win_rate - played->win_rate);
    if (result.loss == 0) return;
    result.better = {best->moves.front()};
    result.better_line = as_moves(*best, side);
    if (result.loss < kMistakeLoss) return;
    result.grade = result.loss < kBlunderLoss ? Grade::Mistake : Grade::Blunder;
    result.refutation = as_moves(*played, side);
  }

  void prove(Step& step) const {
    ReviewedMove& result = step.result;
    const solver::Budget budget{
        .nodes = options_.nodes / 2, .memory = kMemory, .stop = options_.stop};
    solver::Budget for_defenses = budget;
    *for_defenses.nodes *= kDefenseFactor;
    solver::MoveCheck check =
        solver::examine_move(step.before, *result.move.point, budget, for_defenses);
    if (check.value) {
      result.black_rate = for_black(static_cast<int>(*check.value) / 2.0, result.move.side);
      result.rate_is_proven = true;
    }
    if (!check.flag) {
      // A proof outranks the engine's doubts.
      if (check.value) result.grade = Grade::Fine;
      return;
    }
    adopt(std::move(*check.flag), result);
  }

  static void adopt(solver::Flag flag, ReviewedMove& result) {
    // Of the moves that are proven better, the engine's favorite goes first.
    const auto favorite = result.better.empty()
                              ? flag.better.end()
                              : std::ranges::find(flag.better, result.better.front());
    if (favorite != flag.better.end()) std::rotate(flag.better.begin(), favorite, favorite + 1);
    result.grade = grade_of(flag.fault);
    result.kind = flag.kind;
    result.better = std::move(flag.better);
    result.better_line.clear();
    result.refutation.clear();
    if (!result.better.empty()) result.better_line = {{result.move.side, result.better.front()}};
    const bool was_a_win = result.grade == Grade::MissedWin || result.grade == Grade::ThrewAwayWin;
    (was_a_win ? result.better_line : result.refutation) = std::move(flag.line);
    if (was_a_win && !result.better_line.empty())
      result.better = {*result.better_line.front().point};
  }

  const ReviewOptions& options_;
  engine::Engine engine_{{.memory = kMemory}};
};

/// A move that allows a win with no defense known is no news if the game was lost a move before.
void quiet_repeats(std::vector<ReviewedMove>& moves) {
  for (std::size_t i = 1; i < moves.size(); ++i) {
    const ReviewedMove& last = moves[i - 1];
    const bool was_lost =
        last.rate_is_proven && for_black(*last.black_rate, moves[i].move.side) == 0;
    if (moves[i].grade == Grade::AllowedWin && moves[i].better.empty() && was_lost)
      moves[i].grade = Grade::Lost;
  }
}

}  // namespace

Review review(const Study& study, NodeId end, const ReviewOptions& options) {
  std::vector<Step> steps = steps_to(study, end);
  if (options.progress != nullptr) options.progress->parts += static_cast<int>(steps.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    Reviewer reviewer(options);
    for (std::size_t i = next++; i < steps.size() && !options.stop.stop_requested(); i = next++) {
      reviewer.judge(steps[i]);
      if (options.progress != nullptr) ++options.progress->parts_done;
    }
  };
  {
    std::vector<std::jthread> others;
    for (int i = 1; i < std::min<int>(options.threads, static_cast<int>(steps.size())); ++i)
      others.emplace_back(work);
    work();
  }
  Review result;
  for (Step& step : steps) {
    result.stopped = result.stopped || !step.is_done;
    if (!result.stopped) result.moves.push_back(std::move(step.result));
  }
  quiet_repeats(result.moves);
  return result;
}

}  // namespace stonelens::coach
