#include "app/play/play.hpp"
#include "explain/decision/menace_words.hpp"
#include "explain/wording.hpp"
#include "ui/board/render.hpp"
#include "ui/lab/training_panel.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

/// One disc for each bead while they fit, and else a bar.
void draw_beads(Context& ui, const Rect& room, int count, int most, Color color) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float pitch = std::min(ui.px(11), room.width() / static_cast<float>(most));
  const ImVec2 start(room.min.x, room.center().y);
  if (pitch < ui.px(5) && count > 0) {
    const float length = std::max(ui.px(2), pitch * static_cast<float>(count));
    draw.AddRectFilled(start - ImVec2(0, ui.px(4)), start + ImVec2(length, ui.px(4)), color,
                       ui.px(4));
    return;
  }
  for (int i = 0; i < count; ++i)
    draw.AddCircleFilled(start + ImVec2(pitch * (static_cast<float>(i) + 0.5F), 0), pitch * 0.42F,
                         color);
}

void draw_box(Context& ui, const ai::Box& box) {
  const explain::Voice say = ui.open.voice();
  const int total = ai::beads_in(box);
  const int most = std::max(1, std::ranges::max(box, {}, &ai::Beads::count).count);
  for (const ai::Beads& beads : box) {
    std::vector<Point> cells = beads.mirrors;
    cells.insert(cells.begin(), beads.move);
    const explain::Highlight lit = explain::light_points(cells, explain::Tone::Neutral);
    const auto& pointed = ui.view.hovered_point;
    const Row line =
        row(ui, "Beads " + say(beads.move), ui.px(18), {.lit = pointed && lit.touches(*pointed)});
    if (line.hovered) ui.view.preview = lit;
    if (line.clicked) ui.ask_about(beads.move);
    Rect inside = line.rect.narrowed(ui.px(4));
    const TextStyle style{Font::Small, beads.count == 0 ? ui.theme.faint : 0};
    draw_fitted(ui, inside.cut_left(ui.px(54)), say(cells), style);
    draw_fitted(ui, inside.cut_right(ui.px(40)),
                tr("{percent:.0f}%", "percent"_a = 100.0 * beads.count / std::max(1, total)),
                quiet(ui), Align::Right);
    draw_fitted(ui, inside.cut_right(ui.px(46)), std::to_string(beads.count), style, Align::Right);
    draw_beads(ui, inside, beads.count, most, ui.theme.tones.attack);
  }
}

void draw_changes(Context& ui, const std::vector<ai::BeadChange>& changes) {
  constexpr float kMostBoxes = 4;
  const float side = std::min(ui.px(84), std::floor(ImGui::GetContentRegionAvail().x / kMostBoxes));
  Rect strip = take_strip(side + ui.px(14));
  for (const ai::BeadChange& change : changes) {
    Rect card = strip.cut_left(side);
    const explain::Highlight lit = explain::light_point(change.move, explain::Tone::Chosen);
    if (is_mouse_in(card)) ui.view.preview = lit;
    const std::string text = fmt::format("{} → {}", change.before, change.after);
    ui.record(fmt::format("Box {}: {}", ui.open.voice()(change.move), text), card);
    draw_fitted(ui, card.cut_bottom(ui.px(16)), text,
                {Font::Caption, change.after < change.before ? ui.theme.tones.foul : 0},
                Align::Center);
    const print::Scene scene{
        .game = Game(kTicTacToe), .board = change.position.board, .highlight = lit};
    draw_picture(ui, scene, ui.open.voice().dialect(), card.grown(-ui.px(2)));
  }
}

}  // namespace

void draw_matchbox(Context& ui, const app::Training& training, const ai::Recipe& pupil) {
  const Side side = training.side();
  const explain::Voice say = ui.open.voice();
  if (training.has_lesson()) {
    const auto changes = pupil.boxes.changes_from(ui.open.game(), side);
    if (changes.empty()) {
      hint(ui,
           ui.open.position().board.is_blank()
               ? tr("Its first box is empty, so it resigns every game. Delete it to start afresh.")
               : tr("It drew no bead in this game, so there is nothing to learn."));
      return;
    }
    paragraph(ui, explain::reward_in_words(ai::result_for(ui.open.game(), side)), {Font::Caption});
    draw_changes(ui, changes);
    if (button(ui, msg("Learn, and play again"), {.primary = true})) ui.send(app::learn_from_game);
    return;
  }
  if (ui.open.position().turn != side) {
    hint(ui, tr("It plays {side}. Click a cell to play {other} against it.", "side"_a = say(side),
                "other"_a = say(opponent(side))));
    return;
  }
  const ai::Box box = pupil.boxes.box_for(ui.open.position());
  if (!box.empty()) {
    caption(ui, trn("This position's box: {n} bead", "This position's box: {n} beads",
                    ai::beads_in(box)));
    draw_box(ui, box);
  }
  if (button(ui, {"Draw a bead", box.empty() ? tr("Take the last cell") : tr("Draw a bead")},
             {.primary = true}))
    ui.send(app::play_ai_move);
}

}  // namespace stonelens::ui
