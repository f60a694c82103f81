#include "store/expansion.hpp"

#include <algorithm>
#include <cmath>

#include "base/translation.hpp"
#include "rules/fouls.hpp"
#include "rules/game.hpp"

namespace stonelens::store {
namespace {

using engine::Line;
using Known = std::optional<Evaluation>;

Result<Known> search(const Expansion& expansion, const Position& position,
                     std::vector<Point> only = {}) {
  engine::Limits limits = expansion.limits;
  limits.only = std::move(only);
  const auto report = expansion.engine.search(position, {}, limits, expansion.stop);
  // A search that was cut short would stand for good as the position's value.
  if (expansion.stop.stop_requested()) return std::nullopt;
  if (!report) return fail(report.error());
  if (Known found = evaluation_of(expansion.engine_name, *report)) return found;
  return fail(tr("the engine gives no scores"));
}

Result<Known> known_after(const Expansion& expansion, const Position& position, const Line& line) {
  return expansion.store.evaluation(position.after(line.moves.front()), expansion.engine_name);
}

/// The upper confidence bound: a line's rate, and a bonus that shrinks with the work below it.
Result<std::optional<Point>> move_to_follow(const Expansion& expansion, const Position& position,
                                            const Evaluation& evaluation) {
  constexpr double kCuriosity = 0.1;
  if (evaluation.claims_an_end()) return std::nullopt;
  std::optional<Point> chosen;
  double highest = 0;
  for (const Line& line : evaluation.report.lines) {
    if (line.plies_to_end() || outcome_of(position.after(line.moves.front())).is_over()) continue;
    const auto child = known_after(expansion, position, line);
    if (!child) return fail(child.error());
    const double work = *child ? 2 + static_cast<double>((*child)->positions_below) : 1;
    const double all_work = 2 + static_cast<double>(evaluation.positions_below);
    const double bound = line.win_rate + (kCuriosity * std::sqrt(std::log(all_work) / work));
    if (bound <= highest) continue;
    highest = bound;
    chosen = line.moves.front();
  }
  return chosen;
}

void sort_lines(std::vector<Line>& lines) {
  std::ranges::stable_sort(lines, std::greater(), &Line::score);
}

/// That the listed moves lose says nothing of the others. False if it was stopped.
Result<bool> add_other_moves(const Expansion& expansion, const Position& position,
                             std::vector<Line>& lines) {
  std::vector<Point> others = legal_points(position);
  for (const Line& line : lines) std::erase(others, line.moves.front());
  if (others.empty()) return true;
  return search(expansion, position, others).map([&](const Known& found) {
    if (!found) return false;
    std::ranges::copy_if(found->report.lines, std::back_inserter(lines), [&](const Line& line) {
      return std::ranges::count(others, line.moves.front()) > 0;
    });
    sort_lines(lines);
    return true;
  });
}

/// Returns whether the evaluation changed.
Result<bool> back_up(const Expansion& expansion, const Position& position, Evaluation evaluation,
                     const Known& searched) {
  std::vector<Line>& lines = evaluation.report.lines;
  const std::vector<Line> before = lines;
  for (Line& line : lines) {
    const auto child = known_after(expansion, position, line);
    if (!child) return fail(child.error());
    if (!*child || line.plies_to_end()) continue;
    // A quick search below does not replace this line's share of a long one here.
    if ((*child)->claims_an_end() || (*child)->report.depth + 1 >= evaluation.report.depth ||
        (*child)->all_nodes() >= evaluation.report.nodes / lines.size())
      line = (*child)->report.lines.front().led_by(line.moves.front());
  }
  sort_lines(lines);
  if (lines.front().plies_to_end().value_or(0) < 0) {
    if (auto added = add_other_moves(expansion, position, lines); !added || !*added) return added;
  }
  if (searched) {
    ++evaluation.positions_below;
    evaluation.nodes_below += searched->report.nodes;
  }
  return expansion.store.keep(position, evaluation).map([&] { return lines != before; });
}

}  // namespace

Result<bool> Expansion::grow(const Position& root) const {
  std::vector<std::pair<Position, Evaluation>> path;
  Position position = root;
  Result<Known> known = store.evaluation(position, engine_name);
  while (known && *known) {
    const auto move = move_to_follow(*this, position, **known);
    if (!move) return fail(move.error());
    if (!*move) break;
    path.emplace_back(position, **known);
    position = position.after(*move);
    known = store.evaluation(position, engine_name);
  }
  if (!known) return fail(known.error());

  // Where the line ends in a verdict, those above it have yet to learn that.
  const Result<Known> searched = *known ? Known() : search(*this, position);
  if (!searched) return fail(searched.error());
  bool has_grown = searched->has_value();
  if (const auto kept = has_grown ? store.keep(position, **searched) : Result<void>(); !kept)
    return fail(kept.error());
  for (; !path.empty(); path.pop_back()) {
    const auto changed = back_up(*this, path.back().first, path.back().second, *searched);
    if (!changed) return fail(changed.error());
    has_grown = has_grown || *changed;
  }
  return has_grown && !stop.stop_requested();
}

}  // namespace stonelens::store
