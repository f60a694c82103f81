#include "formats/reading.hpp"

#include <algorithm>
#include <stdexcept>

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "rules/notation.hpp"
#include "support/cases.hpp"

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

std::string sample(std::string_view name) {
  return file_bytes(data_file("formats") / name);
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part) {
  std::string result;
  for (auto at = text.find(old_part); at != std::string_view::npos; at = text.find(old_part)) {
    result.append(text.substr(0, at)).append(new_part);
    text.remove_prefix(at + old_part.size());
  }
  return result.append(text);
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

Result<formats::Writing> converted(std::string_view bytes, std::string_view format) {
  const auto found = std::ranges::find(formats::all_formats(), format, &formats::Format::name);
  return (*found)->write(formats::pointers_to(reading_of(bytes).games));
}

std::string refusal_of(std::string_view bytes, std::string_view format) {
  const auto writing = converted(bytes, format);
  return writing ? "written" : writing.error().message;
}

std::string saved(const std::vector<Study>& games) {
  return formats::save_format().write(formats::pointers_to(games)).value().bytes;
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
