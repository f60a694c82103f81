#include <algorithm>
#include <cstdlib>

#include <grp.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "os/fixtures.hpp"

namespace stonelens::test {
namespace {

using namespace std::string_view_literals;

constexpr const char* kAccessList = "system.posix_acl_access";
/// The owner, user 7 and the group may read and write.
constexpr auto kSharedWithUser7 =
    "\2\0\0\0\1\0\6\0\xFF\xFF\xFF\xFF\2\0\6\0\7\0\0\0\4\0\6\0\xFF\xFF\xFF\xFF"
    "\x10\0\6\0\xFF\xFF\xFF\xFF\x20\0\0\0\xFF\xFF\xFF\xFF"sv;

bool share(const std::filesystem::path& path, const char* list) {
  return ::setxattr(path.c_str(), list, kSharedWithUser7.data(), kSharedWithUser7.size(), 0) == 0;
}

std::string access_list_of(const std::filesystem::path& path) {
  std::string list(256, 0);
  list.resize(
      std::max<ssize_t>(0, ::getxattr(path.c_str(), kAccessList, list.data(), list.size())));
  return list;
}

TEST_F(Files, KeepTheirAccessListAndGainNone) {
  if (!share(folder.path(), "system.posix_acl_default"))
    GTEST_SKIP() << "this disk has no access lists";
  EXPECT_EQ(write(file, "new"), "written");
  EXPECT_EQ(access_list_of(file), "");
  ASSERT_EQ(::removexattr(folder.path().c_str(), "system.posix_acl_default"), 0);
  ASSERT_TRUE(share(file, kAccessList));
  EXPECT_EQ(write(file, "newer"), "written");
  EXPECT_EQ(access_list_of(file), kSharedWithUser7);
}

TEST_F(Files, KeepTheirGroupWhenAnotherOfItsMembersSaves) {
  constexpr gid_t kClub = 4'321;
  constexpr uid_t kMember = 1'234;
  if (::chown(file.c_str(), kMember + 1, kClub) != 0)
    GTEST_SKIP() << "only root can act as two users";
  ::chmod(file.c_str(), 0660);
  ::chmod(folder.path().c_str(), 0777);
  const auto save_as_member = [&] {
    const bool is_member = ::chdir(folder.path().c_str()) == 0 && ::setgroups(1, &kClub) == 0 &&
                           ::setgid(kMember) == 0 && ::setuid(kMember) == 0;
    std::_Exit(is_member && write(file.filename(), "new") == "written" ? 0 : 1);
  };
  EXPECT_EXIT(save_as_member(), testing::ExitedWithCode(0), "");
  struct stat status = {};
  ASSERT_EQ(::stat(file.c_str(), &status), 0);
  EXPECT_EQ(status.st_uid, kMember);
  EXPECT_EQ(status.st_gid, kClub);
}

}  // namespace
}  // namespace stonelens::test
