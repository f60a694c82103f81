#include "solver/defenses.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "engine/fives.hpp"
#include "rules/game.hpp"
#include "solver/threat/win_search.hpp"

namespace stonelens::solver {
namespace {

using engine::Spot;
using engine::TrialStone;
using threat::Finding;

constexpr std::uint64_t kFirstTurn = 2'000;
constexpr std::uint64_t kLongestTurn = std::uint64_t{1} << 40U;

std::size_t bytes_of(const Proof& proof) {
  constexpr std::size_t kPerAllocation = 32;
  std::size_t bytes = sizeof(Position) + (4 * kPerAllocation);
  for (const Proof::Attack& attack : proof.attacks()) {
    bytes += sizeof(attack) + kPerAllocation + (attack.replies.size() * sizeof(Proof::Reply));
  }
  return bytes;
}

class DefenseSearch {
 public:
  /// In `passed` the opponent is to move.
  DefenseSearch(const Position& passed, WinKind kind, const Budget& budget)
      : passed_(passed),
        defender_(opponent(passed.turn)),
        progress_(budget.progress),
        shared_(budget),
        result_{.kind = kind} {}

  Defenses run() && {
    start_afresh();
    result_.threat = search_win(passed_, result_.kind, *prover_, shared_);
    if (result_.threat.proof) {
      shared_.hold(bytes_of(*result_.threat.proof));
      judge_all();
    }
    result_.effort = shared_.effort();
    return std::move(result_);
  }

 private:
  void start_afresh() { prover_.emplace(passed_, result_.kind, shared_); }

  void judge_all() {
    std::vector<Point> open;
    for (const Point point : passed_.board.find(Cell::Empty)) {
      if (is_legal(prover_->board(), Spot(point), defender_)) open.push_back(point);
    }
    if (progress_ != nullptr) {
      progress_->parts_done = 0;
      progress_->parts = static_cast<int>(open.size());
    }
    for (std::uint64_t nodes = kFirstTurn; !open.empty() && !shared_.is_spent();
         nodes = std::min(2 * nodes, kLongestTurn)) {
      std::erase_if(open, [&](Point point) { return take_turn(point, nodes); });
    }
    result_.unknown.insert(result_.unknown.end(), open.begin(), open.end());
    for (auto* points : {&result_.defenses, &result_.unknown, &result_.delays}) {
      std::ranges::sort(*points);
    }
    std::ranges::sort(result_.refuted, {}, &Refuted::point);
  }

  /// True if the point needs no further turn.
  bool take_turn(Point point, std::uint64_t nodes) {
    if (shared_.is_spent()) return false;
    const bool has_all_memory = shared_.is_full();
    if (has_all_memory) start_afresh();
    shared_.start_turn(nodes);
    const Spot spot(point);
    const bool wins = prover_->board().fives(defender_).contains(spot);
    const Finding found = wins ? Finding{} : prover_->prove_after(spot);
    if (found.is_win()) {
      refute(point, found.win);
    } else if (found.is_final) {
      result_.defenses.push_back(point);
      if (!wins && only_delays(spot)) result_.delays.push_back(point);
    } else if (has_all_memory && shared_.is_full()) {
      result_.unknown.push_back(point);
    } else {
      return false;
    }
    if (progress_ != nullptr) ++progress_->parts_done;
    return true;
  }

  void refute(Point point, threat::WinId win) {
    auto proof =
        std::make_shared<const Proof>(prover_->wins().proof(passed_.with(point, defender_), win));
    shared_.hold(bytes_of(*proof));
    result_.refuted.push_back({point, std::move(proof)});
  }

  bool only_delays(Spot spot) {
    engine::PatternBoard& board = prover_->board();
    const TrialStone four(board, spot, defender_);
    const auto five = winning_spot(board, defender_);
    if (!five) return false;
    shared_.start_turn(50 * kFirstTurn);
    return std::ranges::any_of(blocks_of(board, *five, passed_.turn), [&](Spot block) {
      const TrialStone stone(board, block, passed_.turn);
      return (result_.kind == WinKind::Vcf ? prover_->fours().any() : prover_->prove()).is_win();
    });
  }

  Position passed_;
  Side defender_;
  Progress* progress_;
  threat::SharedBudget shared_;
  std::optional<threat::Prover> prover_;
  Defenses result_;
};

}  // namespace

std::vector<Point> Defenses::lasting() const {
  std::vector<Point> points;
  std::ranges::set_difference(defenses, delays, std::back_inserter(points));
  return points;
}

Defenses find_defenses(const Position& position, WinKind kind, const Budget& budget) {
  if (!can_search_wins(position.rules)) return {.kind = kind};
  if (outcome_of(position).is_over()) return {.kind = kind, .threat = {.verdict = Verdict::None}};
  Position passed = position;
  passed.turn = opponent(position.turn);
  return DefenseSearch(passed, kind, budget).run();
}

}  // namespace stonelens::solver
