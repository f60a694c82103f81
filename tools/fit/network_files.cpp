#include "fit/network_files.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fit/weight_files.hpp"
#include "os/files.hpp"

namespace stonelens::fit {
namespace {

using engine::NetworkKind;

constexpr std::array<std::string_view, engine::kNetworkKinds.size()> kNetworkFiles = {
    "freestyle_network.cpp", "standard_network.cpp", "caro_network.cpp", "renju_black_network.cpp",
    "renju_white_network.cpp"};
constexpr std::array<std::string_view, engine::kNetworkKinds.size()> kNetworkNames = {
    "Freestyle", "Standard", "Caro", "RenjuBlack", "RenjuWhite"};

}  // namespace

std::string_view file_name(NetworkKind kind) {
  return kNetworkFiles[static_cast<std::size_t>(kind)];
}

std::string to_source(const engine::NetworkWeights& weights, NetworkKind kind) {
  std::string text = fmt::format(
      "// Written by stonelens-fit; see docs/engine.md. The rows are those of engine::rows.\n\n"
      "#include \"engine/network_weights.hpp\"\n\n// clang-format off\n"
      "const stonelens::engine::NetworkWeights stonelens::engine::k{}Network = {{\n",
      kNetworkNames[static_cast<std::size_t>(kind)]);
  for (std::size_t i = 0; i < weights.size(); i += engine::kLanes) {
    text += fmt::format("{},\n", fmt::join(std::span(weights).subspan(i, engine::kLanes), ","));
  }
  return text + "};\n";
}

Result<engine::NetworkWeights> read_network(const std::filesystem::path& folder, NetworkKind kind) {
  const std::filesystem::path file = folder / file_name(kind);
  engine::NetworkWeights weights{};
  const auto numbers = os::read_file(file).and_then(
      [&](std::string_view source) { return numbers_in(source, weights.size()); });
  if (!numbers) return at_fault(file, numbers.error());
  std::ranges::copy(*numbers, weights.begin());
  return weights;
}

Result<void> write_network(const engine::NetworkWeights& weights,
                           const std::filesystem::path& folder, NetworkKind kind) {
  const std::filesystem::path file = folder / file_name(kind);
  const auto written = os::write_file_atomically(file, to_source(weights, kind));
  if (!written) return at_fault(file, written.error());
  return {};
}

}  // namespace stonelens::fit
