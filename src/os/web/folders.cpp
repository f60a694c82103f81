#include "os/folders.hpp"

#include "os/language.hpp"

// A page's files are in its memory. Those under /stored are in the browser's storage too.
namespace stonelens::os {

std::filesystem::path home_dir() {
  return "/downloads";
}

std::filesystem::path config_dir() {
  return "/stored/config";
}

std::filesystem::path state_dir() {
  return "/stored/state";
}

std::vector<std::filesystem::path> font_dirs() {
  return {"/fonts"};
}

std::filesystem::path examples_dir() {
  return "/examples";
}

std::filesystem::path languages_dir() {
  return "/languages";
}

}  // namespace stonelens::os
