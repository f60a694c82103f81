#include "explain/decision/rung_words.hpp"

#include "ai/ladder.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

using ai::Rung;
using ai::step::RungTried;

bool is_last(const RungTried& tried) {
  return tried.ladder.empty() || tried.ladder.back() == tried.rung;
}

/// A custom ladder may reach the rung without having looked for a line to complete or block.
bool knows_nothing_is_urgent(const RungTried& tried) {
  const std::span earlier(tried.ladder.begin(), std::ranges::find(tried.ladder, tried.rung));
  return std::ranges::count(earlier, Rung::Win) > 0 && std::ranges::count(earlier, Rung::Block) > 0;
}

/// Whether the move stands on a line of the opponent's only fork, rather than gaining a tempo.
bool spoils_the_fork(const RungTried& tried) {
  return tried.fired() && tried.cells.size() == 1 &&
         std::ranges::any_of(
             tried.lines, [&](const Segment& line) { return line.contains(tried.moves.front()); });
}

struct RungWords {
  Message question;
  Message yes;
  Message no;
  Message summary;
};

RungWords words_of(const RungTried& tried) {
  constexpr Message kLacks = msg("Yes: {line} lacks only {move}.");
  constexpr Message kTake = msg("Yes: take {move}.");
  const Message no_line =
      tried.lines.empty() ? msg("No: no line is alive.") : msg("No: none has two marks.");
  const Message no_fork = tried.cells.empty() ? msg("No: no cell makes two threats.")
                                              : msg("It could, and no move stops it.");
  switch (tried.rung) {
    case Rung::Win:
      return {msg("Can {mover} complete a line?"), kLacks, no_line,
              msg("{mover} plays {move} and wins on the line {line}.")};
    case Rung::Block:
      return {msg("Could {other} complete a line?"), kLacks, no_line,
              msg("{mover} plays {move} to block {other}'s line {line}.")};
    case Rung::EmptyBoard:
      return {msg("Is the board empty?"), kTake, msg("No: play has begun."),
              msg("{mover} opens on {move}, the center, which lies on four lines.")};
    case Rung::Center:
      return {msg("Is the center empty?"), kTake, msg("No: it is taken."),
              knows_nothing_is_urgent(tried)
                  ? msg("{mover} takes {move}, the center, as nothing is urgent.")
                  : msg("{mover} takes {move}, the center, as no earlier rung applies.")};
    case Rung::OppositeCorners:
      return {
          msg("Does {other} hold opposite corners?"),
          msg("Yes, {cells}: take the first free edge, {move}."),
          tried.cells.size() == 2 ? msg("It does, but no edge is free.") : msg("No: neither pair."),
          msg("{mover} takes the edge {move}, because {other} holds the opposite corners "
              "{cells}.")};
    case Rung::CornerPair:
      return {msg("Are two opposite corners empty?"), msg("Yes: {moves}."),
              msg("No: each pair has a mark."),
              msg("{mover} takes the corner {move}; a coin chose between {moves}.")};
    case Rung::Fork:
      return {msg("Can {mover} make a fork?"), msg("Yes: {move} threatens {lines}."), no_fork,
              msg("{mover} plays {move} and forks: it threatens {lines} at once.")};
    case Rung::StopFork:
      return {msg("Could {other} make a fork?"),
              spoils_the_fork(tried)
                  ? msg("Yes, on {cells}: take {move}, which spoils it.")
                  : msg("Yes, on {cells}: take {move}, which leaves no chance to."),
              no_fork, msg("{mover} plays {move} to keep {other} from a fork on {cells}.")};
    case Rung::Filler: break;
  }
  return {is_last(tried) ? msg("No rule applies.") : msg("This rule always applies."),
          tried.lines.empty() ? msg("No line is alive, so take the first empty cell, {move}.")
                              : msg("Take {move}, on the first alive line, {line}."),
          msg("The board is full."),
          is_last(tried) ? msg("{mover} fills {move}, as no rule offers anything better.")
                         : msg("{mover} fills {move}, as no earlier rung applies.")};
}

std::string about_rung(Message message, const Subject& subject, const RungTried& tried,
                       Point move) {
  const Voice& say = subject.say;
  const std::vector<std::string> lines = names_of(tried.lines, say);
  return filled(message, "mover"_a = say(subject.mover()), "other"_a = say(subject.other()),
                "move"_a = say(move), "moves"_a = a_few(say, tried.moves),
                "cells"_a = a_few(say, tried.cells), "line"_a = lines.empty() ? "" : lines.front(),
                "lines"_a = listed(lines));
}

Tone tone_of_rung(Rung rung) {
  const ai::Branch branch = ai::branch_of(rung);
  if (branch == ai::Branch::Attack) return Tone::Attack;
  return branch == ai::Branch::Defend || rung == Rung::OppositeCorners ? Tone::Defense
                                                                       : Tone::Neutral;
}

}  // namespace

std::string_view rung_name(Rung rung) {
  constexpr std::array kNames = {
      msg("complete a line"),
      msg("block a line"),
      msg("first move"),
      msg("take the center"),
      msg("answer opposite corners"),
      msg("take a corner"),
      msg("fill a line"),
      msg("make a fork"),
      msg("stop a fork"),
  };
  return kNames[static_cast<std::size_t>(rung)].text();
}

bool is_built_in_ladder(std::span<const Rung> ladder) {
  return std::ranges::equal(ladder, ai::kClassicRungs) ||
         std::ranges::equal(ladder, ai::kFixedRungs);
}

std::string rung_title(Rung rung, std::span<const Rung> ladder) {
  const bool is_built_in = is_built_in_ladder(ladder);
  if (is_built_in) ladder = ai::kClassicRungs;
  std::string number = std::to_string(std::ranges::find(ladder, rung) - ladder.begin() + 1);
  // The added rungs take letters, so that a number means the same in both ladders.
  if (is_built_in && rung == Rung::Fork) number = "2a";
  if (is_built_in && rung == Rung::StopFork) number = "5a";
  return tr("rung {number} ({name})", "number"_a = number, "name"_a = rung_name(rung));
}

Statement describe_no_rung(const Subject& subject) {
  const Message message =
      subject.decision.last<RungTried>() == nullptr
          ? msg("Every rung is switched off, so {mover} takes the first empty cell, {move}.")
          : msg("No rung that is switched on applies, so {mover} takes the first empty cell, "
                "{move}.");
  return {about(subject, message)};
}

Statement describe_rung(const Subject& subject, const RungTried& tried) {
  const RungWords words = words_of(tried);
  const std::string answer =
      tried.fired() ? about_rung(words.yes, subject, tried, tried.moves.front()) : tr(words.no);
  const Tone tone = tone_of_rung(tried.rung);
  return {sentences({about(subject, words.question), answer}),
          light_spans(tried.lines, tone) + light_points(tried.cells, tone) +
              light_points(tried.moves, Tone::Chosen)};
}

std::string summarize_rung(const Subject& subject, const RungTried& tried, Point move) {
  return about_rung(words_of(tried).summary, subject, tried, move);
}

Statement describe_alive_lines(const Subject& subject, const ai::step::LinesCounted& lines) {
  const auto& mine = lines.alive[subject.mover()];
  const auto& theirs = lines.alive[subject.other()];
  return {about(subject, msg("List the alive lines: {mine} for {mover}, {theirs} for {other}."),
                "mine"_a = mine.size(), "theirs"_a = theirs.size()),
          light_spans(mine, tone_of(subject.mover(), subject.say.dialect())) +
              light_spans(theirs, tone_of(subject.other(), subject.say.dialect()))};
}

Statement describe_coin(const Subject& subject, const ai::step::CoinTossed& coin) {
  Statement statement{filled(coin.picked_by_user ? msg("Toss a coin: here it shows {move}.")
                                                 : msg("Toss a coin: it falls on {move}."),
                             "move"_a = subject.say(coin.result)),
                      light_points(subject.decision.choices, Tone::Neutral)};
  statement.highlight.ghosts.push_back({coin.result, subject.mover()});
  return statement;
}

std::string rung_verdict(const Subject& subject, const ai::step::RungTried& fired, Point asked,
                         Point chosen) {
  const Voice& say = subject.say;
  const std::string title = rung_title(fired.rung, fired.ladder);
  if (std::ranges::count(fired.moves, asked) > 0) {
    return tr("Only the coin decided: {rung} offers both {asked} and {chosen}.", "rung"_a = title,
              "asked"_a = say(asked), "chosen"_a = say(chosen));
  }
  const auto later = ai::rung_that_plays(fired.ladder, subject.position, asked);
  return sentences({tr("{rung} came first and plays {chosen}.", "rung"_a = capitalized(title),
                       "chosen"_a = say(chosen)),
                    later ? tr("The ladder would reach {asked} only at {rung}.",
                               "asked"_a = say(asked), "rung"_a = rung_title(*later, fired.ladder))
                          : tr("No rung picks {asked} here.", "asked"_a = say(asked))});
}

}  // namespace stonelens::explain
