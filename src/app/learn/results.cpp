#include "app/learn/results.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace stonelens::app {

namespace {

/// For a lesson whose file is gone.
std::vector<CoursePage> pages_on_record(const Settings& settings, const std::string& lesson) {
  std::vector<CoursePage> pages;
  if (const auto found = settings.page_results.find(lesson); found != settings.page_results.end()) {
    for (const auto& [key, result] : found->second)
      pages.push_back({key, "", result != PageResult::Read});
  }
  return pages;
}

}  // namespace

std::string progress_key(const std::filesystem::path& examples_dir,
                         const std::filesystem::path& file) {
  const std::filesystem::path inside = file.lexically_relative(examples_dir);
  const bool is_shipped = !inside.empty() && *inside.begin() != "..";
  return (is_shipped ? inside : file).generic_string();
}

PageResult result_on(const Settings& settings, const std::string& lesson, const CoursePage& page) {
  const auto done = settings.pages_done.find(lesson);
  const auto number = parse_integer<std::size_t>(page.key);
  if (number && done != settings.pages_done.end() && done->second.contains(*number - 1))
    return page.has_task ? PageResult::Earlier : PageResult::Read;
  const auto results = settings.page_results.find(lesson);
  if (results == settings.page_results.end() || !results->second.contains(page.key))
    return PageResult::None;
  const PageResult result = results->second.at(page.key);
  // The page has got its task since.
  return result == PageResult::Read && page.has_task ? PageResult::None : result;
}

StudentProgress progress_to_hand_in(const Settings& settings,
                                    const std::filesystem::path& examples_dir) {
  StudentProgress student{std::string(trimmed(settings.student_name))};
  std::set<std::string> others;
  for (const auto& [lesson, pages] : settings.page_results) others.insert(lesson);
  for (const auto& [lesson, pages] : settings.pages_done) others.insert(lesson);
  const auto add = [&](const CourseEntry& entry, const std::string& key, const std::string& id) {
    LessonProgress lesson{id, entry.title};
    for (const CoursePage& page :
         entry.pages.empty() ? pages_on_record(settings, key) : entry.pages) {
      if (page.has_task)
        lesson.tasks.push_back({page.key, page.title, result_on(settings, key, page)});
    }
    student.lessons.push_back(std::move(lesson));
  };
  const Course course = load_course(examples_dir);
  for (const auto* entries : {&course.lessons, &course.puzzles}) {
    for (const CourseEntry& entry : *entries) {
      const std::string key = progress_key(examples_dir, entry.path);
      others.erase(key);
      add(entry, key, key);
    }
  }
  // Each student keeps a teacher's lesson somewhere else, so it goes by its title.
  for (const std::string& key : others) {
    const CourseEntry entry = load_course_entry(examples_dir / key);
    add(entry, key, entry.title);
  }
  return student;
}

}  // namespace stonelens::app
