#include "solver/move_check.hpp"

#include <algorithm>

#include "rules/game.hpp"
#include "solver/defenses.hpp"
#include "solver/forced_win.hpp"
#include "solver/perfect.hpp"

namespace stonelens::solver {
namespace {

std::vector<Move> after(const Move& first, std::vector<Move> rest) {
  rest.insert(rest.begin(), first);
  return rest;
}

std::vector<Move> line_of(const WinSearch& search) {
  return search.proof ? search.proof->continuation().value_or(std::vector<Move>())
                      : std::vector<Move>();
}

struct Trial {
  const Position& before;
  Move move;
  const Game& played;
  const Budget& budget;
};

/// The outer result is empty if perfect play could not tell.
std::optional<std::optional<Flag>> check_perfectly(const Trial& trial) {
  if (!can_solve_perfectly(trial.before)) return std::nullopt;
  const PerfectPlay best = solve_perfectly(trial.before, trial.budget);
  const auto worth = best.worth_of(*trial.move.point);
  if (!best.worth || !worth) return std::nullopt;
  if (worth->value == best.worth->value) return std::optional<Flag>();

  Flag flag{best.worth->value == Value::Win ? Fault::ThrowsAwayWin : Fault::ThrowsAwayDraw,
            best.points_with(best.worth->value)};
  if (flag.better.empty()) return std::nullopt;
  flag.line = flag.fault == Fault::ThrowsAwayWin
                  ? best.line
                  : after(trial.move, solve_perfectly(trial.played.position(), trial.budget).line);
  return flag;
}

/// The mover had a win of this kind, and after the move the opponent provably escapes all such
/// wins.
std::optional<Flag> check_missed(const Trial& trial, WinKind kind, const std::vector<Move>& win) {
  const Defenses replies = find_defenses(trial.played.position(), kind, trial.budget);
  if (replies.threat.verdict != Verdict::None && replies.defenses.empty()) return std::nullopt;
  return Flag{Fault::MissesForcedWin, {*win.front().point}, win};
}

std::optional<Flag> check_allowed(const Trial& trial) {
  for (const WinKind kind : {WinKind::Vcf, WinKind::Vct}) {
    const WinSearch punishment = find_win(trial.played.position(), kind, trial.budget);
    if (punishment.verdict != Verdict::Proven) continue;
    // A move is only named as better if it stops the wins by threats too.
    const Defenses options = find_defenses(trial.before, WinKind::Vct, trial.budget);
    const bool hopeless = options.threat.verdict == Verdict::Proven && options.defenses.empty() &&
                          options.unknown.empty();
    return Flag{hopeless ? Fault::LostAnyway : Fault::AllowsForcedWin, options.lasting(),
                after(trial.move, line_of(punishment))};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Flag> check_move(const Position& position, Point move, const Budget& budget) {
  Game played(position.rules);
  played.set_up(position.board, position.turn);
  played.play({position.turn, move});
  if (played.outcome().is_over()) return std::nullopt;

  const Trial trial{position, {position.turn, move}, played, budget};
  if (auto known = check_perfectly(trial)) return *known;
  if (!can_search_wins(position.rules)) return std::nullopt;
  for (const WinKind kind : {WinKind::Vcf, WinKind::Vct}) {
    const std::vector<Move> win = line_of(find_win(position, kind, budget));
    if (win.empty()) continue;
    if (win.front() == trial.move) return std::nullopt;
    if (auto missed = check_missed(trial, kind, win)) return missed;
    break;
  }
  return check_allowed(trial);
}

}  // namespace stonelens::solver
