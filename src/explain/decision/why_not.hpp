#pragma once

#include <string>
#include <vector>

#include "explain/decision/terms.hpp"
#include "explain/statement.hpp"
#include "explain/subject.hpp"

namespace stonelens::explain {

/// One term of two cells, side by side.
struct ComparedTerm {
  ai::Role role = ai::Role::Attack;
  std::string where;
  Summand asked;
  Summand chosen;
};

struct WhyNot {
  Statement verdict;
  /// The terms in which either cell scores. Empty where scores did not decide.
  std::vector<ComparedTerm> terms;
};

/// Why the AI did not play on a point of the board.
WhyNot why_not(const Subject& subject, Point point);

}  // namespace stonelens::explain
