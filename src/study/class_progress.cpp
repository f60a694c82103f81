#include "study/class_progress.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace stonelens {

namespace {

/// Whether `later` can be the same student's progress at the same or a later time.
bool has_overtaken(const ClassRow& later, const ClassRow& earlier) {
  for (const auto& [lesson, tasks] : earlier.results) {
    for (const auto& [task, result] : tasks) {
      const PageResult now = later.result(lesson, task);
      if (combined(result, now) != now) return false;
    }
  }
  return true;
}

}  // namespace

int ClassRow::count(PageResult result) const {
  int total = 0;
  for (const auto& [lesson, tasks] : results) total += count(result, lesson);
  return total;
}

int ClassRow::count(PageResult result, const std::string& lesson) const {
  const auto tasks = results.find(lesson);
  if (tasks == results.end()) return 0;
  return static_cast<int>(std::ranges::count_if(
      tasks->second, [&](const auto& task) { return task.second == result; }));
}

PageResult ClassRow::result(const std::string& lesson, const std::string& task) const {
  const auto tasks = results.find(lesson);
  if (tasks == results.end()) return PageResult::None;
  const auto found = tasks->second.find(task);
  return found == tasks->second.end() ? PageResult::None : found->second;
}

void ClassProgress::add_lesson(const LessonProgress& lesson) {
  const auto [place, is_new] = lesson_places_.try_emplace(lesson.id, lessons_.size());
  if (is_new) lessons_.push_back({lesson.id, lesson.title});
  std::vector<TaskProgress>& tasks = lessons_[place->second].tasks;
  std::set<std::string> known;
  for (const TaskProgress& task : tasks) known.insert(task.id);
  for (const TaskProgress& task : lesson.tasks) {
    if (known.insert(task.id).second) tasks.push_back({task.id, task.title});
  }
}

void ClassProgress::add(const std::string& file, const StudentProgress& student) {
  ClassRow row{student.name, file};
  for (const LessonProgress& lesson : student.lessons) {
    for (const TaskProgress& task : lesson.tasks) {
      if (task.result != PageResult::None) row.results[lesson.id].emplace(task.id, task.result);
    }
  }
  const auto skip_for = [this](const ClassRow& skipped, const ClassRow& kept) {
    skip(skipped.file, skipped.results == kept.results
                           ? tr("it is a duplicate of {file}", "file"_a = kept.file)
                           : tr("{file} has later progress of {name}", "file"_a = kept.file,
                                "name"_a = kept.name));
  };
  const auto sort_key = [](const ClassRow& each) { return lowercase(each.name); };
  const std::string key = sort_key(row);
  auto other = std::ranges::lower_bound(rows_, key, {}, sort_key);
  while (other != rows_.end() && sort_key(*other) == key) {
    if (has_overtaken(*other, row)) {
      skip_for(row, *other);
      return;
    }
    if (has_overtaken(row, *other)) {
      skip_for(*other, row);
      other = rows_.erase(other);
    } else {
      ++other;
    }
  }
  rows_.insert(other, std::move(row));
  for (const LessonProgress& lesson : student.lessons) add_lesson(lesson);
}

void ClassProgress::skip(std::string file, std::string cause) {
  skipped_.push_back({std::move(file), std::move(cause)});
}

std::vector<LessonProgress> ClassProgress::lessons() const {
  std::set<std::string_view> begun;
  for (const ClassRow& row : rows_) {
    for (const auto& [lesson, tasks] : row.results) begun.insert(lesson);
  }
  std::vector<LessonProgress> lessons;
  std::ranges::copy_if(lessons_, std::back_inserter(lessons),
                       [&](const LessonProgress& lesson) { return begun.contains(lesson.id); });
  return lessons;
}

}  // namespace stonelens
