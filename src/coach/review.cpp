#include "coach/review.hpp"

#include <algorithm>
#include <ranges>

#include "base/translation.hpp"
#include "base/yield.hpp"
#include "coach/parallel_for.hpp"
#include "explain/search/line_words.hpp"
#include "rules/run.hpp"
#include "solver/move_check.hpp"

namespace stonelens::coach {
namespace {

constexpr double kMistakeLoss = 0.15;
constexpr double kBlunderLoss = 0.3;
constexpr std::size_t kMemory = std::size_t{16} << 20U;
/// Naming a defense means testing every point, where finding a win takes one search.
constexpr std::uint64_t kDefenseFactor = 12;
/// A move is blamed only if a search this much longer still prefers another.
constexpr std::uint64_t kSecondLookFactor = 5;
/// An engine's line is the less sure the longer it gets.
constexpr std::size_t kLongestEstimate = 7;

struct Step {
  Position before;
  Game after;
  ReviewedMove result;
  /// The next step starts from this one's position, so its search serves for both.
  bool is_continued = false;
  std::optional<engine::Line> best;
  std::optional<engine::Line> reply;
  /// It is proven that no other move would have done better.
  bool was_hopeless = false;
  bool is_done = false;
  bool had_second_look = false;

  std::span<const Move> history_before() const {
    const auto moves = after.moves_since_set_up();
    return moves.first(moves.size() - 1);
  }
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
    if (!steps.empty()) steps.back().is_continued = steps.back().after.position() == before;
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
  explicit Reviewer(const ReviewOptions& options)
      : options_(options), engine_(protocol::make_engine(options.program, {.memory = kMemory})) {}

  void judge(Step& step) {
    step.best = search(step.before, step.history_before());
    if (step.after.outcome().is_over()) {
      note_ending(step);
    } else {
      if (!step.is_continued)
        step.reply = search(step.after.position(), step.after.moves_since_set_up());
      if (step.result.move.point) prove(step);
    }
    step.is_done = !should_stop(options_.stop);
  }

  void look_again(Step& step) {
    auto best = search(step.before, step.history_before(), kSecondLookFactor);
    if (!should_stop(options_.stop)) step.best = std::move(best);
    step.had_second_look = true;
    if (step.result.grade == Grade::Lost && !step.was_hopeless) prove(step, kSecondLookFactor);
  }

  const std::optional<Problem>& failure() const { return failure_; }

 private:
  static void note_ending(Step& step) {
    const Outcome& outcome = step.after.outcome();
    step.result.black_rate = outcome.status == Status::Draw
                                 ? 0.5
                                 : static_cast<double>(outcome.status == Status::BlackWins);
    step.result.rate_is_proven = true;
    if (!outcome.foul) return;
    const bool was_forced = completes_a_line(step.before, outcome.foul->point, Side::White);
    step.was_hopeless = was_forced;
    step.result.grade = was_forced ? Grade::Lost : Grade::Foul;
  }

  /// Empty if there is no score. An engine that has failed is not asked again.
  std::optional<engine::Line> search(const Position& position, std::span<const Move> history,
                                     std::uint64_t effort = 1) {
    if (failure_ || !engine::can_play(position.rules)) return std::nullopt;
    const auto report = engine_->new_game(position.rules, options_.stop).and_then([&] {
      return engine_->search(position, history, {.nodes = effort * options_.nodes}, options_.stop);
    });
    if (!report && !should_stop(options_.stop)) failure_ = report.error();
    if (!report || report->lines.empty() || !report->lines.front().is_scored) return std::nullopt;
    return report->lines.front();
  }

  void prove(Step& step, std::uint64_t effort = 1) const {
    ReviewedMove& result = step.result;
    const solver::Budget budget{
        .nodes = effort * options_.nodes / 4, .memory = kMemory, .stop = options_.stop};
    solver::Budget for_defenses = budget;
    *for_defenses.nodes *= kDefenseFactor;
    solver::MoveCheck check =
        solver::examine_move(step.before, *result.move.point, budget, for_defenses);
    if (check.value) {
      result.black_rate = for_black(static_cast<int>(*check.value) / 2.0, result.move.side);
      result.rate_is_proven = true;
    }
    if (!check.flag) return;
    solver::Flag& flag = *check.flag;
    step.was_hopeless = flag.fault == solver::Fault::LostAnyway;
    // Of the moves that are proven better, the engine's favorite goes first.
    const auto favorite =
        step.best ? std::ranges::find(flag.better, step.best->moves.front()) : flag.better.end();
    if (favorite != flag.better.end()) std::rotate(flag.better.begin(), favorite, favorite + 1);
    result.grade = grade_of(flag.fault);
    result.kind = flag.kind;
    result.better = std::move(flag.better);
    // With no move proven to hold, the game may have been lost before.
    if (result.grade == Grade::AllowedWin && result.better.empty()) result.grade = Grade::Lost;
    if (!result.better.empty()) result.better_line = {{result.move.side, result.better.front()}};
    const bool was_a_win = result.grade == Grade::MissedWin || result.grade == Grade::ThrewAwayWin;
    (was_a_win ? result.better_line : result.refutation) = std::move(flag.line);
    if (was_a_win && !result.better_line.empty())
      result.better = {*result.better_line.front().point};
  }

  const ReviewOptions& options_;
  std::unique_ptr<protocol::SearchEngine> engine_;
  std::optional<Problem> failure_;
};

/// Returns Black's share before the move. What came of the engine's own move is known better than
/// it foresaw, so going backward, the rate changes only where another move was played.
std::optional<double> estimate(Step& step) {
  ReviewedMove& result = step.result;
  const auto [side, point] = result.move;
  if (!step.best || !result.black_rate || step.was_hopeless || step.best->moves.front() == point)
    return result.black_rate;
  const double after = for_black(*result.black_rate, side);
  result.loss = std::max(0.0, step.best->win_rate - after);
  if (result.loss >= kMistakeLoss && !result.is_turning_point()) {
    result.grade = result.loss < kBlunderLoss ? Grade::Mistake : Grade::Blunder;
    result.better = {step.best->moves.front()};
    result.better_line = as_moves(*step.best, side);
    if (result.refutation.empty() && step.reply) {
      result.refutation = as_moves(*step.reply, opponent(side));
      result.refutation.insert(result.refutation.begin(), result.move);
    }
  }
  return for_black(after + result.loss, side);
}

void estimate_all(std::span<Step> steps) {
  const Step* next = nullptr;
  std::optional<double> before_next;
  for (Step& step : std::views::reverse(steps)) {
    std::optional<double>& rate = step.result.black_rate;
    if (step.is_continued && next != nullptr) {
      step.reply = next->best;
      if (!rate && step.reply) rate = before_next;
    }
    if (!rate && step.reply)
      rate = for_black(step.reply->win_rate, opponent(step.result.move.side));
    before_next = estimate(step);
    next = &step;
  }
}

/// Those that the estimates would blame on one short search.
std::vector<Step*> suspects_among(std::span<Step> steps) {
  std::vector<Step> estimated(steps.begin(), steps.end());
  estimate_all(estimated);
  std::vector<Step*> suspects;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Grade grade = estimated[i].result.grade;
    if ((grade == Grade::Mistake || grade == Grade::Blunder) && !steps[i].had_second_look)
      suspects.push_back(&steps[i]);
  }
  return suspects;
}

std::optional<Problem> engine_problem(std::span<const Reviewer> reviewers,
                                      std::span<const Step> steps) {
  for (const Reviewer& reviewer : reviewers)
    if (reviewer.failure()) return reviewer.failure();
  if (steps.empty() || !engine::can_play(steps.front().before.rules) ||
      std::ranges::any_of(steps, [](const Step& step) { return step.best || step.reply; }))
    return std::nullopt;
  return Problem{tr("the engine gave no scores, so only what is proven is graded")};
}

}  // namespace

Review review(const Study& study, NodeId end, const ReviewOptions& options) {
  std::vector<Step> steps = steps_to(study, end);
  if (options.progress != nullptr) options.progress->parts += static_cast<int>(steps.size());
  std::vector<Reviewer> reviewers;
  while (std::ssize(reviewers) < std::max(1, options.threads)) reviewers.emplace_back(options);
  parallel_for(steps.size(), reviewers, options.stop, [&](Reviewer& reviewer, std::size_t index) {
    reviewer.judge(steps[index]);
    if (options.progress != nullptr) ++options.progress->parts_done;
  });
  const std::span done(steps.begin(), std::ranges::find(steps, false, &Step::is_done));
  // Clearing one move can put the blame on an earlier one.
  for (auto suspects = suspects_among(done); !suspects.empty() && !should_stop(options.stop);
       suspects = suspects_among(done)) {
    parallel_for(
        suspects.size(), reviewers, options.stop,
        [&](Reviewer& reviewer, std::size_t index) { reviewer.look_again(*suspects[index]); });
  }
  estimate_all(done);
  Review result{.stopped = done.size() < steps.size(),
                .engine_problem = engine_problem(reviewers, done)};
  for (Step& step : done) result.moves.push_back(std::move(step.result));
  return result;
}

}  // namespace stonelens::coach
