#pragma once

#include "coach/tasks/task_handler.hpp"

// The names of an earlier release.
namespace stonelens::coach {
using Examiner = TaskHandler;
inline constexpr const Examiner& kPointsExaminer = kPointsHandler;
inline constexpr const Examiner& kFoulExaminer = kFoulHandler;
inline constexpr const Examiner& kAiMoveExaminer = kAiMoveHandler;
inline constexpr const Examiner& kBranchExaminer = kBranchHandler;
inline constexpr const Examiner& kCutoffExaminer = kCutoffHandler;
inline constexpr const Examiner& kBestMoveExaminer = kBestMoveHandler;
inline constexpr const Examiner& kWinExaminer = kWinHandler;
inline constexpr const Examiner& kDefenseExaminer = kDefenseHandler;
}  // namespace stonelens::coach
