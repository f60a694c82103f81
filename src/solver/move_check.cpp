#include "solver/move_check.hpp"

#include "rules/game.hpp"
#include "solver/defenses.hpp"

namespace stonelens::solver {
namespace {

std::vector<Move> after(const Move& first, std::vector<Move> rest) {
  rest.insert(rest.begin(), first);
  return rest;
}

struct Trial {
  const Position& before;
  Move move;
  const Game& played;
  const Budget& budget;
  const Budget& for_defenses;
};

/// Empty if perfect play could not tell.
std::optional<MoveCheck> check_perfectly(const Trial& trial) {
  if (!can_solve_perfectly(trial.before)) return std::nullopt;
  const PerfectPlay best = solve_perfectly(trial.before, trial.for_defenses);
  const auto worth = best.worth_of(*trial.move.point);
  if (!best.worth || !worth) return std::nullopt;
  if (worth->value == best.worth->value) return MoveCheck{.value = worth->value};

  Flag flag{best.worth->value == Value::Win ? Fault::ThrowsAwayWin : Fault::ThrowsAwayDraw,
            best.points_with(best.worth->value)};
  if (flag.better.empty()) return std::nullopt;
  flag.line = flag.fault == Fault::ThrowsAwayWin
                  ? best.line
                  : after(trial.move, solve_perfectly(trial.played.position(), trial.budget).line);
  return MoveCheck{flag, worth->value};
}

/// The shortest win by fours if there is one, and else a win by threats.
std::pair<std::vector<Move>, WinKind> any_win(const Position& position, const Budget& budget) {
  std::vector<Move> fours = find_win(position, WinKind::Vcf, budget).main_line();
  if (!fours.empty()) return {std::move(fours), WinKind::Vcf};
  return {find_win(position, WinKind::Vct, budget).main_line(), WinKind::Vct};
}

/// The mover had this win and played something else. It is missed if the opponent now provably
/// escapes every win by threats, or if a five was there to be made.
MoveCheck check_missed(const Trial& trial, const std::vector<Move>& win, WinKind kind) {
  const Flag missed{Fault::MissesForcedWin, {*win.front().point}, win, kind};
  if (win.size() == 1) return {missed};
  const Defenses replies = find_defenses(trial.played.position(), WinKind::Vct, trial.for_defenses);
  if (replies.threat.verdict == Verdict::None || !replies.defenses.empty()) return {missed};
  const bool still_wins = replies.threat.verdict == Verdict::Proven && replies.unknown.empty();
  return {.value = still_wins ? std::optional(Value::Win) : std::nullopt};
}

Flag flag_allowed(const Trial& trial, const std::vector<Move>& punishment, WinKind kind) {
  const Defenses options = find_holding_moves(trial.before, WinKind::Vct, trial.for_defenses);
  const bool hopeless = options.threat.verdict == Verdict::Proven && options.defenses.empty() &&
                        options.unknown.empty();
  return {hopeless ? Fault::LostAnyway : Fault::AllowsForcedWin, options.holding(),
          after(trial.move, punishment), kind};
}

}  // namespace

MoveCheck examine_move(const Position& position, Point move, const Budget& budget,
                       const Budget& for_defenses) {
  Game played = Game::from(position);
  played.play({position.turn, move});
  if (played.outcome().is_over()) return {};

  const Trial trial{position, {position.turn, move}, played, budget, for_defenses};
  if (auto known = check_perfectly(trial)) return *known;
  if (!can_search_wins(position.rules)) return {};
  const auto [win, kind] = any_win(position, budget);
  if (!win.empty() && win.front() == trial.move) return {.value = Value::Win};
  if (const auto [punishment, how] = any_win(played.position(), budget); !punishment.empty()) {
    return {win.empty() ? flag_allowed(trial, punishment, how)
                        : Flag{Fault::MissesForcedWin, {*win.front().point}, win, kind},
            Value::Loss};
  }
  return win.empty() ? MoveCheck{} : check_missed(trial, win, kind);
}

std::optional<Flag> check_move(const Position& position, Point move, const Budget& budget) {
  return examine_move(position, move, budget, budget).flag;
}

}  // namespace stonelens::solver
