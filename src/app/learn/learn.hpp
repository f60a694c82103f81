#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/learn/course.hpp"
#include "app/learn/quiz.hpp"
#include "app/learn/results.hpp"
#include "app/part.hpp"
#include "coach/review.hpp"

namespace stonelens::app {

enum class LearnTab : std::uint8_t { Course, Page, Ai, Write };

/// Lessons, puzzles and predictions: the pages, the question, and how far the learner has come.
class Learn : Part {
 public:
  Learn(Services& services, OpenStudy& open);

  /// A document with pages opens in Learn, on the first that is not done. This may move the cursor,
  /// so it comes before any part follows the position.
  void greet_document();
  /// A search that is being watched asks its own questions.
  void follow(bool is_watching_search);

  /// After a change of language.
  void forget_words();
  void set_tab(LearnTab tab);
  void go_to_page(std::size_t number);
  /// What the learner guesses on each position before the panels show it, or `None`.
  void set_prediction(TaskKind kind);
  /// The layout for a projector, in which each decision starts at its first step.
  void toggle_presentation();

  /// At the cursor. Empty makes it a plain position again.
  void set_page(std::optional<Page> page);
  /// Makes the position a page; if it is one, starts the next with the same stones.
  void add_page();
  /// Brings the nearest page above the cursor to this position.
  void bring_page();
  void set_title(const std::string& title);
  /// Starts a last page on an empty board of its own.
  void add_game(const RuleSet& rules);
  void move_page(std::size_t from, std::size_t to);
  /// Makes a puzzle of the position before each turning point.
  void add_puzzles(const coach::Review& review);

  /// Lists a file in the course. A browser keeps a copy of it.
  void add_own_lesson(const std::filesystem::path& file);
  void remove_own_lesson(const std::filesystem::path& file);

  /// The class's table takes the place of the course's list.
  void show_class(bool is_shown) { shows_class_ = is_shown; }
  /// A student's progress, or a folder of those.
  void add_to_class(const std::filesystem::path& path);
  void stop_reading_class() { class_.stop(); }
  void clear_class() { class_.clear(); }

  /// A study with no pages has only the course to show, or a page to write.
  LearnTab tab() const {
    return pages_.empty() && tab_ != LearnTab::Write ? LearnTab::Course : tab_;
  }
  TaskKind prediction() const { return prediction_; }
  bool is_presenting() const { return is_presenting_ && open().workspace() != Workspace::Home; }
  bool is_writing() const {
    return open().workspace() == Workspace::Learn && tab_ == LearnTab::Write;
  }
  /// On a page as a learner, whose moves are answers and never change the study.
  bool is_learning() const { return open().page() != nullptr && !is_writing(); }

  const std::vector<PageRef>& pages() const { return pages_; }
  /// The page at the cursor, or else the nearest one above it.
  std::optional<std::size_t> page_number() const;
  /// Null until it has been read, which Learn's first showing starts.
  const Course* course() const { return course_.output(); }
  /// On each page of a lesson of the course, and of the open one.
  std::vector<PageResult> results(const CourseEntry& lesson) const;
  std::vector<PageResult> results() const;

  bool shows_class() const {
    return shows_class_ && open().workspace() == Workspace::Learn && tab() == LearnTab::Course;
  }
  const ClassProgress& class_progress() const;
  bool is_reading_class() const { return class_.is_running(); }

  Quiz quiz;

 private:
  /// The examples' folder, the user's own lessons, and how often the list was come back to.
  using CourseFiles = std::tuple<std::filesystem::path, std::vector<std::filesystem::path>, int>;

  std::optional<coach::Exercise> exercise(bool is_watching_search) const;
  void open_course();
  void follow_course();
  void follow_file();
  void record_result();
  /// `None` unless the window shows what a page's task asks for, outside Learn.
  PageResult result_of_looking(const CoursePage& page) const;
  std::vector<PageResult> results_on(const std::filesystem::path& file, const std::string& identity,
                                     const std::vector<CoursePage>& pages) const;

  std::uint64_t document_ = 0;
  std::uint64_t paged_revision_ = 0;
  std::vector<PageRef> pages_;
  std::vector<CoursePage> course_pages_;
  /// As the file has it, and that file.
  std::string identity_;
  Origin identified_;
  /// The id of the page that New board made, until another page is added.
  std::string boards_first_page_;
  LearnTab tab_ = LearnTab::Page;
  TaskKind prediction_ = TaskKind::None;
  bool is_presenting_ = false;
  bool shows_class_ = false;
  bool shows_list_ = false;
  int list_visits_ = 0;
  Query<CourseFiles, Course> course_;
  /// Gives the file to list.
  Query<std::pair<std::filesystem::path, std::filesystem::path>, Result<std::filesystem::path>>
      adding_;
  Query<std::pair<ClassProgress, std::filesystem::path>, ClassProgress> class_;
};

}  // namespace stonelens::app
