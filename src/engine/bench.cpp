#include "engine/bench.hpp"

#include <array>
#include <sstream>

#include "engine/engine.hpp"
#include "rules/notation.hpp"

namespace stonelens::engine {
namespace {

struct Case {
  Rule rule;
  int side;
  const char* moves;
};

constexpr std::array kCases = {
    Case{Rule::Freestyle, 15, "f7 g11 i10 j8 g8 h9 h10"},
    Case{Rule::Freestyle, 15, "b13 b14 c14 e12 e14 b12 d11"},
    Case{Rule::Freestyle, 15, "d8 c8 e12 e11 b9 c9 f11 g10 i10 d10 f12 f10 c10 d11 g9 d12 d13 b8"},
    Case{Rule::Freestyle, 20, "j12 i11 h14 j15 m13"},
    Case{Rule::Standard, 15, "g7 h6 i4 g5 k7 i3 i5 h7"},
    Case{Rule::Renju, 15, "f3 d5 e4 d6 f5"},
    Case{Rule::Renju, 15, "g9 h12 i12 f10 g10 h10 j13"},
    Case{Rule::Renju, 15, "h8 h9 j10 i9 g9 i7"},
    Case{Rule::Caro, 15, "j6 i5 l5 j4 g4 i6"},
};

Position position_of(const Case& each) {
  Position position({each.rule, {each.side, each.side}});
  std::istringstream moves(each.moves);
  for (std::string move; moves >> move; position.turn = opponent(position.turn)) {
    position.board.set(parse_point(move, position.rules.size).value(), stone_of(position.turn));
  }
  return position;
}

}  // namespace

BenchResult run_bench(int depth) {
  BenchResult result{.positions = kCases.size()};
  for (const Case& each : kCases) {
    prepare(each.rule);
    const auto start = std::chrono::steady_clock::now();
    result.nodes += Engine().search(position_of(each), {.depth = depth}).nodes;
    result.time +=
        std::chrono::ceil<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
  }
  return result;
}

}  // namespace stonelens::engine
