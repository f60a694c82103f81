#include "os/folders.hpp"

#include "os/desktop/program_path.hpp"
#include "os/paths.hpp"

namespace stonelens::os {

std::filesystem::path examples_dir() {
  return resolved(program_path().parent_path().parent_path() / "share/stonelens/saves");
}

}  // namespace stonelens::os
