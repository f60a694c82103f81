#include "ai/built_in.hpp"
#include "app/files/files.hpp"
#include "app/lab/lab.hpp"
#include "app/lab/search_watch.hpp"
#include "base/text.hpp"
#include "explain/wording.hpp"
#include "print/study_voice.hpp"
#include "ui/actions.hpp"
#include "ui/board/render.hpp"
#include "ui/learn/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

/// A picture with a title, and a remark at the title's right.
void draw_course_card(Context& ui, const Rect& rect, const Position& position,
                      explain::Dialect dialect, const std::string& title, const std::string& remark,
                      bool is_done) {
  Rect inside = rect.grown(-ui.px(6));
  draw_close_up(ui, position, dialect, inside.cut_top(inside.width()));
  inside.cut_top(ui.px(4));
  draw_fitted(ui, inside.cut_bottom(ui.px(15)), remark,
              {Font::Tiny, is_done ? ui.theme.tones.chosen : ui.theme.dim});
  if (measure(ui, title, Font::Small, inside.width()).y <= inside.height() + ui.px(2)) {
    draw_text(ui, inside.min, title, {Font::Small}, inside.width());
  } else {
    draw_fitted(ui, inside.cut_top(ui.px(16)), title, {Font::Small});
  }
}

void draw_entry(Context& ui, const app::Learn& learn, const app::CourseEntry& entry, bool is_lesson,
                const Rect& rect) {
  const bool is_open = entry.path == ui.open.document().origin().path;
  if (card_button(ui, entry.path.stem().string(), rect, is_open))
    ui.send(is_open ? app::Command(&app::Learn::set_tab, app::LearnTab::Page)
                    : app::Command(&app::Files::load, {entry.path}));
  const std::size_t done = std::min(learn.pages_done(entry.path).size(), entry.pages);
  const std::string remark =
      explain::filled(is_lesson ? msg("LESSON  {done}/{count}") : msg("PUZZLES  {done}/{count}"),
                      "done"_a = done, "count"_a = entry.pages);
  draw_course_card(ui, rect, entry.picture, entry.dialect, entry.title,
                   done == entry.pages ? remark + " ✓" : remark, done == entry.pages);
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
  hint(ui, tr("Set up a position and make it a page. It will show here as a learner sees it."));
}

void draw_course_heading(Context& ui, const app::Learn& learn) {
  paragraph(ui, tr("Learn how a game AI thinks"), {Font::Display});
  prose(ui,
        tr("The lessons go from the eight lines of tic-tac-toe to winning by fours. In the "
           "puzzles, the solver plays the other side."),
        {Font::Body, ui.theme.dim});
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
  if (!button(ui, msg("Watch this search"), {.tip = tr("In the Lab. Ctrl+5 comes back")})) return;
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
  const Region panel("course", area.narrowed(ui.px(12)));
  if (learn.course() == nullptr) return;
  draw_course_heading(ui, learn);
  ImGui::Spacing();
  const auto& [lessons, puzzles] = *learn.course();
  if (lessons.empty() && puzzles.empty())
    hint(ui, tr("No lessons were found in {folder}.",
                "folder"_a = ui.services.environment.examples_dir.string()));
  draw_card_grid(ui, lessons.size() + puzzles.size(), ui.px(128), ui.px(50),
                 [&](std::size_t index, const Rect& rect) {
                   const app::Course& course = *learn.course();
                   const bool is_lesson = index < course.lessons.size();
                   draw_entry(ui, learn,
                              is_lesson ? course.lessons[index]
                                        : course.puzzles[index - course.lessons.size()],
                              is_lesson, rect);
                 });
}

void PagesPanel::draw(Context& ui, const app::Learn& learn, const Rect& area) {
  const app::Document& document = ui.open.document();
  if (std::exchange(revision_, document.revision()) != document.revision()) positions_.clear();
  const Region panel("pages", area);
  const std::set<std::size_t> done = learn.pages_done(document.origin().path);
  draw_card_grid(
      ui, learn.pages().size(), ui.px(110), ui.px(50), [&](std::size_t number, const Rect& rect) {
        const auto [game, node] = learn.pages()[number];
        const Study& study = document.game(game);
        if (!positions_.contains(number))
          positions_.emplace(number, game_at(study, node).position());
        if (card_button(ui, fmt::format("Page {}", number + 1), rect,
                        number == learn.page_number()))
          ui.send({&app::Learn::go_to_page, number});
        draw_course_card(ui, rect, positions_.at(number), print::voice_for(study.header).dialect(),
                         study.tree.page(node)->title,
                         fmt::format("{}{}", number + 1, done.contains(number) ? " ✓" : ""),
                         done.contains(number));
      });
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
    const bool is_wide = area.width() > ui.px(450);
    if (!page->title.empty()) paragraph(ui, page->title, {is_wide ? Font::Display : Font::Heading});
    ImGui::Spacing();
    if (const std::string& text = ui.open.tree().notes(ui.open.cursor()).comment; !text.empty())
      prose(ui, text, {is_wide ? Font::Large : Font::Body});
    ImGui::Spacing();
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
    ImGui::Spacing();
    fit_to_content(ui, PanelId::Page, area);
  }
  draw_navigation(ui, learn, *number);
}

}  // namespace stonelens::ui
