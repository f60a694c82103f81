#pragma once

#include <string>
#include <string_view>

#include "explain/subject.hpp"

namespace stonelens::print {

/// A table after RFC 4180, with a row for each empty cell: its scores, and the terms that they are
/// the sums of. `ai` is the name of the AI that decided.
std::string scores_csv(const explain::Subject& subject, std::string_view ai);

/// A text as one field. If a spreadsheet would run it as a formula, it gets a "'" in front.
std::string csv_field(std::string_view text);

}  // namespace stonelens::print
