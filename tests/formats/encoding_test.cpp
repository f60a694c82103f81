#include <algorithm>
#include <array>

#include <gmock/gmock.h>

#include "formats/converter.hpp"
#include "formats/reading.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string sgf(const std::string& declared, const std::string& comment) {
  return "(;SZ[15]RU[Renju]CA[" + declared + "]C[" + comment + "];B[hh])";
}

std::string comment_of(const formats::Reading& reading) {
  return reading.games.at(0).tree.notes(NodeId::Root).comment;
}

TEST(Encoding, AsciiHasNone) {
  EXPECT_EQ(reading_of(sgf("GB2312", "plain")).encoding, "");
}

TEST(Encoding, AByteOrderMarkComesFirst) {
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(comment_of(reading_of(utf16(u"\uFEFF(;CA[GBK]C[連珠🙂])", big_endian))), "連珠🙂");
    EXPECT_EQ(line_of(game_of(utf16(u"\uFEFFh8 i9", big_endian))), "h8 i9");
  }
}

TEST(Encoding, ValidUtf8OverridesTheDeclaration) {
  const auto reading = reading_of(sgf("GB2312", "连珠"));
  EXPECT_EQ(comment_of(reading), "连珠");
  EXPECT_EQ(reading.encoding, "UTF-8");
}

// The detector takes each of these for something else.
TEST(Encoding, WhatWeWroteComesBackHoweverLittleOfItIsNotAscii) {
  for (const std::string text : {"Müller", "Émile", "café noir", "Я", "🙂", "👍👍"}) {
    for (const std::string_view format : {"sgf", "lib"}) {
      const auto reading = reading_of(converted(sgf("UTF-8", text), format)->bytes);
      EXPECT_EQ(comment_of(reading), text);
      EXPECT_EQ(reading.encoding, "UTF-8");
      EXPECT_THAT(reading.warnings, IsEmpty());
    }
  }
}

TEST(Encoding, ADeclarationThatDisagreesGivesAWarningWithBothNamesAndTheWayOut) {
  const std::string chinese = "(;CA[GB2312]PB[\xC2\xBD\xCE\xB0])";
  EXPECT_THAT(
      warnings_of(chinese),
      ElementsAre(AllOf(HasSubstr("GB2312"), HasSubstr("read as UTF-8"), HasSubstr("--encoding"))));
  const auto chosen = reading_of(chinese, {.encoding = "GBK"});
  EXPECT_EQ(chosen.games.at(0).header.info[InfoField::BlackPlayer], "陆伟");
  EXPECT_THAT(chosen.warnings, IsEmpty());
  EXPECT_THAT(warnings_of(sgf("nonsense", "连珠")), ElementsAre(HasSubstr("nonsense")));
  EXPECT_THAT(warnings_of(sgf("GB2312", "plain")), IsEmpty());
}

TEST(Encoding, StatisticsSettleAFalseDeclaration) {
  struct Sample {
    std::string encoding;
    std::string text;
    std::string bytes;
  };
  const std::vector<Sample> samples = {
      {"GB18030", "黑棋在这里必须防守，否则白棋下一步就可以获胜了。",
       "\xBA\xDA\xC6\xE5\xD4\xDA\xD5\xE2\xC0\xEF\xB1\xD8\xD0\xEB\xB7\xC0\xCA\xD8\xA3\xAC"
       "\xB7\xF1\xD4\xF2\xB0\xD7\xC6\xE5\xCF\xC2\xD2\xBB\xB2\xBD\xBE\xCD\xBF\xC9\xD2\xD4"
       "\xBB\xF1\xCA\xA4\xC1\xCB\xA1\xA3"},
      {"Big5", "黑棋在這裡必須防守，否則白棋下一步就可以獲勝了。",
       "\xB6\xC2\xB4\xD1\xA6\x62\xB3\x6F\xB8\xCC\xA5\xB2\xB6\xB7\xA8\xBE\xA6\x75\xA1\x41"
       "\xA7\x5F\xAB\x68\xA5\xD5\xB4\xD1\xA4\x55\xA4\x40\xA8\x42\xB4\x4E\xA5\x69\xA5\x48"
       "\xC0\xF2\xB3\xD3\xA4\x46\xA1\x43"},
      {"CP932", "黒はここで止めないと、白の次の一手で負けになります。",
       "\x8D\x95\x82\xCD\x82\xB1\x82\xB1\x82\xC5\x8E\x7E\x82\xDF\x82\xC8\x82\xA2\x82\xC6"
       "\x81\x41\x94\x92\x82\xCC\x8E\x9F\x82\xCC\x88\xEA\x8E\xE8\x82\xC5\x95\x89\x82\xAF"
       "\x82\xC9\x82\xC8\x82\xE8\x82\xDC\x82\xB7\x81\x42"},
      {"CP949", "흑은 여기에서 막아야 하고 그렇지 않으면 백이 이깁니다",
       "\xC8\xE6\xC0\xBA\x20\xBF\xA9\xB1\xE2\xBF\xA1\xBC\xAD\x20\xB8\xB7\xBE\xC6\xBE\xDF"
       "\x20\xC7\xCF\xB0\xED\x20\xB1\xD7\xB7\xB8\xC1\xF6\x20\xBE\xCA\xC0\xB8\xB8\xE9\x20"
       "\xB9\xE9\xC0\xCC\x20\xC0\xCC\xB1\xE9\xB4\xCF\xB4\xD9"},
      {"Windows-1251", "Здесь черные должны защищаться, иначе белые выиграют",
       "\xC7\xE4\xE5\xF1\xFC\x20\xF7\xE5\xF0\xED\xFB\xE5\x20\xE4\xEE\xEB\xE6\xED\xFB\x20"
       "\xE7\xE0\xF9\xE8\xF9\xE0\xF2\xFC\xF1\xFF\x2C\x20\xE8\xED\xE0\xF7\xE5\x20\xE1\xE5"
       "\xEB\xFB\xE5\x20\xE2\xFB\xE8\xE3\xF0\xE0\xFE\xF2"},
  };
  for (const Sample& sample : samples) {
    const auto reading = reading_of(sgf("UTF-8", sample.bytes));
    EXPECT_EQ(comment_of(reading), sample.text);
    EXPECT_THAT(reading.guesses, ElementsAre(HasSubstr(sample.encoding)));
    EXPECT_THAT(reading.warnings.at(0).message,
                AllOf(HasSubstr("UTF-8"), HasSubstr(sample.encoding)));

    const auto honest = reading_of(sgf(sample.encoding, sample.bytes));
    EXPECT_EQ(comment_of(honest), sample.text);
    EXPECT_THAT(honest.guesses, IsEmpty());
    EXPECT_THAT(honest.warnings, IsEmpty());
  }
}

TEST(Encoding, AWesternNameIsReadAndTheGuessIsNamed) {
  const auto reading = reading_of("(;PB[J\xE4\xE4ger])");
  EXPECT_EQ(reading.games.at(0).header.info[InfoField::BlackPlayer], "Jääger");
  EXPECT_THAT(reading.guesses, Contains(HasSubstr("assuming Windows-1252")));
}

TEST(Encoding, TheUserHasTheLastWord) {
  EXPECT_EQ(comment_of(reading_of(sgf("latin1", "\xD5\xEE\xE4"), {.encoding = "cp1251"})), "Ход");
  EXPECT_EQ(line_of(game_of(utf16(u"(;B[hh])", false), {.encoding = "utf-16le"})), "h8");
  EXPECT_THAT(error_of("h8", {.encoding = "klingon"}), HasSubstr("no encoding \"klingon\""));
}

TEST(Encoding, OneBadByteIsReplacedAndReported) {
  const std::string damaged = sgf("UTF-8", "Рэндзю и гомоку \xD0!");
  EXPECT_EQ(comment_of(reading_of(damaged)), "Рэндзю и гомоку \uFFFD!");
  EXPECT_THAT(warnings_of(damaged), Contains(HasSubstr("column 45: replaced 1 byte")));
}

TEST(Encoding, EverySystemReadsTheSameCharactersAndRefusesTheSameBytes) {
  using namespace std::string_literals;
  const std::vector<std::array<std::string, 3>> cases = {
      {"latin1", "\x80\x81\xE9", "€\uFFFDé"},
      {"ISO-8859-2", "\xB1\x81", "ą\u0081"},
      {"KOI8-R", "\xE8\xCF\xC4", "Ход"},
      {"EUC-JP", "\xCF\xA2\xBC\xEE", "連珠"},
      {"Shift_JIS", "\x98\x41\x98\n\xB1\xFD\x98", "連\uFFFD\nｱ\uFFFD\uFFFD"},
      {"GBK", "\xC1\xAC\xFF\xD6\xE9", "连\uFFFD珠"},
      {"Big5", "\xB3\x73\x93\x61", "連\uFFFDa"},
      {"UTF-16", "\xFE\xFF\xD8\x3D\xDE\x42\0h!"s, "🙂h\uFFFD"},
      {"UTF-32", "\xFF\xFE\0\0\x42\xF6\x01\0"s, "🙂"}};
  for (const auto& [name, bytes, text] : cases)
    EXPECT_EQ(formats::Converter::open(name).value().convert(bytes).text(), text) << name;
}

// In Shift-JIS these two characters end in the bytes of a backslash and a closing bracket.
TEST(Encoding, SecondBytesAreNotSyntaxWhetherEscapedOrNot) {
  for (const char* bytes : {"\x83]a\x95\\", "\x83\\]a\x95\\\\"}) {
    const auto reading = reading_of(sgf("Shift_JIS", bytes), {.encoding = "Shift_JIS"});
    EXPECT_EQ(comment_of(reading), "ゾa表");
    EXPECT_EQ(line_of(reading.games[0]), "h8");
    EXPECT_THAT(reading.warnings, IsEmpty());
  }
  const auto reading = reading_of(sgf("Shift_JIS", "\x95\\\\"), {.encoding = "Shift_JIS"});
  EXPECT_EQ(comment_of(reading), "表");
  EXPECT_EQ(line_of(reading.games[0]), "h8");
}

TEST(Encoding, OfAFormatThatDeclaresNoneIsNamedAndCanBeChosen) {
  const auto games = reading_of("(;PB[连珠]PW[é🙂]C[连珠];B[hh])").games;
  const auto written = [&](std::string_view encoding, std::string_view name) {
    const auto format = std::ranges::find(formats::all_formats(), name, &formats::Format::name);
    return formats::write_in(encoding, **format, formats::pointers_to(games));
  };
  for (const std::string_view format : {"lib", "psq"}) {
    EXPECT_EQ(written("", format)->undeclared_encoding, "UTF-8");
    EXPECT_EQ(converted("(;PB[A]PW[B]C[plain])", format)->undeclared_encoding, "");
    EXPECT_THAT(written("gbk", format)->bytes, HasSubstr("\xC1\xAC\xD6\xE9"));
    for (const char* unfit : {"UTF-16", "klingon", "latin1//TRANSLIT"})
      EXPECT_THAT(written(unfit, format).error().message, HasSubstr("cannot be written in"));
  }
  EXPECT_THAT(written("latin1", "psq")->bytes, HasSubstr("??\r\n\xE9?\r\n"));
  EXPECT_THAT(written("latin1", "psq")->dropped,
              Contains("3 characters that latin1 does not have"));
  EXPECT_EQ(written("UTF8", "sgf")->undeclared_encoding, "");
  EXPECT_THAT(written("GBK", "sgf").error().message, HasSubstr("always written in UTF-8"));
}

}  // namespace
}  // namespace stonelens::test
