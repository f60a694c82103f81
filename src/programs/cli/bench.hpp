#pragma once

#include <string>

namespace stonelens::programs {

/// `bench`: the engine's nodes and speed on its fixed positions.
std::string bench(int depth, bool as_json);

}  // namespace stonelens::programs
