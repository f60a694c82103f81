#include "ui/edit/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"

namespace stonelens::ui {

void StudyPanel::draw(Context& ui, const app::Explain& explain, const Rect& area) {
  StudyTab& tab = ui.view.tab;
  // A question that was closed gives the panel back to the moves.
  const bool has_chosen_point = ui.open.chosen_point().has_value();
  if (std::exchange(had_chosen_point_, has_chosen_point) && !has_chosen_point &&
      tab == StudyTab::Why)
    tab = StudyTab::Moves;

  const Region panel("study", draw_card(ui, area), kNoScrolling);
  const std::vector<Label> pages = {msg("MOVES"), msg("WHY"), msg("THREATS"), msg("COMPARE")};
  if (const auto picked = tabs(ui, pages, static_cast<std::size_t>(tab)))
    tab = static_cast<StudyTab>(*picked);
  const Region body(pages[static_cast<std::size_t>(tab)].name.c_str(), ImVec2(0, 0),
                    tab == StudyTab::Moves ? kNoScrolling : 0);
  switch (tab) {
    case StudyTab::Moves: moves_.draw(ui); break;
    case StudyTab::Why: why_.draw(ui, explain); break;
    case StudyTab::Threats: draw_threats_tab(ui, explain); break;
    case StudyTab::Compare: draw_compare_tab(ui, explain); break;
  }
}

}  // namespace stonelens::ui
