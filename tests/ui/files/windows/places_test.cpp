#include <gmock/gmock.h>

#include "os/paths.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

TEST(FileBrowser, ReachesDocumentsAndEveryDrive) {
  Robot robot;
  robot.press(ctrl('O'));
  robot.click("Documents");
  EXPECT_THAT(robot.text(), testing::HasSubstr(os::documents_dir().string()));
  robot.click("Drives");
  for (const auto& drive : os::drives()) EXPECT_TRUE(robot.has("File " + drive.string()));
  robot.click("File C:\\");
  EXPECT_TRUE(robot.has("File Program Files"));
  EXPECT_THAT(robot.clipped(), testing::IsEmpty());
}

}  // namespace
}  // namespace stonelens::test
