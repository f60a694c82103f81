#include "programs/cli/bench.hpp"

#include <fmt/core.h>

#include "engine/bench.hpp"
#include "programs/cli/output.hpp"

namespace stonelens::programs {

std::string bench(int depth, bool as_json) {
  const engine::BenchResult result = engine::run_bench(depth);
  const auto time_ms = result.time.count() / 1000;
  const std::uint64_t speed = result.nodes * 1'000'000 / result.time.count();
  if (as_json) {
    return to_text({{"positions", result.positions},
                    {"depth", depth},
                    {"nodes", result.nodes},
                    {"time_ms", time_ms},
                    {"nodes_per_second", speed}});
  }
  return fmt::format("{} nodes\n{} positions to depth {} in {} ms, {} nodes a second\n",
                     result.nodes, result.positions, depth, time_ms, speed);
}

}  // namespace stonelens::programs
