// The tasks that are played against the solver: a win, a defense, and the best move.

#include <algorithm>

#include "base/translation.hpp"
#include "coach/tasks/best_reply.hpp"
#include "coach/tasks/task_handler.hpp"
#include "explain/game/game_words.hpp"
#include "explain/tasks/duel_words.hpp"
#include "rules/fouls.hpp"

namespace stonelens::coach {
namespace {

using Judged = Feedback::Outcome;
using Kind = BestReply::Kind;
using solver::Value;
using solver::Verdict;
using solver::WinKind;

Result<void> is_solvable(const Attempt& attempt) {
  if (solver::can_solve_perfectly(attempt.position)) return {};
  return solver::can_search_wins(attempt.position.rules);
}

/// Where the move lets its side complete a line next.
std::vector<Point> completions(const Position& position, Point move) {
  std::vector<Point> points;
  for (const Shape& shape : prospect_at(position, move, position.turn).shapes) {
    if (count_fours(shape.kind) > 0)
      points.insert(points.end(), shape.gains.begin(), shape.gains.end());
  }
  return points;
}

std::optional<Feedback> won_at_once(const Attempt& attempt, const Move& move) {
  Game game(attempt.position.rules);
  game.set_up(attempt.position.board, move.side);
  game.play(move);
  if (game.outcome().status != win_for(move.side)) return std::nullopt;
  return Feedback{Judged::Solved, explain::describe_outcome(game, attempt.say()), {move}};
}

Result<AnswerKey> solve_win(Attempt& attempt) {
  const Win win = win_in(attempt.position, attempt.budget());
  const std::string mover = attempt.say()(attempt.position.turn);
  if (win.verdict == Verdict::None)
    return fail(tr("{side} has no forced win here", "side"_a = mover));
  if (win.verdict == Verdict::OutOfBudget)
    return fail(tr("the solver found no win for {side} in the time that it had", "side"_a = mover));
  return AnswerKey{{explain::describe_winning_line(win.line, attempt.say()), win.starts},
                   explain::win_idea(attempt.position, win.line, attempt.say())};
}

Feedback judge_win(Attempt& attempt, const Guess& guess) {
  const Point point = std::get<Point>(guess);
  const Move move{attempt.position.turn, point};
  const explain::Voice& say = attempt.say();
  if (auto won = won_at_once(attempt, move)) return *std::move(won);

  const Position next = attempt.position.after(point);
  const BestReply reply = best_reply(next, attempt.budget());
  const std::vector<Move> line = starting_with(move, reply.line);
  switch (reply.kind) {
    case Kind::Wins: return verdict(false, explain::describe_losing_move(line, say));
    case Kind::Holds: return verdict(false, explain::describe_lost_win(line, say));
    case Kind::Unknown: return {.statement = explain::unproven(point, say)};
    case Kind::Loses: break;
  }
  const std::vector<Point> blocks = completions(attempt.position, point);
  const auto is_barred = [&](Point block) { return foul_at(next, block, next.turn).has_value(); };
  if (!blocks.empty() && std::ranges::all_of(blocks, is_barred))
    return {Judged::Solved, explain::describe_trap(next, blocks.front(), say), {move}};
  return {Judged::GoOn,
          explain::describe_kept_win(attempt.position, point, line[1], say),
          {move, line[1]}};
}

Result<AnswerKey> solve_defense(Attempt& attempt) {
  const Position& position = attempt.position;
  const std::string attacker = attempt.say()(opponent(position.turn));
  const Win threat = win_in(position.after(std::nullopt), attempt.budget());
  if (threat.verdict == Verdict::None)
    return fail(tr("{side} threatens no forced win here", "side"_a = attacker));
  if (threat.verdict == Verdict::OutOfBudget)
    return fail(
        tr("the solver found no threat of {side} in the time that it had", "side"_a = attacker));

  std::vector<Point> right;
  bool is_complete = true;
  if (solver::can_solve_perfectly(position)) {
    const solver::PerfectPlay play = attempt.budget().solve_perfectly(position);
    for (const solver::CellWorth& cell : play.cells) {
      if (cell.worth && cell.worth->value != Value::Loss) right.push_back(cell.point);
    }
    is_complete = !play.out_of_budget;
  } else {
    const solver::Defenses found = attempt.budget().find_defenses(position, WinKind::Vct);
    right = found.lasting().empty() ? found.defenses : found.lasting();
    is_complete = found.threat.proof && found.unknown.empty();
  }
  if (right.empty()) {
    return fail(is_complete ? tr("no move stops {side}'s win here", "side"_a = attacker)
                            : tr("the solver found no defense in the time that it had"));
  }
  return AnswerKey{{explain::describe_holding_moves(threat.line, right, attempt.say()), right},
                   explain::defense_idea(threat.line, attempt.say())};
}

/// A four takes the turn, so what counts is the position after its block.
Feedback judge_counter(Attempt& attempt, const Move& four, const Move& block) {
  const explain::Voice& say = attempt.say();
  const Position blocked = attempt.position.after(four.point).after(block.point);
  const Verdict threat = win_in(blocked.after(std::nullopt), attempt.budget()).verdict;
  if (threat == Verdict::None) return {Judged::Solved, explain::describe_held(four, say), {four}};
  const BestReply rest = best_reply(blocked, attempt.budget());
  if (rest.kind == Kind::Wins) return {Judged::Solved, explain::describe_held(four, say), {four}};
  const std::vector<Move> line = starting_with(four, starting_with(block, rest.line));
  if (rest.kind == Kind::Loses) return verdict(false, explain::describe_losing_move(line, say));
  if (rest.kind == Kind::Unknown || threat == Verdict::OutOfBudget)
    return {.statement = explain::unproven(*four.point, say)};
  return {Judged::GoOn, explain::describe_delay(four, block, say), {four, block}};
}

Feedback judge_defense(Attempt& attempt, const Guess& guess) {
  const Point point = std::get<Point>(guess);
  const Move move{attempt.position.turn, point};
  const explain::Voice& say = attempt.say();
  if (auto won = won_at_once(attempt, move)) return *std::move(won);

  const Position next = attempt.position.after(point);
  const Win attack = win_in(next, attempt.budget());
  if (attack.verdict == Verdict::Proven)
    return verdict(false, explain::describe_losing_move(starting_with(move, attack.line), say));
  if (attack.verdict == Verdict::OutOfBudget) return {.statement = explain::unproven(point, say)};
  const std::vector<Point> blocks = completions(attempt.position, point);
  if (blocks.size() == 1 && !solver::can_solve_perfectly(next) &&
      !foul_at(next, blocks.front(), next.turn))
    return judge_counter(attempt, move, {next.turn, blocks.front()});
  return {Judged::Solved, explain::describe_held(move, say), {move}};
}

Result<solver::PerfectPlay> solved(Attempt& attempt) {
  solver::PerfectPlay play = attempt.budget().solve_perfectly(attempt.position);
  if (!play.worth || play.points_with(play.worth->value).empty())
    return fail(tr("the solver found no best move in the time that it had"));
  if (play.worth->value == solver::Value::Loss)
    return fail(tr("every move loses here, so none is best"));
  return play;
}

Result<AnswerKey> solve_best_move(Attempt& attempt) {
  const auto play = solved(attempt);
  if (!play) return fail(play.error());
  const Side mover = attempt.position.turn;
  return AnswerKey{{explain::describe_best_moves(*play, mover, attempt.say()),
                    play->points_with(play->worth->value)},
                   explain::best_move_idea(*play, mover, attempt.say())};
}

Feedback judge_best_move(Attempt& attempt, const Guess& guess) {
  const Point point = std::get<Point>(guess);
  const auto play = solved(attempt);
  if (!play) return no_verdict(play.error());
  const auto worth = play->worth_of(point);
  if (!worth) return {.statement = explain::unproven(point, attempt.say())};
  const auto rest = attempt.budget().solve_perfectly(attempt.position.after(point)).line;
  const std::vector<Move> line = starting_with({attempt.position.turn, point}, rest);
  return verdict(worth->value == play->worth->value,
                 explain::describe_tried_move(*play, line, attempt.say()));
}

Result<void> fits_best_move(const Attempt& attempt) {
  return solver::can_solve_perfectly(attempt.position);
}

}  // namespace

const TaskHandler kWinHandler = {ask_mover<explain::ask_for_win>, is_solvable, solve_win,
                                 judge_win};
const TaskHandler kDefenseHandler = {ask_mover<explain::ask_for_defense>, is_solvable,
                                     solve_defense, judge_defense};
const TaskHandler kBestMoveHandler = {ask_mover<explain::ask_for_best_move>, fits_best_move,
                                      solve_best_move, judge_best_move};

}  // namespace stonelens::coach
