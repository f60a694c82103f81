#pragma once

#include <span>
#include <string>
#include <string_view>

#include "print/rich_text.hpp"

namespace stonelens::print {

/// Elements for a handout. The ids of the figures start with `id`.
std::string to_html(std::span<const Block> blocks, std::string_view id);
/// What goes inside a block's element.
std::string html_of_spans(const Block& block);

}  // namespace stonelens::print
