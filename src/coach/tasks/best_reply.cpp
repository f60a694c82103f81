#include "coach/tasks/best_reply.hpp"

#include <algorithm>
#include <tuple>

#include "rules/threats.hpp"

namespace stonelens::coach {
namespace {

using Kind = BestReply::Kind;
using solver::Defenses;
using solver::WinKind;

constexpr std::uint64_t kNodesForFours = 20'000;
constexpr std::uint64_t kFirstRound = 8'000;

BestReply by_perfect_play(const Position& position, SolverBudget& budget) {
  solver::PerfectPlay play = budget.solve_perfectly(position);
  if (!play.worth || play.line.empty()) return {};
  if (play.worth->value == solver::Value::Draw) return {Kind::Holds, {play.line.front()}};
  return {play.worth->value == solver::Value::Win ? Kind::Wins : Kind::Loses, std::move(play.line)};
}

bool is_hopeless(const Defenses& found) {
  return found.threat.proof && found.defenses.empty() && found.unknown.empty();
}

/// Prefers a reply that stops the fours, then the one that takes the largest proof, and among
/// equals one that at least gets in the way.
BestReply most_stubborn(const Defenses& found, const std::vector<Point>& stop_fours, Side side) {
  if (found.refuted.empty()) return {Kind::Loses, {{side}}};
  const std::vector<Move> threat = found.threat.main_line();
  const auto reply = std::ranges::max_element(found.refuted, {}, [&](const solver::Refuted& each) {
    const auto in_the_way = std::ranges::find(threat, each.point, &Move::point);
    return std::tuple(std::ranges::binary_search(stop_fours, each.point),
                      each.proof->attacks().size(), threat.end() - in_the_way);
  });
  return {Kind::Loses, starting_with({side, reply->point}, reply->proof->main_line())};
}

/// A four counts only from a finished search, since an unfinished one cannot tell it from a delay.
/// The point where the attack starts comes last, as it would tell a learner the answer.
std::optional<Point> holding_point(const Position& position, const Defenses& found) {
  std::vector<Point> points = found.lasting();
  std::erase_if(points, [&](Point point) {
    const Prospect made = prospect_at(position, point, position.turn);
    return !found.unknown.empty() &&
           std::ranges::any_of(made.shapes, [](const Shape& s) { return count_fours(s.kind) > 0; });
  });
  if (points.empty()) return std::nullopt;
  return points.front() == found.threat.proof->attacks().back().point ? points.back()
                                                                      : points.front();
}

BestReply by_threats(const Position& position, SolverBudget& budget) {
  if (const auto own = budget.find_win(position, WinKind::Vcf, kNodesForFours); own.proof)
    return {Kind::Wins, own.main_line()};
  const Defenses to_fours = budget.find_defenses(position, WinKind::Vcf, kNodesForFours);
  if (is_hopeless(to_fours)) return most_stubborn(to_fours, {}, position.turn);

  for (std::uint64_t nodes = kFirstRound; !budget.is_empty(); nodes *= 4) {
    const Defenses found = budget.find_defenses(position, WinKind::Vct, nodes);
    if (found.threat.verdict == solver::Verdict::None) return {Kind::Holds};
    if (is_hopeless(found)) return most_stubborn(found, to_fours.lasting(), position.turn);
    if (const auto point = holding_point(position, found))
      return {Kind::Holds, {{position.turn, point}}};
    if (const auto own = budget.find_win(position, WinKind::Vct, nodes / 4); own.proof)
      return {Kind::Wins, own.main_line()};
    // Nodes were left over, so more of them would not help.
    if (found.effort.nodes < nodes) break;
  }
  return {};
}

}  // namespace

BestReply best_reply(const Position& position, SolverBudget& budget) {
  if (position.board.count(Cell::Empty) == 0) return {Kind::Holds};
  return solver::can_solve_perfectly(position) ? by_perfect_play(position, budget)
                                               : by_threats(position, budget);
}

Win win_in(const Position& position, SolverBudget& budget) {
  if (!solver::can_solve_perfectly(position)) {
    const solver::WinSearch search = budget.find_win(position, WinKind::Vct);
    if (search.verdict == solver::Verdict::None) return {solver::Verdict::None};
    const std::vector<Move> line = search.main_line();
    return line.empty()
               ? Win()
               : Win{solver::Verdict::Proven, line, {*line.front().point}, !search.is_shortest};
  }
  const solver::PerfectPlay play = budget.solve_perfectly(position);
  if (play.worth && play.worth->value != solver::Value::Win) return {solver::Verdict::None};
  std::vector<Point> starts = play.points_with(solver::Value::Win);
  if (play.line.empty() || starts.empty()) return {};
  std::ranges::stable_partition(starts, [&](Point point) { return point == play.line[0].point; });
  return {solver::Verdict::Proven, play.line, starts};
}

}  // namespace stonelens::coach
