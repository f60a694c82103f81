#include "fit/weight_files.hpp"

#include <charconv>
#include <vector>

#include <fmt/core.h>

#include "os/files.hpp"

namespace stonelens::fit {
namespace {

namespace layout = engine::layout;
using engine::kLineShapes;
using engine::LineShape;
using engine::Owner;

constexpr std::array<std::string_view, kMovers> kFiles = {"freestyle.cpp", "renju_black.cpp",
                                                          "renju_white.cpp"};
constexpr std::array<std::string_view, kMovers> kNames = {"Freestyle", "RenjuBlack", "RenjuWhite"};
constexpr std::array<std::string_view, 4> kSituationNames = {"Calm", "Attacking", "Pressed",
                                                             "Threatened"};

/// Writes one situation's weights in the order of `layout`.
class Writer {
 public:
  explicit Writer(const engine::SituationWeights& weights) : weights_(weights) {}

  std::string text() {
    row(1, "tempo");
    block("Value of the mover's points");
    block("Value of the opponent's points");
    block("Order, by the mover's shapes");
    block("Order, by the opponent's shapes");
    text_ += "// Order, by the best shape of the mover (row) and of the opponent (column)\n";
    for (int i = 0; i < kLineShapes; ++i) row(kLineShapes, to_string(static_cast<LineShape>(i)));
    for (const std::string_view whose : {"mover", "opponent"}) {
      text_ += fmt::format("// Order, by the offsets from the {}'s last move\n", whose);
      for (int i = 0; i <= layout::kFar; ++i) row(i + 1, fmt::format("{} away", i));
    }
    return text_;
  }

 private:
  void block(std::string_view title) {
    text_ += fmt::format("// {}\n", title);
    row(kLineShapes, "each line");
    for (int i = 0; i < kLineShapes; ++i) row(i + 1, to_string(static_cast<LineShape>(i)));
  }

  void row(int count, std::string_view name) {
    for (int i = 0; i < count; ++i) text_ += fmt::format("{:4},", weights_[next_++]);
    text_ += fmt::format("  // {}\n", name);
  }

  const engine::SituationWeights& weights_;
  std::size_t next_ = 0;
  std::string text_;
};

}  // namespace

tl::unexpected<Problem> at_fault(const std::filesystem::path& file, const Problem& problem) {
  return fail(fmt::format("{}: {}", file.string(), problem.message));
}

engine::Model model_of(const AllWeights& weights, Rule rule) {
  return engine::Model({weights[static_cast<std::size_t>(mover_of(rule, Side::Black))],
                        weights[static_cast<std::size_t>(mover_of(rule, Side::White))]});
}

std::string to_source(const engine::Weights& weights, Mover mover) {
  std::string text = fmt::format(
      "// Written by stonelens-fit; see docs/engine.md. Columns are shapes in the order of the "
      "rows,\n// and a triangle holds the weight of each two shapes that cross on a point.\n\n"
      "#include \"engine/weights.hpp\"\n\n// clang-format off\n"
      "const stonelens::engine::Weights stonelens::engine::k{}Weights = {{{{\n",
      kNames[static_cast<std::size_t>(mover)]);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    text += fmt::format("{{  // {}\n{}}},\n", kSituationNames[i], Writer(weights[i]).text());
  }
  return text + "}};\n";
}

Result<std::vector<std::int16_t>> numbers_in(std::string_view source, std::size_t count) {
  std::vector<std::int16_t> numbers;
  for (std::size_t at = 0; at < source.size();) {
    std::int16_t number = 0;
    const auto [end, error] = std::from_chars(&source[at], source.data() + source.size(), number);
    if (error == std::errc{}) {
      numbers.push_back(number);
      at = static_cast<std::size_t>(end - source.data());
    } else {
      at = source.substr(at).starts_with("//") ? source.find('\n', at) : at + 1;
    }
  }
  if (numbers.size() != count) {
    return fail(fmt::format("there are {} weights instead of {}", numbers.size(), count));
  }
  return numbers;
}

Result<engine::Weights> from_source(std::string_view source) {
  engine::Weights weights{};
  return numbers_in(source, weights.size() * layout::kCount).map([&](const auto& numbers) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      weights[i / layout::kCount][i % layout::kCount] = numbers[i];
    }
    return weights;
  });
}

Result<AllWeights> read_weights(const std::filesystem::path& folder) {
  constexpr std::size_t kLargest = std::size_t{1} << 20U;
  AllWeights all{};
  for (std::size_t i = 0; i < kMovers; ++i) {
    const auto weights = os::read_file(folder / kFiles[i], kLargest).and_then(from_source);
    if (!weights) return at_fault(folder / kFiles[i], weights.error());
    all[i] = *weights;
  }
  return all;
}

Result<void> write_weights(const AllWeights& weights, const std::filesystem::path& folder) {
  for (std::size_t i = 0; i < kMovers; ++i) {
    const auto written =
        os::write_file_atomically(folder / kFiles[i], to_source(weights[i], static_cast<Mover>(i)));
    if (!written) return at_fault(folder / kFiles[i], written.error());
  }
  return {};
}

}  // namespace stonelens::fit
