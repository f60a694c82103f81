#include "ui/panels/audit_tab.hpp"

#include <fmt/core.h>

#include "app/analysis_commands.hpp"
#include "app/lab_commands.hpp"
#include "base/text.hpp"
#include "explain/proof_words.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_side(Context& ui, const app::AuditReport& report, Side side) {
  const explain::Voice& say = report.say;
  const coach::SideAudit& results = report.audit.as[side];
  const IdScope id(static_cast<int>(side));
  if (report.audit.exhaustive) {
    caption(ui,
            fmt::format("As {}, {}: {} won, {} drawn, {} lost", say(side),
                        counted(results.games, "game"), results.won, results.drawn, results.lost));
  } else {
    caption(ui, fmt::format("As {}{}", say(side),
                            results.groups.empty() ? ": no lost game was found" : ""));
  }
  for (std::size_t index = 0; index < results.groups.size(); ++index) {
    const coach::LostGame& game = results.groups[index];
    const std::string moves = report.audit.exhaustive
                                  ? explain::line_in_words(game.moves, say)
                                  : "Lost in " + counted(std::ssize(game.moves), "move");
    const std::string copies =
        game.copies > 1 ? fmt::format(" (+{} mirrored)", game.copies - 1) : "";
    const Row line =
        statement_row(ui, {fmt::format("{}{}: wrong at move {}", moves, copies, game.mistake + 1)},
                      {.indent = ui.px(12)});
    draw_icon(*ImGui::GetWindowDrawList(), Icon::Play, line.rect.min + ImVec2(ui.px(8), ui.px(10)),
              3 * ui.scale, ui.theme.dim);
    ui.record(fmt::format("Lost game {}", index + 1), line.rect);
    if (line.hovered) {
      ui.view.preview.reset();
      tooltip(ui, fmt::format("{}\n\nClick to open the game at that move.", game.blind_spot));
    }
    if (line.clicked) ui.send(app::cmd::OpenLostGame{side, index});
    if (!report.audit.exhaustive) hint(ui, game.blind_spot);
  }
  ImGui::Spacing();
}

}  // namespace

void draw_audit_tab(Context& ui) {
  const app::State& state = ui.state;
  const ai::Player& player = *state.shown_ai();
  const auto& found = state.analysis.findings().audit;
  const bool pending = state.analysis.is_pending(app::Search::Audit);
  const bool answered = found && found->result.player.get() == &player &&
                        found->result.say.rules() == state.position().rules;
  const Region body("report", ImVec2(0, 0));
  if (button(ui, pending ? "Stop" : fmt::format("Can {} be beaten?", player.name),
             {.primary = !answered, .name = "Audit"}))
    ui.send(pending ? app::Command(app::cmd::StopSearching{}) : app::cmd::StartAudit{});
  if (pending) {
    const solver::Progress& progress = state.analysis.progress();
    hint(ui, fmt::format("Playing: {} so far.",
                         counted(static_cast<std::int64_t>(progress.nodes.load()), "decision")));
    return;
  }
  if (!answered && found && found->result.say.rules() == state.position().rules) {
    hint(ui, "Before: " + coach::verdict_in_words(found->result.audit, *found->result.player));
    return;
  }
  if (!answered) {
    hint(ui,
         "In tic-tac-toe the audit plays every opponent and every coin. On a large board it "
         "searches for a short game that beats the AI.");
    return;
  }
  paragraph(ui, coach::verdict_in_words(found->result.audit, player), {Font::Strong});
  for (const Side side : kSides) draw_side(ui, found->result, side);
}

}  // namespace stonelens::ui
