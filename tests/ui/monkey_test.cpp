// Random use of the whole window, with the searches running. STONELENS_MONKEY_STEPS and
// STONELENS_MONKEY_SEED ask for a longer or another run.

#include <cstdlib>
#include <random>

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "app/edit/clipboard.hpp"
#include "app/home.hpp"
#include "app/settings/language.hpp"
#include "app/tabs.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "support/language.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"
#include "ui/actions.hpp"

namespace stonelens::test {
namespace {

int number_from(const char* variable, int usual) {
  const char* text = std::getenv(variable);
  return text == nullptr ? usual : parse_integer(text).value();
}

/// It never waits for background work, and never leaves its own folder or starts a program.
class Monkey {
 public:
  explicit Monkey(unsigned seed) : random_(seed) {}

  Robot& robot() { return robot_; }

  void act() {
    const auto roll = random_() % 100;
    if (roll < 45) {
      click();
    } else if (roll < 75) {
      press();
    } else if (roll < 80) {
      robot_.gui().post(ui::event::Text{pick(std::u32string(U"0159h%#[]\\é五"))});
    } else if (roll < 84) {
      robot_.gui().post(ui::event::Wheel{0, roll % 2 == 0 ? 1.0F : -1.0F});
    } else if (!robot_.has("Dialog: Cancel")) {
      command();
    }
    robot_.glance(std::chrono::milliseconds(random_() % 200));
    if (robot_.has("File name") || robot_.has("Dialog: Add an engine")) leave_dialog();
  }

 private:
  template <class Range>
  std::ranges::range_value_t<Range> pick(const Range& range) {
    return range[random_() % std::size(range)];
  }

  void post_key(ui::Chord chord) {
    robot_.gui().post(ui::event::Keyboard{chord, true});
    robot_.gui().post(ui::event::Keyboard{{chord.key}, false});
  }

  void leave_dialog() {
    post_key({ui::Key::Escape});
    robot_.glance({});
  }

  /// The board has most of the controls, so it gets a share of its own.
  void click() {
    const ui::Probe& shown = robot_.probe();
    const bool on_panels = random_() % 4 > 0 && shown.first_panel_control < shown.controls.size();
    const ImVec2 at =
        pick(std::span(shown.controls).subspan(on_panels ? shown.first_panel_control : 0))
            .rect.center();
    const auto button = random_() % 8 == 0 ? ui::MouseButton::Right : ui::MouseButton::Left;
    robot_.gui().post(ui::event::MouseMoved{at.x, at.y});
    robot_.gui().post(ui::event::Button{button, true});
    if (random_() % 10 == 0) robot_.gui().post(ui::event::MouseMoved{at.x + 45, at.y - 40});
    robot_.gui().post(ui::event::Button{button, false});
  }

  void press() {
    const ui::Action action = pick(ui::all_actions());
    // A new scale bakes the fonts again, which would take most of the time.
    const bool rescales = action.id == ui::ActionId::ZoomIn || action.id == ui::ActionId::ZoomOut ||
                          action.id == ui::ActionId::Present;
    if (action.id == ui::ActionId::Quit || (rescales && random_() % 20 > 0)) return;
    post_key(action.chord.key == ui::Key::None ? pick(kOtherKeys) : action.chord);
  }

  void command() {
    const app::Session& session = robot_.session();
    const app::Course course =
        session.learn.course() == nullptr ? app::Course() : *session.learn.course();
    const Point point = pick(session.open.position().rules.size.points());
    const std::vector<app::CourseEntry>& files =
        random_() % 2 == 0 ? course.lessons : course.puzzles;
    const std::vector<app::Command> commands = {
        app::Command(&app::Play::move, point),
        app::Command(app::play_ai_move),
        app::Command(app::play_ai_move),
        app::Command(&app::Editing::set_stone, point,
                     pick(std::array{Cell::Black, Cell::White, Cell::Empty})),
        app::Command(&app::Editing::set_ai, std::string(pick(session.open.roster())->name)),
        app::Command(&app::OpenStudy::set_workspace,
                     static_cast<app::Workspace>(random_() % app::kWorkspaceNames.size())),
        app::Command(app::start_contest, {random_() % 2 == 0 ? "" : "patterns"}, point),
        app::Command(&app::Drill::begin, pick(kSides)),
        app::Command(&app::Contest::choose_point, point),
        app::Command(app::switch_game, static_cast<app::GameKind>(random_() % 3)),
        app::Command(&app::Lab::set_tab, static_cast<app::LabTab>(random_() % 2)),
        app::Command(&app::Learn::set_prediction, TaskKind::None),
        app::Command(app::paste, "h8 i9 j10 h6 h7 k9 i7 j9 h9 g7 f8 k7 g8 m9 l9 i8"),
        app::Command(app::new_game,
                     {.rules = pick(std::array{kTicTacToe, usual(Rule::Renju), usual(Rule::Casual),
                                               RuleSet{Rule::Caro, {20, 9}},
                                               RuleSet{Rule::Freestyle, {4, 4}, 3}})},
                     {}),
        random_() % 4 == 0 ? app::Command(&app::Tabs::open_new)
                           : app::Command(&app::Tabs::show_next, 1),
        app::Command(&app::Analyze::expand),
        files.empty() ? app::Command(&app::Editing::undo)
                      : app::Command(&app::Files::load, {pick(files).path}),
    };
    if (random_() % 40 == 0)
      robot_.app().session().execute({app::choose_language, pick(std::array{"en", "zh", "ja"})});
    if (!session.files.is_asking()) robot_.app().session().execute(pick(commands));
  }

  static constexpr std::array<ui::Chord, 4> kOtherKeys = {
      {{ui::Key::Tab}, {ui::Key::Enter}, {ui::Key::Escape}, {ui::Key::Tab, false, true}}};

  InLanguage language_{"en"};
  std::mt19937 random_;
  Robot robot_{{}, {1280, 720}, 1, Threads::Many};
};

void expect_to_save_whole(const app::Document& document) {
  const auto writing = formats::save_format().write(document.all_games());
  ASSERT_TRUE(writing) << writing.error().message;
  const auto reading = formats::read(writing->bytes);
  ASSERT_TRUE(reading) << reading.error().message;
  ASSERT_EQ(reading->games.size(), document.game_count());
  for (std::size_t i = 0; i < document.game_count(); ++i) {
    ASSERT_TRUE(reading->games[i].header == document.game(i).header) << writing->bytes;
    ASSERT_TRUE(reading->games[i].tree == document.game(i).tree) << writing->bytes;
  }
}

TEST(Monkey, BreaksNothingAndEveryStudyStillSavesWhole) {
  Monkey monkey(number_from("STONELENS_MONKEY_SEED", 1));
  const int steps = number_from("STONELENS_MONKEY_STEPS", 600);
  std::array<int, app::kWorkspaceNames.size()> steps_in{};
  int steps_with_tabs = 0;
  for (int step = 1; step <= steps; ++step) {
    monkey.act();
    const app::Session& shown = monkey.robot().session();
    ++steps_in.at(static_cast<std::size_t>(shown.open.workspace()));
    steps_with_tabs += shown.tabs.all().size() > 1 ? 1 : 0;
    if (step % 50 != 0) continue;
    for (const auto& session : shown.tabs.all()) {
      ASSERT_NO_FATAL_FAILURE(expect_to_save_whole(session->open.document()))
          << "after step " << step;
    }
  }
  fmt::print("steps in each workspace: {}; with several tabs: {}\n", fmt::join(steps_in, " "),
             steps_with_tabs);
}

}  // namespace
}  // namespace stonelens::test
