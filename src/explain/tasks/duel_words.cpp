#include "explain/tasks/duel_words.hpp"

#include <algorithm>

#include "explain/decision/perfect_words.hpp"
#include "explain/game/foul_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

std::ptrdiff_t own_moves(std::span<const Move> line) {
  return std::ranges::count(line, line.front().side, &Move::side);
}

bool is_all_fours(Position position, std::span<const Move> line) {
  const auto is_forcing = [](const Shape& shape) { return shape.kind >= ShapeKind::Four; };
  for (const Move& move : line) {
    if (!move.point) continue;
    if (move.side == position.turn &&
        std::ranges::none_of(prospect_at(position, *move.point, move.side).shapes, is_forcing))
      return false;
    position.board.set(*move.point, stone_of(move.side));
  }
  return true;
}

std::string means_of_win(const Position& position, std::span<const Move> line, const Voice& say) {
  if (say.rules().connect != kFive)
    return tr("Aim for two threats at once, since only one can be blocked.");
  if (is_all_fours(position, line))
    return tr("Fours are enough. Look for three stones with room for five.");
  if (prospect_at(position, *line.front().point, position.turn).threat())
    return tr("Threes count as well as fours. Look for a threat that also builds a second line.");
  return tr("The first move makes neither a three nor a four.");
}

}  // namespace

Statement unproven(Point guess, const Voice& say) {
  return {tr("The solver could neither prove nor refute {move} in the time that it had, so this is "
             "no mistake. Look for a clearer move.",
             "move"_a = say(guess)),
          {.points = {{guess, Tone::Neutral}}}};
}

Statement describe_losing_move(std::span<const Move> line, const Voice& say) {
  const Side winner = opponent(line.front().side);
  // A line ends with the winner's last stone, or with Black's forced foul.
  Message message =
      line.back().side == winner
          ? msg("After {move}, {side} wins by force: {line}, ending with {number} in a row.")
          : msg("After {move}, {side} wins by force: {line}, ending with a block that is forbidden "
                "to Black.");
  if (line.size() == 2 && line.back().point)
    message = msg("After {move}, {side} wins at once on {line}.");
  return {filled(message, "move"_a = say(line.front()), "side"_a = say(winner),
                 "line"_a = line_in_words(line.subspan(1), say), "number"_a = say.short_of_win(0)),
          light_line(line)};
}

std::string ask_for_win(Side mover, const Voice& say) {
  return tr("{side} to move and win by force. Find the whole line.", "side"_a = say(mover));
}

Statement win_idea(const Position& position, std::span<const Move> line, const Voice& say) {
  const std::string mover = say(position.turn);
  if (line.size() == 1) return {tr("{side} can win at once.", "side"_a = mover)};
  if (line.back().side != position.turn) {
    return {trn("White can force Black onto a forbidden point with {n} move.",
                "White can force Black onto a forbidden point with {n} moves.", own_moves(line))};
  }
  return {sentences(
      {trn("{side} can win with {n} move of its own.", "{side} can win with {n} moves of its own.",
           own_moves(line), "side"_a = mover),
       means_of_win(position, line, say)})};
}

Statement describe_winning_line(std::span<const Move> line, const Voice& say) {
  const Side winner = line.front().side;
  return {
      filled(line.back().side == winner
                 ? msg("{side} wins with {line}, ending with {number} in a row.")
                 : msg("{side} wins with {line}, ending with a block that is forbidden to Black."),
             "side"_a = say(winner), "line"_a = line_in_words(line, say),
             "number"_a = say.short_of_win(0)),
      light_line(line), Tone::Attack};
}

Statement describe_kept_win(const Position& before, Point guess, const Move& reply,
                            const Voice& say) {
  const Prospect made = prospect_at(before, guess, before.turn);
  const auto threat = say.rules().connect == kFive ? made.threat() : std::nullopt;
  const std::string kept = threat ? tr("{move} makes {shape} and keeps the win.",
                                       "move"_a = say(guess), "shape"_a = say.indefinite(*threat))
                                  : tr("{move} keeps the win.", "move"_a = say(guess));
  const std::string answer =
      filled(reply.point ? msg("{side} answers {move}.") : msg("{side} has to pass."),
             "side"_a = say(reply.side), "move"_a = say(reply));
  Statement statement{sentences({kept, answer, tr("Go on.")}), {}, Tone::Attack};
  for (const Shape& shape : made.shapes) {
    if (threat && shape.kind >= ShapeKind::BrokenThree)
      statement.highlight.lines.push_back({shape.span, Tone::Attack});
  }
  if (reply.point) statement.highlight.points.push_back({*reply.point, Tone::Defense});
  return statement;
}

Statement describe_lost_win(std::span<const Move> line, const Voice& say) {
  const Move& guess = line.front();
  return {
      filled(line.size() == 1
                 ? msg("After {move}, {side} has no forced win left, even with another move.")
                 : msg("{other} answers {move} with {reply}, and {side} has no forced win left."),
             "move"_a = say(guess), "side"_a = say(guess.side),
             "other"_a = say(opponent(guess.side)),
             "reply"_a = line.size() == 1 ? "" : say(line[1])),
      light_line(line)};
}

Statement describe_trap(const Position& position, Point block, const Voice& say) {
  const Judgement judgement = judge(position, block);
  return {sentences(
              {tr("White wins, since Black may not block this four."), verdict_on(judgement, say)}),
          light_judgement(judgement)};
}

std::string ask_for_defense(Side mover, const Voice& say) {
  return tr("{other} threatens a forced win. Where does {side} stop it?",
            "other"_a = say(opponent(mover)), "side"_a = say(mover));
}

Statement defense_idea(std::span<const Move> threat, const Voice& say) {
  const Side attacker = threat.front().side;
  if (threat.size() == 1)
    return {tr("{side} could win with the next move.", "side"_a = say(attacker))};
  return {sentences(
      {trn("Imagine that it is {side}'s turn, and find the win, which takes {n} move of its own.",
           "Imagine that it is {side}'s turn, and find the win, which takes {n} moves of its own.",
           own_moves(threat), "side"_a = say(attacker)),
       tr("Then take a {place} that it needs.", "place"_a = say.place())})};
}

Statement describe_holding_moves(std::span<const Move> threat, const std::vector<Point>& right,
                                 const Voice& say) {
  return {sentences({tr("{side} threatens to win by the moves {line}, shown numbered.",
                        "side"_a = say(threat.front().side), "line"_a = line_in_words(threat, say)),
                     trn("The ringed {points} stops it.", "The ringed {points} stop it.",
                         std::ssize(right), "points"_a = a_few_sorted(say, right))}),
          light_line(threat) + light_points(right, Tone::Chosen), Tone::Defense};
}

Statement describe_held(const Move& guess, const Voice& say) {
  return {tr("{move} stops the threat: {side} has no such win after it.", "move"_a = say(guess),
             "side"_a = say(opponent(guess.side))),
          {.points = {{*guess.point, Tone::Chosen}}}};
}

Statement describe_delay(const Move& four, const Move& block, const Voice& say) {
  return {tr("{move} makes a four, and {side} blocks on {block}. Nothing is lost, but the threat "
             "still stands. Go on.",
             "move"_a = say(four), "side"_a = say(block.side), "block"_a = say(block)),
          light_point(*block.point, Tone::Defense), Tone::Defense};
}

std::string ask_for_best_move(Side mover, const Voice& say) {
  return tr("Find a best move for {side}.", "side"_a = say(mover));
}

Statement best_move_idea(const solver::PerfectPlay& play, Side mover, const Voice& say) {
  if (play.worth->value == solver::Value::Win)
    return {tr("{side} can force a win. Aim for two threats at once.", "side"_a = say(mover))};
  return {
      tr("{side} cannot force a win, so look for a move that does not lose. What would {other} "
         "like to play?",
         "side"_a = say(mover), "other"_a = say(opponent(mover)))};
}

Statement describe_best_moves(const solver::PerfectPlay& play, Side mover, const Voice& say) {
  const std::vector<Point> best = play.points_with(play.worth->value);
  const std::string which = trn("{points} is best.", "{points} are best.", std::ssize(best),
                                "points"_a = a_few_sorted(say, best));
  return {sentences({value_in_words(play.worth, mover, say), which}),
          light_points(best, Tone::Chosen)};
}

Statement describe_tried_move(const solver::PerfectPlay& play, std::span<const Move> line,
                              const Voice& say) {
  const auto worth = play.worth_of(*line.front().point);
  const bool can_win = play.worth->value == solver::Value::Win;
  std::string standing = can_win ? "" : tr("No move does better.");
  if (worth->value != play.worth->value)
    standing = can_win ? tr("Another move wins.") : tr("Another move draws.");
  return {sentences({result_of(say(line.front()), worth),
                     line.size() > 1 ? describe_best_line(line, say).text : "", standing}),
          light_line(line)};
}

}  // namespace stonelens::explain
