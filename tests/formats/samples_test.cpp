#include <filesystem>

#include <gmock/gmock.h>

#include "formats/reading.hpp"
#include "support/cases.hpp"

namespace stonelens::test {
namespace {

void expect_as_listed(const formats::Reading& reading, const Row& row) {
  const Study& first = reading.games.front();
  const int side = std::stoi(row.at("size"));
  EXPECT_EQ(reading.format->name, row.at("format"));
  EXPECT_EQ(first.header.rules.size, Size({side, side}));
  EXPECT_EQ(reading.games.size(), std::stoul(row.at("games")));
  EXPECT_EQ(line_of(first), row.at("mainline"));
  if (row.at("notes").find("occupied points") == std::string::npos) {
    EXPECT_EQ(count_moves(first.tree), std::stoul(row.at("nodes")));
  } else {
    EXPECT_LT(count_moves(first.tree), std::stoul(row.at("nodes")));
    EXPECT_THAT(reading.warnings.at(0).message, testing::HasSubstr("occupied"));
  }
}

// The files belong to other people, so they are kept outside the project.
TEST(OtherPeoplesFiles, ReadAsListedAndSurviveOurSaveFormat) {
  const auto samples = source_dir() / ".." / "shared" / "files";
  if (!exists(samples / "MANIFEST.tsv")) GTEST_SKIP() << "there are no samples in " << samples;
  int count = 0;
  for (const auto& folder : {samples, samples / "constructed"}) {
    for (const Row& row : read_table(folder / "MANIFEST.tsv")) {
      SCOPED_TRACE(row.at("file"));
      const auto reading = reading_of(file_bytes(folder / row.at("file")));
      expect_as_listed(reading, row);
      expect_round_trip(reading.games);
      ++count;
    }
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace stonelens::test
