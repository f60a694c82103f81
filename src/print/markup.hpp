#pragma once

#include <string>
#include <string_view>

namespace stonelens::print {

/// Any bytes as text of XML or HTML, in an element or an attribute. Broken UTF-8, control
/// characters other than tab and line feed, and what XML forbids become U+FFFD.
std::string escaped(std::string_view text);

}  // namespace stonelens::print
