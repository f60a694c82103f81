#pragma once

#include <string>

#include "study/class_progress.hpp"

namespace stonelens::print {

/// A row for each student: the counts of all results, and then those of each lesson.
std::string class_csv(const ClassProgress& table);

}  // namespace stonelens::print
