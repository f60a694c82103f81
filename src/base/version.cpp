#include "base/version.hpp"

namespace stonelens {

std::string_view version() {
  return STONELENS_VERSION;
}

}  // namespace stonelens
