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

/// The whole course, and any other lesson that was begun. It reads their files.
StudentProgress progress_to_hand_in(const Settings& settings,
                                    const std::filesystem::path& examples_dir);

}  // namespace stonelens::app
