#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stonelens::test {

/// While it lives, every message comes with its English letters swapped for others.
class PseudoLanguage {
 public:
  PseudoLanguage();
  PseudoLanguage(const PseudoLanguage&) = delete;
  PseudoLanguage& operator=(const PseudoLanguage&) = delete;
  ~PseudoLanguage();
};

/// While it lives, one of the languages that come with the program is spoken.
class InLanguage {
 public:
  explicit InLanguage(std::string_view code);
  InLanguage(const InLanguage&) = delete;
  InLanguage& operator=(const InLanguage&) = delete;
  ~InLanguage();
};

/// The runs of two or more English letters. A point's name, as h8, has only one.
std::vector<std::string> english_words(std::string_view text);

}  // namespace stonelens::test
