#pragma once

#include <string>
#include <string_view>

namespace stonelens::formats {

/// "2024-05-01" for "1 May 2024", "2024.5.1" and the like. It stops at what is certain, so
/// "01/05/2024" gives "2024", and a text without a year nothing.
std::string iso_date(std::string_view text);

}  // namespace stonelens::formats
