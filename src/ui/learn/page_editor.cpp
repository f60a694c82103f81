#include "app/edit/editing.hpp"
#include "ui/explain/panels.hpp"
#include "ui/learn/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

void draw_overlays(Context& ui, Overlays& overlays) {
  for (const auto& [name, field] :
       {std::pair(msg("Scores"), &Overlays::scores), std::pair(msg("Lines"), &Overlays::lines),
        std::pair(msg("Fouls"), &Overlays::fouls), std::pair(msg("Threats"), &Overlays::threats),
        std::pair(msg("Numbers"), &Overlays::numbers)}) {
    if (field != &Overlays::scores) same_line_if_room(button_width(ui, name.text(), Font::Small));
    bool& on = overlays.*field;
    if (button(ui, {"Page " + Label(name).name, name.text()},
               {.on = on, .font = Font::Small, .tip = tr("Show this on the page's board")}))
      on = !on;
  }
}

void draw_option_fields(Context& ui, std::vector<TaskOption>& options) {
  hint(ui, tr("Click a letter to mark its option as right."));
  for (std::size_t i = 0; i < options.size(); ++i) {
    const std::string letter(1, static_cast<char>('A' + i));
    const IdScope id(letter);
    if (button(ui, {"Right " + letter, letter},
               {.primary = options[i].is_right, .tip = tr("Whether this option is right")}))
      options[i].is_right = !options[i].is_right;
    ImGui::SameLine(ui.px(30));
    text_field(ui, ("Text of " + letter).c_str(), options[i].text,
               {.width = -ImGui::GetFrameHeightWithSpacing()});
    ImGui::SameLine(0, ui.px(3));
    if (icon_button(ui, {"Remove " + letter, tr("Remove this option")}, Icon::Close,
                    {.flat = true})) {
      options.erase(options.begin() + static_cast<std::ptrdiff_t>(i));
      return;
    }
  }
  if (button(ui, msg("Add an option"), {.enabled = options.size() < kMostOptions}))
    options.emplace_back();
}

void draw_labeled_field(Context& ui, Message name, std::string& text, Message if_empty) {
  label(ui, name.text(), {Font::Caption, ui.theme.dim});
  ImGui::SameLine(std::max(ui.px(64), ImGui::GetItemRectSize().x + ui.px(6)));
  text_field(ui, Label(name).name.c_str(), text, {.hint = tr(if_empty).c_str()});
  if (!ImGui::IsItemActive()) tip(ui, text);
}

void draw_task(Context& ui, const app::Learn& learn, Task& task) {
  // In the order of `TaskKind`.
  const std::vector<Choice> kinds = {
      {msg("No task")},
      {msg("Find a point that I choose")},
      {msg("Guess the AI's move")},
      {msg("Guess the AI's branch")},
      {msg("Find a best move"), tr("Judged by perfect play, on a small board")},
      {msg("Guess the first cut-off"), tr("The move under which alphabeta makes it")},
      {msg("Find the win"), tr("The solver plays the other side")},
      {msg("Find the defense")},
      {msg("Spot the foul")},
      {msg("Find a good move"), tr("One that I choose, or any that the engine finds as good")},
      {msg("Give a number")},
      {msg("Multiple choice")}};
  if (const auto picked = dropdown(ui, "Task", kinds, static_cast<std::size_t>(task.kind),
                                   ImGui::GetContentRegionAvail().x)) {
    task.kind = static_cast<TaskKind>(*picked);
    if (task.kind == TaskKind::Choice && task.options.empty()) task.options.resize(2);
  }
  if (task.kind == TaskKind::None) return;
  draw_labeled_field(ui, msg("Question"), task.question, msg("The usual one"));
  if (task.kind == TaskKind::Number) {
    text_field(ui, "Right number", task.number,
               {.hint = tr("Such as 8, 2/3 or 58.5% +- 0.5").c_str()});
  }
  if (task.kind == TaskKind::Choice) draw_option_fields(ui, task.options);
  draw_quiz_message(ui, learn);
  if (stores_answers(task.kind))
    hint(ui, task.answers.empty() ? tr("Under Move, click the right points on the board.")
                                  : tr("Right: {points}. To play on, add a page.",
                                       "points"_a = ui.open.voice()(task.answers)));
  draw_labeled_field(ui, msg("If right"), task.if_right, msg("What to say"));
  draw_labeled_field(ui, msg("If wrong"), task.if_wrong, msg("What to say"));
}

void add_page(Context& ui) {
  ui.send(&app::Learn::add_page);
  ui.view.field_to_focus = "Page title";
}

void draw_lesson_title(Context& ui) {
  std::string title(ui.open.document().game(0).header.info[InfoField::Name]);
  if (text_field(ui, "Lesson title", title, {.hint = tr("The lesson's title").c_str()}))
    ui.send({&app::Learn::set_title, title});
}

void draw_page_offers(Context& ui, const app::Learn& learn) {
  hint(ui, tr("Play or edit until the board shows what you want. A lesson is an ordinary "
              "study: save it, or export it as a handout."));
  if (button(ui, {"Add a page", tr("Make this position a page")}, {.primary = true})) add_page(ui);
  const auto above = learn.page_number();
  if (above && button(ui, {"Bring page", tr("Move page {number} here", "number"_a = *above + 1)},
                      {.tip = tr("With its text and its task")}))
    ui.send(&app::Learn::bring_page);
}

}  // namespace

void PageEditor::draw_form(Context& ui, const app::Learn& learn, const Page& page) {
  const Study& study = ui.open.study();
  // A field keeps its own copy while it has the keyboard, so each page needs fields of its own.
  const IdScope game(static_cast<int>(ui.open.document().game_index()));
  const IdScope id(static_cast<int>(index_of(study.cursor())));
  Page edited = page;
  text_field(ui, "Page title", edited.title, {.hint = tr("The page's title").c_str()});
  label(ui, tr("Text"), {Font::Caption, ui.theme.dim});
  same_line_at_right(measure(ui, tr("Markdown"), Font::Small).x + 1);
  label(ui, tr("Markdown"), quiet(ui));
  tip(ui, tr("# Heading\n**bold**, *italic*, `code`\n- item\n1. item\nh8, 1-2-3 and `5` light the "
             "board\n[a link](#lab/search)\n\n```board A caption\nX O .\n. X .\n. . *\n```"));
  if (auto text = text_.draw(ui, "Page text", study.tree.notes(study.cursor()).comment,
                             {ImGui::GetContentRegionAvail().x,
                              std::max(ui.px(120), ImGui::GetWindowHeight() - ui.px(400))}))
    ui.send({&app::Editing::set_comment, *text});
  label(ui, tr("The page's AI"), {Font::Caption, ui.theme.dim});
  same_line_at_right(ui.px(150));
  if (const auto picked = choose_ai(ui, "Page AI", *ui.open.shown_ai(), ui.px(150)))
    edited.ai = *picked;
  caption(ui, tr("On its board"));
  draw_overlays(ui, edited.overlays);
  draw_task(ui, learn, edited.task);
  if (edited != page) ui.send({&app::Learn::set_page, edited});
}

void PageEditor::draw(Context& ui, const app::Learn& learn, const Rect& area) {
  const Region panel("page editor", draw_card(ui, area), kNoScrolling);
  const Page* page = ui.open.page();
  {
    const Region body("form", ImVec2(0, -ImGui::GetFrameHeightWithSpacing()));
    draw_lesson_title(ui);
    if (page == nullptr) {
      draw_page_offers(ui, learn);
      return;
    }
    draw_form(ui, learn, *page);
  }
  if (button(ui, {"Add a page", tr("Next page, same stones")},
             {.tip = tr("For another position, play on and make that a page")}))
    add_page(ui);
  if (right_button(ui, {"Remove page", tr("Remove")},
                   {.tip = tr("The position and its text stay in the study")}))
    ui.send({&app::Learn::set_page, {}});
}

}  // namespace stonelens::ui
