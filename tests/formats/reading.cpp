#include "formats/reading.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "rules/notation.hpp"

namespace stonelens::test {
namespace {

/// The bookmark's place in pre-order, which unlike its id survives a save.
int bookmark_rank(const Study& study) {
  if (study.bookmark == NodeId::None) return -1;
  int rank = 0;
  for (NodeId node = NodeId::Root; node != study.bookmark; node = study.tree.next_in_order(node))
    ++rank;
  return rank;
}

}  // namespace

formats::Reading reading_of(std::string_view bytes, const formats::ReadOptions& options) {
  auto reading = formats::read(bytes, options);
  if (!reading) throw std::runtime_error(to_string(reading.error()));
  return *std::move(reading);
}

Study game_of(std::string_view bytes, const formats::ReadOptions& options) {
  return reading_of(bytes, options).games.at(0);
}

std::string error_of(std::string_view bytes, const formats::ReadOptions& options) {
  const auto reading = formats::read(bytes, options);
  return reading ? "accepted" : to_string(reading.error());
}

std::vector<std::string> warnings_of(std::string_view bytes) {
  std::vector<std::string> warnings;
  for (const Problem& warning : reading_of(bytes).warnings) warnings.push_back(to_string(warning));
  return warnings;
}

std::string line_of(const Study& study) {
  std::vector<std::string> words;
  for (const Move& move : main_line(study.tree))
    words.push_back(to_string(move, study.header.rules.size));
  return joined(words, " ");
}

std::string saved(const std::vector<Study>& games) {
  std::vector<const Study*> pointers;
  pointers.reserve(games.size());
  for (const Study& game : games) pointers.push_back(&game);
  return formats::save_format().write(pointers).value().bytes;
}

void expect_round_trip(const std::vector<Study>& games) {
  const std::string bytes = saved(games);
  SCOPED_TRACE(bytes.substr(0, 2000));
  const formats::Reading reading = reading_of(bytes);
  EXPECT_TRUE(reading.is_own_save);
  EXPECT_TRUE(reading.warnings.empty());
  EXPECT_TRUE(reading.guesses.empty());
  ASSERT_EQ(reading.games.size(), games.size());
  for (std::size_t i = 0; i < games.size(); ++i) {
    EXPECT_TRUE(reading.games[i].header == games[i].header);
    EXPECT_TRUE(reading.games[i].tree == games[i].tree);
    EXPECT_EQ(bookmark_rank(reading.games[i]), bookmark_rank(games[i]));
  }
}

}  // namespace stonelens::test
