#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "base/result.hpp"
#include "rules/geometry.hpp"

namespace stonelens::protocol {

/// Stands for the engine's name in the message of a fault, until the name is known. Nothing that an
/// engine says can hold it, once that is `printable`.
inline constexpr std::string_view kEngineName = "\x01";

/// Why an engine gave no move.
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
  /// The message without its subject, "exited with code 3", if it is English. Else all of it.
  std::string words;
  std::optional<Point> move;  ///< The forbidden point of a foul.
  std::string message;

  /// The message, with the engine's name in it.
  Problem naming(std::string_view engine) const;
};

template <class T>
using OrFault = tl::expected<T, Fault>;

tl::unexpected<Fault> fault(Fault::Kind kind, std::string message, std::optional<Point> move = {});

}  // namespace stonelens::protocol
