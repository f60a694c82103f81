#include "base/text.hpp"
#include "formats/formats.hpp"
#include "programs/cli/main/command_flags.hpp"

namespace stonelens::programs {

void add_diagram_flags(CLI::App& command, Request& request) {
  DiagramRequest& diagram = request.diagram;
  add_position_flags(command, request.position);
  add_out_flag(command, request, "FILE", "X.svg or X.png; - is SVG on standard output")->required();
  add_number(command, "--width", diagram.width, "In pixels, 64 to 4096", kLeastInt);
  command.add_flag("--scores", diagram.overlays.scores, "The AI's heat map and move");
  add_ai_flag(command, request.ai);
  add_seed_flag(command, request, "Decides how a coin falls");
  CLI::Option* heat =
      command.add_option("--heat", diagram.heat, "The score to tint: attack, defense or total")
          ->type_name("SCORE")
          ->check(one_of({"attack", "defense", "total"}));
  add_number(command, "--step", diagram.step, "What this step of the decision looks at, from 1",
             kLeastInt)
      ->excludes(heat);
  command.add_flag("--lines", diagram.overlays.lines, "The fullest win lines");
  command.add_flag("--fouls", diagram.overlays.fouls, "The points that are barred to Black");
  command.add_flag("--threats", diagram.overlays.threats, "What each side has and could make");
  command.add_flag("--numbers", diagram.overlays.numbers, "Move numbers");
  command.add_option("--ghosts", diagram.ghosts, "Moves to come, as numbered ghost stones")
      ->type_name("MOVES");
  command.add_flag("--no-marks", diagram.no_marks, "Leave out the file's marks and labels");
}

void add_handout_flags(CLI::App& command, Request& request) {
  command.add_option("FILE", request.position.file, "A lesson, a puzzle set or any study")
      ->required();
  add_out_flag(command, request, "FILE", "X.html; - is standard output")->required();
  command.add_flag("--no-answers", request.no_answers, "Leave out the answers");
  add_reading_flags(command, request.position);
}

void add_convert_flags(CLI::App& command, Request& request) {
  std::vector<std::string> writers;
  for (const formats::Format* format : formats::all_formats()) {
    if (format->write != nullptr) writers.emplace_back(format->name);
  }
  command.add_option("IN", request.position.file, "In any supported format; - is standard input")
      ->required();
  command.add_option("OUT", request.out, "Its extension tells the format; - is standard output")
      ->required();
  command.add_option("--format", request.format, listed(writers, "or"))->type_name("NAME");
  add_reading_flags(command, request.position);
}

void add_puzzles_flags(CLI::App& command, Request& request) {
  PuzzleRequest& puzzles = request.puzzles;
  CLI::Option* self_play = add_number(command, "--self-play", puzzles.self_play,
                                      "In place of FILE: play up to so many games");
  add_files_or(self_play, command, request);
  add_seed_flag(command, request, "That of the first self-play game");
  command.add_option("--kind", puzzles.kinds, "win, defense or foul; default: all")
      ->type_name("KIND")
      ->allow_extra_args(false)
      ->check(one_of({"win", "defense", "foul"}));
  add_number(command, "--nodes", puzzles.nodes, "The most for each question to the solver")
      ->capture_default_str();
  command.add_flag("--all-positions", puzzles.all_positions, "Not only those before a mistake");
  command.add_flag("--strict", puzzles.strict, "Only puzzles with few, quickly proven answers");
  add_number(command, "--per-level", puzzles.per_level, "The most of each kind and difficulty");
  add_out_flag(command, request, "X.sgf", "Save the puzzles");
  add_reading_flags(command, request.position);
}

}  // namespace stonelens::programs
