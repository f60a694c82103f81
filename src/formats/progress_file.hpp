#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "study/class_progress.hpp"

/// The file in which a student hands in their progress.
namespace stonelens::formats {

inline constexpr std::size_t kMaxProgressBytes = std::size_t{4} << 20U;
inline constexpr std::size_t kMaxProgressFiles = 10'000;

std::string write_progress(const StudentProgress& student);
Result<StudentProgress> read_progress(std::string_view bytes);

/// Adds a file, or all that a folder and its subfolders hold. What cannot be used is listed as
/// skipped.
void gather_progress(const std::filesystem::path& path, ClassProgress& table,
                     const std::stop_token& stop = {});

}  // namespace stonelens::formats
