#include "app/learn/results.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace stonelens::app {

namespace {

/// As Write draws them at random, so that no other lesson has them.
bool is_drawn_id(const std::string& key) {
  constexpr std::size_t kLength = 9;
  return key.size() == kLength && key.starts_with('p') &&
         key.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

/// A lesson that is not shipped, from all the files that hold or held it.
struct OwnLesson {
  std::string title;
  std::vector<std::string> records;
  std::vector<CoursePage> pages;
};

void add_new_pages(std::vector<CoursePage>& pages, const std::vector<CoursePage>& more) {
  std::set<std::string> known;
  for (const CoursePage& page : pages) known.insert(page.key);
  std::ranges::copy_if(more, std::back_inserter(pages),
                       [&](const CoursePage& page) { return !known.contains(page.key); });
}

/// For a lesson whose file is gone.
std::vector<CoursePage> pages_on_record(const Settings& settings, const std::string& lesson) {
  std::vector<CoursePage> pages;
  if (const auto found = settings.page_results.find(lesson); found != settings.page_results.end()) {
    for (const auto& [key, result] : found->second)
      pages.push_back({key, "", result != PageResult::Read});
  }
  return pages;
}

/// By their identity, or by their key where that is not known.
std::map<std::string, OwnLesson> own_lessons_begun(const Settings& settings,
                                                   const std::filesystem::path& examples_dir,
                                                   const std::set<std::string>& keys) {
  std::map<std::string, OwnLesson> lessons;
  for (const std::string& key : keys) {
    CourseEntry entry = load_course_entry(examples_dir / key);
    const auto known = settings.lessons_in_files.find(key);
    if (entry.pages.empty() && known != settings.lessons_in_files.end()) {
      entry.identity = known->second;
      if (!entry.identity.starts_with('\n'))
        entry.title = entry.identity.substr(0, entry.identity.find('\n'));
    }
    OwnLesson& lesson = lessons[entry.identity.empty() ? key : entry.identity];
    if (lesson.pages.empty()) lesson.title = entry.title;
    lesson.records.push_back(key);
    add_new_pages(lesson.pages, entry.pages);
  }
  for (auto& [identity, lesson] : lessons) {
    if (!lesson.pages.empty()) continue;
    for (const std::string& key : lesson.records)
      add_new_pages(lesson.pages, pages_on_record(settings, key));
  }
  return lessons;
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

std::vector<std::string> records_of(const Settings& settings, const std::string& key,
                                    const std::string& identity) {
  std::vector<std::string> records = {key};
  if (!std::filesystem::path(key).has_root_directory()) return records;
  for (const auto& [file, lesson] : settings.lessons_in_files) {
    if (lesson == identity && file != key) records.push_back(file);
  }
  return records;
}

PageResult result_on(const Settings& settings, std::span<const std::string> records,
                     const CoursePage& page) {
  PageResult result = PageResult::None;
  for (const std::string& record : records)
    result = combined(result, result_on(settings, record, page));
  return result;
}

void recognize_lesson(Settings& settings, const std::string& key, const std::string& identity,
                      std::span<const CoursePage> pages) {
  settings.lessons_in_files[key] = identity;
  // An earlier release did not note what a file held.
  for (const auto& record : settings.page_results) {
    const auto has = [&](const CoursePage& page) {
      return is_drawn_id(page.key) && record.second.contains(page.key);
    };
    if (std::ranges::any_of(pages, has)) settings.lessons_in_files.emplace(record.first, identity);
  }
  const std::vector<std::string> records = records_of(settings, key, identity);
  for (const CoursePage& page : pages) {
    if (const PageResult result = result_on(settings, records, page);
        result != result_on(settings, key, page))
      settings.page_results[key][page.key] = result;
  }
}

StudentProgress progress_to_hand_in(const Settings& settings,
                                    const std::filesystem::path& examples_dir) {
  StudentProgress student{std::string(trimmed(settings.student_name))};
  std::set<std::string> others;
  for (const auto& [lesson, pages] : settings.page_results) others.insert(lesson);
  for (const auto& [lesson, pages] : settings.pages_done) others.insert(lesson);
  const auto add = [&](LessonProgress lesson, std::span<const std::string> records,
                       const std::vector<CoursePage>& pages) {
    for (const CoursePage& page : pages) {
      if (page.has_task)
        lesson.tasks.push_back({page.key, page.title, result_on(settings, records, page)});
    }
    student.lessons.push_back(std::move(lesson));
  };
  const Course course = load_course(examples_dir);
  for (const auto* entries : {&course.lessons, &course.puzzles}) {
    for (const CourseEntry& entry : *entries) {
      const std::string key = progress_key(examples_dir, entry.path);
      others.erase(key);
      add({key, entry.title}, {&key, 1}, entry.pages);
    }
  }
  // Each student keeps a teacher's lesson somewhere else, so it goes by its title.
  for (const auto& [identity, own] : own_lessons_begun(settings, examples_dir, others))
    add({own.title, own.title}, own.records, own.pages);
  return student;
}

}  // namespace stonelens::app
