#include <gmock/gmock.h>

#include "programs/cli.hpp"
#include "support/cases.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

TEST(MemoryCommand, ImportsAndExportsAndNamesABadFile) {
  const TempFolder folder;
  const auto word = [](const std::filesystem::path& path) { return " '" + path.string() + "'"; };
  const std::string first = "memory --json --store" + word(folder / "first");
  const nlohmann::json made =
      cli(first + word(data_file("store/rapfi.db")) + " --out" + word(folder / "x.db")).object();
  EXPECT_GT(made["imported"], 0);
  EXPECT_EQ(made["exported"], made["imported"]);
  EXPECT_EQ(cli("memory --json --store" + word(folder / "second") + word(folder / "x.db"))
                .object()["claims"],
            made["imported"]);

  const Answer refused = cli(first + " in", "(;B[hh])");
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.err, testing::HasSubstr("in: byte 0: this is no database of Yixin"));
}

}  // namespace
}  // namespace stonelens::test
