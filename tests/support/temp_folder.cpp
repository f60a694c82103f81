#include "support/temp_folder.hpp"

#include <random>
#include <string>
#include <system_error>

namespace stonelens::test {

TempFolder::TempFolder() {
  std::random_device random;
  do {
    path_ = std::filesystem::temp_directory_path() / ("stonelens-test-" + std::to_string(random()));
  } while (!create_directory(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

}  // namespace stonelens::test
