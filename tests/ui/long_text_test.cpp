#include <fstream>

#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string repeated(std::string_view piece, std::size_t count) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += piece;
  return text;
}

Study noted_study(const std::string& note) {
  Study study = study_of(usual(Rule::Renju), "h8");
  study.tree.edit_notes(study.cursor()).comment = note;
  return study;
}

/// The vertices of the last frame. Each must be used, as those past an overflow of the indices
/// are not.
int checked_vertex_count() {
  const ImDrawData& frame = *ImGui::GetDrawData();
  for (int i = 0; i < frame.CmdListsCount; ++i) {
    const ImDrawList& list = *frame.CmdLists[i];
    std::vector<bool> used(list.VtxBuffer.Size);
    for (const ImDrawCmd& command : list.CmdBuffer) {
      for (unsigned k = 0; k < command.ElemCount; ++k)
        used.at(command.VtxOffset + list.IdxBuffer.Data[command.IdxOffset + k]) = true;
    }
    EXPECT_EQ(std::ranges::count(used, false), 0);
  }
  return frame.TotalVtxCount;
}

/// An ordinary frame has about 15,000.
constexpr int kScreenful = 60'000;

struct Filler {
  const char* name;
  const char* piece;
};

class LongText : public testing::TestWithParam<Filler> {
 protected:
  const std::string text_ = "First" + repeated(GetParam().piece, 70'000) + " Last";
};

INSTANTIATE_TEST_SUITE_P(, LongText,
                         testing::Values(Filler{"Words", "an open three "}, Filler{"OneWord", "w"},
                                         Filler{"Chinese", "五子棋"}, Filler{"Lines", "x\n"}),
                         [](const auto& each) { return each.param.name; });

TEST_P(LongText, ShowsInANoteAsFarAsItIsInView) {
  Robot robot{app::Document(noted_study(text_))};
  EXPECT_THAT(robot.text(), HasSubstr("First"));
  EXPECT_THAT(robot.text(), Not(HasSubstr("Last")));
  EXPECT_LT(checked_vertex_count(), kScreenful);

  robot.hover("Note");
  robot.gui().post(ui::event::Wheel{0, -1e6});
  robot.look();
  EXPECT_THAT(robot.text(), HasSubstr("Last"));
  EXPECT_LT(checked_vertex_count(), kScreenful);

  robot.hover("Node h8");
  EXPECT_THAT(robot.text(), HasSubstr("First"));
  EXPECT_LT(checked_vertex_count(), kScreenful);
}

TEST_P(LongText, ShowsOnALessonPageAndInEveryName) {
  Study study = noted_study(text_);
  study.tree.set_page(study.cursor(),
                      Page{.title = text_, .task = {TaskKind::Points, text_, {Point(0, 0)}}});
  study.tree.edit_notes(study.cursor()).marks = {{MarkKind::Label, Point(1, 1), {}, text_}};
  for (const InfoField field : {InfoField::BlackPlayer, InfoField::Name, InfoField::Comment})
    study.header.info.set(field, text_);
  Robot robot{app::Document(study)};
  for (const ui::Key workspace : {ui::key_for('2'), ui::key_for('3'), ui::key_for('5')}) {
    robot.press({workspace, true});
    EXPECT_THAT(robot.text(), HasSubstr("First"));
    EXPECT_LT(checked_vertex_count(), kScreenful);
  }
}

TEST(LongNote, ShowsWhenItsFileIsSelected) {
  Robot robot;
  std::ofstream(robot.folder() / "long.sgf") << "(;C[" << repeated("word ", 17'000) << "])";
  robot.press(ctrl('O'));
  robot.click("File name");
  robot.type(robot.folder().path().string());
  robot.press({ui::Key::Enter});
  robot.click("File long.sgf");
  EXPECT_THAT(robot.text(), HasSubstr("word word"));
  EXPECT_LT(checked_vertex_count(), kScreenful);
}

TEST(LongNote, IsCutShortInAToast) {
  Robot robot;
  robot.gui().post(ui::event::FileDropped{robot.folder() / repeated("name ", 17'000)});
  robot.look();
  robot.look();
  EXPECT_GT(robot.notices().size(), 17'000);
  EXPECT_THAT(robot.text(), HasSubstr("…"));
  EXPECT_LT(checked_vertex_count(), kScreenful);
}

TEST(LongNote, CanBeEdited) {
  const std::string note = repeated("w", 70'000);
  Robot robot{app::Document(noted_study(note))};
  robot.click("Note");
  robot.press({ui::Key::End, true});
  robot.type("!");
  EXPECT_TRUE(
      robot.session().open.study().tree.notes(robot.session().open.study().cursor()).comment ==
      note + "!");
  EXPECT_LT(checked_vertex_count(), kScreenful);
}

TEST(LongNote, MayShowMoreGlyphsInAFieldThanSixteenBitsCount) {
  Robot robot(app::Document(noted_study(repeated("i", 200'000))), {7680, 4320});
  robot.click("Note");
  EXPECT_GT(checked_vertex_count(), 3 << 16);
}

class NoteEditing : public testing::TestWithParam<Filler> {
 protected:
  void SetUp() override { robot_.click("Note"); }
  const std::string& note() const {
    return robot_.session().open.study().tree.notes(robot_.session().open.study().cursor()).comment;
  }

  const std::string text_ = repeated(GetParam().piece, 40);
  Robot robot_{app::Document(noted_study(text_))};
};

INSTANTIATE_TEST_SUITE_P(
    , NoteEditing,
    testing::Values(Filler{"Words", "an open three.  "}, Filler{"OneWord", "www"},
                    Filler{"Chinese", "五子棋"},
                    Filler{"Mixed",
                           "A line\twith 😀 and 連珠 that is much too long to fit in the "
                           "note's field without a wrap, or two of them\n\n"}),
    [](const auto& each) { return each.param.name; });

TEST_P(NoteEditing, CutPasteAndUndoGiveTheSameText) {
  robot_.press(ctrl('A'));
  robot_.press(ctrl('X'));
  EXPECT_EQ(robot_.clipboard(), text_);
  EXPECT_EQ(note(), "");
  robot_.press(ctrl('V'));
  EXPECT_EQ(note(), text_);
  robot_.press(ctrl('Z'));
  EXPECT_EQ(note(), "");
  robot_.press(ctrl('Z'));
  EXPECT_EQ(note(), text_);
  robot_.press(ctrl('Y'));
  EXPECT_EQ(note(), "");
}

TEST_P(NoteEditing, APartCopiesAndMovesAsItIsWritten) {
  robot_.press({ui::Key::Home, true});
  for (int i = 0; i < 2; ++i) robot_.press({ui::Key::Down, false, true});
  robot_.press(ctrl('C'));
  const std::string part = robot_.clipboard();
  ASSERT_GT(part.size(), 20);
  ASSERT_LT(part.size(), text_.size());
  EXPECT_EQ(part, text_.substr(0, part.size()));
  robot_.press(ctrl('X'));
  robot_.press({ui::Key::End, true});
  robot_.press(ctrl('V'));
  EXPECT_EQ(note(), text_.substr(part.size()) + part);
}

TEST_P(NoteEditing, KeysAtAWrapChangeOneCharacter) {
  const auto length = [](std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
  };
  for (const auto& [place, key] :
       {std::pair(ui::Key::End, ui::Key::Delete), std::pair(ui::Key::Down, ui::Key::Backspace)}) {
    robot_.press({ui::Key::Home, true});
    robot_.press({place});
    robot_.press({key});
    EXPECT_EQ(length(note()), length(text_) - 1);
    robot_.press(ctrl('Z'));
    EXPECT_EQ(note(), text_);
  }
  robot_.press({ui::Key::Home, true});
  robot_.press({ui::Key::End});
  robot_.press({ui::Key::Enter});
  EXPECT_EQ(std::ranges::count(note(), '\n'), std::ranges::count(text_, '\n') + 1);
}

}  // namespace
}  // namespace stonelens::test
