#include "ui/lab/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"

namespace stonelens::ui {

void TrialPanel::draw(Context& ui, const app::Trials& trials, const Rect& area) {
  const Region panel("trial", draw_card(ui, area), kNoScrolling);
  if (const auto picked = tabs(ui, {msg("AUDIT"), msg("MATCH")}, shows_match_ ? 1 : 0))
    shows_match_ = *picked == 1;
  if (shows_match_) {
    match_.draw(ui, trials);
  } else {
    draw_audit_tab(ui, trials);
  }
}

}  // namespace stonelens::ui
