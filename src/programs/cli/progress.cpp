#include "programs/cli/commands.hpp"

namespace stonelens::programs {

Result<std::string> progress(const Request& /*request*/) {
  return std::string();
}

}  // namespace stonelens::programs
