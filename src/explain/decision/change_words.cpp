#include "explain/decision/change_words.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/decision/rung_words.hpp"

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

std::optional<ai::Rung> deciding_rung(const ai::Decision& decision) {
  const auto* tried = decision.last<ai::step::RungTried>();
  if (tried == nullptr || !tried->fired()) return std::nullopt;
  return tried->rung;
}

std::string rung_in_words(std::optional<ai::Rung> rung) {
  return rung ? fmt::format("\"{}\"", rung_name(*rung)) : "no rung";
}

std::string scores_in_words(const ai::Decision& before, const Subject& after,
                            const std::vector<Point>& changed) {
  const Point most = changed.front();
  std::string text = "The scores change on " + counted(std::ssize(changed), after.say.place());
  if (rise_at(most, before, after.decision) != 0) {
    text += fmt::format("; {} goes from {} to {}", after.say(most), before.cell(most)->total(),
                        after.decision.cell(most)->total());
  }
  return text + ".";
}

}  // namespace

Statement describe_change(const ai::Decision& before, const Subject& after) {
  const ai::Decision& now = after.decision;
  const std::string move = after.say(Move{.point = now.move});
  const bool moved = before.move != now.move;
  std::vector<std::string> sentences = {moved ? fmt::format("The move changes from {} to {}.",
                                                            after.say(Move{.point = before.move}),
                                                            move)
                                              : fmt::format("The move stays {}.", move)};
  if (before.branch != now.branch) {
    sentences.push_back(fmt::format("The branch changes from {} to {}.", to_string(before.branch),
                                    to_string(now.branch)));
  }
  if (deciding_rung(before) != deciding_rung(now)) {
    sentences.push_back(fmt::format("Now {} decides, where {} did.",
                                    rung_in_words(deciding_rung(now)),
                                    rung_in_words(deciding_rung(before))));
  }
  const std::vector<Point> changed = changed_cells(before, now);
  if (!changed.empty()) sentences.push_back(scores_in_words(before, after, changed));
  if (!moved && sentences.size() == 1) return {"Nothing changes in this position."};

  Statement statement{.text = joined(sentences, " "), .tone = moved ? Tone::Chosen : Tone::Neutral};
  for (const Point point : changed) {
    if (moved && (point == before.move || point == now.move)) continue;
    statement.highlight.points.push_back(
        {point, rise_at(point, before, now) < 0 ? Tone::Defense : Tone::Attack});
  }
  if (moved && before.move) statement.highlight.points.push_back({*before.move, Tone::Neutral});
  if (moved && now.move) statement.highlight.points.push_back({*now.move, Tone::Chosen});
  return statement;
}

}  // namespace stonelens::explain
