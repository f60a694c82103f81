#include <gtest/gtest.h>

#include "formats/reading.hpp"
#include "support/posix/scarce_memory.hpp"

namespace stonelens::test {
namespace {

TEST(LittleMemory, GivesAMessageThatNamesTheCause) {
  if (!ScarceMemory::is_possible()) GTEST_SKIP() << "a sanitizer holds the memory";
  const std::string mebibyte = sample("mebibyte-of-zeros.gz");
  const std::string nodes = "(;SZ[15]" + repeated(";", 20'000'000) + ")";
  const ScarceMemory scarce;
  EXPECT_EQ(error_of(repeated(mebibyte, 513)),
            "unpacked, the file has more than 512 MiB, which is the limit");
  EXPECT_EQ(error_of(repeated(mebibyte, 300)), "there is too little memory to unpack the file");
  EXPECT_EQ(error_of(nodes), "there is too little memory to read it");
}

}  // namespace
}  // namespace stonelens::test
