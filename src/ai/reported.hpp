#pragma once

#include <optional>
#include <string>

#include "ai/branch.hpp"

/// What a program outside of ours says of its own move. None of it is checked.
namespace stonelens::ai {

namespace cause {

struct Reported {
  std::string words;
};

}  // namespace cause

namespace step {

struct Reported {
  std::string words;
  std::optional<Branch> branch;  ///< If this is where it names its branch.
};

}  // namespace step
}  // namespace stonelens::ai
