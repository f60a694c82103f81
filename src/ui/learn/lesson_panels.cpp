#include "ai/built_in.hpp"
#include "app/files/files.hpp"
#include "app/lab/lab.hpp"
#include "app/lab/search_watch.hpp"
#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/learn/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_entries(Context& ui, const app::Learn& learn, std::string_view title,
                  const std::vector<app::CourseEntry>& entries) {
  label(ui, title, {Font::Caption, ui.theme.dim});
  if (entries.empty())
    hint(ui, tr("None were found in {folder}.",
                "folder"_a = ui.services.environment.examples_dir.string()));
  for (const app::CourseEntry& entry : entries) {
    const Row line = row(ui, entry.path.stem().string(), ui.px(26),
                         {.selected = entry.path == ui.open.document().origin().path});
    const std::size_t done = std::min(learn.pages_done(entry.path).size(), entry.pages);
    Rect inside = line.rect.narrowed(ui.px(6));
    draw_fitted(ui, inside.cut_right(ui.px(44)),
                done == entry.pages ? "✓" : fmt::format("{}/{}", done, entry.pages),
                {Font::Small, done == entry.pages ? ui.theme.tones.chosen : ui.theme.dim},
                Align::Right);
    draw_fitted(ui, inside, entry.title, {Font::Small});
    if (line.clicked) ui.send({&app::Files::load, {entry.path}});
  }
}

/// The lesson after the open one. With none open, the last that was left unfinished, or the first.
const app::CourseEntry* next_lesson(const Context& ui, const app::Learn& learn) {
  if (learn.course() == nullptr) return nullptr;
  const auto& lessons = learn.course()->lessons;
  const auto open =
      std::ranges::find(lessons, ui.open.document().origin().path, &app::CourseEntry::path);
  if (open != lessons.end()) return open + 1 == lessons.end() ? nullptr : &*(open + 1);
  if (!learn.pages().empty()) return nullptr;
  const auto has_page_left = [&](const app::CourseEntry& lesson) {
    return learn.pages_done(lesson.path).size() < lesson.pages;
  };
  for (const auto& file : ui.settings.recent_files) {
    const auto recent = std::ranges::find(lessons, file, &app::CourseEntry::path);
    if (recent != lessons.end() && has_page_left(*recent)) return &*recent;
  }
  const auto unfinished = std::ranges::find_if(lessons, has_page_left);
  return unfinished == lessons.end() ? nullptr : &*unfinished;
}

void draw_no_page(Context& ui, const app::Learn& learn, std::optional<std::size_t> above) {
  if (!learn.pages().empty()) {
    hint(ui, tr("The position on the board is no page of this lesson."));
    if (button(ui, msg("Back to the page"), {.primary = !learn.is_writing()}))
      ui.send({&app::Learn::go_to_page, above.value_or(0)});
    return;
  }
  if (learn.is_writing()) {
    hint(ui, tr("Set up a position and make it a page. It will show here as a learner sees it."));
    return;
  }
  paragraph(ui, tr("Learn how a game AI thinks"), {Font::Heading});
  prose(ui, tr("The lessons go from the eight lines of tic-tac-toe to winning by fours. In the "
               "puzzles, the solver plays the other side."));
  ImGui::Spacing();
  const app::CourseEntry* lesson = next_lesson(ui, learn);
  if (lesson == nullptr) return;
  const bool is_new =
      lesson == learn.course()->lessons.data() && learn.pages_done(lesson->path).empty();
  if (button(ui, is_new ? msg("Start the course") : msg("Go on with the course"),
             {.primary = true}))
    ui.send({&app::Files::load, {lesson->path}});
}

void draw_heading(Context& ui, const app::Learn& learn, const Page& page, std::size_t number) {
  std::vector<std::string> known;
  if (page.difficulty > 0) known.push_back(tr("level {number}", "number"_a = page.difficulty));
  if (page.task.kind != TaskKind::None &&
      learn.pages_done(ui.open.document().origin().path).contains(number))
    known.push_back(tr("solved"));
  const std::string facts = joined(known, ", ");
  Rect strip = take_strip(ImGui::GetFrameHeight());
  draw_fitted(ui, strip.cut_right(measure(ui, facts, Font::Small).x + ui.px(4)), facts,
              {Font::Small, ui.theme.dim});
  draw_fitted(ui, strip, app::title_of(ui.open.document()), {Font::Caption, ui.theme.dim});
}

/// A page about a search leads to that search's tree.
void offer_search(Context& ui, const app::Learn& learn) {
  const std::string_view name = ui.open.shown_ai()->name;
  const bool prunes = name == ai::kAlphaBeta.name;
  if ((!prunes && name != ai::kMinimax.name) || learn.quiz.is_open()) return;
  if (!button(ui, msg("Watch this search"), {.tip = tr("In the Lab. Ctrl+4 comes back")})) return;
  ui.send({&app::SearchWatch::set_search, {.prunes = prunes}});
  ui.send({&app::Lab::set_tab, app::LabTab::Search});
  ui.send({&app::OpenStudy::set_workspace, app::Workspace::Lab});
}

void draw_navigation(Context& ui, const app::Learn& learn, std::size_t number) {
  const std::size_t count = learn.pages().size();
  const app::CourseEntry* lesson = number + 1 == count ? next_lesson(ui, learn) : nullptr;
  const std::string onward = lesson == nullptr ? tr("Next") : tr("Next lesson");
  if (icon_button(ui, msg("Previous page"), Icon::Previous, {.enabled = number > 0}))
    ui.send({&app::Learn::go_to_page, number - 1});
  ImGui::SameLine(0, ui.px(3));
  if (const auto wanted =
          scrubber(ui, "Page scrubber",
                   tr("page {number} / {count}", "number"_a = number + 1, "count"_a = count),
                   static_cast<int>(number), static_cast<int>(count) - 1,
                   ImGui::GetContentRegionAvail().x - button_width(ui, onward) - ui.px(3)))
    ui.send({&app::Learn::go_to_page, static_cast<std::size_t>(*wanted)});
  ImGui::SameLine(0, ui.px(3));
  if (!button(ui, {"Next page", onward},
              {.enabled = lesson != nullptr || number + 1 < count,
               .primary = !learn.quiz.is_open(),
               .tip = to_string(Chord{Key::PageDown})}))
    return;
  ui.send(lesson == nullptr ? app::Command(&app::Learn::go_to_page, number + 1)
                            : app::Command(&app::Files::load, {lesson->path}));
}

}  // namespace

void draw_course_panel(Context& ui, const app::Learn& learn, const Rect& area) {
  const Region panel("course", draw_card(ui, area));
  if (learn.course() == nullptr) return;
  draw_entries(ui, learn, tr("LESSONS"), learn.course()->lessons);
  ImGui::Spacing();
  draw_entries(ui, learn, tr("PUZZLES"), learn.course()->puzzles);
  ImGui::Spacing();
  hint(ui, tr("Any study with pages is a lesson. Open one, or make your own under Write."));
}

void draw_page_panel(Context& ui, const app::Learn& learn, const Rect& area) {
  const Region panel("page", draw_card(ui, area), kNoScrolling);
  const auto number = learn.page_number();
  const Page* page = ui.open.page();
  if (page == nullptr || !number) {
    draw_no_page(ui, learn, number);
    return;
  }
  draw_heading(ui, learn, *page, *number);
  {
    const IdScope id(static_cast<int>(*number));
    const Region body("text", ImVec2(0, -ImGui::GetFrameHeightWithSpacing()));
    if (!page->title.empty()) paragraph(ui, page->title, {Font::Heading});
    if (const std::string& text = ui.open.tree().notes(ui.open.cursor()).comment; !text.empty())
      prose(ui, text);
    if (learn.quiz.exercise()) {
      ImGui::Separator();
      draw_question(ui, learn);
      // Feedback below a long text must not go unseen.
      const std::string& feedback = learn.quiz.message().text;
      if (std::exchange(ui.view.shown_feedback, feedback) != feedback && !feedback.empty())
        ImGui::SetScrollHereY(1);
    }
    offer_search(ui, learn);
    if (*number + 1 == learn.pages().size() && !learn.quiz.is_open() && !learn.is_writing())
      hint(ui, tr("This is the last page."));
  }
  draw_navigation(ui, learn, *number);
}

}  // namespace stonelens::ui
