#pragma once

#include <string>

#include "explain/subject.hpp"
#include "programs/cli/output.hpp"

/// What `explain` adds for `minimax` and `alphabeta`. For other AIs each gives nothing.
namespace stonelens::programs {

/// `nodes`, `depth`, `value` and the other counts.
Json search_fields(const explain::Subject& subject);

/// Every event of the decision's search, in words.
std::vector<std::string> search_events(const explain::Subject& subject);

}  // namespace stonelens::programs
