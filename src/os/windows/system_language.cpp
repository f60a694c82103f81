#include <array>

#include "os/language.hpp"
#include "os/windows/win32.hpp"

namespace stonelens::os {

std::string system_language() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  ::LCIDToLocaleName(::GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
  return to_utf8(name.data());
}

}  // namespace stonelens::os
