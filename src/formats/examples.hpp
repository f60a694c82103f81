#pragma once

#include <filesystem>
#include <vector>

#include "study/study.hpp"

namespace stonelens::formats {

/// If the games are from a lesson, puzzle set or example that came with the program, puts their
/// texts into the present language. Those of any other file stay as their author wrote them.
void translate_if_shipped(std::vector<Study>& games, const std::filesystem::path& file);

}  // namespace stonelens::formats
