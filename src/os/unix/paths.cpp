#include "os/paths.hpp"

namespace stonelens::os {

namespace fs = std::filesystem;

fs::path full_path(const fs::path& path) {
  std::error_code ignored;
  return fs::absolute(path, ignored).lexically_normal();
}

fs::path resolved(const fs::path& path) {
  std::error_code ignored;
  return fs::weakly_canonical(path, ignored);
}

bool is_hidden(const fs::path& path) {
  return path.filename().native().starts_with('.');
}

fs::path documents_dir() {
  return {};
}

std::vector<fs::path> drives() {
  return {};
}

}  // namespace stonelens::os
