#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include <tl/expected.hpp>

namespace stonelens {

/// A place in a text. Both numbers start at 1, and columns count characters.
struct TextPlace {
  int line = 1;
  int column = 1;

  friend bool operator==(const TextPlace&, const TextPlace&) = default;
};

/// A place in a binary file, from 0.
struct BytePlace {
  std::size_t offset = 0;

  friend bool operator==(const BytePlace&, const BytePlace&) = default;
};

using Place = std::variant<std::monostate, TextPlace, BytePlace>;

/// An error or a warning that a user can cause. The message starts in lower case and has no period.
struct Problem {
  std::string message;
  Place place;

  friend bool operator==(const Problem&, const Problem&) = default;
};

template <class T>
using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> fail(std::string message, Place place = {}) {
  return tl::unexpected<Problem>(Problem{std::move(message), place});
}

inline tl::unexpected<Problem> fail(Problem problem) {
  return tl::unexpected<Problem>(std::move(problem));
}

/// "line 3, column 7: the message"
std::string to_string(const Problem& problem);

}  // namespace stonelens
