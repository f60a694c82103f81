#include "engine/bench.hpp"

#include "base/translation.hpp"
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
  return fmt::format(
      "{}\n{}\n", trn("{n} node", "{n} nodes", static_cast<std::int64_t>(result.nodes)),
      tr("{positions} positions to depth {depth} in {time} ms, {speed} nodes a second",
         "positions"_a = result.positions, "depth"_a = depth, "time"_a = time_ms,
         "speed"_a = speed));
}

}  // namespace stonelens::programs
