#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/review.hpp"
#include "explain/statement.hpp"
#include "explain/voice.hpp"
#include "study/editor.hpp"

/// A review in words, and as notes and pages for the study.
namespace stonelens::coach {

/// "fine", "mistake", "missed-win" and so on.
std::string_view to_string(Grade grade);

/// "Move 23, Black's h8, missed the five on i9." It lights a line from before the move.
explain::Statement describe(const ReviewedMove& reviewed, const explain::Voice& say);

/// How many turning points there are, and how many of them are proven.
std::string summary_of(const Review& review);
/// The move that decided the game, and each player's faults.
std::string headline_of(const Review& review, const explain::Voice& say);
/// "allowed a VCT; j7 held", for a row that names the move already.
std::string in_short(const ReviewedMove& reviewed, const explain::Voice& say);

/// A comment on each turning point, with the better line and the refutation as variations.
std::vector<Annotation> annotations_of(const Review& review, const explain::Voice& say);

/// Its answers are just the better moves that the review names.
Task task_on_better_move(const ReviewedMove& reviewed, const explain::Voice& say);
/// Asks for what the move should have done. Empty for a move that is no turning point.
std::optional<Page> page_before(const ReviewedMove& reviewed,
                                const explain::Voice& say = explain::Voice());

}  // namespace stonelens::coach
