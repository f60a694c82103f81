#include "base/translation.hpp"

#include <cstdlib>
#include <fstream>

#include <gmock/gmock.h>

#include "base/catalog.hpp"
#include "base/text.hpp"
#include "support/cases.hpp"
#include "support/language.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view kOneForm = "nplurals=1; plural=0;";

/// What `msgfmt` makes of the entries.
std::string compiled(std::string_view entries, std::string_view plural_forms = kOneForm) {
  const TempFolder folder;
  std::ofstream(folder / "a.po") << R"(msgid "" msgstr "Content-Type: text/plain; charset=UTF-8\n")"
                                 << R"("Plural-Forms: )" << plural_forms << "\\n\"\n"
                                 << entries << "\n";
  const std::string command =
      fmt::format("msgfmt -o '{0}/a.mo' '{0}/a.po'", folder.path().string());
  EXPECT_EQ(std::system(command.c_str()), 0);
  return file_bytes(folder / "a.mo");
}

class Translation : public testing::Test {
 protected:
  static void speak(std::string_view entries, std::string_view plural_forms = kOneForm) {
    set_language(Catalog::read(compiled(entries, plural_forms)).value());
  }

  static void count_with(const std::string& forms, std::string_view plural_forms) {
    speak(R"(msgid "{n} move" msgid_plural "{n} moves" )" + forms, plural_forms);
  }

  static std::string moves(std::initializer_list<int> counts) {
    std::vector<std::string> texts;
    for (const int count : counts) texts.push_back(trn("{n} move", "{n} moves", count));
    return joined(texts, ", ");
  }

  void TearDown() override { set_language({}); }
};

TEST_F(Translation, IsEnglishWithoutACatalog) {
  EXPECT_EQ(moves({0, 1, 2}), "0 moves, 1 move, 2 moves");
  EXPECT_EQ(tr("{side} wins", "side"_a = "{%s}"), "{%s} wins");
}

TEST_F(Translation, CountsInRussian) {
  count_with(R"(msgstr[0] "{n} ход" msgstr[1] "{n} хода" msgstr[2] "{n} ходов")",
             "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && "
             "(n%100<10 || n%100>=20) ? 1 : 2);");
  EXPECT_EQ(moves({0, 1, 2, 5, 11, 12, 21, 24, 111}),
            "0 ходов, 1 ход, 2 хода, 5 ходов, 11 ходов, 12 ходов, 21 ход, 24 хода, 111 ходов");
}

TEST_F(Translation, CountsInPolish) {
  count_with(R"(msgstr[0] "{n} ruch" msgstr[1] "{n} ruchy" msgstr[2] "{n} ruchów")",
             "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : "
             "2);");
  EXPECT_EQ(moves({1, 4, 13, 21, 22}), "1 ruch, 4 ruchy, 13 ruchów, 21 ruchów, 22 ruchy");
}

TEST_F(Translation, CountsInChinese) {
  count_with(R"(msgstr[0] "{n}手")", kOneForm);
  EXPECT_EQ(moves({1, 7}), "1手, 7手");
}

TEST_F(Translation, MayReorderAndLeaveOutArguments) {
  speak(R"(msgid "{side} wins at {point}{end}" msgstr "{point}で{side}の勝ち")");
  EXPECT_EQ(tr("{side} wins at {point}{end}", "side"_a = "黒", "point"_a = "h8", "end"_a = "."),
            "h8で黒の勝ち");
}

TEST_F(Translation, TellsContextsApart) {
  speak(R"(msgid "four" msgstr "冲四" msgctxt "number" msgid "four" msgstr "四")");
  EXPECT_EQ(tr(msg("four")), "冲四");
  EXPECT_EQ(tr(msg("number", "four")), "四");
  EXPECT_EQ(tr(msg("rank", "four")), "four");
  EXPECT_EQ(tr(msg("")), "");
}

TEST_F(Translation, GivesWayToTheEnglishWhenItIsBad) {
  speak(R"(msgid "at {point}" msgstr "在{punkt}" msgid "by {point}" msgstr "{point")");
  EXPECT_EQ(tr("at {point}", "point"_a = "h8"), "at h8");
  EXPECT_EQ(tr("by {point}", "point"_a = "h8"), "by h8");
  count_with(R"(msgstr[0] "{n} Zug" msgstr[1] "")", "nplurals=2; plural=n==1 ? 0 : n==2 ? 1 : 2;");
  EXPECT_EQ(moves({1, 2, 3}), "1 Zug, 2 moves, 3 moves");
}

TEST_F(Translation, KeepsATextValidWhenTheLanguageChanges) {
  speak(R"(msgid "Draw" msgstr "和棋")");
  const std::string_view text = msg("Draw").text();
  set_language({});
  EXPECT_EQ(text, "和棋");
  EXPECT_EQ(msg("Draw").text(), "Draw");
}

TEST(Catalog, RefusesAFileThatIsCutAnywhere) {
  const std::string bytes = compiled(R"(msgid "Draw" msgstr "和棋")");
  ASSERT_EQ(Catalog::read(bytes).value().find("Draw"), "和棋");
  // The last byte only ends the last text.
  for (std::size_t size = 0; size + 1 < bytes.size(); ++size)
    EXPECT_FALSE(Catalog::read(bytes.substr(0, size))) << size;
}

TEST(Catalog, RefusesAWrongCountAndOtherFiles) {
  EXPECT_EQ(Catalog::read(compiled("").replace(8, 4, 4, '\xFF')).error().message,
            "the catalog is cut short");
  EXPECT_EQ(Catalog::read("msgid \"\"").error().message, "this is not a compiled gettext catalog");
}

TEST(PseudoLanguage, LeavesOnlyTheArgumentsInEnglish) {
  {
    const PseudoLanguage language;
    EXPECT_EQ(listed({"ab", "cd"}), "ab áñđ cd");
    EXPECT_THAT(english_words(to_string(Problem{"h8", TextPlace{1, 2}})), IsEmpty());
  }
  EXPECT_THAT(english_words(listed({"h8", "Black"})), ElementsAre("and", "Black"));
}

}  // namespace
}  // namespace stonelens::test
