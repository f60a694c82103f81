#include "app/analyze/engine_runner.hpp"
#include "app/play/play.hpp"
#include "engine/engine.hpp"
#include "explain/search/line_words.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_analyst_choice(Context& ui, const app::Analyst& analyst) {
  panel_title(ui, tr("ENGINE"),
              tr("The engine's best moves, with its estimate of the mover's share of the point. "
                 "Only the panels below give proofs."));
  const auto& programs = ui.settings.engines;
  std::vector<Choice> choices = {{verbatim("Stonelens")}};
  for (const auto& program : programs) choices.push_back({verbatim(app::engine_name(program))});
  choices.push_back({msg("Engines and options")});
  const auto chosen = analyst.program().empty() ? 0 : 1 + index_in(programs, analyst.program());
  const float width = ui.px(140);
  same_line_at_right(width + ImGui::GetFrameHeight() + ui.px(3));
  if (const auto picked = dropdown(ui, "Analyst", choices, chosen, width)) {
    if (*picked + 1 == choices.size()) {
      ui.run(action(ActionId::Engines));
    } else {
      ui.send({&app::Analyst::choose, *picked == 0 ? "" : programs[*picked - 1]});
    }
  }
  ImGui::SameLine(0, ui.px(3));
  action_button(ui, ActionId::ToggleAnalysis, analyst.is_running() ? Icon::Pause : Icon::Play);
}

void draw_candidate(Context& ui, const engine::Line& line, bool is_best) {
  const explain::Voice say = ui.open.voice();
  const Point first = line.moves.front();
  const std::vector<Move> moves = explain::moves_of(line, ui.open.position().turn);
  const Row shown =
      row(ui, "Line " + say(first), ui.px(20), {.lit = first == ui.view.hovered_point});
  Rect inside = shown.rect.narrowed(ui.px(4));
  draw_fitted(ui, inside.cut_left(ui.px(34)), say(first),
              {Font::Caption, is_best ? ui.theme.tones.chosen : 0});
  const std::string outlook = explain::outlook_in_words(line);
  const float width = std::max(ui.px(line.plies_to_end() || !line.is_scored ? 70 : 42),
                               measure(ui, outlook, Font::Caption).x + ui.px(4));
  draw_fitted(ui, inside.cut_left(width), outlook, {Font::Caption});
  std::span<const Move> rest = std::span(moves).subspan(1);
  while (!rest.empty() &&
         measure(ui, explain::line_in_words(rest, say), Font::Small).x > inside.width())
    rest = rest.first(rest.size() - 1);
  draw_fitted(ui, inside, explain::line_in_words(rest, say), quiet(ui));
  if (shown.hovered) ui.view.preview = explain::light_line(moves);
  if (shown.clicked) ui.send({&app::Play::move, first});
}

void draw_question(Context& ui, const app::Analyst& analyst, const app::EngineOutput& output) {
  const app::EngineRequest* request = analyst.request();
  if (request == nullptr || !request->asked) {
    hint(ui, analyst.is_running() ? tr("Right-click a point to ask why not there.")
                                  : tr("Resting. Ctrl+A searches on, with no time limit."));
  } else if (!output.asked) {
    hint(ui, tr("Looking at {point}", "point"_a = ui.open.voice()(*request->asked)));
  } else {
    // The lines above are searched deeper, and so are the better witness for their own moves.
    const auto& lines = output.report.lines;
    const auto known = std::ranges::find(
        lines, *request->asked, [](const engine::Line& line) { return line.moves.front(); });
    const explain::Statement answer =
        explain::compare_lines(known == lines.end() ? *output.asked : *known, lines.front(),
                               ui.open.position().turn, ui.open.voice());
    statement_row(ui, "Answer", answer);
    ui.view.resting_preview = answer.highlight;
  }
}

std::string why_no_lines(const app::Analyst& analyst) {
  if (analyst.is_running()) return tr("Thinking");
  if (analyst.waits_for_review()) return tr("Paused for the review.");
  return analyst.is_paused() ? tr("Paused.") : tr("There is no legal move.");
}

}  // namespace

void draw_engine_panel(Context& ui, const app::Analyst& analyst, const Rect& area) {
  const Region panel("engine", draw_card(ui, area), kNoScrolling);
  draw_analyst_choice(ui, analyst);
  const Region body("lines", ImVec2(0, 0));
  const app::EngineOutput& output = analyst.output();
  if (!engine::can_play(ui.open.position().rules)) {
    hint(ui, tr("Engines play five in a row under freestyle, standard, renju and caro."));
    if (!offer_rule(ui, Rule::Renju)) action_button(ui, ActionId::Rules, msg("Change the rule"));
  } else if (ui.open.is_over()) {
    hint_no_decision(ui);
  } else if (output.failure) {
    warn(ui, as_sentence(output.failure->message));
    if (button(ui, msg("Restart"), {.primary = true})) ui.send(&app::Analyst::toggle);
  } else if (output.report.lines.empty()) {
    hint(ui, why_no_lines(analyst));
  } else {
    draw_fitted(ui, take_strip(ui.px(16)).narrowed(ui.px(4)),
                explain::effort_in_words(output.report), quiet(ui));
    for (const engine::Line& line : output.report.lines)
      draw_candidate(ui, line, &line == output.report.lines.data());
    ImGui::Spacing();
    draw_question(ui, analyst, output);
  }
}

}  // namespace stonelens::ui
