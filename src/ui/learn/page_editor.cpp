#include "ui/learn/page_editor.hpp"

#include "app/edit_commands.hpp"
#include "app/learn_commands.hpp"
#include "ui/learn/question.hpp"
#include "ui/panels/ai_choice.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

namespace cmd = app::cmd;

void draw_overlays(Context& ui, Overlays& overlays) {
  for (const auto& [name, field] :
       {std::pair("Scores", &Overlays::scores), std::pair("Lines", &Overlays::lines),
        std::pair("Fouls", &Overlays::fouls), std::pair("Threats", &Overlays::threats),
        std::pair("Numbers", &Overlays::numbers)}) {
    if (field != &Overlays::scores) same_line_if_room(button_width(ui, name, Font::Small));
    if (button(ui, name,
               {.on = overlays.*field,
                .font = Font::Small,
                .tip = "Show this on the page's board",
                .name = std::string("Page ") + name}))
      overlays.*field = !(overlays.*field);
  }
}

void draw_task(Context& ui, Task& task) {
  // In the order of `TaskKind`.
  const std::vector<Choice> kinds = {
      {"No task"},
      {"Find a point that I choose"},
      {"Guess the AI's move"},
      {"Guess the AI's branch"},
      {"Find a best move", "Judged by perfect play, on a small board"},
      {"Guess the first cut-off", "The first move whose search alphabeta cuts short"},
      {"Find the win", "The solver plays the other side"},
      {"Find the defense"},
      {"Spot the foul"}};
  if (const auto picked = dropdown(ui, "Task", kinds, static_cast<std::size_t>(task.kind),
                                   ImGui::GetContentRegionAvail().x))
    task.kind = static_cast<TaskKind>(*picked);
  if (task.kind == TaskKind::None) return;
  draw_quiz_message(ui);
  if (task.kind == TaskKind::Points) {
    hint(ui, task.answers.empty()
                 ? "In Play, click the right points on the board."
                 : "Right: " + ui.state.voice()(task.answers) + ". To play on, add a page.");
  }
  for (const auto& [name, text, empty] : {std::tuple("Question", &task.question, "The usual one"),
                                          std::tuple("If right", &task.if_right, "What to say"),
                                          std::tuple("If wrong", &task.if_wrong, "What to say")}) {
    label(ui, name, {Font::Caption, ui.theme.dim});
    ImGui::SameLine(ui.px(64));
    text_field(ui, name, *text, {.hint = empty});
    if (!ImGui::IsItemActive()) tip(ui, *text);
  }
}

void add_page(Context& ui) {
  ui.send(cmd::AddPage{});
  ui.view.field_to_focus = "Page title";
}

void draw_lesson_title(Context& ui) {
  Header header = ui.state.study().header;
  std::string title(header.info[InfoField::Name]);
  if (!text_field(ui, "Lesson title", title, {.hint = "The lesson's title"})) return;
  header.info.set(InfoField::Name, title);
  ui.send(
      cmd::SetHeader{std::move(header), !ui.state.study().header.info[InfoField::Name].empty()});
}

}  // namespace

void PageEditor::draw_form(Context& ui, const Page& page) {
  const Study& study = ui.state.study();
  // A field keeps its own copy while it has the keyboard, so each page needs fields of its own.
  const IdScope id(static_cast<int>(index_of(study.cursor())));
  Page edited = page;
  text_field(ui, "Page title", edited.title, {.hint = "The page's title"});
  caption(ui, "Text");
  if (auto text = text_.draw(ui, "Page text", study.tree.notes(study.cursor()).comment,
                             {ImGui::GetContentRegionAvail().x, ui.px(120)},
                             std::exchange(ui.view.wants_comment, false)))
    ui.send(cmd::SetComment{std::move(*text)});
  label(ui, "The page's AI", {Font::Caption, ui.theme.dim});
  same_line_at_right(ui.px(150));
  if (const auto* picked = choose_ai(ui, "Page AI", *ui.state.shown_ai(), ui.px(150)))
    edited.ai = picked->name;
  caption(ui, "On its board");
  draw_overlays(ui, edited.overlays);
  draw_task(ui, edited.task);
  if (edited != page) ui.send(cmd::SetPage{std::move(edited)});
}

void PageEditor::draw(Context& ui, const Rect& area) {
  const Region panel("page editor", draw_card(ui, area), kNoScrolling);
  const Page* page = ui.state.page();
  {
    const Region body("form", ImVec2(0, -ImGui::GetFrameHeightWithSpacing()));
    draw_lesson_title(ui);
    if (page == nullptr) {
      hint(ui,
           "Play or edit until the board shows what you want. A lesson is an ordinary study: save "
           "it, or export it as a handout.");
      if (button(ui, "Make this position a page", {.primary = true, .name = "Add a page"}))
        add_page(ui);
      return;
    }
    draw_form(ui, *page);
  }
  if (button(ui, "Next page, same stones",
             {.tip = "For another position, play on and make that a page", .name = "Add a page"}))
    add_page(ui);
  same_line_at_right(button_width(ui, "Remove"));
  if (button(ui, "Remove",
             {.tip = "The position and its text stay in the study", .name = "Remove page"}))
    ui.send(cmd::SetPage{});
}

}  // namespace stonelens::ui
