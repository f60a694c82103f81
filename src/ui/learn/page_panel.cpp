#include "ui/learn/page_panel.hpp"

#include <fmt/core.h>

#include "ai/built_in.hpp"
#include "app/analysis_commands.hpp"
#include "app/file_commands.hpp"
#include "app/lab_commands.hpp"
#include "app/learn_commands.hpp"
#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/learn/question.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

namespace cmd = app::cmd;

/// The lesson after the open one. With none open, the last that was left unfinished, or the first.
const app::CourseEntry* next_lesson(const app::State& state) {
  const auto& lessons = state.course.lessons;
  const auto open =
      std::ranges::find(lessons, state.document.origin().path, &app::CourseEntry::path);
  if (open != lessons.end()) return open + 1 == lessons.end() ? nullptr : &*(open + 1);
  if (!state.pages.empty()) return nullptr;
  const auto has_page_left = [&](const app::CourseEntry& lesson) {
    return app::pages_done(state, lesson) < lesson.pages;
  };
  for (const auto& file : state.settings.recent_files) {
    const auto recent = std::ranges::find(lessons, file, &app::CourseEntry::path);
    if (recent != lessons.end() && has_page_left(*recent)) return &*recent;
  }
  const auto unfinished = std::ranges::find_if(lessons, has_page_left);
  return unfinished == lessons.end() ? nullptr : &*unfinished;
}

void draw_no_page(Context& ui, std::optional<std::size_t> above) {
  if (!ui.state.pages.empty()) {
    hint(ui, tr("The position on the board is no page of this lesson."));
    if (button(ui, msg("Back to the page"), {.primary = !ui.state.is_writing()}))
      ui.send(cmd::GoToPage{above.value_or(0)});
    return;
  }
  if (ui.state.is_writing()) {
    hint(ui, tr("Set up a position and make it a page. It will show here as a learner sees it."));
    return;
  }
  paragraph(ui, tr("Learn how a game AI thinks"), {Font::Heading});
  prose(
      ui,
      tr("The lessons go from the eight lines of tic-tac-toe to winning by fours. In the puzzles, "
         "the solver plays the other side."));
  ImGui::Spacing();
  if (const app::CourseEntry* lesson = next_lesson(ui.state)) {
    if (button(ui,
               lesson == ui.state.course.lessons.data() && app::pages_done(ui.state, *lesson) == 0
                   ? msg("Start the course")
                   : msg("Go on with the course"),
               {.primary = true}))
      ui.send(cmd::Open{lesson->path});
  }
}

void draw_heading(Context& ui, const Page& page, std::size_t number) {
  std::vector<std::string> known;
  if (page.difficulty > 0) known.push_back(tr("level {number}", "number"_a = page.difficulty));
  if (page.task.kind != TaskKind::None &&
      app::is_page_done(ui.state, ui.state.document.origin().path, number))
    known.push_back(tr("solved"));
  const std::string facts = joined(known, ", ");
  Rect strip = take_strip(ImGui::GetFrameHeight());
  draw_fitted(ui, strip.cut_right(measure(ui, facts, Font::Small).x + ui.px(4)), facts,
              {Font::Small, ui.theme.dim});
  draw_fitted(ui, strip, app::title_of(ui.state.document), {Font::Caption, ui.theme.dim});
}

/// A page about a search leads to that search's tree.
void offer_search(Context& ui) {
  const std::string_view name = ui.state.shown_ai()->name;
  const bool prunes = name == ai::kAlphaBeta.name;
  if ((!prunes && name != ai::kMinimax.name) || ui.state.quiz.is_open()) return;
  if (!button(ui, msg("Watch this search"), {.tip = tr("In the Lab. Ctrl+4 comes back")})) return;
  ui.send(cmd::SetWatchedSearch{{.prunes = prunes}});
  ui.send(cmd::SetLabTab{app::LabTab::Search});
  ui.send(cmd::SetWorkspace{app::Workspace::Lab});
}

void draw_navigation(Context& ui, std::size_t number) {
  const app::State& state = ui.state;
  const std::size_t count = state.pages.size();
  const app::CourseEntry* lesson = number + 1 == count ? next_lesson(state) : nullptr;
  const std::string onward = lesson == nullptr ? tr("Next") : tr("Next lesson");
  if (icon_button(ui, msg("Previous page"), Icon::Previous, {.enabled = number > 0}))
    ui.send(cmd::GoToPage{number - 1});
  ImGui::SameLine(0, ui.px(3));
  if (const auto wanted =
          scrubber(ui, "Page scrubber",
                   tr("page {number} / {count}", "number"_a = number + 1, "count"_a = count),
                   static_cast<int>(number), static_cast<int>(count) - 1,
                   ImGui::GetContentRegionAvail().x - button_width(ui, onward) - ui.px(3)))
    ui.send(cmd::GoToPage{static_cast<std::size_t>(*wanted)});
  ImGui::SameLine(0, ui.px(3));
  if (!button(ui, {"Next page", onward},
              {.enabled = lesson != nullptr || number + 1 < count,
               .primary = !state.quiz.is_open(),
               .tip = to_string(Chord{Key::PageDown})}))
    return;
  ui.send(lesson == nullptr ? app::Command(cmd::GoToPage{number + 1}) : cmd::Open{lesson->path});
}

}  // namespace

void draw_page_panel(Context& ui, const Rect& area) {
  const app::State& state = ui.state;
  const Region panel("page", draw_card(ui, area), kNoScrolling);
  const auto number = app::page_number(state);
  const Page* page = state.page();
  if (page == nullptr || !number) {
    draw_no_page(ui, number);
    return;
  }
  draw_heading(ui, *page, *number);
  {
    const IdScope id(static_cast<int>(*number));
    const Region body("text", ImVec2(0, -ImGui::GetFrameHeightWithSpacing()));
    if (!page->title.empty()) paragraph(ui, page->title, {Font::Heading});
    if (const std::string& text = state.study().tree.notes(state.study().cursor()).comment;
        !text.empty())
      prose(ui, text);
    if (state.quiz.exercise()) {
      ImGui::Separator();
      draw_question(ui);
      // Feedback below a long text must not go unseen.
      if (std::exchange(ui.view.shown_feedback, state.quiz.message().text) !=
              state.quiz.message().text &&
          !state.quiz.message().text.empty())
        ImGui::SetScrollHereY(1);
    }
    offer_search(ui);
    if (*number + 1 == state.pages.size() && !state.quiz.is_open() && !state.is_writing())
      hint(ui, tr("This is the last page."));
  }
  draw_navigation(ui, *number);
}

}  // namespace stonelens::ui
