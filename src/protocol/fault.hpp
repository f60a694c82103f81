#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include <tl/expected.hpp>

#include "rules/geometry.hpp"

namespace stonelens::protocol {

/// Why another engine gave no move.
struct Fault {
  enum class Kind : std::uint8_t {
    NoStart,
    Crash,
    Silence,
    Flood,
    Refusal,
    IllegalMove,
    Foul,
    Stop
  };

  Kind kind = Kind::NoStart;
  std::string words;          ///< To follow the engine's name: "exited with code 3".
  std::optional<Point> move;  ///< The forbidden point of a foul.
};

template <class T>
using OrFault = tl::expected<T, Fault>;

inline tl::unexpected<Fault> fault(Fault::Kind kind, std::string words,
                                   std::optional<Point> move = {}) {
  return tl::unexpected<Fault>(Fault{kind, std::move(words), move});
}

}  // namespace stonelens::protocol
