#include "explain/game/game_words.hpp"

#include "explain/game/foul_words.hpp"
#include "explain/wording.hpp"
#include "rules/reachability.hpp"

namespace stonelens::explain {
namespace {

Side winner_of(const Outcome& outcome) {
  return outcome.status == Status::BlackWins ? Side::Black : Side::White;
}

}  // namespace

std::string state_in_words(const Game& game, const Voice& say) {
  const Outcome& outcome = game.outcome();
  if (!outcome.is_over()) return tr("{side} to move", "side"_a = say(game.position().turn));
  if (outcome.status == Status::Draw) return tr("Draw");
  return tr("{side} won", "side"_a = say(winner_of(outcome)));
}

Statement describe_outcome(const Game& game, const Voice& say) {
  const Outcome& outcome = game.outcome();
  if (outcome.foul && outcome.foul->foul) {
    return {tr("White won: Black's {point} is {foul}, which is forbidden.",
               "point"_a = say(outcome.foul->point), "foul"_a = indefinite(*outcome.foul->foul)),
            light_judgement(*outcome.foul), Tone::Foul};
  }
  if (outcome.lines.empty())
    return {outcome.by_passes ? tr("A draw: both sides passed.")
                              : tr("A draw: the board is full.")};
  const Segment& line = outcome.lines.front();
  return {tr("{side} won with {number} in a row, {line}.", "side"_a = say(winner_of(outcome)),
             "number"_a = in_words(line.length), "line"_a = say(line)),
          light_spans(outcome.lines, Tone::Chosen), Tone::Chosen};
}

std::optional<std::string> moves_after_end(const Game& game) {
  const Outcome& outcome = game.outcome();
  if (!outcome.is_over() || outcome.after_moves == game.moves().size()) return std::nullopt;
  const auto extra = static_cast<std::int64_t>(game.moves().size() - outcome.after_moves);
  if (outcome.after_moves == 0) {
    return trn("the game was over before move 1; {n} move after the end is kept",
               "the game was over before move 1; {n} moves after the end are kept", extra);
  }
  return trn("the game was over at move {last}; {n} move after the end is kept",
             "the game was over at move {last}; {n} moves after the end are kept", extra,
             "last"_a = outcome.after_moves);
}

std::optional<std::string> unreachable_in_words(const Game& game, const Voice& say) {
  const auto cause = why_unreachable(game);
  if (!cause) return std::nullopt;
  const Position& position = game.position();
  switch (*cause) {
    case Unreachable::StoneCounts:
      return tr("{first} has {pieces} and {second} has {count}, which taking turns cannot give.",
                "first"_a = say(Side::Black),
                "pieces"_a = say.pieces(position.board.count(Cell::Black)),
                "second"_a = say(Side::White), "count"_a = position.board.count(Cell::White));
    case Unreachable::WrongTurn:
      return filled(say.dialect() == Dialect::Stones
                        ? msg("With these stones it would be {side}'s turn.")
                        : msg("With these marks it would be {side}'s turn."),
                    "side"_a = say(opponent(position.turn)));
    case Unreachable::BothWon: return tr("Both sides have a winning line.");
    case Unreachable::PlayedAfterEnd: break;
  }
  return tr("The game would have ended earlier.");
}

std::string in_words(const Opening& opening) {
  const std::string_view name = Message{opening.name}.text();
  const Message words = name == opening.kanji ? msg("{code} {name} ({meaning})")
                                              : msg("{code} {name} {kanji} ({meaning})");
  return filled(words, "code"_a = opening.code, "name"_a = name, "kanji"_a = opening.kanji,
                "meaning"_a = Message{opening.english}.text());
}

Statement describe(const Threat& threat, const Position& position, const Voice& say) {
  Statement statement{.tone = threat.side == position.turn ? Tone::Attack : Tone::Defense};
  statement.highlight.add(threat.lines, statement.tone);
  const std::string side = say(threat.side);
  const std::string shape = say.indefinite(threat.kind);
  if (threat.move) {
    statement.text = tr("{move} would give {side} {shape}", "move"_a = say(*threat.move),
                        "side"_a = side, "shape"_a = shape);
    statement.highlight.ghosts.push_back({*threat.move, threat.side});
  } else if (threat.lines.size() == 1) {
    statement.text =
        tr("{side} has {shape} {stones}", "side"_a = side, "shape"_a = shape,
           "stones"_a = say(position.board.find(stone_of(threat.side), threat.lines.front())));
  } else {
    statement.text = tr("{side} has {shape}", "side"_a = side, "shape"_a = shape);
  }
  return statement;
}

Statement describe(const WinLine& line, const Voice& say) {
  const Side side = line.alive.black ? Side::Black : Side::White;
  Message message = line.alive.black
                        ? msg("{line}: {first} {firsts}, {second} {seconds}; alive for both")
                        : msg("{line}: {first} {firsts}, {second} {seconds}; dead for both");
  Tone tone = Tone::Neutral;
  if (line.alive.black != line.alive.white) {
    message = msg("{line}: {first} {firsts}, {second} {seconds}; alive for {side}");
    tone = tone_of(side, say.dialect());
  }
  return {filled(message, "line"_a = say(line.span), "first"_a = say(Side::Black),
                 "firsts"_a = line.stones.black, "second"_a = say(Side::White),
                 "seconds"_a = line.stones.white, "side"_a = say(side)),
          {.lines = {{line.span, tone}}},
          tone};
}

}  // namespace stonelens::explain
