#include "support/language.hpp"

#include <set>

#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"
#include "ui/actions.hpp"

namespace stonelens::test {
namespace {

using ui::ActionId;
using ui::Key;

/// Collects the English on the screens that it is shown. Controls keep their names in any language.
class Reader : public Robot {
 public:
  using Robot::Robot;

  ~Reader() { EXPECT_THAT(english_, testing::IsEmpty()); }

  void read() {
    EXPECT_FALSE(probe().texts.empty());
    for (const ui::Probe::Entry& entry : probe().texts) {
      for (const std::string& word : english_words(entry.name)) {
        if (!is_name(word)) english_.insert(word + " in: " + entry.name);
      }
    }
  }

  void visit(std::initializer_list<const char*> controls) {
    for (const char* control : controls) {
      click(control);
      finish_searches();
      read();
    }
  }

  /// Shows the tip of everything beside the board.
  void read_tips() {
    const ui::Probe shown = probe();
    for (const auto& control : std::span(shown.controls).subspan(shown.first_panel_control)) {
      if (!has(control.name)) continue;
      hover(control.name);
      for (int frame = 0; frame < 3; ++frame) look();
      read();
    }
  }

 private:
  /// What users type or find in files is the same in every language.
  static bool is_name(const std::string& word) {
    return word == "Stonelens" ||
           std::ranges::any_of(ai::all_players(), [&](const ai::Player* player) {
             return player->name.find(word) != std::string_view::npos;
           });
  }

  std::set<std::string> english_;
};

TEST(SlowInAnotherLanguage, ExplainAndItsMenusAndDialogsHaveNoEnglish) {
  const PseudoLanguage language;
  Reader reader;
  reader.read_tips();
  reader.visit({"Threats", "Lines", "Next step", "THREATS", "COMPARE", "Mode: Edit", "Mode: Mark",
                "Mode: Move"});
  reader.click("h7", ui::MouseButton::Right);
  reader.read();
  for (const char* menu : {"File", "Edit", "Game", "View", "Help"}) {
    reader.visit({menu});
    reader.press({Key::Escape});
  }
  for (const ActionId id : {ActionId::NewGame, ActionId::Rules, ActionId::Information,
                            ActionId::GameList, ActionId::Help, ActionId::Predict}) {
    reader.press(ui::action(id).chord);
    reader.read();
    reader.press({Key::Escape});
  }
}

TEST(SlowInAnotherLanguage, AnalyzeHasNoEnglish) {
  const PseudoLanguage language;
  Reader reader(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1"));
  reader.visit({"Workspace: Analyze"});
  reader.read_tips();
  reader.visit({"Next move", "Previous move"});
}

TEST(SlowInAnotherLanguage, TicTacToeHasNoEnglishInAnyWorkspace) {
  const PseudoLanguage language;
  Reader reader(document_of(kTicTacToe, "1 5 9 3"));
  for (const auto controls : {std::initializer_list<const char*>{"Workspace: Explain"},
                              {"Workspace: Analyze", "Review"},
                              {"Workspace: Lab", "Audit"},
                              {"MATCH", "Match"},
                              {"Tab: Watch a search", "Next step"}}) {
    reader.visit(controls);
    reader.read_tips();
  }
  // The course lists the titles that the lessons' files hold.
  reader.click("Workspace: Learn");
  reader.visit({"Tab: Write", "Add a page"});
  reader.read_tips();
}

}  // namespace

}  // namespace stonelens::test
