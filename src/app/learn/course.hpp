#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "app/document.hpp"
#include "explain/voice.hpp"

/// The shipped lessons and puzzles, and how far the learner has come.
namespace stonelens::app {

struct CourseEntry {
  std::filesystem::path path;
  std::string title;
  std::size_t pages = 0;
  /// The position of its first page that has a few stones.
  Position picture{RuleSet()};
  explain::Dialect dialect = explain::Dialect::Stones;
};

struct Course {
  std::vector<CourseEntry> lessons;
  std::vector<CourseEntry> puzzles;
};

/// From the folders `lessons` and `puzzles`. A file that has no pages is left out.
Course load_course(const std::filesystem::path& examples_dir);

/// The title of a lesson or a set of puzzles.
std::string title_of(const Document& document);

/// The name under which a file's progress is remembered. For a shipped file it is the same wherever
/// the program is installed.
std::string progress_key(const std::filesystem::path& examples_dir,
                         const std::filesystem::path& file);

}  // namespace stonelens::app
