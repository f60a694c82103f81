#include "app/analyze/assessment.hpp"

#include <algorithm>

#include "explain/search/line_words.hpp"

namespace stonelens::app {
namespace {

using solver::Value;

Candidate& candidate_on(Assessment& all, Point point, Side mover) {
  const auto known = std::ranges::find(all.candidates, point, &Candidate::move);
  if (known != all.candidates.end()) return *known;
  return all.candidates.emplace_back(Candidate{.move = point, .line = {{mover, point}}});
}

void prove(Candidate& candidate, Value value, std::vector<Move> line) {
  candidate.proven = {value, static_cast<int>(line.size())};
  candidate.estimate.reset();
  candidate.line = std::move(line);
}

void add_estimates(Assessment& all, std::span<const engine::Line> lines, Side mover) {
  for (const engine::Line& line : lines) {
    Candidate& candidate = candidate_on(all, line.moves.front(), mover);
    // The engine's own lines are searched deeper than a move that was asked about.
    if (candidate.estimate) continue;
    candidate.estimate = std::make_shared<const engine::Line>(line);
    candidate.line = explain::moves_of(line, mover);
  }
}

void add_defenses(Assessment& all, const Proofs& proofs, const OpenStudy& open) {
  const solver::Defenses& found = *proofs.defenses().output();
  const Side mover = open.position().turn;
  for (const Point point : found.defenses) {
    candidate_on(all, point, mover).defense = std::ranges::count(found.delays, point) > 0
                                                  ? Candidate::Defense::Delays
                                                  : Candidate::Defense::Holds;
  }
  const auto is_listed = [&](Point point) {
    return point == open.chosen_point() ||
           std::ranges::count(all.candidates, point, &Candidate::move) > 0;
  };
  for (const Point point : found.unknown) {
    if (is_listed(point)) {
      candidate_on(all, point, mover).defense = Candidate::Defense::Unsettled;
    } else {
      (found.refutation_of(point) != nullptr ? all.refuted : all.unsettled).push_back(point);
    }
  }
  for (const solver::Refuted& refuted : found.refuted) {
    if (is_listed(refuted.point)) {
      candidate_on(all, refuted.point, mover);
    } else {
      all.refuted.push_back(refuted.point);
    }
  }
}

/// They are known before the search for defenses has come to them, and where there is no threat.
void add_remembered_losses(Assessment& all, const Proofs& proofs, const OpenStudy& open) {
  for (const solver::Refuted& refuted : proofs.remembered_losses()) {
    const Point point = refuted.point;
    std::erase(all.unsettled, point);
    if (point == open.chosen_point()) candidate_on(all, point, open.position().turn);
    if (std::ranges::count(all.candidates, point, &Candidate::move) == 0 &&
        std::ranges::count(all.refuted, point) == 0)
      all.refuted.push_back(point);
  }
  std::ranges::sort(all.refuted);
}

void add_perfect_play(Assessment& all, const solver::PerfectPlay& play, Side mover) {
  for (const auto& [point, worth] : play.cells) {
    Candidate& candidate = candidate_on(all, point, mover);
    if (!worth) continue;
    candidate.proven = worth;
    candidate.estimate.reset();
    if (!play.line.empty() && play.line.front().point == point) candidate.line = play.line;
  }
}

/// Proven wins, the quickest first; then by rate, and those without one; proven losses last.
std::tuple<int, double, int> order_of(const Candidate& candidate) {
  const int plies = candidate.proven ? candidate.proven->plies.value_or(0) : 0;
  if (candidate.is_proven(Value::Win)) return {0, 0, plies};
  if (candidate.is_proven(Value::Loss)) return {4, 0, -plies};
  if (candidate.estimate && candidate.estimate->plies_to_end().value_or(0) < 0) return {3, 0, 0};
  if (candidate.rate())
    return {1, -*candidate.rate(), -static_cast<int>(candidate.line.size() > 1)};
  return {2, 0, candidate.estimate ? -1 : static_cast<int>(candidate.defense)};
}

void add_standing(Assessment& all, const Analyze& analyze, const OpenStudy& open) {
  const Proofs& proofs = analyze.proofs;
  const Side mover = open.position().turn;
  const Candidate* best = all.candidates.empty() ? nullptr : &all.candidates.front();
  const bool is_settled =
      all.unsettled.empty() && std::ranges::all_of(all.candidates, [](const Candidate& each) {
        return each.proven.has_value();
      });
  const bool has_all_moves =
      proofs.perfect().output() != nullptr ||
      (proofs.defenses().output() != nullptr && proofs.defenses().output()->threat.proof);
  const bool has_rate =
      best != nullptr ? best->rate().has_value() : !all.refuted.empty() && is_settled;
  all.is_proven = has_rate && ((is_settled && has_all_moves) ||
                               (best != nullptr && best->is_proven(Value::Win)));
  // The loss of the moves that were listed says nothing of those that were not settled.
  const bool is_known = all.is_proven || (has_rate && best != nullptr && !best->proven);
  const double share = best != nullptr ? best->rate().value_or(0) : 0;
  if (is_known) all.black_rate = mover == Side::Black ? share : 1 - share;
  if (const coach::ReviewedMove* reviewed = analyze.review.of(open.cursor());
      reviewed != nullptr && !all.is_proven && (reviewed->rate_is_proven || !is_known)) {
    all.black_rate = reviewed->black_rate;
    all.is_proven = reviewed->rate_is_proven;
  }
}

}  // namespace

std::optional<double> Candidate::rate() const {
  if (proven) return static_cast<int>(proven->value) / 2.0;
  return estimate && estimate->is_scored ? std::optional(estimate->win_rate) : std::nullopt;
}

Assessment assess(const Analyze& analyze, const OpenStudy& open) {
  Assessment all;
  if (open.workspace() != Workspace::Analyze) return all;
  if (const Status status = open.game().outcome().status; open.is_over())
    return {.black_rate =
                status == Status::Draw ? 0.5 : static_cast<double>(status == Status::BlackWins),
            .is_proven = true};

  const Proofs& proofs = analyze.proofs;
  const Side mover = open.position().turn;
  add_estimates(all, analyze.lines(), mover);
  if (proofs.defenses().output() != nullptr) add_defenses(all, proofs, open);
  add_remembered_losses(all, proofs, open);
  for (Candidate& candidate : all.candidates) {
    if (auto line = proofs.refutation_of(candidate.move))
      prove(candidate, Value::Loss, *std::move(line));
  }
  if (const solver::Proof* proof = proofs.proof()) {
    std::vector<Move> line = proof->main_line();
    Candidate& winning = candidate_on(all, *line.front().point, mover);
    prove(winning, Value::Win, std::move(line));
    // With a win in hand, a move that only defends is of no interest.
    std::erase_if(all.candidates,
                  [](const Candidate& each) { return !each.proven && !each.estimate; });
    all.unsettled.clear();
  }
  if (const solver::PerfectPlay* play = proofs.perfect().output()) {
    add_perfect_play(all, *play, mover);
    all.refuted.clear();
    all.unsettled.clear();
  }
  std::ranges::stable_sort(all.candidates, {}, order_of);

  add_standing(all, analyze, open);
  all.seeks_balance = analyze.analyst.aim() == Aim::Balance &&
                      std::ranges::any_of(all.candidates, [](const Candidate& each) {
                        return each.rate() && each.imbalance() < 0.5;
                      });
  if (all.seeks_balance) std::ranges::stable_sort(all.candidates, {}, &Candidate::imbalance);
  return all;
}

}  // namespace stonelens::app
