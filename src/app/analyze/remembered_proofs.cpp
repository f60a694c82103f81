#include "app/analyze/remembered_proofs.hpp"

#include "app/analyze/keeper.hpp"
#include "base/yield.hpp"
#include "rules/fouls.hpp"

namespace stonelens::app {

void keep_win(Keeper& keeper, const solver::WinSearch& search) {
  if (!search.proof) return;
  const store::Win win{*search.proof, search.kind, search.is_shortest};
  keeper.checked(keeper.store.keep({&win, 1}));
}

void keep_refuted(Keeper& keeper, std::span<const solver::Refuted> refuted, solver::WinKind kind) {
  std::vector<store::Win> wins;
  for (const solver::Refuted& each : refuted) wins.push_back({*each.proof, kind});
  keeper.checked(keeper.store.keep(wins));
}

void keep_defenses(Keeper& keeper, const solver::Defenses& found) {
  keep_win(keeper, found.threat);
  keep_refuted(keeper, found.refuted, found.kind);
}

std::optional<solver::WinSearch> recall_win(Keeper& keeper, const Position& position,
                                            solver::WinKind asked, const std::stop_token& stop) {
  const auto win = keeper.checked(keeper.store.win(position, stop));
  if (!win || (asked == solver::WinKind::Vcf && win->kind != asked)) return std::nullopt;
  return solver::WinSearch{.verdict = solver::Verdict::Proven,
                           .proof = win->proof,
                           .is_shortest = win->is_shortest,
                           .kind = win->kind};
}

solver::Defenses recall_defenses(Keeper& keeper, const Position& position, solver::WinKind asked,
                                 const std::stop_token& stop) {
  solver::Defenses found{.kind = asked};
  const std::vector<Point> points = legal_points(position);
  for (const Point point : points) {
    if (should_stop(stop)) return found;
    if (const auto win = recall_win(keeper, position.after(point), asked, stop))
      found.refuted.push_back({point, std::make_shared<const solver::Proof>(*win->proof)});
  }
  if (found.refuted.size() < points.size()) return found;
  found.threat = recall_win(keeper, position.after({}), asked, stop).value_or(solver::WinSearch());
  return found;
}

}  // namespace stonelens::app
