#pragma once

#include <optional>
#include <string>

#include "coach/review.hpp"

/// A review as JSON, so that it outlasts a restart.
namespace stonelens::app {

std::string review_to_text(const coach::Review& review, const Study& study, NodeId end);

/// With the end of its line. Empty unless the text is a review of moves that the study has.
std::optional<std::pair<coach::Review, NodeId>> review_from_text(std::string_view text,
                                                                 const Study& study);

}  // namespace stonelens::app
