#include "explain/game/game_words.hpp"
#include "ui/actions.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_side(Context& ui, const std::vector<Threat>& threats, Side side) {
  const Position& position = ui.open.position();
  const explain::Voice say = ui.open.voice();
  const Color color = side == position.turn ? ui.theme.tones.attack : ui.theme.tones.defense;
  const IdScope id(static_cast<int>(side));
  caption(ui, side == position.turn ? tr("{side}, to move", "side"_a = say(side)) : say(side),
          color);
  if (std::ranges::count(threats, side, &Threat::side) == 0)
    hint(ui, tr("Has no threat, and no move would make one."));
  std::optional<ThreatKind> group;
  for (const Threat& threat : threats) {
    if (threat.side != side) continue;
    const explain::Statement statement = explain::describe(threat, position, say);
    if (!threat.move) {
      statement_row(ui, fmt::format("Threat {}", &threat - threats.data()), statement);
      continue;
    }
    if (std::exchange(group, threat.kind) != threat.kind) {
      const std::string text = tr("Could make: {threat}", "threat"_a = say(threat.kind));
      const ImVec2 size = measure(ui, text, Font::Small);
      ImGui::Dummy({size.x + ui.px(4), ImGui::GetFrameHeight()});
      draw_prose(ui,
                 ImGui::GetItemRectMin() + ImVec2(ui.px(4), (ImGui::GetFrameHeight() - size.y) / 2),
                 text, {Font::Small, ui.theme.dim}, size.x + 1);
    }
    point_chip(ui, *threat.move, statement.highlight, color);
  }
}

}  // namespace

void draw_threats_tab(Context& ui, const app::Explain& explain) {
  if (explain.insight() == nullptr) return;
  const Side turn = ui.open.position().turn;
  draw_side(ui, explain.insight()->threats, turn);
  ImGui::Spacing();
  draw_side(ui, explain.insight()->threats, opponent(turn));
  ImGui::Separator();
  action_button(ui, ActionId::ShowThreats, msg("Show on the board"), {.font = Font::Small});
  hint(ui, tr("There a tag gives the length that a move would make: b is broken, s is straight, "
              "and 4-3 is a four-three."));
}

}  // namespace stonelens::ui
