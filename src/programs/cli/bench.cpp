

#include "engine/bench.hpp"

#include <fmt/core.h>

#include "programs/cli/commands.hpp"
#include "programs/cli/output.hpp"

namespace stonelens::programs {

Result<std::string> bench(const Request& request) {
  const int depth = request.bench_depth;
  const engine::BenchResult result = engine::run_bench(depth);
  const auto time_ms = result.time.count() / 1000;
  const std::uint64_t speed = result.nodes * 1'000'000 / result.time.count();
  if (request.json) {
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
