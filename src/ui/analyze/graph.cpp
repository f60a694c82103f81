#include "app/edit/editing.hpp"
#include "coach/review_notes.hpp"
#include "explain/search/line_words.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using coach::ReviewedMove;

constexpr Color kMiddleLine = rgb(0x8A909A);

Color share_color(const Context& ui, Side side) {
  if (ui.open.voice().dialect() != explain::Dialect::Stones)
    return wood::of(explain::tone_of(side, ui.open.voice().dialect()));
  return side == Side::Black ? rgb(0x3A404A) : rgb(0xE4E6E9);
}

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
    return lead + tr("Estimate: {percent:.0f}% for {side}.",
                     "percent"_a = explain::short_of_certain(100 * rate),
                     "side"_a = say(Side::Black));
  if (rate == 0.5) return lead + tr("Proven: a draw.");
  return lead + tr("Proven: {side} wins.", "side"_a = say(rate > 0.5 ? Side::Black : Side::White));
}

}  // namespace

void draw_evaluation_bar(Context& ui, const app::Assessment& all, const Rect& area) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  ui.record("Evaluation bar", area);
  draw.AddRectFilled(area.min, area.max,
                     all.black_rate ? share_color(ui, Side::White) : ui.theme.control);
  if (all.black_rate) {
    const float level =
        std::round(area.max.y - (area.height() * static_cast<float>(*all.black_rate)));
    draw.AddRectFilled({area.min.x, level}, area.max, share_color(ui, Side::Black));
  }
  draw.AddLine({area.min.x, area.center().y}, {area.max.x, area.center().y}, kMiddleLine);
  compat::stroke_rect(draw, area, ui.theme.faint, 0, 1);
  if (is_mouse_in(area)) tooltip(ui, standing_of(ui, all));
}

void draw_review_graph(Context& ui, const coach::Review& review) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  ImGui::InvisibleButton("graph", {std::max(1.0F, room.x), std::max(1.0F, room.y)});
  if (!ImGui::IsItemVisible()) return;
  const Rect frame = Rect::of_last_item();
  ui.record("Review graph", frame);
  Rect plot = frame;
  const Rect proven_strip = plot.cut_bottom(ui.px(4));
  const auto count = static_cast<float>(review.moves.size());
  const auto edge = [&](std::size_t index) {
    return std::round(plot.min.x + (plot.width() * static_cast<float>(index) / count));
  };
  const auto level = [&](const ReviewedMove& move) {
    return plot.max.y - (plot.height() * static_cast<float>(move.black_rate.value_or(0.5)));
  };
  const auto place_of = [&](std::size_t index) {
    return ImVec2((edge(index) + edge(index + 1)) / 2, level(review.moves[index]));
  };

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(plot.min, plot.max, share_color(ui, Side::White));
  // Soft edges would show as seams.
  const ImDrawListFlags flags =
      std::exchange(draw.Flags, draw.Flags & ~ImDrawListFlags_AntiAliasedFill);
  std::vector<ImVec2> curve = {{plot.min.x, level(review.moves.front())}};
  for (std::size_t i = 0; i < review.moves.size(); ++i) curve.push_back(place_of(i));
  curve.emplace_back(plot.max.x, curve.back().y);
  for (std::size_t i = 1; i < curve.size(); ++i)
    draw.AddQuadFilled(curve[i - 1], curve[i], {curve[i].x, plot.max.y},
                       {curve[i - 1].x, plot.max.y}, share_color(ui, Side::Black));
  draw.Flags = flags;
  for (const ImVec2 point : curve) draw.PathLineTo(point);
  compat::stroke_path(draw, kMiddleLine, ui.scale);
  draw.AddLine({plot.min.x, plot.center().y}, {plot.max.x, plot.center().y},
               faded(kMiddleLine, 0.6F));
  compat::stroke_rect(draw, plot, ui.theme.faint, 0, 1);

  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const ReviewedMove& move = review.moves[i];
    const ImVec2 place = place_of(i);
    if (!move.black_rate)
      draw.AddRectFilled({edge(i), plot.min.y}, {edge(i + 1), plot.max.y}, ui.theme.control);
    if (move.rate_is_proven)
      draw.AddRectFilled({edge(i), proven_strip.min.y + ui.px(1)}, {edge(i + 1), frame.max.y},
                         ui.theme.tones.defense);
    if (move.node == ui.open.cursor())
      draw.AddLine({place.x, frame.min.y}, {place.x, frame.max.y}, ui.theme.tones.chosen,
                   2 * ui.scale);
    if (!move.is_turning_point()) continue;
    const ImVec2 mark(place.x,
                      std::max(plot.min.y + ui.px(6), std::min(place.y, plot.max.y - ui.px(6))));
    if (move.sign() == "??") {
      draw.AddNgonFilled(mark, 6 * ui.scale, rgb(0xF0405F), 4);
    } else {
      draw.AddCircleFilled(mark, 4 * ui.scale, rgb(0xE0A800));
    }
  }
  if ((!ImGui::IsItemHovered() && !ImGui::IsItemActive()) || !ImGui::IsMousePosValid()) return;
  const float index =
      std::clamp(count * (ImGui::GetMousePos().x - plot.min.x) / plot.width(), 0.0F, count - 1);
  const ReviewedMove& pointed = review.moves[static_cast<std::size_t>(index)];
  tooltip(ui, readout(pointed, ui.open.voice()));
  if (ImGui::IsItemActive() && pointed.node != ui.open.cursor())
    ui.send({&app::Editing::go_to, pointed.node});
}

}  // namespace stonelens::ui
