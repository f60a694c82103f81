#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"
#include "ui/actions.hpp"

namespace stonelens::test {
namespace {

TEST(Browser, LeavesItsOwnKeysAloneAndGivesEachActionAnother) {
  for (const char letter : {'N', 'T', 'W', 'R', 'L', 'Q', 'F', '+', '-', '0'})
    EXPECT_FALSE(ui::is_taken_from_browser(ctrl(letter))) << letter;
  for (const ui::Chord chord :
       {ui::Chord{ui::Key::F5}, ui::Chord{ui::Key::Tab, true}, ui::Chord{ui::key_for('H')},
        ui::Chord{.key = ui::Key::Left, .alt = true}})
    EXPECT_FALSE(ui::is_taken_from_browser(chord)) << ui::to_string(chord);

  std::set<std::string> used;
  for (const ui::Action& action : ui::all_actions()) {
    const ui::Chord chord = ui::chord_of(action, true);
    if (chord.key == ui::Key::None || chord.key == ui::Key::Space) continue;
    EXPECT_TRUE(ui::is_taken_from_browser(chord)) << ui::to_string(chord);
    EXPECT_TRUE(used.insert(ui::to_string(chord)).second) << ui::to_string(chord);
  }
}

TEST(Upright, HasTheBoardAboveThePanelsAndClipsNothing) {
  for (const ImVec2 screen : {ImVec2(768, 950), ImVec2(820, 1100), ImVec2(600, 900)}) {
    Robot robot(document_of(usual(Rule::Renju), "h8 i9 j8"), screen);
    EXPECT_GT(robot.place("Next step").min.y, robot.place("a1").max.y);
    EXPECT_GT(robot.place("o1").max.x - robot.place("a1").min.x, screen.x / 2);
    for (const char* workspace : {"Home", "Play", "Analyze", "Lab", "Learn", "Explain"}) {
      // A narrow bar has them as a list.
      if (robot.has("Workspace")) robot.click("Workspace");
      robot.click(std::string("Workspace: ") + workspace);
      EXPECT_THAT(robot.clipped(), testing::IsEmpty()) << workspace << " at " << screen.x;
    }
  }
}

}  // namespace
}  // namespace stonelens::test
