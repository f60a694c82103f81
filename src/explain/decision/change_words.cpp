#include "explain/decision/change_words.hpp"

#include <cstdlib>

#include "explain/decision/branch_words.hpp"
#include "explain/decision/rung_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

int rise_at(Point point, const ai::Decision& before, const ai::Decision& after) {
  return after.cell(point)->total() - before.cell(point)->total();
}

/// The points whose attack, defense or total differs, the largest change first.
std::vector<Point> changed_cells(const ai::Decision& before, const ai::Decision& after) {
  std::vector<Point> points;
  for (const ai::CellScore& now : after.cells) {
    const ai::CellScore* then = before.cell(now.point());
    if (then != nullptr && (then->attack() != now.attack() || then->defense() != now.defense() ||
                            then->total() != now.total()))
      points.push_back(now.point());
  }
  std::ranges::stable_sort(points, std::greater{},
                           [&](Point point) { return std::abs(rise_at(point, before, after)); });
  return points;
}

/// Empty if no rung decided.
std::string_view deciding_rung(const ai::Decision& decision) {
  const auto* tried = decision.last<ai::step::RungTried>();
  return tried == nullptr || !tried->fired() ? "" : rung_name(tried->rung);
}

std::string rungs_in_words(std::string_view before, std::string_view after) {
  if (before == after) return "";
  Message message = msg(R"(Now "{after}" decides, where "{before}" did.)");
  if (before.empty()) message = msg("Now \"{after}\" decides, where no rung did.");
  if (after.empty()) message = msg("Now no rung decides, where \"{before}\" did.");
  return filled(message, "before"_a = before, "after"_a = after);
}

std::string scores_in_words(const ai::Decision& before, const Subject& after,
                            const std::vector<Point>& changed) {
  if (changed.empty()) return "";
  const Point most = changed.front();
  return filled(rise_at(most, before, after.decision) == 0
                    ? msg("The scores change on {places}.")
                    : msg("The scores change on {places}; {point} goes from {before} to {after}."),
                "places"_a = after.say.places(std::ssize(changed)), "point"_a = after.say(most),
                "before"_a = before.cell(most)->total(),
                "after"_a = after.decision.cell(most)->total());
}

}  // namespace

Statement describe_change(const ai::Decision& before, const Subject& after) {
  const ai::Decision& now = after.decision;
  const bool moved = before.move != now.move;
  const std::vector<Point> changed = changed_cells(before, now);
  const std::string rest =
      sentences({before.branch == now.branch
                     ? ""
                     : tr("The branch changes from {before} to {after}.",
                          "before"_a = in_words(before.branch), "after"_a = in_words(now.branch)),
                 rungs_in_words(deciding_rung(before), deciding_rung(now)),
                 scores_in_words(before, after, changed)});
  if (!moved && rest.empty()) return {tr("Nothing changes in this position.")};

  const std::string move = filled(
      moved ? msg("The move changes from {before} to {after}.") : msg("The move stays {after}."),
      "before"_a = after.say(Move{.point = before.move}),
      "after"_a = after.say(Move{.point = now.move}));
  Highlight lit;
  for (const Point point : changed) {
    if (moved && (point == before.move || point == now.move)) continue;
    lit.points.push_back({point, rise_at(point, before, now) < 0 ? Tone::Defense : Tone::Attack});
  }
  if (moved && before.move) lit.points.push_back({*before.move, Tone::Neutral});
  if (moved && now.move) lit.points.push_back({*now.move, Tone::Chosen});
  return {sentences({move, rest}), lit, moved ? Tone::Chosen : Tone::Neutral};
}

}  // namespace stonelens::explain
