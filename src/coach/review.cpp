#include "coach/review.hpp"

#include <algorithm>
#include <ranges>

#include "base/translation.hpp"
#include "base/yield.hpp"
#include "coach/parallel_for.hpp"
#include "coach/review_evidence.hpp"
#include "coach/tasks/best_reply.hpp"
#include "explain/search/line_words.hpp"
#include "rules/run.hpp"
#include "study/opening_record.hpp"

namespace stonelens::coach {
namespace {

constexpr double kMistakeLoss = 0.15;
constexpr double kBlunderLoss = 0.3;
/// A side that is far behind, as White is from freestyle's first move, has no 15 points to lose.
constexpr double kMistakeShare = 0.75;
constexpr double kLeastToHold = 0.04;
/// To overlook a win by fours is a fault unless a search sees the end either way. A position that
/// the engine would nearly always lose to itself is still worth defending against a person.
constexpr double kLeastAgainstFours = 1e-6;
/// An engine's line is the less sure the longer it gets.
constexpr std::size_t kLongestEstimate = 7;

struct Step {
  ReviewedMove move;
  Outcome outcome;
  bool is_opening = false;
  Evidence* before = nullptr;
  /// Null if the move ended the game.
  Evidence* after = nullptr;
  /// The position before without the move played, the one after the better move, and the one after
  /// the engine's reply to the move played.
  Evidence* others = nullptr;
  Evidence* alternative = nullptr;
  Evidence* punished = nullptr;
  std::optional<solver::MoveCheck> check;
};

double for_black(double rate, Side side) {
  return side == Side::Black ? rate : 1 - rate;
}

/// The win rate of another move that makes one which keeps so much a mistake.
double mistake_beside(double kept) {
  return std::clamp(kept / (1 - kMistakeShare), kLeastToHold, kept + kMistakeLoss);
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

void grade_ending(const Step& step, ReviewedMove& result) {
  const Outcome& outcome = step.outcome;
  result.black_rate = outcome.status == Status::Draw
                          ? 0.5
                          : static_cast<double>(outcome.status == Status::BlackWins);
  result.rate_is_proven = true;
  if (!outcome.foul) return;
  const bool was_forced = completes_a_line(step.before->position, outcome.foul->point, Side::White);
  result.grade = was_forced ? Grade::Lost : Grade::Foul;
}

void grade_by_check(const solver::MoveCheck& check, ReviewedMove& result) {
  if (check.value) {
    result.black_rate = for_black(static_cast<int>(*check.value) / 2.0, result.move.side);
    result.rate_is_proven = true;
  }
  if (!check.flag) return;
  const solver::Flag& flag = *check.flag;
  result.grade = grade_of(flag.fault);
  result.kind = flag.kind;
  result.better = flag.better;
  // With no move known to hold, the game may have been lost before.
  if (result.grade == Grade::AllowedWin && result.better.empty()) result.grade = Grade::Lost;
  if (!result.better.empty()) result.better_line = {{result.move.side, result.better.front()}};
  const bool was_a_win = result.grade == Grade::MissedWin || result.grade == Grade::ThrewAwayWin;
  (was_a_win ? result.better_line : result.refutation) = flag.line;
  if (was_a_win && !flag.line.empty()) result.better = {*flag.line.front().point};
}

/// It blames a move only on second looks, and asks for those that it lacks.
class Reviewer {
 public:
  Reviewer(const Study& study, NodeId end, const ReviewOptions& options)
      : options_(options), searches_(options, study.header.rules) {
    const auto opening = opening_at(study, end);
    const auto fixed = opening ? std::ssize(opening->game().moves()) : 0;
    Game game;
    NodeId last = NodeId::None;
    for (const NodeId node : study.tree.path_to(end)) {
      const std::optional<Move>& move = study.tree.move(node);
      if (!move) continue;
      if (std::exchange(last, node) != study.tree.parent(node))
        game = game_at(study, study.tree.parent(node));
      if (!game.outcome().is_over())
        add_step(game, node, *move, study.tree.move_number(node) <= fixed);
    }
  }

  Review run() && {
    if (options_.progress != nullptr) options_.progress->parts += static_cast<int>(steps_.size());
    take_first_looks();
    while (!should_stop(options_.stop)) {
      searches_.prove(positions_);
      show();
      grade_all();
      if (wanted_.empty()) break;
      searches_.estimate(wanted_);
    }
    Review review = grade_all();
    review.stopped = should_stop(options_.stop);
    review.proofs = searches_.tables();
    review.engine_problem = searches_.failure();
    if (!review.engine_problem && !review.moves.empty() &&
        engine::can_play(positions_.front().position.rules) &&
        std::ranges::none_of(positions_,
                             [](const Evidence& each) { return each.best.has_value(); }))
      review.engine_problem = {tr("the engine gave no scores, so only what is proven is graded")};
    return review;
  }

 private:
  Evidence& evidence_on(const Position& position, std::span<const Move> history) {
    if (positions_.empty() || positions_.back().position != position)
      positions_.push_back({position, {history.begin(), history.end()}});
    return positions_.back();
  }

  void add_step(Game& game, NodeId node, const Move& move, bool is_fixed) {
    Position before = game.position();
    before.turn = move.side;
    Step step{.is_opening = is_fixed || is_in_opening(game),
              .before = &evidence_on(before, game.moves_since_set_up())};
    game.play(move);
    step.move = {.node = node, .number = static_cast<int>(game.moves().size()), .move = move};
    step.outcome = game.outcome();
    if (!step.outcome.is_over())
      step.after = &evidence_on(game.position(), game.moves_since_set_up());
    step.before->played = move.point;
    step.before->next = step.after;
    steps_.push_back(std::move(step));
  }

  /// A few moves at a time, so that the graph grows.
  void take_first_looks() {
    std::vector<int> workers(static_cast<std::size_t>(std::max(1, options_.threads)));
    for (std::span<Step> rest = steps_; !rest.empty();) {
      const std::span<Step> batch = rest.first(std::min(rest.size(), 4 * workers.size()));
      wanted_.clear();
      for (const Step& step : batch) {
        for (Evidence* evidence : {step.before, step.after}) {
          if (evidence != nullptr && evidence->look == Evidence::Look::None) want(*evidence);
        }
      }
      searches_.estimate(wanted_);
      parallel_for(batch.size(), workers, options_.stop,
                   [&](int, std::size_t index) { check_without_engine(batch[index]); });
      if (should_stop(options_.stop)) return;
      done_ += batch.size();
      if (options_.progress != nullptr)
        options_.progress->parts_done += static_cast<int>(batch.size());
      rest = rest.subspan(batch.size());
      show();
    }
  }

  void check_without_engine(Step& step) const {
    const Position& position = step.before->position;
    const bool has_scores = step.after == nullptr || (step.before->best && step.after->best);
    if (step.after != nullptr && step.move.move.point &&
        (!has_scores || solver::can_solve_perfectly(position)))
      step.check = searches_.check(position, *step.move.move.point);
  }

  void show() {
    if (options_.show) options_.show(grade_all());
  }

  void want(Evidence& evidence) {
    if (std::ranges::count(wanted_, &evidence) == 0) wanted_.push_back(&evidence);
  }

  bool is_sure(Evidence& evidence) {
    const bool is_known = evidence.is_proven() || evidence.look == Evidence::Look::Second;
    if (!is_known) want(evidence);
    return is_known;
  }

  /// What the engine's move in `source` is worth to its player: the lower of its own score and that
  /// of the position after it, which `next` keeps. Empty until that is sure.
  std::optional<double> tested_rate(const Evidence& source, Evidence*& next) {
    const Move move = {source.position.turn, source.best->moves.front()};
    Game game(source.position.rules);
    game.set_up(source.position.board, move.side);
    game.play(move);
    if (game.outcome().is_over()) return source.best->win_rate;
    if (source.next != nullptr && source.played == move.point) next = source.next;
    if (next == nullptr || next->position != game.position()) {
      next = &positions_.emplace_back(Evidence{game.position(), source.history});
      next->history.push_back(move);
    }
    if (!is_sure(*next)) return std::nullopt;
    return std::min(source.best->win_rate, 1 - next->share().value_or(1));
  }

  /// The engine's choice among the other moves, with its tested rate. Empty until that is sure, or
  /// if it is below `least`.
  std::optional<engine::Line> better_move(Step& step, double least) {
    const auto played = step.move.move.point;
    Evidence* source = step.before;
    if (!is_sure(*source) || source->is_lost) return std::nullopt;
    if (source->best->moves.front() == played) {
      if (!step.after->is_won() || source->best->win_rate < least) return std::nullopt;
      if (step.others == nullptr) {
        std::vector<Point> rest = source->position.board.find(Cell::Empty);
        std::erase(rest, *played);
        step.others = &positions_.emplace_back(Evidence{.position = source->position,
                                                        .history = source->history,
                                                        .only = rest,
                                                        .look = Evidence::Look::First});
      }
      source = step.others;
      if (!is_sure(*source) || !source->best || source->best->moves.front() == played)
        return std::nullopt;
    }
    engine::Line line = *source->best;
    if (line.win_rate < least) return std::nullopt;
    const std::optional<double> rate = tested_rate(*source, step.alternative);
    if (!rate || *rate < least) return std::nullopt;
    line.win_rate = *rate;
    return line;
  }

  void grade_win_in_hand(Step& step, ReviewedMove& result) {
    const Evidence& before = *step.before;
    if (result.black_rate == for_black(1, result.move.side) && result.rate_is_proven &&
        before.win.size() > 1)
      return;
    const double least = before.kind == solver::WinKind::Vcf ? kLeastAgainstFours : kMistakeLoss;
    if (before.win.size() > 1 && (!is_sure(*step.after) || step.after->share() < least)) return;
    result.grade = Grade::MissedWin;
    result.kind = before.kind;
    result.better = {*before.win.front().point};
    result.better_line = before.win;
    result.loss = step.after->share().value_or(0);
  }

  void grade_loss(Step& step, ReviewedMove& result) {
    const double least =
        step.after->kind == solver::WinKind::Vcf ? kLeastAgainstFours : kLeastToHold;
    result.grade = Grade::Lost;
    result.kind = step.after->kind;
    result.refutation = starting_with(result.move, step.after->win);
    const auto better = better_move(step, least);
    if (!better) return;
    result.grade = Grade::AllowedWin;
    result.better = {better->moves.front()};
    result.better_line = {{result.move.side, better->moves.front()}};
    result.loss = better->win_rate;
  }

  /// `hindsight` is the mover's share by what came of the move.
  void grade_by_estimate(Step& step, double hindsight, ReviewedMove& result) {
    const Side side = result.move.side;
    double kept = 1 - step.after->share().value_or(0);
    const engine::Line& best = *step.before->best;
    if (step.before->is_lost || best.moves.front() == result.move.point ||
        best.win_rate < mistake_beside(std::min(kept, hindsight)))
      return;
    if (!is_sure(*step.after)) {
      is_sure(*step.before);
      return;
    }
    // The engine's reply may have been played, and have come to nothing.
    kept = std::max(kept, hindsight);
    const auto better = better_move(step, mistake_beside(kept));
    const auto punishment = better ? tested_rate(*step.after, step.punished) : std::nullopt;
    if (!punishment) return;
    kept = std::max(kept, 1 - *punishment);
    if (better->win_rate < mistake_beside(kept)) return;
    result.loss = better->win_rate - kept;
    result.grade = result.loss < kBlunderLoss ? Grade::Mistake : Grade::Blunder;
    result.better = {better->moves.front()};
    result.better_line = as_moves(*better, side);
    result.refutation = starting_with(result.move, as_moves(*step.after->best, opponent(side)));
  }

  /// `later` is the next move, if that starts from the position after this one.
  ReviewedMove grade(Step& step, const ReviewedMove* later) {
    ReviewedMove result = step.move;
    const Side side = result.move.side;
    if (step.after == nullptr) {
      grade_ending(step, result);
      return result;
    }
    const Evidence& after = *step.after;
    if (const auto share = after.share()) result.black_rate = for_black(*share, opponent(side));
    result.rate_is_proven = after.is_proven();
    if (step.before->is_won() && step.before->win.front() == result.move) {
      result.black_rate = for_black(1, side);
      result.rate_is_proven = true;
    }
    // What came of the engine's own move, or of a better one, is known better than it foresaw.
    if (!result.rate_is_proven && result.black_rate && later != nullptr && later->black_rate &&
        (after.best->moves.front() == later->move.point ||
         for_black(*later->black_rate, opponent(side)) > after.share()))
      result.black_rate = later->black_rate;

    if (step.check) grade_by_check(*step.check, result);
    if (step.is_opening) {
      result = {result.node,    result.number,     result.move,
                Grade::Opening, result.black_rate, result.rate_is_proven};
    } else if (step.check && (step.check->value || step.check->flag)) {
      return result;
    } else if (step.before->best && after.best) {
      if (step.before->is_won()) {
        grade_win_in_hand(step, result);
      } else {
        after.is_won() ? grade_loss(step, result)
                       : grade_by_estimate(step, for_black(*result.black_rate, side), result);
      }
    }
    return result;
  }

  Review grade_all() {
    wanted_.clear();
    Review review{.moves = std::vector<ReviewedMove>(done_), .stopped = true};
    for (std::size_t i = done_; i-- > 0;) {
      const bool is_continued = i + 1 < done_ && steps_[i + 1].before == steps_[i].after;
      review.moves[i] = grade(steps_[i], is_continued ? &review.moves[i + 1] : nullptr);
    }
    // In a position that is proven lost, any move loses, and none is to blame.
    for (std::size_t i = 1; i < done_; ++i) {
      const ReviewedMove& last = review.moves[i - 1];
      ReviewedMove& move = review.moves[i];
      if (steps_[i].before != steps_[i - 1].after || !last.rate_is_proven ||
          last.black_rate != for_black(0, move.move.side))
        continue;
      if (move.is_turning_point() && move.grade != Grade::Foul) move = steps_[i].move;
      move.black_rate = last.black_rate;
      move.rate_is_proven = true;
    }
    return review;
  }

  const ReviewOptions& options_;
  Searches searches_;
  std::deque<Evidence> positions_;
  std::vector<Step> steps_;
  std::size_t done_ = 0;
  std::vector<Evidence*> wanted_;
};

}  // namespace

const ReviewedMove* Review::decisive() const {
  constexpr double kClearLead = 0.35;
  constexpr double kClearlyBehind = 0.35;
  if (moves.empty() || stopped) return nullptr;
  const double lead = moves.back().black_rate.value_or(0.5) - 0.5;
  if (std::abs(lead) < kClearLead) return nullptr;
  for (const ReviewedMove& move : std::views::reverse(moves)) {
    const Side loser = lead > 0 ? Side::White : Side::Black;
    if (move.is_turning_point() && move.move.side == loser)
      return for_black(move.black_rate.value_or(0.5), loser) <= kClearlyBehind ? &move : nullptr;
  }
  return nullptr;
}

Review review(const Study& study, NodeId end, const ReviewOptions& options) {
  return Reviewer(study, end, options).run();
}

}  // namespace stonelens::coach
