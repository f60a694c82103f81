#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coach/review.hpp"
#include "os/cores.hpp"
#include "programs/position_input.hpp"

namespace stonelens::programs {

struct ReviewRequest {
  std::vector<std::string> files;
  PositionFlags reading;
  coach::ReviewOptions options{.threads = os::core_count()};
  std::optional<std::string> out;
};

Result<std::string> review(const ReviewRequest& request, bool json);

}  // namespace stonelens::programs
