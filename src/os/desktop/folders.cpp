#include "os/folders.hpp"

#include "os/desktop/program_path.hpp"
#include "os/language.hpp"
#include "os/paths.hpp"

namespace stonelens::os {

std::filesystem::path examples_dir() {
  return resolved(program_path().parent_path().parent_path() / "share/stonelens/saves");
}

std::filesystem::path languages_dir() {
  return program_path().parent_path().parent_path() / "share/stonelens/languages";
}

}  // namespace stonelens::os
