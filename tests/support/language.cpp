#include "support/language.hpp"

#include "base/catalog.hpp"
#include "os/language.hpp"
#include "support/cases.hpp"

namespace stonelens::test {

PseudoLanguage::PseudoLanguage() {
  set_language(Catalog::read(file_bytes(STONELENS_PSEUDO_LANGUAGE)).value());
}

PseudoLanguage::~PseudoLanguage() {
  set_language({});
}

InLanguage::InLanguage(std::string_view code) {
  if (const auto used = os::use_language(code); !used)
    throw std::runtime_error(used.error().message);
}

InLanguage::~InLanguage() {
  set_language({});
}

std::vector<std::string> english_words(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char letter : text) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z')) {
      words.back() += letter;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  std::erase_if(words, [](const std::string& word) { return word.size() < 2; });
  return words;
}

}  // namespace stonelens::test
