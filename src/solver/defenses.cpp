#include "solver/defenses.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <utility>

#include "engine/fives.hpp"
#include "rules/game.hpp"
#include "solver/threat/guided_search.hpp"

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

/// The attacker's searches after each move of the defender.
class Refuter {
 public:
  /// In `passed` the attacker is to move. A quarter of the memory is for the table.
  Refuter(const Position& passed, WinKind kind, const Budget& budget)
      : passed_(passed),
        defender_(opponent(passed.turn)),
        kind_(kind),
        table_(passed.rules, budget.memory / 4),
        shared_(budget),
        search_(passed, kind, table_.book(), shared_) {
    shared_.hold(budget.memory / 4);
  }

  ProofTable& table() { return table_; }
  threat::SharedBudget& budget() { return shared_; }
  bool may_play(Point point) { return is_legal(board(), Spot(point), defender_); }
  bool makes_five(Point point) { return board().fives(defender_).contains(Spot(point)); }
  bool is_out_of_memory() { return search_.is_out_of_memory() || table_.book().is_full(); }
  const std::optional<engine::Line>& opinion() const { return search_.opinion(); }

  /// Whether the move leaves the very same win.
  bool ignores(Point point, threat::WinId threat) {
    const TrialStone stone(search_, Spot(point), defender_);
    return search_.still_wins(threat);
  }

  Finding after(Point point, std::uint64_t nodes) {
    const TrialStone stone(search_, Spot(point), defender_);
    if (kind_ != WinKind::Vcf) {
      // Neighbors often lose to the same win.
      if (search_.still_wins(last_win_)) return {last_win_};
      const Finding found = search_.take_turn(nodes, engine::stone_key(Spot(point), defender_));
      if (found.is_win()) last_win_ = found.win;
      return found;
    }
    const Finding found = by_fours(nodes);
    if (!found.is_win()) return found;
    const threat::WinId win = table_.book().adopt(search_.prover().wins(), found.win);
    return {win, win != threat::WinId::None};
  }

  Refuted refutation(Point point, threat::WinId win) {
    const Position position = passed_.with(point, defender_);
    auto known = proofs_.find(win);
    if (known == proofs_.end()) {
      known = proofs_.emplace(win, table_.book().wins().proof(position, win)).first;
      shared_.hold(bytes_of(known->second));
    }
    return {point, std::make_shared<const Proof>(known->second.from(position))};
  }

  bool only_delays(Point point) {
    constexpr std::uint64_t kNodes = 100'000;
    const TrialStone four(search_, Spot(point), defender_);
    const auto five = winning_spot(board(), defender_);
    return five && std::ranges::any_of(blocks_of(board(), *five, passed_.turn), [&](Spot block) {
             const TrialStone stone(search_, block, passed_.turn);
             return (kind_ == WinKind::Vcf ? by_fours(kNodes) : search_.take_turn(kNodes / 2))
                 .is_win();
           });
  }

 private:
  engine::PatternBoard& board() { return search_.prover().board(); }

  Finding by_fours(std::uint64_t nodes) {
    if (shared_.is_full()) search_.prover().forget();
    shared_.start_turn(nodes);
    Finding found = search_.prover().fours().quick();
    if (!found.is_win()) found = search_.prover().fours().any();
    shared_.end_turns();
    return found;
  }

  Position passed_;
  Side defender_;
  WinKind kind_;
  ProofTable table_;
  threat::SharedBudget shared_;
  threat::GuidedSearch search_;
  std::map<threat::WinId, Proof> proofs_;
  threat::WinId last_win_ = threat::WinId::None;
};

/// Calls `is_settled(point, nodes)` in rounds of growing effort, so that a hard point does not
/// starve the rest. The others stay in `open`.
void take_turns(std::vector<Point>& open, std::uint64_t longest, threat::SharedBudget& budget,
                Progress* progress, auto is_settled) {
  if (progress != nullptr) {
    progress->parts_done = 0;
    progress->parts = static_cast<int>(open.size());
  }
  for (std::uint64_t nodes = kFirstTurn; !open.empty() && !budget.is_spent() && nodes <= longest;
       nodes *= 2) {
    std::erase_if(open, [&](Point point) {
      const bool is_done = !budget.is_spent() && is_settled(point, nodes);
      if (is_done && progress != nullptr) ++progress->parts_done;
      return is_done;
    });
  }
}

void judge_points(Defenses& result, Refuter& refuter, Progress* progress) {
  const Proof& threat = *result.threat.proof;
  const threat::WinId same = refuter.table().book().adopt(threat);
  std::vector<Point> open = threat.position().board.find(Cell::Empty);
  std::erase_if(open, [&](Point point) {
    if (!refuter.may_play(point)) return true;
    if (refuter.makes_five(point)) {
      result.defenses.push_back(point);
      return true;
    }
    if (!refuter.ignores(point, same)) return false;
    result.refuted.push_back(
        {point, std::make_shared<const Proof>(
                    threat.from(threat.position().with(point, opponent(threat.position().turn))))});
    return true;
  });
  take_turns(open, kLongestTurn, refuter.budget(), progress, [&](Point point, std::uint64_t nodes) {
    const Finding found = refuter.after(point, nodes);
    if (found.is_win()) {
      result.refuted.push_back(refuter.refutation(point, found.win));
    } else if (found.is_final) {
      result.defenses.push_back(point);
      if (refuter.only_delays(point)) result.delays.push_back(point);
    } else if (refuter.is_out_of_memory()) {
      result.unknown.push_back(point);
    } else {
      return false;
    }
    return true;
  });
  result.unknown.insert(result.unknown.end(), open.begin(), open.end());
  for (auto* points : {&result.defenses, &result.unknown, &result.delays})
    std::ranges::sort(*points);
  std::ranges::sort(result.refuted, {}, &Refuted::point);
}

}  // namespace

std::vector<Point> Defenses::lasting() const {
  std::vector<Point> points;
  std::ranges::set_difference(defenses, delays, std::back_inserter(points));
  return points;
}

std::vector<Point> Defenses::holding() const {
  std::vector<Point> points = lasting();
  std::erase_if(points, [&](Point point) { return refutation_of(point) != nullptr; });
  return points;
}

const Proof* Defenses::refutation_of(Point point) const {
  for (const auto* list : {&refuted, &losing}) {
    const auto found = std::ranges::find(*list, point, &Refuted::point);
    if (found != list->end()) return found->proof.get();
  }
  return nullptr;
}

Defenses find_defenses(const Position& position, WinKind kind, const Budget& budget) {
  if (!can_search_wins(position.rules)) return {.kind = kind};
  if (outcome_of(position).is_over()) return {.kind = kind, .threat = {.verdict = Verdict::None}};
  const Position passed = position.after(std::nullopt);
  Defenses result{.kind = kind};
  Refuter refuter(passed, kind, budget);
  Budget rest = refuter.budget().left();
  rest.memory = refuter.budget().free_memory();
  result.threat = find_win(passed, kind, rest, refuter.table());
  refuter.budget().add(result.threat.effort.nodes);
  if (result.threat.proof) judge_points(result, refuter, budget.progress);
  result.effort = refuter.budget().effort();
  return result;
}

void find_losing(Defenses& found, const Budget& budget) {
  constexpr std::uint64_t kLongest = 512'000;
  // A move that the engine has looked at so long, without fear, is left alone.
  constexpr std::uint64_t kFairLook = 32'000;
  constexpr double kFear = 0.7;
  if (!found.threat.proof) return;
  Refuter refuter(found.threat.proof->position(), WinKind::Any, budget);
  const bool has_engine = engine::can_play(found.threat.proof->position().rules);
  std::vector<Point> open = found.defenses;
  open.insert(open.end(), found.unknown.begin(), found.unknown.end());
  take_turns(open, kLongest, refuter.budget(), budget.progress,
             [&](Point point, std::uint64_t nodes) {
               if (refuter.makes_five(point)) return true;
               const Finding win = refuter.after(point, nodes);
               if (win.is_win()) found.losing.push_back(refuter.refutation(point, win.win));
               const auto& opinion = refuter.opinion();
               if (win.is_win() || (!has_engine && (win.is_final || nodes >= kFairLook)))
                 return true;
               return opinion && nodes >= kFairLook && opinion->win_rate < kFear;
             });
  std::ranges::sort(found.losing, {}, &Refuted::point);
  const Effort more = refuter.budget().effort();
  found.effort = {found.effort.nodes + more.nodes, found.effort.time + more.time};
}

Defenses find_holding_moves(const Position& position, WinKind kind, const Budget& budget) {
  Meter whole(budget);
  Budget first = budget;
  if (first.time) *first.time -= *first.time / 3;
  if (first.nodes) *first.nodes -= *first.nodes / 3;
  Defenses found = find_defenses(position, kind, first);
  whole.add(found.effort.nodes);
  find_losing(found, whole.left());
  return found;
}

}  // namespace stonelens::solver
