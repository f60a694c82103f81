#include "engine/root_search.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <tuple>

#include "engine/four_chain.hpp"
#include "engine/play_to_five.hpp"
#include "engine/tactics.hpp"

namespace stonelens::engine {
namespace {

constexpr int kWinAtOnce = Line::kWin - 1;

/// The legal ones of the moves asked for. Failing that, of those near a stone, or of all.
std::vector<Spot> first_moves(SearchBoard& board, const Limits& limits) {
  std::vector<Spot> moves;
  const auto add = [&](Spot spot) {
    if (board.is_empty(spot) && is_legal(board, spot, board.turn()) &&
        std::ranges::find(moves, spot) == moves.end()) {
      moves.push_back(spot);
    }
  };
  for (const Point point : limits.only) {
    if (board.size().contains(point)) add(Spot(point));
  }
  if (!limits.only.empty()) return moves;

  for_each_spot(board.rows_near_stones(), board.size(), add);
  if (const auto forced = defenses(board)) {
    for (const Spot spot : forced->moves) add(spot);
  }
  if (moves.empty()) add(Spot(board.size().center()));
  if (std::ssize(moves) < std::max(1, limits.lines)) {
    for_each_spot(board.empty_rows(), board.size(), add);
  }
  return moves;
}

}  // namespace

RootSearch::RootSearch(SearchBoard board, const Limits& limits, TranspositionTable& table,
                       const Tuning& tuning, StopCondition& condition)
    : board_(std::move(board)),
      table_(table),
      tuning_(tuning),
      meter_(condition),
      searcher_(board_, table, tuning, meter_),
      has_all_moves_(limits.only.empty()) {
  list_moves(limits);
  // A win may begin with an unlikely move, which must not be pruned once it is known.
  if (!quick_win(board_) && !board_.has(opponent(board_.turn()), Force::Five)) {
    FourChain chain(board_);
    if (chain.find()) put_first(*chain.moves().begin());
    if (const auto entry = table.probe(board_.hash())) put_first(entry->move);
  }
  wanted_ = std::min(moves_.size(), static_cast<std::size_t>(std::max(1, limits.lines)));
}

/// In an order, and with scores, that will do if the search is stopped at once.
void RootSearch::list_moves(const Limits& limits) {
  const Side side = board_.turn();
  const std::optional<QuickWin> win = quick_win(board_);
  const std::optional<Defenses> forced = defenses(board_);
  const Priorities priority_of(board_);
  const int evaluation = board_.evaluate();
  int highest = std::numeric_limits<int>::min() / 2;
  for (const Spot spot : first_moves(board_, limits)) {
    RootMove move{.line = {spot}, .gap = -priority_of(spot), .score = evaluation};
    if (board_.force(spot, side) == Force::Five) {
      move.score = kWinAtOnce;
    } else if (win && win->move == spot) {
      move.score = Line::kWin - win->plies;
    } else if (forced && !forced->moves.contains(spot)) {
      move.score = forced->plies - Line::kWin;
      move.is_lost = true;
    }
    if (!move.is_lost) highest = std::max(highest, -move.gap);
    moves_.push_back(std::move(move));
  }
  for (RootMove& move : moves_) {
    if (-move.gap >= highest - kJudgedGap) move.gap -= priority_of.correction(move.line.front());
  }
  std::ranges::stable_sort(moves_, std::greater{}, [&](const RootMove& move) {
    const Force stopped = move.is_lost ? board_.force(move.line[0], opponent(side)) : Force::None;
    return std::tuple(move.score, stopped, -move.gap);
  });
  const int least = moves_.empty() ? 0 : moves_.front().gap;
  for (RootMove& move : moves_) move.gap = std::max(0, move.gap - least);
}

void RootSearch::put_first(Spot spot) {
  const auto move =
      std::ranges::find(moves_, spot, [](const RootMove& each) { return each.line.front(); });
  if (move == moves_.end() || move->is_lost) return;
  move->gap = 0;
  std::rotate(moves_.begin(), move, move + 1);
}

bool RootSearch::is_forced() const {
  return moves_.front().score == kWinAtOnce ||
         (!moves_.front().is_lost &&
          std::all_of(moves_.begin() + 1, moves_.end(), std::mem_fn(&RootMove::is_lost)));
}

bool RootSearch::deepen(int depth) {
  for (std::size_t rank = 0; rank < wanted_; ++rank) {
    if (!aspiration_search(rank, depth)) return false;
  }
  std::ranges::stable_sort(std::span(moves_).first(wanted_), std::greater{}, &RootMove::score);
  if (has_all_moves_) {
    table_.store(board_.hash(), {.move = moves_.front().line.front(),
                                 .score = static_cast<std::int16_t>(moves_.front().score),
                                 .depth = static_cast<std::int16_t>(depth * kPly),
                                 .bound = Bound::Exact});
  }
  return true;
}

/// Brings the best of the moves from `rank` on to that place, guessing that its score stays.
bool RootSearch::aspiration_search(std::size_t rank, int depth) {
  constexpr int kGuessFrom = 4;
  constexpr int kWidestGuess = 1000;
  int guess = moves_[rank].score;
  int margin = tuning_.aspiration + (std::abs(guess) / 16);
  Searcher::Node node{.depth = depth * kPly, .is_pv = true, .estimate = guess};
  if (depth >= kGuessFrom && !is_win(std::abs(guess))) {
    node.alpha = guess - margin;
    node.beta = guess + margin;
  }
  while (true) {
    guess = try_moves(rank, node);
    if (meter_.is_over()) return false;
    if (guess > node.alpha && guess < node.beta) return true;
    margin *= 2;
    const bool is_wild = margin > kWidestGuess || is_win(std::abs(guess));
    if (guess <= node.alpha) {
      node.alpha = is_wild ? -kInfinite : guess - margin;
    } else {
      node.beta = is_wild ? kInfinite : guess + margin;
    }
  }
}

int RootSearch::try_moves(std::size_t rank, Searcher::Node node) {
  const auto first = moves_.begin() + static_cast<std::ptrdiff_t>(rank);
  const int widest_gap = searcher_.widest_gap(node.depth + (2 * kPly));
  for (auto move = first; move != moves_.end() && node.best < node.beta; ++move) {
    if (!is_loss(node.best) && (move->is_lost || move->gap > widest_gap)) continue;
    const Spot spot = move->line.front();
    const bool is_five = board_.force(spot, board_.turn()) == Force::Five;
    const int score = is_five ? kWinAtOnce : searcher_.try_move(node, {spot, move->gap});
    if (meter_.is_over()) break;
    move->is_lost = is_loss(score);
    node.best = std::max(node.best, score);
    if (score <= node.alpha) continue;

    node.alpha = score;
    move->score = score;
    move->gap = 0;
    move->is_cut = !is_five && score >= node.beta;
    move->line = {spot};
    if (!is_five) std::ranges::copy(searcher_.continuation(), std::back_inserter(move->line));
    std::rotate(first, move, move + 1);
  }
  return node.best;
}

/// With the moves that were best when last searched, up to where a win is plain.
void RootSearch::continue_from_table(std::vector<Spot>& line) {
  constexpr std::size_t kLongest = 12;
  for (const Spot spot : line) board_.place(spot, board_.turn());
  while (line.size() < kLongest && !board_.is_full() && !quick_win(board_)) {
    const auto entry = table_.probe(board_.hash());
    Spot next = entry ? entry->move : Spot();
    if (board_.has(opponent(board_.turn()), Force::Five))
      next = spot_with(board_, opponent(board_.turn()), Force::Five);
    if (!board_.is_empty(next) || !is_legal(board_, next, board_.turn())) break;
    board_.place(next, board_.turn());
    line.push_back(next);
  }
  for (std::size_t i = 0; i < line.size(); ++i) board_.take_back();
}

std::vector<Line> RootSearch::lines() {
  std::vector<Line> lines;
  for (const RootMove& move : std::span(moves_).first(wanted_)) {
    Line line{.score = move.score, .win_rate = board_.win_rate(move.score)};
    std::vector<Spot> spots = move.line;
    if (move.is_cut) continue_from_table(spots);
    if (const auto plies = line.plies_to_end()) {
      line.win_rate = *plies > 0 ? 1 : 0;
      play_to_five(board_, spots, std::abs(*plies));
    }
    for (const Spot spot : spots) line.moves.push_back(spot.point());
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace stonelens::engine
