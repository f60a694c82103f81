
#include "app/edit/editing.hpp"
#include "coach/review_notes.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using coach::ReviewedMove;

constexpr Color kBlackShare = rgb(0x000000);
constexpr Color kWhiteShare = rgb(0xD9DBDD);
constexpr Color kMiddleLine = rgb(0x8A909A);

std::string readout(const ReviewedMove& reviewed, const explain::Voice& say) {
  const std::string text =
      reviewed.grade == coach::Grade::Fine
          ? tr("Move {number}, {side}'s {move}.", "number"_a = reviewed.number,
               "side"_a = say(reviewed.move.side), "move"_a = say(reviewed.move))
          : coach::describe(reviewed, say).text;
  const std::string lead = text + "\n";
  if (!reviewed.black_rate) return lead + tr("Nothing is known of the position after it.");
  const double rate = *reviewed.black_rate;
  if (!reviewed.rate_is_proven)
    return lead + tr("Estimate: {percent:.0f}% for {side}.", "percent"_a = 100 * rate,
                     "side"_a = say(Side::Black));
  if (rate == 0.5) return lead + tr("Proven: a draw.");
  return lead + tr("Proven: {side} wins.", "side"_a = say(rate > 0.5 ? Side::Black : Side::White));
}

}  // namespace

void draw_grade_mark(Context& ui, ImVec2 center, bool is_proven) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (is_proven) {
    draw.AddNgonFilled(center, 5.5F * ui.scale, ui.theme.tones.foul, 4);
  } else {
    draw.AddCircle(center, 3.5F * ui.scale, ui.theme.tones.attack, 0, 2 * ui.scale);
  }
}

void draw_review_graph(Context& ui, const coach::Review& review, float height) {
  ImGui::InvisibleButton("graph", {std::max(1.0F, ImGui::GetContentRegionAvail().x), height});
  // A panel that is scrolled out of sight gives its items no rectangle.
  if (!ImGui::IsItemVisible()) return;
  const Rect frame = Rect::of_last_item();
  ui.record("Review graph", frame);
  Rect plot = frame;
  const Rect proven_strip = plot.cut_bottom(ui.px(5));
  const auto count = static_cast<float>(review.moves.size());
  const auto edge = [&](std::size_t index) {
    return std::round(plot.min.x + (plot.width() * static_cast<float>(index) / count));
  };
  const auto level = [&](const ReviewedMove& move) {
    return plot.max.y - (plot.height() * static_cast<float>(move.black_rate.value_or(0.5)));
  };

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const ReviewedMove& move = review.moves[i];
    const Rect bar{{edge(i), plot.min.y}, {edge(i + 1), plot.max.y}};
    draw.AddRectFilled(bar.min, bar.max, move.black_rate ? kWhiteShare : ui.theme.control);
    if (move.black_rate) draw.AddRectFilled({bar.min.x, level(move)}, bar.max, kBlackShare);
    if (move.rate_is_proven)
      draw.AddRectFilled({bar.min.x, proven_strip.min.y + ui.px(2)},
                         {bar.max.x, proven_strip.max.y}, ui.theme.tones.foul);
  }
  compat::stroke_rect(draw, plot, ui.theme.faint, 0, 1);
  draw.AddLine({plot.min.x, plot.center().y}, {plot.max.x, plot.center().y}, kMiddleLine);
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const ReviewedMove& move = review.moves[i];
    const float x = (edge(i) + edge(i + 1)) / 2;
    if (move.node == ui.open.cursor())
      draw.AddLine({x, plot.min.y}, {x, plot.max.y}, ui.theme.tones.chosen, 2 * ui.scale);
    if (move.is_turning_point())
      draw_grade_mark(ui,
                      {x, std::clamp(level(move), plot.min.y + ui.px(6), plot.max.y - ui.px(6))},
                      move.is_proven());
  }

  if ((!ImGui::IsItemHovered() && !ImGui::IsItemActive()) || !ImGui::IsMousePosValid()) return;
  const float place =
      std::clamp(count * (ImGui::GetMousePos().x - plot.min.x) / plot.width(), 0.0F, count - 1);
  const ReviewedMove& pointed = review.moves[static_cast<std::size_t>(place)];
  tooltip(ui, readout(pointed, ui.open.voice()));
  if (ImGui::IsItemActive() && pointed.node != ui.open.cursor())
    ui.send({&app::Editing::go_to, pointed.node});
}

}  // namespace stonelens::ui
