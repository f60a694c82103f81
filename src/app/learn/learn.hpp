#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "app/learn/course.hpp"
#include "app/learn/quiz.hpp"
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

  void set_tab(LearnTab tab);
  void go_to_page(std::size_t number);
  /// What the learner guesses on each position before the panels show it, or `None`.
  void set_prediction(TaskKind kind);
  /// The layout for a projector, in which each decision starts at its first step.
  void toggle_presentation() { is_presenting_ = !is_presenting_; }

  /// At the cursor. Empty makes it a plain position again.
  void set_page(std::optional<Page> page);
  /// Makes the position a page; if it is one, starts the next with the same stones.
  void add_page();
  /// Makes a puzzle of the position before each turning point.
  void add_puzzles(const coach::Review& review);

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
  /// The pages of the file that were read or solved.
  std::set<std::size_t> pages_done(const std::filesystem::path& file) const;

  Quiz quiz;

 private:
  std::optional<coach::Exercise> exercise(bool is_watching_search) const;
  void open_course();

  std::uint64_t document_ = 0;
  std::uint64_t paged_revision_ = 0;
  std::vector<PageRef> pages_;
  LearnTab tab_ = LearnTab::Page;
  TaskKind prediction_ = TaskKind::None;
  bool is_presenting_ = false;
  Query<std::filesystem::path, Course> course_;
};

}  // namespace stonelens::app
