#include <array>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "formats/reading.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

struct Sample {
  std::string_view file;
  std::string_view format;
  std::string_view line;
};

constexpr auto kTextSamples = std::to_array<Sample>({
    {"game.sgf", "sgf", "h8 i10 a1"},
    {"game.psq", "psq", "h8 i10 a1"},
    {"game.rec", "rec", "h8 i10 a1"},
    {"game.sav", "sav", "h8 i10 a1"},
    {"games.rif", "rif", "h8 i10 a1"},
    {"offsets.txt", "offsets", "h8 i10 a1"},
    {"moves.txt", "moves", "h8 i10 a1"},
    {"diagram.txt", "diagram", ""},
    {"grid.txt", "diagram", ""},
    {"playok.txt", "playok", "h8 i10 a1 b2"},
    {"contest.txt", "contest", "h8 i10 a1"},
});

/// Binary, or spoiled by small letters or a title.
constexpr auto kStrictSamples = std::to_array<Sample>({
    {"game.lib", "lib", "h8 i10 a1"},
    {"game.pos", "pos", "h8 i10 a1"},
    {"games.rif.gz", "rif", "h8 i10 a1"},
    {"links.txt", "link", "h8 i10 a1"},
    {"puzzles.json", "puzzles", ""},
});

std::vector<Sample> all_samples() {
  std::vector<Sample> samples(kTextSamples.begin(), kTextSamples.end());
  samples.insert(samples.end(), kStrictSamples.begin(), kStrictSamples.end());
  return samples;
}

std::string in_utf16(std::string_view text, bool big_endian) {
  std::u16string units = u"\uFEFF";
  utf8::for_each(text,
                 [&](char32_t code, std::string_view) { units += static_cast<char16_t>(code); });
  return utf16(units, big_endian);
}

/// The games, less what a title or another letter case may change.
std::vector<Position> positions_of(std::string_view bytes) {
  std::vector<Position> positions;
  for (const Study& game : reading_of(bytes).games)
    positions.push_back(game_at(game, game.cursor()).position());
  return positions;
}

TEST(EveryFormat, IsToldByContentAndSurvivesOurSaveFormat) {
  for (const Sample& each : all_samples()) {
    SCOPED_TRACE(each.file);
    const auto reading = reading_of(sample(each.file), {.file_name = "misnamed.psq"});
    EXPECT_EQ(reading.format->name, each.format);
    EXPECT_EQ(line_of(reading.games.at(0)), each.line);
    EXPECT_THAT(reading.warnings, IsEmpty());
    expect_round_trip(reading.games);
  }
}

TEST(EveryFormat, ReportsProgressAndCanBeCancelled) {
  for (const Sample& each : all_samples()) {
    SCOPED_TRACE(each.file);
    std::atomic<float> progress = 0;
    std::stop_source source;
    const formats::ReadOptions options = {.stop = source.get_token(), .progress = &progress};
    const std::string bytes = sample(each.file);
    const formats::Format* format = reading_of(bytes, options).format;
    EXPECT_EQ(progress, 1);
    source.request_stop();
    EXPECT_EQ(error_of(bytes, options), "the reading was cancelled");
    EXPECT_EQ(format->read(bytes, options).error().message, "the reading was cancelled");
  }
}

TEST(EveryFormat, CutShortIsRefusedOrStillPlayable) {
  for (const Sample& each : all_samples()) {
    const std::string bytes = sample(each.file);
    for (std::size_t length = 0; length < bytes.size(); ++length) {
      SCOPED_TRACE(bytes.substr(0, length));
      if (const auto reading = formats::read(bytes.substr(0, length)))
        expect_round_trip(reading->games);
    }
  }
}

TEST(EveryTextFormat, IgnoresLineEndsMarksAndBlankLines) {
  for (const Sample& each : kTextSamples) {
    const std::string text = sample(each.file);
    const std::string expected = saved(reading_of(text).games);
    for (const std::string& variant :
         {replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"), "\uFEFF" + text,
          in_utf16(text, true), in_utf16(text, false), "\n \n" + replaced(text, "\n", " \n\n"),
          text.substr(0, text.size() - 1)}) {
      EXPECT_EQ(saved(reading_of(variant).games), expected) << variant;
      EXPECT_THAT(warnings_of(variant), IsEmpty()) << variant;
    }
  }
}

TEST(EveryTextFormat, HasTheSameGamesInSmallLettersOrUnderATitle) {
  for (const Sample& each : kTextSamples) {
    const std::string text = sample(each.file);
    for (const std::string& variant :
         {lowercase(text), "Club night, round 2\n\n" + text, "```\n" + text + "```\n"}) {
      EXPECT_TRUE(positions_of(variant) == positions_of(text)) << variant;
    }
  }
}

TEST(EveryFormatOfNumbers, TakesOtherSeparators) {
  for (const std::string_view file : {"game.psq", "game.rec", "offsets.txt"}) {
    const std::string text = sample(file);
    for (const std::string& variant : {replaced(text, ",", ";"), replaced(text, ",", "\t"),
                                       replaced(text, ",", " , "), replaced(text, "\n", ",,\n")}) {
      EXPECT_EQ(saved(reading_of(variant).games), saved(reading_of(text).games)) << variant;
    }
  }
}

TEST(Gzip, IsUnpackedOnceAndCheckedForDamage) {
  std::string packed = sample("games.rif.gz");
  EXPECT_TRUE(reading_of(packed).was_compressed);
  EXPECT_FALSE(reading_of(sample("games.rif")).was_compressed);
  EXPECT_THAT(error_of(packed.substr(0, packed.size() - 1)), HasSubstr("cut short"));
  ++packed[packed.size() / 2];
  EXPECT_THAT(error_of(packed), HasSubstr("damaged"));
  EXPECT_THAT(error_of("PK\x03\x04zip"), HasSubstr("an archive"));
}

}  // namespace
}  // namespace stonelens::test
