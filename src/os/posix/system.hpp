#pragma once

#include <array>
#include <filesystem>
#include <string_view>
#include <vector>

#include <spawn.h>

#include "os/descriptor.hpp"

/// What Linux and macOS do differently. Where a function returns false, `errno` says why.
namespace stonelens::os {

/// From the user's home folder.
struct HomeFolders {
  const char* config;
  const char* state;
  const char* fonts;
};
extern const HomeFolders kHomeFolders;

/// Programs that we start inherit neither end.
bool open_pipe(std::array<int, 2>& ends);
/// Past the drive's own cache too.
bool flush_to_disk(const Descriptor& file);

/// Gives the file the other's access control list, where the system has such.
void copy_access_list(const std::filesystem::path& from, const Descriptor& file);

struct Child {
  pid_t id = 0;
  bool is_running = false;
};

/// Whether what our programs leave behind becomes our child, where the system allows that.
void adopt_orphans(bool adopts);
/// Our children that are in the group, or have the mark in their environment. None if the system
/// cannot tell.
std::vector<Child> children_from(pid_t group, std::string_view mark);

char** environment();
/// To be called once the actions and the attributes are otherwise complete.
void pass_only_standard_streams(posix_spawn_file_actions_t& actions, posix_spawnattr_t& attributes);

}  // namespace stonelens::os
