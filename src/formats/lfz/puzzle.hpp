#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/input.hpp"

/// The puzzles and positions of lfz084's Renju tool.
namespace stonelens::formats::lfz {

/// Its fields as they are written. An empty one has its usual value.
struct Puzzle {
  std::string stones;
  std::string black_stones;
  std::string white_stones;
  std::string size;
  std::string side;
  std::string rule;
  std::string mode;
  std::string level;
  std::string options;
  std::string title;
  std::string comment;
  std::vector<std::string> labels;  ///< "E12,A"
};

/// A set-up that is one page. An error has no place.
Result<Study> study_of(const Puzzle& puzzle, Input& input);
/// From what follows the `#`: a puzzle, or else moves with a set-up.
Result<Study> study_of_link(std::string_view data, Input& input);

}  // namespace stonelens::formats::lfz
