#pragma once

#include "base/result.hpp"

namespace stonelens::os {

/// An `errno` value in plain words.
tl::unexpected<Problem> fail_with(int error);

}  // namespace stonelens::os
