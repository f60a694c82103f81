#include "app/edit/editing.hpp"
#include "base/text.hpp"
#include "explain/game/game_words.hpp"
#include "ui/actions.hpp"
#include "ui/edit/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

std::string headline(const Context& ui) {
  const GameInfo& info = ui.open.study().header.info;
  std::vector<std::string> parts;
  if (!info[InfoField::BlackPlayer].empty() || !info[InfoField::WhitePlayer].empty()) {
    parts.push_back(tr("{black} vs {white}", "black"_a = info[InfoField::BlackPlayer],
                       "white"_a = info[InfoField::WhitePlayer]));
  } else if (!info[InfoField::Name].empty()) {
    parts.emplace_back(info[InfoField::Name]);
  }
  const Opening* opening =
      ui.open.position().rules.connect == kFive ? find_opening(ui.open.game()) : nullptr;
  if (opening != nullptr) parts.push_back(explain::in_words(*opening));
  return joined(parts, "  ·  ");
}

/// With what a right-click on the move shown would offer.
void draw_moves_title(Context& ui) {
  const std::array buttons = {std::pair(ActionId::Promote, msg("Main line")),
                              std::pair(ActionId::DeleteBranch, msg("Delete"))};
  float width = 0;
  for (const auto& [id, text] : buttons)
    width += button_width(ui, text.text(), Font::Small) + ui.px(3);
  panel_title(ui, tr("MOVES"), tr("A variation starts where you go back and play another move."));
  ImGui::SameLine(0, ui.px(10));
  wide_label(ui, ImGui::GetContentRegionAvail().x > ui.px(400) ? headline(ui) : "", width,
             quiet(ui));
  for (const auto& [id, text] : buttons) {
    ImGui::SameLine(0, ui.px(3));
    action_button(ui, id, text, {.flat = true, .font = Font::Small});
  }
}

}  // namespace

void StudyPanel::draw_note(Context& ui) {
  const Study& study = ui.open.study();
  const std::string& comment = study.tree.notes(study.cursor()).comment;
  const std::pair here(ui.open.document().identity(), study.cursor());
  // ImGui gives a field the keyboard a frame or two after it is asked to.
  constexpr int kFramesToFocus = 3;
  if (editing_ != here || (frames_editing_ > kFramesToFocus && !editor_.is_active()))
    editing_.reset();
  const Rect box = Rect::at(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail());
  // A field that is still scrolled out of sight cannot take the keyboard.
  if (box.height() < 1 || !ImGui::IsRectVisible(box.min, box.max)) return;
  if (!editing_ && ui.view.field_to_focus == "Note") {
    editing_ = here;
    frames_editing_ = 0;
    editor_ = {};
  }
  if (editing_) {
    ++frames_editing_;
    if (auto text = editor_.draw(ui, "Note", comment, box.size()))
      ui.send({&app::Editing::set_comment, *text});
    return;
  }
  ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, ui.theme.sunken, ui.px(4));
  ui.record("Note", box, Probe::Kind::Field);
  const Region region("note", box.grown(-ui.px(4)).narrowed(ui.px(4)));
  if (comment.empty()) {
    paragraph(ui, tr("Click to write a note on this position."), {Font::Small, ui.theme.faint});
  } else {
    paragraph(ui, comment);
  }
  if (is_mouse_in(
          Rect::at(box.min, box.size() - ImVec2(ImGui::GetStyle().ScrollbarSize + ui.px(8), 0)))) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
        box.contains(ImGui::GetIO().MouseClickedPos[0]) && !ImGui::IsAnyItemActive())
      ui.view.field_to_focus = "Note";
  }
}

void StudyPanel::draw_moves(Context& ui, const app::Review& review) {
  if (const std::string text = headline(ui);
      !text.empty() && ui.open.workspace() != app::Workspace::Analyze)
    draw_fitted(ui, take_strip(ui.px(16)), text, {Font::Small, ui.theme.dim});
  // A note that is there, or is being written, gets more room than the place to click for one.
  const bool has_note = editing_ || !ui.open.tree().notes(ui.open.cursor()).comment.empty();
  const float room = ImGui::GetContentRegionAvail().y;
  tree_.draw(ui, review, has_note ? room * 0.5F : room - ui.px(32));
  // The page's form has the same text.
  if (ui.open.page() == nullptr) draw_note(ui);
}

void StudyPanel::draw(Context& ui, const app::Explain& explain, const app::Review& review,
                      const Rect& area) {
  StudyTab& tab = ui.view.tab;
  // A question that was closed gives the panel back to the moves.
  const bool has_chosen_point = ui.open.chosen_point().has_value();
  if (std::exchange(had_chosen_point_, has_chosen_point) && !has_chosen_point &&
      tab == StudyTab::Why)
    tab = StudyTab::Moves;

  const Region panel("study", draw_card(ui, area), kNoScrolling);
  if (ui.open.workspace() == app::Workspace::Analyze) {
    draw_moves_title(ui);
    draw_moves(ui, review);
    return;
  }
  const std::vector<Label> pages = {msg("MOVES"), msg("WHY"), msg("THREATS"), msg("COMPARE")};
  if (const auto picked = tabs(ui, pages, static_cast<std::size_t>(tab)))
    tab = static_cast<StudyTab>(*picked);
  const Region body(pages[static_cast<std::size_t>(tab)].name.c_str(), ImVec2(0, 0),
                    tab == StudyTab::Moves ? kNoScrolling : 0);
  if (!explain.known().move && (tab == StudyTab::Why || tab == StudyTab::Compare)) {
    hint(ui, tr("This would give the move away. It shows at the last step."));
    return;
  }
  switch (tab) {
    case StudyTab::Moves: draw_moves(ui, review); break;
    case StudyTab::Why: why_.draw(ui, explain); break;
    case StudyTab::Threats: draw_threats_tab(ui, explain); break;
    case StudyTab::Compare: draw_compare_tab(ui, explain); break;
  }
}

}  // namespace stonelens::ui
