#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "app/state.hpp"

/// Exports that are no study: pictures, tables, handouts and AIs.
namespace stonelens::app {

enum class Printout : std::uint8_t { Png, Svg, Csv, Handout, Recipe };

std::string_view extension_of(Printout printout);

namespace cmd {

/// It is made and written in the background.
struct Print {
  Printout printout;
  std::filesystem::path path;
  void apply(State& state) const;
};

}  // namespace cmd
}  // namespace stonelens::app
