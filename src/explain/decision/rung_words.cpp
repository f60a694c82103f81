#include "explain/decision/rung_words.hpp"

#include <fmt/core.h>

#include "ai/ladder.hpp"
#include "base/text.hpp"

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

std::string question(const Subject& subject, const RungTried& tried) {
  const Voice& say = subject.say;
  switch (tried.rung) {
    case Rung::Win: return fmt::format("Can {} complete a line?", say(subject.mover()));
    case Rung::Block: return fmt::format("Could {} complete a line?", say(subject.other()));
    case Rung::EmptyBoard: return "Is the board empty?";
    case Rung::Center: return "Is the center empty?";
    case Rung::OppositeCorners:
      return fmt::format("Does {} hold opposite corners?", say(subject.other()));
    case Rung::CornerPair: return "Are two opposite corners empty?";
    case Rung::Fork: return fmt::format("Can {} make a fork?", say(subject.mover()));
    case Rung::StopFork: return fmt::format("Could {} make a fork?", say(subject.other()));
    case Rung::Filler: break;
  }
  return is_last(tried) ? "No rule applies." : "This rule always applies.";
}

std::string lines_of(const Voice& say, const RungTried& tried) {
  std::vector<std::string> names;
  names.reserve(tried.lines.size());
  for (const Segment& line : tried.lines) names.push_back(say(line));
  return listed(names);
}

/// Whether the move stands on a line of the opponent's only fork, rather than gaining a tempo.
bool spoils_the_fork(const RungTried& tried) {
  return tried.cells.size() == 1 && std::ranges::any_of(tried.lines, [&](const Segment& line) {
           return line.contains(tried.moves.front());
         });
}

std::string yes(const Voice& say, const RungTried& tried) {
  const std::string move = say(tried.moves.front());
  switch (tried.rung) {
    case Rung::Win:
    case Rung::Block: return fmt::format("Yes: {} lacks only {}.", say(tried.lines.front()), move);
    case Rung::EmptyBoard:
    case Rung::Center: return fmt::format("Yes: take {}.", move);
    case Rung::OppositeCorners:
      return fmt::format("Yes, {} and {}: take the first free edge, {}.", say(tried.cells[0]),
                         say(tried.cells[1]), move);
    case Rung::CornerPair: return fmt::format("Yes: {} and {}.", move, say(tried.moves.back()));
    case Rung::Fork: return fmt::format("Yes: {} threatens {}.", move, lines_of(say, tried));
    case Rung::StopFork:
      return fmt::format("Yes, on {}: take {}, which {}.", a_few(say, tried.cells), move,
                         spoils_the_fork(tried) ? "spoils it" : "leaves no chance to");
    case Rung::Filler: break;
  }
  if (tried.lines.empty())
    return fmt::format("No line is alive, so take the first empty cell, {}.", move);
  return fmt::format("Take {}, on the first alive line, {}.", move, say(tried.lines.front()));
}

std::string no(const RungTried& tried) {
  switch (tried.rung) {
    case Rung::Win:
    case Rung::Block:
      return tried.lines.empty() ? "No: no line is alive." : "No: none has two marks.";
    case Rung::EmptyBoard: return "No: play has begun.";
    case Rung::Center: return "No: it is taken.";
    case Rung::OppositeCorners:
      return tried.cells.size() == 2 ? "It does, but no edge is free." : "No: neither pair.";
    case Rung::CornerPair: return "No: each pair has a mark.";
    case Rung::Fork:
    case Rung::StopFork:
      return tried.cells.empty() ? "No: no cell makes two threats."
                                 : "It could, and no move stops it.";
    case Rung::Filler: break;
  }
  return "The board is full.";
}

Tone tone_of_rung(Rung rung) {
  const ai::Branch branch = ai::branch_of(rung);
  if (branch == ai::Branch::Attack) return Tone::Attack;
  return branch == ai::Branch::Defend || rung == Rung::OppositeCorners ? Tone::Defense
                                                                       : Tone::Neutral;
}

}  // namespace

std::string_view rung_name(Rung rung) {
  constexpr std::array kNames = {"complete a line",
                                 "block a line",
                                 "first move",
                                 "take the center",
                                 "answer opposite corners",
                                 "take a corner",
                                 "fill a line",
                                 "make a fork",
                                 "stop a fork"};
  return kNames[static_cast<std::size_t>(rung)];
}

bool is_built_in_ladder(std::span<const Rung> ladder) {
  return std::ranges::equal(ladder, ai::kClassicRungs) ||
         std::ranges::equal(ladder, ai::kFixedRungs);
}

std::string rung_title(Rung rung, std::span<const Rung> ladder) {
  if (is_built_in_ladder(ladder)) {
    // The added rungs take letters, so that a number means the same in both ladders.
    if (rung == Rung::Fork) return "rung 2a (make a fork)";
    if (rung == Rung::StopFork) return "rung 5a (stop a fork)";
    ladder = ai::kClassicRungs;
  }
  return fmt::format("rung {} ({})", std::ranges::find(ladder, rung) - ladder.begin() + 1,
                     rung_name(rung));
}

Statement describe_no_rung(const Subject& subject) {
  const bool has_rungs = subject.decision.last<RungTried>() != nullptr;
  return {
      fmt::format("{}, so {} takes the first empty cell, {}.",
                  has_rungs ? "No rung that is switched on applies" : "Every rung is switched off",
                  subject.say(subject.mover()), subject.say(*subject.decision.move))};
}

Statement describe_rung(const Subject& subject, const RungTried& tried) {
  Statement statement{question(subject, tried) + " " +
                      (tried.fired() ? yes(subject.say, tried) : no(tried))};
  statement.highlight.add(tried.lines, tone_of_rung(tried.rung));
  statement.highlight.add(tried.cells, tone_of_rung(tried.rung));
  statement.highlight.add(tried.moves, Tone::Chosen);
  return statement;
}

std::string summarize_rung(const Subject& subject, const RungTried& tried, Point move) {
  const Voice& say = subject.say;
  const std::string mover = say(subject.mover());
  switch (tried.rung) {
    case Rung::Win:
      return fmt::format("{} plays {} and wins on the line {}.", mover, say(move),
                         say(tried.lines.front()));
    case Rung::Block:
      return fmt::format("{} plays {} to block {}'s line {}.", mover, say(move),
                         say(subject.other()), say(tried.lines.front()));
    case Rung::EmptyBoard:
      return fmt::format("{} opens on {}, the center, which lies on four lines.", mover, say(move));
    case Rung::Center:
      return fmt::format(
          "{} takes {}, the center, {}.", mover, say(move),
          knows_nothing_is_urgent(tried) ? "as nothing is urgent" : "as no earlier rung applies");
    case Rung::OppositeCorners:
      return fmt::format("{} takes the edge {}, because {} holds the opposite corners {} and {}.",
                         mover, say(move), say(subject.other()), say(tried.cells[0]),
                         say(tried.cells[1]));
    case Rung::CornerPair:
      return fmt::format("{} takes the corner {}; a coin chose between {} and {}.", mover,
                         say(move), say(tried.moves.front()), say(tried.moves.back()));
    case Rung::Fork:
      return fmt::format("{} plays {} and forks: it threatens {} at once.", mover, say(move),
                         lines_of(say, tried));
    case Rung::StopFork:
      return fmt::format("{} plays {} to keep {} from a fork on {}.", mover, say(move),
                         say(subject.other()), a_few(say, tried.cells));
    case Rung::Filler: break;
  }
  return fmt::format("{} fills {}, as {}.", mover, say(move),
                     is_last(tried) ? "no rule offers anything better" : "no earlier rung applies");
}

Statement describe_alive_lines(const Subject& subject, const ai::step::LinesCounted& lines) {
  const auto& mine = lines.alive[subject.mover()];
  const auto& theirs = lines.alive[subject.other()];
  Statement statement{fmt::format("List the alive lines: {} for {}, {} for {}.", mine.size(),
                                  subject.say(subject.mover()), theirs.size(),
                                  subject.say(subject.other()))};
  statement.highlight.add(mine, Tone::Attack);
  statement.highlight.add(theirs, Tone::Defense);
  return statement;
}

Statement describe_coin(const Subject& subject, const ai::step::CoinTossed& coin) {
  Statement statement{fmt::format("Toss a coin: {} {}.",
                                  coin.picked_by_user ? "here it shows" : "it falls on",
                                  subject.say(coin.result))};
  statement.highlight.add(subject.decision.choices, Tone::Neutral);
  statement.highlight.ghosts.push_back({coin.result, subject.mover()});
  return statement;
}

std::string rung_verdict(const Subject& subject, const ai::step::RungTried& fired, Point asked,
                         Point chosen) {
  const Voice& say = subject.say;
  if (std::ranges::count(fired.moves, asked) > 0) {
    return fmt::format("Only the coin decided: {} offers both {} and {}.",
                       rung_title(fired.rung, fired.ladder), say(asked), say(chosen));
  }
  const std::string first =
      fmt::format("{} came first and plays {}.", capitalized(rung_title(fired.rung, fired.ladder)),
                  say(chosen));
  if (const auto later = ai::rung_that_plays(fired.ladder, subject.position, asked)) {
    return fmt::format("{} The ladder would reach {} only at {}.", first, say(asked),
                       rung_title(*later, fired.ladder));
  }
  return fmt::format("{} No rung picks {} here.", first, say(asked));
}

}  // namespace stonelens::explain
