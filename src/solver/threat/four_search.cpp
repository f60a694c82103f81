#include "solver/threat/four_search.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/fives.hpp"
#include "solver/threat/attack_priority.hpp"

namespace stonelens::solver::threat {
namespace {

using engine::Pattern;
using engine::TrialStone;

constexpr int kUnlimited = kMaxSide * kMaxSide;
/// A four and a five.
constexpr int kShortestWithFour = 2;
constexpr std::uint64_t kQuickNodes = 64;
constexpr int kShortWin = 4;
constexpr std::uint64_t kNodesWithoutLimit = 16'000;
constexpr Finding kUndecided = {.is_final = false};

/// The stone on `previous` may be part of the four that `four` makes.
bool builds_on(Spot four, engine::Patterns made, Spot previous) {
  const int across = four.point().x - previous.point().x;
  const int down = four.point().y - previous.point().y;
  if (std::max(std::abs(across), std::abs(down)) >= kFive) return false;
  if (down == 0) return made[Direction::Row] >= Pattern::Four;
  if (across == 0) return made[Direction::Column] >= Pattern::Four;
  if (across == down) return made[Direction::Falling] >= Pattern::Four;
  return across == -down && made[Direction::Rising] >= Pattern::Four;
}

}  // namespace

FourSearch::FourSearch(engine::PatternBoard& board, Side attacker, WinStore& wins,
                       SharedBudget& budget)
    : board_(board),
      attacker_(attacker),
      defender_(opponent(attacker)),
      wins_(wins),
      budget_(budget),
      table_(budget) {}

Finding FourSearch::search_briefly(std::uint64_t nodes) {
  give_up_at_ = budget_.nodes() + nodes;
  const Finding found = search(kUnlimited, std::nullopt);
  give_up_at_.reset();
  return found;
}

Finding FourSearch::quick() {
  is_quick_ = true;
  const Finding found = search_briefly(kQuickNodes);
  is_quick_ = false;
  return found;
}

Finding FourSearch::any() {
  return search(kUnlimited, std::nullopt);
}

Finding FourSearch::shortest() {
  Finding best = quick();
  const auto is_open = [&] { return !best.is_win() && !best.is_final; };
  if (is_open()) best = search(kShortWin, std::nullopt);
  if (is_open()) best = search_briefly(kNodesWithoutLimit);
  // Widening steps repeat work, but keep a short win from hiding behind a mass of long lines.
  for (int limit = 2 * kShortWin; is_open(); limit = std::min(2 * limit, kUnlimited)) {
    if (budget_.is_halted()) return kUndecided;
    best = search(limit, std::nullopt);
  }
  while (best.is_win() && wins_[best.win].length > kShortestWithFour) {
    const Finding shorter = search(wins_[best.win].length - 1, std::nullopt);
    if (!shorter.is_win()) return {best.win, shorter.is_final || !budget_.is_halted()};
    best = shorter;
  }
  return best;
}

Finding FourSearch::search(int limit, std::optional<Spot> previous) {
  if (!budget_.spend()) return kUndecided;
  if (const auto five = winning_spot(board_, attacker_)) return {wins_.add_five(*five)};
  if (board_.fours(attacker_).empty()) {
    table_.store({.hash = board_.hash(), .no_win_within = kUnlimited});
    return {};
  }

  FourTable::Entry known = table_[board_.hash()];
  if (known.win != WinId::None && wins_[known.win].length <= limit) return {known.win};
  if (known.no_win_within >= limit) return {.is_final = known.no_win_within == kUnlimited};
  if (limit < kShortestWithFour || (give_up_at_ && budget_.nodes() > *give_up_at_)) {
    return kUndecided;
  }

  const Finding found = try_fours(limit, is_quick_ ? previous : std::nullopt);
  if (found.is_win()) {
    known.win = found.win;
  } else if (found.is_final) {
    known.no_win_within = kUnlimited;
  } else if (give_up_at_ || budget_.is_halted()) {
    return found;
  } else {
    known.no_win_within = limit;
  }
  table_.store(known);
  return found;
}

Finding FourSearch::try_fours(int limit, std::optional<Spot> previous) {
  const std::size_t first = candidates_.size();
  Finding result = {.is_final = add_candidates(limit, previous)};
  const std::size_t end = candidates_.size();
  for (std::size_t next = first; next < end && !result.is_win(); ++next) {
    const auto rest = std::span(candidates_).subspan(next, end - next);
    std::swap(rest.front(), *std::ranges::max_element(rest, {}, &Candidate::priority));
    const Finding found = try_four(rest.front().spot, limit);
    result = {found.win, found.is_win() || (result.is_final && found.is_final)};
  }
  candidates_.resize(first);
  return result;
}

/// False if it left out a four that might win with a higher limit or in a full search.
bool FourSearch::add_candidates(int limit, std::optional<Spot> previous) {
  if (!board_.fives(attacker_).empty()) {
    // The five is a casual foul, so any move that lifts the foul is as good as a four.
    for (const Spot spot : board_.empty_spots()) candidates_.push_back({spot});
    return true;
  }
  if (const auto five = winning_spot(board_, defender_)) {
    for (const Spot block : blocks_of(board_, *five, attacker_)) {
      if (board_.fours(attacker_).contains(block)) candidates_.push_back({block});
    }
    return true;
  }
  bool is_complete = true;
  for (const Spot four : board_.fours(attacker_)) {
    const engine::Patterns made = board_.patterns(four, attacker_);
    if (previous && !builds_on(four, made, *previous) && !made.makes_two_completions()) {
      is_complete = false;
      continue;
    }
    // Most fours lead to a position that another order of moves has reached, which the table
    // tells before any stone is placed.
    const Spot block = board_.completion(four, attacker_);
    if (!may_end_at_once(four, block)) {
      const std::uint64_t after =
          board_.hash() ^ stone_key(four, attacker_) ^ stone_key(block, defender_);
      const int no_win_within = std::max(table_[after].no_win_within, 1);
      if (no_win_within >= limit - 1) {
        is_complete = is_complete && no_win_within == kUnlimited;
        continue;
      }
    }
    candidates_.push_back({four, attack_priority(made)});
  }
  return is_complete;
}

bool FourSearch::may_end_at_once(Spot four, Spot block) const {
  return board_.patterns(four, attacker_).makes_two_completions() ||
         may_be_foul(board_, block, defender_) || board_.rule().fouls == FoulRule::Casual;
}

Finding FourSearch::try_four(Spot four, int limit) {
  if (!is_legal(board_, four, attacker_)) return {};
  const TrialStone stone(board_, four, attacker_);
  const auto five = winning_spot(board_, attacker_);
  if (!five || winning_spot(board_, defender_)) return {};

  std::array<Answer, 3> answers;
  std::size_t count = 0;
  for (const Spot block : blocks_of(board_, *five, defender_)) {
    const TrialStone reply(board_, block, defender_);
    const Finding found = search(limit == kUnlimited ? limit : limit - 1, four);
    if (!found.is_win()) return found;
    answers[count++] = {block, found.win};
  }
  return {wins_.add(four, AttackKind::Forcing, std::span(answers).first(count))};
}

}  // namespace stonelens::solver::threat
