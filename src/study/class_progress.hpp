#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/translation.hpp"
#include "study/page_result.hpp"

/// What students hand in, and the table that a teacher makes of it.
namespace stonelens {

struct TaskProgress {
  std::string id;
  std::string title;
  PageResult result = PageResult::None;

  friend bool operator==(const TaskProgress&, const TaskProgress&) = default;
};

struct LessonProgress {
  std::string id;  ///< The same on every computer.
  std::string title;
  std::vector<TaskProgress> tasks;

  friend bool operator==(const LessonProgress&, const LessonProgress&) = default;
};

struct StudentProgress {
  std::string name;
  std::vector<LessonProgress> lessons;

  friend bool operator==(const StudentProgress&, const StudentProgress&) = default;
};

/// A result that a class's table counts.
struct ResultColumn {
  PageResult result;
  std::string_view field;  ///< In JSON and CSV.
  Message heading;
};

inline constexpr auto kResultColumns = std::to_array<ResultColumn>({
    {PageResult::FirstTry, "first_try", msg("First try")},
    {PageResult::Helped, "helped", msg("With help")},
    {PageResult::Revealed, "revealed", msg("Revealed")},
    {PageResult::Tried, "tried", msg("Unsolved")},
    {PageResult::Earlier, "earlier", msg("Done earlier")},
});

struct ClassRow {
  std::string name;
  std::string file;
  /// By the ids of the lesson and of the task. Tasks that were not begun are left out.
  std::map<std::string, std::map<std::string, PageResult>> results;

  int count(PageResult result) const;
  int count(PageResult result, const std::string& lesson) const;
  PageResult result(const std::string& lesson, const std::string& task) const;
};

struct SkippedFile {
  std::string file;
  std::string cause;
};

class ClassProgress {
 public:
  /// Of two files with one name, one that the other has overtaken is skipped. If each has results
  /// of its own they may be two people's, and both stay.
  void add(const std::string& file, const StudentProgress& student);
  void skip(std::string file, std::string cause);

  /// By name.
  const std::vector<ClassRow>& rows() const { return rows_; }
  /// Those that anyone has begun, with all their tasks and no results.
  std::vector<LessonProgress> lessons() const;
  const std::vector<SkippedFile>& skipped() const { return skipped_; }

 private:
  void add_lesson(const LessonProgress& lesson);

  std::vector<ClassRow> rows_;
  std::vector<LessonProgress> lessons_;
  std::map<std::string, std::size_t> lesson_places_;
  std::vector<SkippedFile> skipped_;
};

}  // namespace stonelens
