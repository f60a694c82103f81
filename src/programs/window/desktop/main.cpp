#include "app/home.hpp"
#include "app/settings/language.hpp"
#include "app/settings/settings_file.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "os/folders.hpp"
#include "platform/desktop/habits.hpp"
#include "programs/flags.hpp"
#include "programs/input.hpp"
#include "programs/window/desktop/run.hpp"
#include "protocol/bot.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

struct Flags {
  PositionFlags position;
  std::optional<std::string> ai;
  std::optional<std::string> window;
  std::optional<float> scale;
  std::optional<std::string> workspace;
  bool analyze = false;
  std::optional<std::string> screenshot;
  std::optional<std::string> widget_map;
};

std::string workspace_names() {
  return listed_or(
      std::vector<std::string>(app::kWorkspaceNames.begin(), app::kWorkspaceNames.end()));
}

Result<Size> window_size(const std::string& text) {
  constexpr int kLeast = 200;
  constexpr int kMost = app::kMostWindowPixels;
  auto size = parse_size(text);
  if (!size || std::min(size->width, size->height) < kLeast ||
      std::max(size->width, size->height) > kMost) {
    return fail(
        tr("--window: \"{text}\" is not a size in pixels such as 1280x720; each side is {least} to "
           "{most}",
           "text"_a = text, "least"_a = kLeast, "most"_a = kMost));
  }
  return size;
}

bool names_a_bot(const Flags& flags) {
  return flags.ai && is_program(*flags.ai) && protocol::looks_like_bot(*flags.ai);
}

/// Gives the AI the panels, and any side that an AI has.
Result<void> choose_ai(Header& header, const std::string& name) {
  const auto player = load_player(name, header);
  if (!player) return fail("--ai: " + player.error().message);
  if (const ai::Recipe* recipe = (*player)->decide.recipe())
    ai::store_recipe(header.recipes, *recipe);
  header.ai = (*player)->name;
  for (const Side side : kSides) {
    if (!header.players[side].empty()) header.players[side] = header.ai;
  }
  return {};
}

Result<app::Loaded> starting_document(const Flags& flags) {
  const PositionFlags& position = flags.position;
  Result<PositionInput> input =
      position.is_given()
          ? load_position(position)
          : PositionInput{.reading = {.games = {app::sample_study(app::Sample::FiveInARow)}}};
  if (!input) return fail(input.error());
  Study& study = input->reading.games[input->game];
  if (position.ply) study.bookmark = input->node;
  // A position from the flags is there to be played, with the person to move.
  if (!position.file && position.is_given()) {
    study.header.players[opponent(game_at(study, study.cursor()).position().turn)] =
        ai::player_or_usual("", study.header.rules).name;
  }
  const bool names_an_ai = flags.ai && !names_a_bot(flags);
  if (const auto chosen = names_an_ai ? choose_ai(study.header, *flags.ai) : Result<void>();
      !chosen)
    return fail(chosen.error());
  app::Loaded loaded =
      app::to_document(std::move(input->reading),
                       position.file == "-" ? "" : position.file.value_or(""), input->stamp);
  loaded.document.select_game(input->game);
  loaded.was_read_with_options = position.rule || position.size || position.connect ||
                                 !position.encoding.empty() || names_an_ai;
  if (position.game || flags.screenshot) loaded.offers_game_list = false;
  return loaded;
}

bool is_large_plain_file(const Flags& flags) {
  constexpr std::uint64_t kLargeBytes = 4'000'000;
  const PositionFlags& position = flags.position;
  const bool plain = !flags.ai && !flags.screenshot && !position.game && !position.ply &&
                     !position.rule && !position.size && !position.connect &&
                     position.encoding.empty();
  return plain && position.file &&
         os::file_stamp(*position.file).value_or(os::FileStamp{}).size > kLargeBytes;
}

/// `--screenshot game.sgf` is easily typed for a picture of that game.
bool holds_no_picture(const std::string& file) {
  const bool has_bytes = os::file_stamp(file).value_or(os::FileStamp{}).size > 0;
  return has_bytes && !lowercase(file).ends_with(".png") &&
         !os::read_file(file).value_or("").starts_with("\x89PNG");
}

Result<void> open_window(const Flags& flags) {
  if (flags.screenshot && holds_no_picture(*flags.screenshot)) {
    return fail(tr("--screenshot: {file} exists and is no picture; give a name that ends in .png",
                   "file"_a = *flags.screenshot));
  }
  Launch launch{.window = {.scale = flags.scale, .visible = !flags.screenshot},
                .screenshot = flags.screenshot,
                .widget_map = flags.widget_map};
  if (names_a_bot(flags)) launch.bot = *flags.ai;
  if (flags.analyze) launch.workspace = app::Workspace::Analyze;
  if (flags.workspace) launch.workspace = app::workspace_named(lowercase(*flags.workspace));
  if (flags.workspace && !launch.workspace) {
    return fail(tr("--workspace: there is no workspace \"{name}\"; use {names}",
                   "name"_a = *flags.workspace, "names"_a = workspace_names()));
  }
  if (flags.window) {
    const auto size = window_size(*flags.window);
    if (!size) return fail(size.error());
    launch.window.size = *size;
  } else if (const auto settings = app::read_settings(os::config_dir());
             settings && !flags.screenshot) {
    launch.window.last = settings->window;
  }
  if (is_large_plain_file(flags)) {
    launch.large_file = flags.position.file;
    launch.start = app::Loaded{app::Document()};
  } else if (flags.position.is_given() || flags.ai) {
    auto start = starting_document(flags);
    if (!start) return fail(start.error());
    launch.start = std::move(*start);
  }
  const auto window = platform::Window::open(launch.window);
  if (!window) {
    return fail(tr("{cause}.\nThe command line needs no display; try: {command}",
                   "cause"_a = window.error().message,
                   "command"_a = R"(stonelens-cli explain --moves "h8 i9" --ai scorer)"));
  }
  return run_window(**window, std::move(launch));
}

int run(int argc, char** argv) {
  if (platform::kHabits.tune_allocator != nullptr) platform::kHabits.tune_allocator();
  app::use_usual_language(os::config_dir());
  take_language(argc, argv);
  Usage app("stonelens", tr("Shows how an AI plays tic-tac-toe, gomoku and renju."));
  Flags flags;
  const FlagAdder add{app};
  add.position(flags.position);
  add.ai(flags.ai);
  add.value("--workspace", "NAME", flags.workspace,
            tr("Start in {names}", "names"_a = workspace_names()));
  add.flag("--analyze", flags.analyze, tr("The same as {flag}", "flag"_a = "--workspace analyze"));
  add.value("--window", "WxH", flags.window, tr("The window's size in pixels, such as 1280x720"));
  add.value("--scale", "N", flags.scale, tr("In place of the monitor's scale"))
      ->check(number_between(0.5, 4));
  add.value("--screenshot", "OUT.png", flags.screenshot,
            tr("Write a picture of the window and exit"));
  add.value("--widget-map", "FILE", flags.widget_map,
            tr("Keep the name and place of every control in this file"));
  if (const auto code = app.read(argc, argv)) return *code;

  const auto done = open_window(flags);
  if (!done) os::write_error(fmt::format("stonelens: {}\n", to_string(done.error())));
  return done ? kAnswered : kBadInput;
}

}  // namespace
}  // namespace stonelens::programs

int main(int argc, char** argv) {
  return stonelens::programs::run_guarded("stonelens", stonelens::programs::run, argc, argv);
}
