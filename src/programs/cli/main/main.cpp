#include <array>
#include <cstdio>

#include "base/translation.hpp"
#include "os/folders.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/inputs.hpp"
#include "programs/cli/main/command_flags.hpp"

namespace stonelens::programs {
namespace {

constexpr const char* kProgram = "stonelens-cli";

struct Command {
  const char* name;
  Message help;
  void (*add_flags)(CLI::App& command, Request& request);
  Result<std::string> (*answer)(const Request& request);
};

template <Result<std::string> (*Answer)(const Request&, const PositionInput&)>
Result<std::string> on_input(const Request& request) {
  return load_input(request.position).and_then([&](const PositionInput& input) {
    return Answer(request, input);
  });
}

constexpr auto kCommands = std::to_array<Command>({
    {"show", msg("Print a position and what its file holds"), add_show_flags, on_input<show>},
    {"explain", msg("Print an AI's move with the steps that led to it"), add_explain_flags,
     on_input<explain_move>},
    {"forbidden", msg("List the points that are barred to Black"), add_forbidden_flags,
     on_input<forbidden>},
    {"threats", msg("List what each side has and could make"), add_show_flags, on_input<threats>},
    {"solve", msg("Prove a win for the side to move"), add_solve_flags, on_input<solve>},
    {"defenses", msg("List the moves that stop the opponent's win"), add_defenses_flags,
     on_input<defenses>},
    {"analyze", msg("Search for the best lines with an engine"), add_analyze_flags,
     on_input<analyze>},
    {"match", msg("Play two AIs or engines, and rate them"), add_match_flags, on_input<match>},
    {"audit", msg("Find out whether an AI can be beaten, and how"), add_audit_flags, audit},
    {"diagram", msg("Draw a position as SVG or PNG"), add_diagram_flags, on_input<diagram>},
    {"handout", msg("Write a study as a page to print"), add_handout_flags, on_input<handout>},
    {"convert", msg("Write a file's games in another format"), add_convert_flags,
     on_input<convert>},
    {"puzzles", msg("Turn the mistakes of games into puzzles"), add_puzzles_flags, puzzles},
    {"review", msg("Find the turning points of games"), add_review_flags, review},
    {"bench", msg("Count the engine's nodes on fixed positions"), add_bench_flags, bench},
});

std::string folders() {
  return tr("examples:  {examples}\nsettings:  {settings}\nautosaves: {autosaves}",
            "examples"_a = os::examples_dir().string(), "settings"_a = os::config_dir().string(),
            "autosaves"_a = os::state_dir().string()) +
         "\n";
}

int deliver(const Result<std::string>& text) {
  if (text && std::fwrite(text->data(), 1, text->size(), stdout) == text->size() &&
      std::fflush(stdout) == 0)
    return kAnswered;
  fmt::print(
      stderr, "{}: {}\n", kProgram,
      text ? tr("the answer could not be written to standard output") : to_string(text.error()));
  return kBadInput;
}

int run(int argc, char** argv) {
  Usage usage(kProgram,
              tr("Shows how an AI plays tic-tac-toe, gomoku and renju, without a display."));
  bool asks_for_folders = false;
  usage.add_flag("--folders", asks_for_folders,
                 tr("Print where the examples, settings and autosaves are"));
  usage.require_subcommand(0, 1);
  Request request;
  for (const Command& command : kCommands) {
    CLI::App* flags = usage.add_subcommand(command.name, tr(command.help));
    flags->add_flag("--json", request.json, tr("Print one JSON object"));
    command.add_flags(*flags, request);
  }

  if (const auto code = usage.read(argc, argv)) return *code;
  if (asks_for_folders) return deliver(folders());
  for (const Command& command : kCommands) {
    if (usage.got_subcommand(command.name)) return deliver(command.answer(request));
  }
  fmt::print(stderr, "{}", usage.help());
  return kBadUsage;
}

}  // namespace
}  // namespace stonelens::programs

int main(int argc, char** argv) {
  using namespace stonelens::programs;
  return run_guarded(kProgram, run, argc, argv);
}
