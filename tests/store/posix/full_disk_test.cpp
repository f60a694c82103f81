#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "store/store.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

TEST(FullDisk, KeepsWhatTheStoreHadAndGoesOnWhenThereIsRoom) {
  const TempFolder folder;
  store::Store memory(folder / store::kFileName);
  const std::vector<store::KeyedClaim> small = {{"a", {}}};
  const std::vector<store::KeyedClaim> large = {{"b", {}},
                                                {"c", {.text = std::string(900'000, 'x')}}};
  ASSERT_TRUE(memory.keep(small));

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{200'000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const Result<void> refused = memory.keep(large);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::ignore = std::signal(SIGXFSZ, handler);

  ASSERT_FALSE(refused);
  EXPECT_THAT(refused.error().message, testing::HasSubstr("the disk is full"));
  EXPECT_EQ(memory.contents().value().claims, 1);
  EXPECT_TRUE(memory.keep(large));
}

}  // namespace
}  // namespace stonelens::test
