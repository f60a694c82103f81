#include <gmock/gmock.h>

#include "programs/cli.hpp"

namespace stonelens::test {
namespace {

TEST(Bench, CountsTheSameNodesInEveryRunAndMoreAtMoreDepth) {
  const int nodes = cli("bench --depth 3 --json").object().at("nodes");
  EXPECT_THAT(cli("bench --depth 3").out, testing::StartsWith(std::to_string(nodes) + " nodes\n"));
  EXPECT_GT(cli("bench --depth 4 --json").object().at("nodes"), nodes);
}

}  // namespace
}  // namespace stonelens::test
