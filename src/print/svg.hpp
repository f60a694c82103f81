#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "print/figure.hpp"

namespace stonelens::print {

/// A whole file that refers to nothing outside itself. `pixels` is the width that it asks for.
std::string to_svg(const Figure& figure, std::optional<int> pixels = {});
std::string svg_file(const Drawing& drawing, std::optional<int> pixels = {});

/// To stand inside a page, where each needs an `id` of its own.
std::string svg_element(const Drawing& drawing, std::string_view id, float width);

}  // namespace stonelens::print
