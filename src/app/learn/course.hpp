#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "app/document.hpp"
#include "explain/voice.hpp"

/// The lessons and puzzles that Learn lists.
namespace stonelens::app {

struct CoursePage {
  std::string key;
  std::string title;
  bool has_task = false;
};

struct CourseEntry {
  std::filesystem::path path;
  std::string title;
  std::vector<CoursePage> pages;
  /// The position of its first page that has a few stones.
  Position picture{RuleSet()};
  explain::Dialect dialect = explain::Dialect::Stones;
  int place = 0;        ///< Lessons are sorted by it.
  std::string problem;  ///< Why it has no pages.
  std::string identity;
};

struct Course {
  std::vector<CourseEntry> lessons;
  std::vector<CourseEntry> puzzles;
  std::vector<CourseEntry> own;
};

/// In reading order.
std::vector<CoursePage> course_pages(const Document& document);
CourseEntry load_course_entry(const std::filesystem::path& file);

/// From the folders `lessons` and `puzzles`, where a file that has no pages is left out, and from
/// the user's own files.
Course load_course(const std::filesystem::path& examples_dir,
                   const std::vector<std::filesystem::path>& own = {});

/// What tells a lesson from others wherever its file is. Its first line is the author's title.
std::string lesson_identity(const Document& document);

/// The title of a lesson or a set of puzzles.
std::string title_of(const Document& document);

}  // namespace stonelens::app
