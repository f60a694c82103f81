#include "coach/review_evidence.hpp"

#include <ranges>

#include "base/yield.hpp"
#include "coach/parallel_for.hpp"

namespace stonelens::coach {
namespace {

using solver::WinKind;

constexpr std::size_t kSearchMemory = std::size_t{16} << 20U;
constexpr std::size_t kProverMemory = std::size_t{64} << 20U;

// Each search's limit, as a multiple of the first look's.
constexpr double kSecondLook = 5;
constexpr double kForThreats = 0.125;
constexpr double kForPromise = 3;
constexpr double kForClaim = 15;
constexpr double kForCheck = 0.25;
constexpr double kForDefenses = 3;

int claim_in(const Evidence& evidence) {
  return evidence.best ? evidence.best->plies_to_end().value_or(0) : 0;
}

}  // namespace

std::optional<double> Evidence::share() const {
  if (is_proven()) return is_won() ? 1 : 0;
  return best ? std::optional(best->win_rate) : std::nullopt;
}

Searches::Searches(const ReviewOptions& options, const RuleSet& rules)
    : options_(options), tables_{{rules, kProverMemory / 2}, {rules, kProverMemory / 2}} {
  while (std::ssize(analysts_) < std::max(1, options.threads))
    analysts_.push_back({protocol::make_engine(options.program, {.memory = kSearchMemory})});
}

solver::Budget Searches::budget(double share) const {
  solver::Budget budget{.memory = kProverMemory, .stop = options_.stop};
  if (options_.time) {
    budget.time = std::chrono::ceil<std::chrono::milliseconds>(*options_.time * share);
  } else {
    budget.nodes = static_cast<std::uint64_t>(static_cast<double>(options_.nodes) * share);
  }
  return budget;
}

/// An engine that has failed is not asked again.
void Searches::estimate(Evidence& evidence, Analyst& analyst) const {
  const bool is_first = evidence.look == Evidence::Look::None;
  if (!analyst.failure && engine::can_play(evidence.position.rules)) {
    const solver::Budget limit = budget(is_first ? 1 : kSecondLook);
    const auto report =
        analyst.engine->new_game(evidence.position.rules, options_.stop).and_then([&] {
          return analyst.engine->search(
              evidence.position, evidence.history,
              {.time = limit.time, .nodes = limit.nodes, .only = evidence.only}, options_.stop);
        });
    if (should_stop(options_.stop)) return;
    if (!report) analyst.failure = report.error();
    if (report && !report->lines.empty() && report->lines.front().is_scored)
      evidence.best = report->lines.front();
  }
  evidence.look = is_first ? Evidence::Look::First : Evidence::Look::Second;
  // A second look is news to the prover only if it sees the end.
  evidence.awaits_prover =
      evidence.best && evidence.only.empty() && (is_first || claim_in(evidence) != 0);
}

void Searches::estimate(std::span<Evidence* const> positions) {
  parallel_for(positions.size(), analysts_, options_.stop,
               [&](Analyst& analyst, std::size_t index) { estimate(*positions[index], analyst); });
}

void Searches::prove_win(Evidence& evidence, const Evidence* next,
                         solver::ProofTable& table) const {
  constexpr double kPromising = 0.9;
  const bool goes_on = next != nullptr && next->is_lost && evidence.played;
  const bool is_claimed = goes_on || claim_in(evidence) > 0;
  if (is_claimed)
    table.suggest(evidence.position,
                  goes_on ? std::vector{*evidence.played} : evidence.best->moves);
  const bool is_promising = evidence.best->win_rate >= kPromising;
  const double share = is_promising ? kForPromise : kForThreats;
  const solver::WinSearch found =
      solver::find_win(evidence.position, is_claimed || is_promising ? WinKind::Any : WinKind::Vct,
                       budget(is_claimed ? kForClaim : share), table);
  evidence.win = found.main_line();
  evidence.kind = found.kind;
}

void Searches::prove_loss(Evidence& evidence, const Evidence* next,
                          solver::ProofTable& table) const {
  constexpr double kHopeless = 0.05;
  const bool was_punished = next != nullptr && next->is_won();
  if (claim_in(evidence) < 0 || (was_punished && evidence.best->win_rate <= kHopeless))
    evidence.is_lost = solver::is_lost(
        evidence.position, budget(claim_in(evidence) < 0 ? kForClaim : kForPromise), table);
}

void Searches::prove(std::deque<Evidence>& positions) {
  // Each position belongs to one winner's thread, which alone may touch its proofs.
  const auto winner_of = [](const Evidence& evidence) {
    const bool is_bleak =
        evidence.best && (claim_in(evidence) < 0 || evidence.best->win_rate < 0.1);
    return is_bleak ? opponent(evidence.position.turn) : evidence.position.turn;
  };
  parallel_for(kSides.size(), analysts_, options_.stop, [&](Analyst&, std::size_t index) {
    const Side winner = kSides[index];
    for (Evidence& evidence : std::views::reverse(positions)) {
      if (winner_of(evidence) != winner || !std::exchange(evidence.awaits_prover, false) ||
          evidence.is_proven())
        continue;
      const Evidence* next =
          evidence.next != nullptr && winner_of(*evidence.next) == winner ? evidence.next : nullptr;
      evidence.position.turn == winner ? prove_win(evidence, next, tables_[winner])
                                       : prove_loss(evidence, next, tables_[winner]);
    }
  });
}

solver::MoveCheck Searches::check(const Position& position, Point move) const {
  return solver::examine_move(position, move, budget(kForCheck), budget(kForDefenses));
}

std::optional<Problem> Searches::failure() const {
  for (const Analyst& analyst : analysts_) {
    if (analyst.failure) return analyst.failure;
  }
  return std::nullopt;
}

}  // namespace stonelens::coach
