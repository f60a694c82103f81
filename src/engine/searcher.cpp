#include "engine/searcher.hpp"

#include <algorithm>
#include <bit>

#include "engine/four_chain.hpp"
#include "engine/tactics.hpp"

namespace stonelens::engine {
namespace {

/// Sixteen times the binary logarithm, straight between the powers of two. Whole numbers keep the
/// search the same on every machine.
constexpr int log2_x16(int number) {
  const int whole = std::bit_width(static_cast<unsigned>(number) >> 1U);
  return (16 * whole) + ((16 * number) >> whole) - 16;
}

bool has(Bound bound, Bound part) {
  return bound == part || bound == Bound::Exact;
}

/// A win or a loss holds at any depth.
bool is_table_cutoff(const TranspositionTable::Entry& entry, const Searcher::Node& node) {
  const bool is_deep = entry.depth >= node.depth;
  if (entry.score >= node.beta) {
    return has(entry.bound, Bound::Lower) && (is_deep || is_win(entry.score));
  }
  return has(entry.bound, Bound::Upper) && (is_deep || is_loss(entry.score));
}

/// Moves the end of a won or lost game so many plies nearer.
std::int16_t nearer(int score, int plies) {
  if (is_win(score)) return static_cast<std::int16_t>(score + plies);
  return static_cast<std::int16_t>(is_loss(score) ? score - plies : score);
}

}  // namespace

int Searcher::search(Node node) {
  lines_[board_.ply()].clear();
  evaluations_[board_.ply()].reset();
  meter_.count(1);
  if (meter_.is_over() || board_.is_full()) return 0;
  if (const auto win = quick_win(board_)) return win_in(win->plies);
  if (board_.ply() >= kMaxPly) return board_.evaluate();
  // Mate distance pruning, around the blocks.
  if (node.alpha >= win_in(3)) return win_in(3);
  if (board_.has(opponent(board_.turn()), Force::Five)) return block_four(node);
  if (node.beta <= -win_in(4)) return -win_in(4);

  static_evaluation(node);
  if (node.situation == Situation::Threatened) node.depth += tuning_.threat_extension;
  if (node.depth > 0) return principal_variation_search(node);
  return node.estimate >= node.beta ? node.estimate : quiescence().value_or(node.estimate);
}

/// Two evaluations in a row err less together than either does alone.
void Searcher::static_evaluation(Node& node) {
  node.situation = board_.situation();
  node.estimate = cache_.evaluate(board_);
  evaluations_[board_.ply()] = node.estimate;
  node.is_rising = board_.ply() >= 2 && evaluations_[board_.ply() - 2] &&
                   node.estimate > *evaluations_[board_.ply() - 2];
  const std::optional<int> before = evaluations_[board_.ply() - 1];
  if (before && board_.last_move(Owner::Opponent) != Spot()) {
    node.estimate -= (node.estimate + *before) * tuning_.smoothing / 16;
  }
}

int Searcher::block_four(Node& node) {
  const Defenses blocks = *defenses(board_);
  node.best = -win_in(blocks.plies);
  for (const Spot block : blocks.moves) {
    if (!is_legal(board_, block, board_.turn())) continue;
    update_best(node, block, try_move(node, {block}, kPly + tuning_.block_extension));
    if (node.best >= node.beta) break;
  }
  return node.best;
}

int Searcher::principal_variation_search(Node& node) {
  const std::optional<Entry> entry = probe();
  if (!node.is_pv) {
    if (entry && is_table_cutoff(*entry, node)) return entry->score;
    if (!entry) {
      const auto win = quiescence();
      if (win && *win >= node.beta) return *win;
    }
    if (entry && !is_win(std::abs(entry->score)) &&
        has(entry->bound, entry->score > node.estimate ? Bound::Lower : Bound::Upper)) {
      node.estimate += (entry->score - node.estimate) * tuning_.table_trust / 16;
    }
    if (const auto score = forward_prune(node)) return *score;
  }
  // Internal iterative reduction.
  if ((!entry || entry->move == Spot()) && node.depth >= 4 * kPly) {
    node.depth -= tuning_.unknown_reduction;
  }
  try_moves(node, entry);
  if (node.is_pv && !is_win(node.best)) {
    if (const auto win = quiescence()) {
      lines_[board_.ply()].clear();
      return *win;
    }
  }
  if (!meter_.is_over()) store(node);
  return node.best;
}

std::optional<int> Searcher::quiescence() {
  FourChain chain(board_);
  const std::optional<int> plies = chain.find();
  meter_.count(chain.nodes());
  return plies ? std::optional(win_in(*plies)) : std::nullopt;
}

std::optional<int> Searcher::forward_prune(const Node& node) {
  if (is_win(node.beta) || is_loss(node.alpha)) return std::nullopt;
  return is_razored(node) || is_reverse_futile(node) ? node.estimate : null_move(node);
}

/// Razoring trusts an evaluation far below the window.
bool Searcher::is_razored(const Node& node) const {
  const int margin = tuning_.razor_base + (tuning_.razor_margin * node.depth / kPly);
  return node.estimate + margin <= node.alpha;
}

/// Reverse futility pruning trusts one far above it.
bool Searcher::is_reverse_futile(const Node& node) const {
  const int margin = tuning_.futility_base + (tuning_.futility_margin * node.depth / kPly) +
                     (node.situation >= Situation::Pressed ? tuning_.threat_margin : 0) +
                     (node.is_rising ? tuning_.rising_margin : 0);
  return node.estimate - std::max(0, margin) >= node.beta;
}

/// Trusts a lead that holds even after a pass.
std::optional<int> Searcher::null_move(const Node& node) {
  if (node.estimate < node.beta || node.depth < tuning_.pass_from ||
      node.situation >= Situation::Pressed || board_.last_move(Owner::Opponent) == Spot()) {
    return std::nullopt;
  }
  board_.pass();
  const int score = -search({.alpha = -node.beta,
                             .beta = 1 - node.beta,
                             .depth = node.depth - tuning_.pass_reduction - (node.depth / 4)});
  board_.take_back();
  if (score < node.beta) return std::nullopt;
  return is_win(score) ? node.beta : score;
}

int Searcher::singular_extension(const Node& node, const Entry& entry) {
  if (node.depth < tuning_.singular_from || !has(entry.bound, Bound::Lower) ||
      entry.depth < node.depth - (3 * kPly) || is_win(std::abs(entry.score))) {
    return 0;
  }
  const int bar = entry.score - (tuning_.singular_margin * node.depth / kPly);
  Node others{.alpha = bar - 1,
              .beta = bar,
              .depth = node.depth / 2,
              .expects_cut = node.expects_cut,
              .excluded = entry.move,
              .estimate = node.estimate,
              .situation = node.situation};
  try_moves(others, std::nullopt);
  lines_[board_.ply()].clear();
  return others.best < bar ? kPly : 0;
}

void Searcher::try_moves(Node& node, const std::optional<Entry>& entry) {
  constexpr std::size_t kMostPenalized = 16;
  const Side side = board_.turn();
  SpotList<kMostPenalized> failed;
  const auto cuts = [&](MovePicker::Pick pick, int extension) {
    update_best(node, pick.move, try_move(node, pick, extension));
    if (meter_.is_over()) return true;
    if (node.best >= node.beta) {
      history_.reward(board_, pick.move, failed, node.depth);
      return true;
    }
    if (failed.size() < kMostPenalized) failed.push_back(pick.move);
    return false;
  };

  Spot done = node.excluded;
  if (entry && board_.is_empty(entry->move) && is_legal(board_, entry->move, side)) {
    done = entry->move;
    if (cuts({done}, singular_extension(node, *entry))) return;
  }
  const std::optional<Defenses> forced = defenses(board_);
  MovePicker picker(board_, history_, forced ? &forced->moves : nullptr,
                    widest_gap(node.depth) + (forced ? tuning_.defense_gap : 0));
  // Late move pruning.
  const int most = tuning_.moves_base + (tuning_.moves_per_ply * node.depth / kPly);
  while (is_loss(node.best) || node.tried < most) {
    const auto pick = picker.next(is_loss(node.best));
    if (!pick) break;
    if (pick->move != done && is_legal(board_, pick->move, side) && cuts(*pick, 0)) return;
  }
  // With only fouls left Black passes, and that is called a draw.
  if (node.tried == 0) node.best = forced ? -win_in(forced->plies) : 0;
}

int Searcher::try_move(Node& node, MovePicker::Pick pick, int extension) {
  const int depth = node.depth - kPly + extension;
  const bool is_first = node.tried++ == 0;
  if (depth > -kPly / 2) table_.prefetch(board_.hash_after(pick.move));
  const TrialStone stone(board_, pick.move, board_.turn());
  const auto null_window = [&](int how_deep, bool expects_cut) {
    return -search({.alpha = -node.alpha - 1,
                    .beta = -node.alpha,
                    .depth = how_deep,
                    .expects_cut = expects_cut});
  };

  if (!is_first || !node.is_pv) {
    const int reduction = is_first || depth <= 0 ? 0 : late_move_reduction(node, pick.gap);
    int score = reduction > 0 ? null_window(depth - reduction, true) : kInfinite;
    if (score > node.alpha) score = null_window(depth, !node.expects_cut);
    if (score <= node.alpha || !node.is_pv) return score;
  }
  return -search({.alpha = -node.beta, .beta = -node.alpha, .depth = depth, .is_pv = true});
}

/// The board has the move.
int Searcher::late_move_reduction(const Node& node, int gap) const {
  const int late = log2_x16(std::max(1, node.depth / kPly)) * log2_x16(node.tried);
  const int deficit = std::clamp(node.alpha - node.estimate, -kScorePerLogit, 3 * kScorePerLogit);
  int reduction = (tuning_.rank_reduction * late / 512) +
                  (tuning_.gap_reduction * gap / kPriorityPerLogit) -
                  (tuning_.deficit_relief * deficit / kScorePerLogit);
  if (node.expects_cut) reduction += tuning_.cut_reduction;
  if (node.is_pv) reduction -= tuning_.pv_relief;
  if (board_.situation() >= Situation::Pressed) reduction -= tuning_.threat_relief;
  return reduction < kPly / 2 ? 0 : reduction;
}

void Searcher::update_best(Node& node, Spot move, int score) {
  if (score <= node.best) return;
  node.best = score;
  if (score <= node.alpha) return;
  node.alpha = score;
  node.best_move = move;
  if (!node.is_pv) return;
  auto& line = lines_[board_.ply()];
  line.clear();
  line.push_back(move);
  for (const Spot spot : continuation()) line.push_back(spot);
}

std::optional<Searcher::Entry> Searcher::probe() const {
  std::optional<Entry> entry = table_.probe(board_.hash());
  if (entry) entry->score = nearer(entry->score, -board_.ply());
  return entry;
}

void Searcher::store(const Node& node) {
  Bound bound = node.best_move == Spot() ? Bound::Upper : Bound::Exact;
  if (node.best >= node.beta) bound = Bound::Lower;
  table_.store(board_.hash(), {.move = node.best_move,
                               .score = nearer(node.best, board_.ply()),
                               .depth = static_cast<std::int16_t>(node.depth),
                               .bound = bound});
}

}  // namespace stonelens::engine
