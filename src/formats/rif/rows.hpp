#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/input.hpp"

namespace stonelens::formats::rif {

/// An element of one of the database's tables, such as a player or a game.
struct Row {
  std::string name;
  std::string_view where;
  /// Its attributes and the texts of its children. All names are in lower case.
  std::vector<std::pair<std::string, std::string>> fields;

  /// Empty if there is no such field.
  std::string_view operator[](std::string_view field) const;
};

using RowHandler = std::function<Result<void>(const Row&)>;

/// Streams the XML, so that memory holds one row and the reading can be cancelled. After a fault it
/// warns, and goes on at the next game.
Result<void> read_rows(Input& input, const RowHandler& handle);

}  // namespace stonelens::formats::rif
