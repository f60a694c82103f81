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

/// A comment on each turning point, with the better line and the refutation as variations.
std::vector<Annotation> annotations_of(const Review& review, const explain::Voice& say);

/// Asks for what the move should have done. Only a proven turning point has such a page.
std::optional<Page> page_before(const ReviewedMove& reviewed);

}  // namespace stonelens::coach
