#include "explain/tasks/duel_words.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/game/foul_words.hpp"

namespace stonelens::explain {
namespace {

/// A line ends with the winner's last stone, or with Black's forced foul.
std::string ending(std::span<const Move> line, Side winner, const Voice& say) {
  if (line.back().side == winner) return fmt::format("{} in a row", say.short_of_win(0));
  return "a block that is forbidden to Black";
}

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
    return "Aim for two threats at once, since only one can be blocked.";
  if (is_all_fours(position, line))
    return "Fours are enough. Look for three stones with room for five.";
  if (prospect_at(position, *line.front().point, position.turn).threat())
    return "Threes count as well as fours. Look for a threat that also builds a second line.";
  return "The first move makes neither a three nor a four.";
}

}  // namespace

Statement unproven(Point guess, const Voice& say) {
  return {fmt::format("The solver could neither prove nor refute {} in the time that it had, so "
                      "this is no mistake. Look for a clearer move.",
                      say(guess)),
          {.points = {{guess, Tone::Neutral}}}};
}

Statement describe_losing_move(std::span<const Move> line, const Voice& say) {
  const Side winner = opponent(line.front().side);
  if (line.size() == 2 && line.back().point) {
    return {fmt::format("After {}, {} wins at once on {}.", say(line.front()), say(winner),
                        say(line.back())),
            light_line(line)};
  }
  return {fmt::format("After {}, {} wins by force: {}, ending with {}.", say(line.front()),
                      say(winner), line_in_words(line.subspan(1), say), ending(line, winner, say)),
          light_line(line)};
}

std::string ask_for_win(Side mover, const Voice& say) {
  return fmt::format("{} to move and win by force. Find the whole line.", say(mover));
}

Statement win_idea(const Position& position, std::span<const Move> line, const Voice& say) {
  const std::string mover = say(position.turn);
  if (line.size() == 1) return {fmt::format("{} can win at once.", mover)};
  if (line.back().side != position.turn) {
    return {fmt::format("White can force Black onto a forbidden point with {}.",
                        counted(own_moves(line), "move"))};
  }
  return {fmt::format("{} can win with {} of its own. {}", mover, counted(own_moves(line), "move"),
                      means_of_win(position, line, say))};
}

Statement describe_winning_line(std::span<const Move> line, const Voice& say) {
  const Side winner = line.front().side;
  return {fmt::format("{} wins with {}, ending with {}.", say(winner), line_in_words(line, say),
                      ending(line, winner, say)),
          light_line(line), Tone::Attack};
}

Statement describe_kept_win(const Position& before, Point guess, const Move& reply,
                            const Voice& say) {
  const Prospect made = prospect_at(before, guess, before.turn);
  const auto threat = say.rules().connect == kFive ? made.threat() : std::nullopt;
  Statement statement{
      fmt::format("{} {}keeps the win. {} {}. Go on.", say(guess),
                  threat ? fmt::format("makes {} and ", with_article(say(*threat))) : "",
                  say(reply.side), reply.point ? "answers " + say(reply) : "has to pass"),
      {},
      Tone::Attack};
  for (const Shape& shape : made.shapes) {
    if (threat && shape.kind >= ShapeKind::BrokenThree)
      statement.highlight.lines.push_back({shape.span, Tone::Attack});
  }
  if (reply.point) statement.highlight.points.push_back({*reply.point, Tone::Defense});
  return statement;
}

Statement describe_lost_win(std::span<const Move> line, const Voice& say) {
  const Move& guess = line.front();
  if (line.size() == 1) {
    return {fmt::format("After {}, {} has no forced win left, even with another move.", say(guess),
                        say(guess.side)),
            light_line(line)};
  }
  return {fmt::format("{} answers {} with {}, and {} has no forced win left.", say(line[1].side),
                      say(guess), say(line[1]), say(guess.side)),
          light_line(line)};
}

Statement describe_trap(const Position& position, Point block, const Voice& say) {
  const Judgement judgement = judge(position, block);
  return {fmt::format("White wins, since Black may not block this four. {}",
                      verdict_on(judgement, say)),
          light_judgement(judgement)};
}

std::string ask_for_defense(Side mover, const Voice& say) {
  return fmt::format("{} threatens a forced win. Where does {} stop it?", say(opponent(mover)),
                     say(mover));
}

Statement defense_idea(std::span<const Move> threat, const Voice& say) {
  const Side attacker = threat.front().side;
  if (threat.size() == 1) return {fmt::format("{} could win with the next move.", say(attacker))};
  return {
      fmt::format("Imagine that it is {}'s turn, and find the win, which takes {} of its own. "
                  "Then take a {} that it needs.",
                  say(attacker), counted(own_moves(threat), "move"), say.place())};
}

Statement describe_holding_moves(std::span<const Move> threat, const std::vector<Point>& right,
                                 const Voice& say) {
  Statement statement{
      fmt::format("{} threatens to win by the moves {}, shown numbered. The ringed {} {} it.",
                  say(threat.front().side), line_in_words(threat, say), a_few_sorted(say, right),
                  right.size() == 1 ? "stops" : "stop"),
      light_line(threat), Tone::Defense};
  statement.highlight.add(right, Tone::Chosen);
  return statement;
}

Statement describe_held(const Move& guess, const Voice& say) {
  return {fmt::format("{} holds: {} has no forced win after it.", say(guess),
                      say(opponent(guess.side))),
          {.points = {{*guess.point, Tone::Chosen}}}};
}

Statement describe_delay(const Move& four, const Move& block, const Voice& say) {
  return {fmt::format("{} makes a four, and {} blocks on {}. Nothing is lost, but the threat still "
                      "stands. Go on.",
                      say(four), say(block.side), say(block)),
          {.points = {{*block.point, Tone::Defense}}},
          Tone::Defense};
}

std::string ask_for_best_move(Side mover, const Voice& say) {
  return fmt::format("Find a best move for {}.", say(mover));
}

Statement best_move_idea(const solver::PerfectPlay& play, Side mover, const Voice& say) {
  if (play.worth->value == solver::Value::Win)
    return {fmt::format("{} can force a win. Aim for two threats at once.", say(mover))};
  return {
      fmt::format("{} cannot force a win, so look for a move that does not lose. What would {} "
                  "like to play?",
                  say(mover), say(opponent(mover)))};
}

Statement describe_best_moves(const solver::PerfectPlay& play, Side mover, const Voice& say) {
  const std::vector<Point> best = play.points_with(play.worth->value);
  Statement statement{fmt::format("{} {} {} best.", value_in_words(play.worth, mover, say),
                                  a_few_sorted(say, best), best.size() == 1 ? "is" : "are")};
  statement.highlight.add(best, Tone::Chosen);
  return statement;
}

Statement describe_tried_move(const solver::PerfectPlay& play, std::span<const Move> line,
                              const Voice& say) {
  const auto worth = play.worth_of(*line.front().point);
  std::string text = fmt::format("{} {}", say(line.front()), in_words(worth));
  if (line.size() > 1) text += fmt::format(" with best play: {}", line_in_words(line, say));
  if (worth->value == play.worth->value) {
    text += worth->value == solver::Value::Draw ? ". No move does better." : ".";
  } else {
    text += fmt::format(". Another move {}.",
                        play.worth->value == solver::Value::Win ? "wins" : "draws");
  }
  return {std::move(text), light_line(line)};
}

}  // namespace stonelens::explain
