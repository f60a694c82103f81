#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ai/branch.hpp"
#include "rules/geometry.hpp"

/// What a program outside of ours says of its own move. None of it is checked.
namespace stonelens::ai {

namespace cause {

struct Reported {
  std::string words;
};

}  // namespace cause

namespace step {

struct Reported {
  enum class Kind : std::uint8_t {
    Reason,  ///< In its own words.
    Scores,
    Note,    ///< Ours, on what it reported or left out.
    Output,  ///< What else it wrote, such as its standard error.
    Fault,   ///< Why it gave no move. It is the last step.
  };

  std::string words;
  std::optional<Branch> branch;  ///< If this is where it names its branch.
  Kind kind = Kind::Reason;
  std::vector<Point> points;  ///< Those that its words name.
};

}  // namespace step
}  // namespace stonelens::ai
