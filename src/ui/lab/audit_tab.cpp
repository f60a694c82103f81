#include <fmt/core.h>

#include "ui/lab/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_side(Context& ui, const coach::Audit& audit, const explain::Voice& say, Side side) {
  const coach::SideAudit& results = audit.as[side];
  const IdScope id(static_cast<int>(side));
  if (audit.exhaustive) {
    caption(ui, trn("As {side}, {n} game: {won} won, {drawn} drawn, {lost} lost",
                    "As {side}, {n} games: {won} won, {drawn} drawn, {lost} lost", results.games,
                    "side"_a = say(side), "won"_a = results.won, "drawn"_a = results.drawn,
                    "lost"_a = results.lost));
  } else {
    caption(ui, results.groups.empty()
                    ? tr("As {side}: no lost game was found", "side"_a = say(side))
                    : tr("As {side}", "side"_a = say(side)));
  }
  for (std::size_t index = 0; index < results.groups.size(); ++index) {
    const coach::LostGame& game = results.groups[index];
    std::string moves = audit.exhaustive
                            ? explain::line_in_words(game.moves, say)
                            : trn("Lost in {n} move", "Lost in {n} moves", std::ssize(game.moves));
    if (game.copies > 1)
      moves = trn("{game} (+{n} mirrored)", "{game} (+{n} mirrored)", game.copies - 1,
                  "game"_a = moves);
    const Row line = statement_row(
        ui, fmt::format("Lost game {}", index + 1),
        {tr("{game}: wrong at move {number}", "game"_a = moves, "number"_a = game.mistake + 1)},
        {.indent = ui.px(12)});
    draw_icon(*ImGui::GetWindowDrawList(), Icon::Play, line.rect.min + ImVec2(ui.px(8), ui.px(10)),
              3 * ui.scale, ui.theme.dim);

    if (line.hovered) {
      ui.view.preview.reset();
      tooltip(ui, game.blind_spot + "\n\n" + tr("Click to open the game at that move."));
    }
    if (line.clicked) ui.send({app::open_lost_game, side, index});
    if (!audit.exhaustive) hint(ui, game.blind_spot);
  }
  ImGui::Spacing();
}

}  // namespace

void draw_audit_tab(Context& ui, const app::Trials& trials) {
  const ai::Player& player = *ui.open.shown_ai();
  const auto& plan = trials.audit().input();
  const coach::Audit* found = trials.audit().output();
  const bool pending = trials.audit().is_running();
  const bool fits = found != nullptr && plan->say.rules() == ui.open.position().rules;
  const bool answered = fits && plan->player.get() == &player;
  const Region body("report", ImVec2(0, 0));
  if (button(ui, {"Audit", pending ? tr("Stop") : tr("Can {ai} be beaten?", "ai"_a = player.name)},
             {.primary = !answered}))
    ui.send(pending ? app::Command(&app::Trials::stop) : app::Command(app::start_audit));
  if (pending) {
    const solver::Progress& progress = trials.audit().progress();
    hint(ui, trn("Playing: {n} decision so far.", "Playing: {n} decisions so far.",
                 static_cast<std::int64_t>(progress.nodes.load())));
    return;
  }
  if (!answered && fits) {
    hint(ui, tr("Before: {verdict}", "verdict"_a = coach::verdict_in_words(*found, *plan->player)));
    return;
  }
  if (!answered) {
    hint(ui, tr("In tic-tac-toe the audit plays every opponent and every coin. On a large board it "
                "searches for a short game that beats the AI."));
    return;
  }
  paragraph(ui, coach::verdict_in_words(*found, player), {Font::Strong});
  for (const Side side : kSides) draw_side(ui, *found, plan->say, side);
}

}  // namespace stonelens::ui
