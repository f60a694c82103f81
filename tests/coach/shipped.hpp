#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "coach/exercise.hpp"

namespace stonelens::test {

/// One page of a file in saves/.
struct ShippedPage {
  Page page;
  std::string text;
  coach::Exercise exercise;
};

/// Fails the test on any warning or guess.
std::vector<ShippedPage> shipped_pages(const std::filesystem::path& file);

/// Answers as the solution says, for as long as the task goes on.
coach::Feedback follow_solution(const coach::Exercise& exercise, const solver::Budget& budget);

}  // namespace stonelens::test
