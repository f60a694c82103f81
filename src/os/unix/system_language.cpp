#include <cstdlib>

#include "os/language.hpp"

namespace stonelens::os {

/// A page has the browser's language in LANG.
std::string system_language() {
  for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    const std::string choices = value == nullptr ? "" : value;
    if (!choices.empty()) return choices.substr(0, choices.find(':'));
  }
  return "";
}

}  // namespace stonelens::os
