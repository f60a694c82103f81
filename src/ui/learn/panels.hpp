#pragma once

#include "app/learn/learn.hpp"
#include "ui/context.hpp"
#include "ui/learn/rich_text_view.hpp"
#include "ui/widgets/text_input.hpp"

/// The panels of Learn, and of predicting in the other workspaces.
namespace stonelens::ui {

/// The lesson's page or the puzzle that is on the board.
class PagePanel {
 public:
  void draw(Context& ui, const app::Learn& learn, const Rect& area);

 private:
  void draw_task(Context& ui, const app::Learn& learn);

  RichTextView text_;
  /// The answer to a `Number` task, and the document's view in which it was typed.
  std::string number_;
  std::uint64_t view_ = 0;
};

/// The lessons and puzzles, with the learner's progress.
void draw_course_panel(Context& ui, const app::Learn& learn, const Rect& area);
/// The table of the progress that students handed in.
void draw_class_panel(Context& ui, const app::Learn& learn, const Rect& area);

/// The lesson after the open one. With none open, the last that was left unfinished, or the first.
const app::CourseEntry* next_lesson(const Context& ui, const app::Learn& learn);

/// Such as "✓ first try". Empty for `None`.
std::string result_in_words(PageResult result);
Color color_of(const Context& ui, PageResult result);
/// A stripe for each page or task.
void draw_results(Context& ui, const Rect& rect, std::span<const PageResult> results);

/// A picture of each page of the open lesson.
class PagesPanel {
 public:
  void draw(Context& ui, const app::Learn& learn, const Rect& area);

 private:
  std::uint64_t revision_ = 0;
  std::map<std::size_t, Position> positions_;
};

/// The pages for their author to pick, reorder and add to.
void draw_page_list(Context& ui, const app::Learn& learn, const Rect& area);

/// The form on which a teacher writes a page.
class PageEditor {
 public:
  void draw(Context& ui, const app::Learn& learn, const Rect& area);

 private:
  void draw_form(Context& ui, const app::Learn& learn, const Page& page);

  TextArea text_;
};

/// The last feedback, hint or answer.
void draw_quiz_message(Context& ui, const app::Learn& learn);

/// The open question with its feedback, and the buttons for a hint and the answer.
/// `draw_input` adds what a task is answered with, if that is not the board.
void draw_question(
    Context& ui, const app::Learn& learn, const std::function<void()>& draw_input = [] {});

/// In place of the panels, until the learner has guessed.
void draw_prediction_panel(Context& ui, const app::Learn& learn, const Rect& area);
/// Above the panels, afterward.
void draw_prediction_result(Context& ui, const app::Learn& learn, const Rect& area);

}  // namespace stonelens::ui
