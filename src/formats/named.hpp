#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace stonelens::formats {

/// A row of a table of the words that a format has.
template <class Meaning>
struct Named {
  std::string_view name;
  Meaning meaning;
};

template <class Meaning, std::size_t Count>
constexpr std::optional<Meaning> meaning_of(std::string_view name,
                                            const std::array<Named<Meaning>, Count>& table) {
  for (const Named<Meaning>& entry : table) {
    if (entry.name == name) return entry.meaning;
  }
  return std::nullopt;
}

}  // namespace stonelens::formats
