#include <csignal>

#include <gtest/gtest.h>

#include "os/fixtures.hpp"
#include "os/process.hpp"

namespace stonelens::os {
namespace {

Process run_script(const std::string& script) {
  return Process::start("/bin/sh", std::vector<std::string>{"-c", script}).value();
}

TEST(Children, AreNoticedAndEndedInTheGroupOrOutOfIt) {
  for (const char* script : {"sleep 600 & echo $!", "setsid sh -c 'sleep 600 & echo $!'"}) {
    Process bystander = run_script("read line");
    pid_t child = 0;
    {
      Process parent = run_script(script);
      child = std::stoi(test::output_of(parent));
      EXPECT_TRUE(parent.is_outlived()) << script;
      EXPECT_EQ(::kill(child, 0), 0);
    }
    EXPECT_EQ(::kill(child, 0), -1) << script;
    EXPECT_FALSE(bystander.exit());
  }
}

TEST(Children, ThatHaveEndedDoNotCount) {
  Process parent = run_script("sleep 0 & wait; cat");
  parent.close_input();
  test::output_of(parent);
  EXPECT_FALSE(parent.is_outlived());
}

}  // namespace
}  // namespace stonelens::os
