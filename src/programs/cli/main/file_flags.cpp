#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/formats.hpp"
#include "programs/cli/main/command_flags.hpp"

namespace stonelens::programs {

void add_diagram_flags(CLI::App& command, Request& request) {
  DiagramRequest& diagram = request.diagram;
  add_position_flags(command, request.position);
  add_out_flag(command, request, "FILE", tr("X.svg or X.png; - is SVG on standard output"))
      ->required();
  add_number(command, "--width", diagram.width, tr("In pixels, 64 to 4096"), kLeastInt);
  command.add_flag("--scores", diagram.overlays.scores, tr("The AI's heat map and move"));
  add_ai_flag(command, request.ai);
  add_seed_flag(command, request, tr("Decides how a coin falls"));
  CLI::Option* heat =
      command.add_option("--heat", diagram.heat, tr("The score to tint: attack, defense or total"))
          ->type_name("SCORE")
          ->check(one_of({"attack", "defense", "total"}));
  add_number(command, "--step", diagram.step, tr("What this step of the decision looks at, from 1"),
             kLeastInt)
      ->excludes(heat);
  command.add_flag("--lines", diagram.overlays.lines, tr("The fullest win lines"));
  command.add_flag("--fouls", diagram.overlays.fouls, tr("The points that are barred to Black"));
  command.add_flag("--threats", diagram.overlays.threats, tr("What each side has and could make"));
  command.add_flag("--numbers", diagram.overlays.numbers, tr("Move numbers"));
  command.add_option("--ghosts", diagram.ghosts, tr("Moves to come, as numbered ghost stones"))
      ->type_name("MOVES");
  command.add_flag("--no-marks", diagram.no_marks, tr("Leave out the file's marks and labels"));
}

void add_handout_flags(CLI::App& command, Request& request) {
  command.add_option("FILE", request.position.file, tr("A lesson, a puzzle set or any study"))
      ->required();
  add_out_flag(command, request, "FILE", tr("X.html; - is standard output"))->required();
  command.add_flag("--no-answers", request.no_answers, tr("Leave out the answers"));
  add_reading_flags(command, request.position);
}

void add_convert_flags(CLI::App& command, Request& request) {
  std::vector<std::string> writers;
  for (const formats::Format* format : formats::all_formats()) {
    if (format->write != nullptr) writers.emplace_back(format->name);
  }
  command
      .add_option("IN", request.position.file, tr("In any supported format; - is standard input"))
      ->required();
  command
      .add_option("OUT", request.out, tr("Its extension tells the format; - is standard output"))
      ->required();
  command.add_option("--format", request.format, listed_or(writers))->type_name("NAME");
  add_reading_flags(command, request.position);
}

void add_puzzles_flags(CLI::App& command, Request& request) {
  PuzzleRequest& puzzles = request.puzzles;
  CLI::Option* self_play = add_number(command, "--self-play", puzzles.self_play,
                                      tr("In place of FILE: play up to so many games"));
  add_files_or(self_play, command, request);
  add_seed_flag(command, request, tr("That of the first self-play game"));
  command.add_option("--kind", puzzles.kinds, tr("win, defense or foul; default: all"))
      ->type_name("KIND")
      ->allow_extra_args(false)
      ->check(one_of({"win", "defense", "foul"}));
  add_number(command, "--nodes", puzzles.nodes, tr("The most for each question to the solver"))
      ->capture_default_str();
  command.add_flag("--all-positions", puzzles.all_positions, tr("Not only those before a mistake"));
  command.add_flag("--strict", puzzles.strict, tr("Only puzzles with few, quickly proven answers"));
  add_number(command, "--per-level", puzzles.per_level, tr("The most of each kind and difficulty"));
  add_out_flag(command, request, "X.sgf", tr("Save the puzzles"));
  add_reading_flags(command, request.position);
}

}  // namespace stonelens::programs
