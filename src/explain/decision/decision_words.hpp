#pragma once

#include <vector>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

namespace stonelens::explain {

/// One plain sentence about the move.
Statement summarize(const Subject& subject);

/// One statement for each step of the decision, lighting just what that step looks at.
std::vector<Statement> describe_steps(const Subject& subject);

}  // namespace stonelens::explain
