#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "study/study.hpp"

namespace stonelens::formats {

/// What a writer leaves out, summed over its games.
struct Losses {
  std::int64_t games = 0;
  std::int64_t variations = 0;
  std::int64_t comments = 0;
  std::int64_t marks = 0;
  std::int64_t pages = 0;
  std::int64_t foreign = 0;
  std::int64_t out_of_turn = 0;
  /// In words, such as "the rule (renju)".
  std::vector<std::string> others;
  std::set<InfoField> info;

  void add(std::string what);
  /// Counts every variation, comment, mark, page and foreign property. A writer takes off what it
  /// keeps.
  void add_annotations(const Tree& tree);
  /// The information, the AIs and, if a reader of the file would assume other ones, the rules.
  void add_header(const Header& header, const RuleSet& assumed);

  /// For `Writing::dropped`.
  std::vector<std::string> in_words() const;
};

}  // namespace stonelens::formats
