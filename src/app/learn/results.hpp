#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "app/learn/course.hpp"
#include "app/settings/settings.hpp"
#include "study/class_progress.hpp"

/// How far the learner has come.
namespace stonelens::app {

/// The name under which a file's progress is remembered. For a shipped file it is the same wherever
/// the program is installed.
std::string progress_key(const std::filesystem::path& examples_dir,
                         const std::filesystem::path& file);

/// Earlier releases kept page numbers. Those still hold, since such a page has its number as its
/// key.
PageResult result_on(const Settings& settings, const std::string& lesson, const CoursePage& page);

/// The keys of this file and of each other that held the same lesson.
std::vector<std::string> records_of(const Settings& settings, const std::string& key,
                                    const std::string& identity);
PageResult result_on(const Settings& settings, std::span<const std::string> records,
                     const CoursePage& page);

/// Notes which lesson a file of the user's holds, and gives it the results from its other copies.
void recognize_lesson(Settings& settings, const std::string& key, const std::string& identity,
                      std::span<const CoursePage> pages);

/// The whole course, and any other lesson that was begun. It reads their files.
StudentProgress progress_to_hand_in(const Settings& settings,
                                    const std::filesystem::path& examples_dir);

}  // namespace stonelens::app
