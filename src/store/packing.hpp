#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/report.hpp"
#include "rules/identity.hpp"
#include "solver/proof.hpp"

/// Keys, lines and proofs as the store's bytes. A change here is a new version of the schema.
/// Points are packed in the key's orientation, and unpacking gives nothing for damaged bytes.
namespace stonelens::store {

using Key = std::string;

Key pack(const PositionKey& key);
std::optional<Position> unpack_position(std::string_view key);

std::string pack(std::span<const engine::Line> lines, const PositionIdentity& identity);
std::optional<std::vector<engine::Line>> unpack_lines(std::string_view bytes,
                                                      const Position& position, Symmetry to_key);

std::string pack(const solver::Proof& proof, const PositionIdentity& identity);
/// It is safe to verify, and no more.
std::optional<solver::Proof> unpack_proof(std::string_view bytes, const Position& position,
                                          Symmetry to_key);

}  // namespace stonelens::store
