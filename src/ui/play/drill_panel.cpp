#include "ui/play/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"

namespace stonelens::ui {
namespace {

std::string drill_headline(const Context& ui, const app::Drill& drill) {
  if (drill.is_finished()) return tr("You know every line.");
  if (drill.is_at_end_of_line())
    return drill.has_missed_line() ? tr("The line ends. It will come back.")
                                   : tr("Right, to the end.");
  if (const auto move = drill.shown_move())
    return tr("Your study has {move}. Play it.", "move"_a = ui.open.voice()(*move));
  return drill.takes_guess() ? tr("Your move") : tr("The study replies.");
}

}  // namespace

void draw_drill_panel(Context& ui, const app::Drill& drill, const Rect& area) {
  const Region panel("drill", draw_card(ui, area).grown(-ui.px(4)), kNoScrolling);
  panel_title(
      ui, tr("DRILL"),
      tr("Your move is the study's first variation. The other side plays all of its own. "
         "A line that you miss comes back, and comes first in the next drill of this file."));
  paragraph(ui, drill_headline(ui, drill), {Font::Heading});
  const bool is_learned =
      drill.is_at_end_of_line() && !drill.is_finished() && !drill.has_missed_line();
  const auto done =
      static_cast<int>(drill.line_count() - drill.lines_left()) + (is_learned ? 1 : 0);
  progress_bar(ui, done, static_cast<int>(drill.line_count()),
               trn("{done} of {n} line", "{done} of {n} lines",
                   static_cast<std::int64_t>(drill.line_count()), "done"_a = done));
  hint(ui, trn("You play {side}, and have missed {n} move.",
               "You play {side}, and have missed {n} moves.", drill.misses(),
               "side"_a = ui.open.voice()(drill.user())));
  if (!drill.is_finished()) {
    if (button(ui, msg("Next line"), {.enabled = drill.is_at_end_of_line(), .primary = true}))
      ui.send(&app::Drill::next_line);
    ImGui::SameLine();
  }
  if (button(ui, msg("Back to the study"), {.primary = drill.is_finished()}))
    ui.send(&app::Drill::leave);
  // A note may name the move that is asked for.
  if (!drill.is_at_end_of_line() && !drill.shown_move()) return;
  const Region note("note", ImVec2(0, 0));
  constexpr std::size_t kLongestNote = 4'000;
  paragraph(
      ui, std::string_view(ui.open.tree().notes(ui.open.cursor()).comment).substr(0, kLongestNote));
}

}  // namespace stonelens::ui
