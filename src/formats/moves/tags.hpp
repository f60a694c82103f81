#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "study/game_info.hpp"

namespace stonelens::formats::moves {

/// A line that names one fact of a game.
struct Tag {
  std::string key;  ///< In lower case, without spaces.
  std::string_view value;

  std::optional<InfoField> field() const;
  bool is_size() const { return key == "size" || key == "boardsize" || key == "board"; }
};

/// `[Key "value"]` with any key, or "Key: value" with one that we know.
std::optional<Tag> tag_in(std::string_view line);

}  // namespace stonelens::formats::moves
