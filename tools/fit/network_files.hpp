#pragma once

#include <filesystem>
#include <string>

#include "base/result.hpp"
#include "engine/model.hpp"

/// The generated sources of the networks in `src/engine/fitted`.
namespace stonelens::fit {

std::string to_source(const engine::NetworkWeights& weights, engine::NetworkKind kind);
std::string_view file_name(engine::NetworkKind kind);

Result<engine::NetworkWeights> read_network(const std::filesystem::path& folder,
                                            engine::NetworkKind kind);
Result<void> write_network(const engine::NetworkWeights& weights,
                           const std::filesystem::path& folder, engine::NetworkKind kind);

}  // namespace stonelens::fit
