#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "engine/model.hpp"

/// The generated sources in `src/engine/fitted`. They are read too, to try weights without a build.
namespace stonelens::fit {

/// Who has weights of their own.
enum class Mover : std::uint8_t { Freestyle, RenjuBlack, RenjuWhite };

inline constexpr std::size_t kMovers = 3;

using AllWeights = std::array<engine::Weights, kMovers>;

constexpr Mover mover_of(Rule rule, Side side) {
  if (rule != Rule::Renju && rule != Rule::Casual) return Mover::Freestyle;
  return side == Side::Black ? Mover::RenjuBlack : Mover::RenjuWhite;
}

engine::Model model_of(const AllWeights& weights, Rule rule);

std::string to_source(const engine::Weights& weights, Mover mover);
/// The numbers outside comments, which must be so many.
Result<std::vector<std::int16_t>> numbers_in(std::string_view source, std::size_t count);
tl::unexpected<Problem> at_fault(const std::filesystem::path& file, const Problem& problem);

Result<engine::Weights> from_source(std::string_view source);

Result<AllWeights> read_weights(const std::filesystem::path& folder);
Result<void> write_weights(const AllWeights& weights, const std::filesystem::path& folder);

}  // namespace stonelens::fit
