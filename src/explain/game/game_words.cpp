#include "explain/game/game_words.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/game/foul_words.hpp"
#include "rules/reachability.hpp"

namespace stonelens::explain {
namespace {

Side winner_of(const Outcome& outcome) {
  return outcome.status == Status::BlackWins ? Side::Black : Side::White;
}

}  // namespace

std::string state_in_words(const Game& game, const Voice& say) {
  const Outcome& outcome = game.outcome();
  if (!outcome.is_over()) return say(game.position().turn) + " to move";
  return outcome.status == Status::Draw ? "Draw" : say(winner_of(outcome)) + " won";
}

Statement describe_outcome(const Game& game, const Voice& say) {
  const Outcome& outcome = game.outcome();
  if (outcome.foul && outcome.foul->foul) {
    Statement statement{
        fmt::format("White won: Black's {} is {}, which is forbidden.", say(outcome.foul->point),
                    with_article(in_words(*outcome.foul->foul))),
        light_judgement(*outcome.foul), Tone::Foul};
    return statement;
  }
  if (outcome.lines.empty())
    return {outcome.by_passes ? "A draw: both sides passed." : "A draw: the board is full."};
  const Segment& line = outcome.lines.front();
  Statement statement{.text = fmt::format("{} won with {} in a row, {}.", say(winner_of(outcome)),
                                          in_words(line.length), say(line)),
                      .tone = Tone::Chosen};
  statement.highlight.add(outcome.lines, Tone::Chosen);
  return statement;
}

std::optional<std::string> moves_after_end(const Game& game) {
  const Outcome& outcome = game.outcome();
  if (!outcome.is_over() || outcome.after_moves == game.moves().size()) return std::nullopt;
  const auto extra = static_cast<std::int64_t>(game.moves().size() - outcome.after_moves);
  return fmt::format(
      "the game was over {}; {} after the end {} kept",
      outcome.after_moves == 0 ? "before move 1" : fmt::format("at move {}", outcome.after_moves),
      counted(extra, "move"), extra == 1 ? "is" : "are");
}

std::optional<std::string> unreachable_in_words(const Game& game, const Voice& say) {
  const auto cause = why_unreachable(game);
  if (!cause) return std::nullopt;
  const Position& position = game.position();
  switch (*cause) {
    case Unreachable::StoneCounts:
      return fmt::format("{} has {} and {} has {}, which taking turns cannot give.",
                         say(Side::Black), counted(position.board.count(Cell::Black), say.piece()),
                         say(Side::White), position.board.count(Cell::White));
    case Unreachable::WrongTurn:
      return fmt::format("With these {}s it would be {}'s turn.", say.piece(),
                         say(opponent(position.turn)));
    case Unreachable::BothWon: return "Both sides have a winning line.";
    case Unreachable::PlayedAfterEnd: break;
  }
  return "The game would have ended earlier.";
}

std::string in_words(const Opening& opening) {
  return fmt::format("{} {} {} ({})", opening.code, opening.name, opening.kanji, opening.english);
}

Statement describe(const Threat& threat, const Position& position, const Voice& say) {
  Statement statement{.tone = threat.side == position.turn ? Tone::Attack : Tone::Defense};
  statement.highlight.add(threat.lines, statement.tone);
  const std::string what = with_article(say(threat.kind));
  if (threat.move) {
    statement.text = fmt::format("{} would give {} {}", say(*threat.move), say(threat.side), what);
    statement.highlight.ghosts.push_back({*threat.move, threat.side});
    return statement;
  }
  statement.text = fmt::format("{} has {}", say(threat.side), what);
  if (threat.lines.size() == 1)
    statement.text += " " + say(position.board.find(stone_of(threat.side), threat.lines.front()));
  return statement;
}

Statement describe(const WinLine& line, Side mover, const Voice& say) {
  std::string alive = "dead for both";
  Tone tone = Tone::Neutral;
  if (line.alive.black && line.alive.white) {
    alive = "alive for both";
  } else if (line.alive.black || line.alive.white) {
    const Side side = line.alive.black ? Side::Black : Side::White;
    alive = "alive for " + say(side);
    tone = side == mover ? Tone::Attack : Tone::Defense;
  }
  return {fmt::format("{}: {} {}, {} {}; {}", say(line.span), say(Side::Black), line.stones.black,
                      say(Side::White), line.stones.white, alive),
          {.lines = {{line.span, tone}}},
          tone};
}

}  // namespace stonelens::explain
