#pragma once

#include <string>
#include <vector>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

namespace stonelens::explain {

Tone tone_of(ai::Role role);

/// The score of a cell that the heat map shows.
int heat_of(const ai::CellScore& cell, Heat heat);

/// One part of a cell's sum.
struct Summand {
  std::string what;  ///< "run of 3, both ends open". Empty where there is nothing to speak of.
  int value = 0;
  Highlight highlight;
};

/// One line of a cell's arithmetic: a direction, or a matter of the whole point.
struct ArithmeticRow {
  std::string where;
  Summand attack;
  Summand defense;
};

/// The rows add up to the cell's total. A bonus stands on the attack side.
std::vector<ArithmeticRow> arithmetic(const Subject& subject, const ai::CellScore& cell);

/// "attack 100 + defense 5000 = 5100"
std::string sum_in_words(const ai::CellScore& cell);

/// The stones behind every term of the cell that is worth something.
Highlight light_cell(const ai::CellScore& cell, Heat heat = Heat::Total);

/// The stones behind one term, with the imagined stone on its cell.
Highlight light_term(const Subject& subject, const ai::CellScore& cell, const ai::Term& term);

/// "half-open four", "run of 6". Empty for a single stone.
std::string run_in_words(int length, int open_ends);

}  // namespace stonelens::explain
