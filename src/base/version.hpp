#pragma once

#include <string_view>

namespace stonelens {

std::string_view version();

}  // namespace stonelens
