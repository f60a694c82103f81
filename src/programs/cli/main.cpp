#include <cstdio>
#include <exception>
#include <limits>

#include <fmt/core.h>

#include "ai/search_result.hpp"
#include "base/version.hpp"
#include "engine/bench.hpp"
#include "explain/game_words.hpp"
#include "os/folders.hpp"
#include "programs/cli/bench.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/engine_flags.hpp"
#include "programs/cli/puzzles.hpp"
#include "programs/cli/review.hpp"
#include "programs/flags.hpp"

namespace stonelens::programs {
namespace {

void warn_about(const PositionInput& input) {
  for (const std::string& guess : input.reading.guesses) fmt::print(stderr, "note: {}\n", guess);
  for (const Problem& warning : input.reading.warnings)
    fmt::print(stderr, "warning: {}\n", to_string(warning));
  const Study& study = input.study();
  if (const auto overrun =
          explain::moves_after_end(game_at(study, study.tree.line_end(NodeId::Root))))
    fmt::print(stderr, "warning: {}\n", *overrun);
}

int deliver(const Result<std::string>& text) {
  if (!text) {
    fmt::print(stderr, "stonelens-cli: {}\n", to_string(text.error()));
    return kBadInput;
  }
  if (std::fwrite(text->data(), 1, text->size(), stdout) == text->size() &&
      std::fflush(stdout) == 0)
    return kAnswered;
  fmt::print(stderr, "stonelens-cli: the answer could not be written to standard output\n");
  return kBadInput;
}

int answer(Command command, const Request& request) {
  return deliver(load_position(request.position).and_then([&](const PositionInput& input) {
    warn_about(input);
    return command(request, input);
  }));
}

void add_budget_flags(CLI::App& command, Request& request) {
  command.add_option("--time-ms", request.time_ms, "The longest that the search may take")
      ->type_name("N")
      ->capture_default_str()
      ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""));
  command.add_option("--memory-mb", request.memory_mb, "The most that the search may hold")
      ->type_name("N")
      ->capture_default_str()
      ->check(CLI::Range(1, 16'384).description(""));
}

void add_minimax_flags(CLI::App& command, Request& request) {
  const std::string group = "For minimax and alphabeta";
  command.add_option("--depth", request.search_depth, "Default: to the end on 3x3, else 2")
      ->type_name("N")
      ->check(CLI::Range(1, ai::kMaxSearchDepth).description(""))
      ->group(group);
  command.add_flag("--order", request.order_moves, "Try the most promising moves first")
      ->group(group);
  command.add_flag("--table", request.use_table, "Use a transposition table")->group(group);
  command.add_flag("--all-steps", request.all_steps, "Print every step of the search")
      ->group(group);
}

void add_explain_flags(CLI::App& command, Request& request) {
  command.add_option("--ai", request.ai, kAiNames)->type_name("NAME");
  command.add_option("--seed", request.seed, "Decides how a coin falls")->type_name("N");
  command.add_option("--why-not", request.why_not, "Compare this point with the move")
      ->type_name("POINT");
  command.add_option("--versus", request.versus, "Ask a second AI too")->type_name("NAME");
  command.add_flag("--csv", request.print.csv, "Print each cell's scores and terms as CSV")
      ->excludes("--json", "--why-not", "--versus");
  add_minimax_flags(command, request);
}

void add_puzzle_flags(CLI::App& command, PuzzleRequest& request) {
  const auto positive = CLI::Range(1, std::numeric_limits<int>::max()).description("");
  CLI::Option* files =
      command.add_option("FILE", request.files, "In any supported format; - is standard input")
          ->type_name("");
  command.add_option("--self-play", request.self_play, "Play up to so many games in place of FILE")
      ->type_name("N")
      ->check(positive)
      ->excludes(files);
  command.parse_complete_callback([&request] {
    if (request.files.empty() && request.self_play == 0)
      throw CLI::RequiredError("FILE or --self-play");
  });
  command.add_option("--seed", request.seed, "That of the first self-play game")->type_name("N");
  command.add_option("--kind", request.kinds, "win, defense or foul; default: all")
      ->type_name("KIND")
      ->allow_extra_args(false)
      ->check(CLI::IsMember({"win", "defense", "foul"}).description(""));
  command.add_option("--nodes", request.nodes, "The most for each question to the solver")
      ->type_name("N")
      ->capture_default_str()
      ->check(positive);
  command.add_flag("--all-positions", request.all_positions, "Not only those before a mistake");
  command.add_flag("--strict", request.strict, "Only puzzles with few, quickly proven answers");
  command.add_option("--per-level", request.per_level, "The most of each kind and difficulty")
      ->type_name("N")
      ->check(positive);
  command.add_option("--out", request.out, "Save the puzzles")->type_name("X.sgf");
  add_reading_flags(command, request.reading);
}

void add_review_flags(CLI::App& command, ReviewRequest& request) {
  CLI::App* source = command.add_option_group("Games");
  source->require_option(1);
  source->add_option("FILE", request.files, "In any supported format; - is standard input")
      ->type_name("");
  source->add_option("--moves", request.reading.moves, "A game as alternating moves")
      ->type_name("MOVES");
  add_number(command, "--nodes", request.options.nodes, "For each of the engine's searches", 100,
             kMostNodes / 100)
      ->capture_default_str();
  add_number(command, "--threads", request.options.threads, "Default: all cores", 1, kMostThreads);
  command.add_option("--out", request.out, "Save the games with notes and variations")
      ->type_name("X.sgf");
  add_reading_flags(command, request.reading);
}

void add_diagram_flags(CLI::App& command, Request& request) {
  PrintFlags& flags = request.print;
  command.add_option("--out", request.out, "X.svg or X.png; - is SVG on standard output")
      ->type_name("FILE")
      ->required();
  command.add_option("--width", flags.width, "In pixels, 64 to 4096")->type_name("N");
  command.add_flag("--scores", flags.overlays.scores, "The AI's heat map and move");
  command.add_option("--ai", request.ai, kAiNames)->type_name("NAME");
  command.add_option("--seed", request.seed, "Decides how a coin falls")->type_name("N");
  CLI::Option* heat =
      command.add_option("--heat", flags.heat, "The score to tint: attack, defense or total")
          ->type_name("SCORE")
          ->check(CLI::IsMember({"attack", "defense", "total"}).description(""));
  command.add_option("--step", flags.step, "What this step of the decision looks at, from 1")
      ->type_name("N")
      ->excludes(heat);
  command.add_flag("--lines", flags.overlays.lines, "The fullest win lines");
  command.add_flag("--fouls", flags.overlays.fouls, "The points that are barred to Black");
  command.add_flag("--threats", flags.overlays.threats, "What each side has and could make");
  command.add_flag("--numbers", flags.overlays.numbers, "Move numbers");
  command.add_option("--ghosts", flags.ghosts, "Moves to come, as numbered ghost stones")
      ->type_name("MOVES");
  command.add_flag("--no-marks", flags.no_marks, "Leave out the file's marks and labels");
}

void add_handout_flags(CLI::App& command, Request& request) {
  command.add_option("FILE", request.position.file, "A lesson, a puzzle set or any study")
      ->type_name("")
      ->required();
  command.add_option("--out", request.out, "X.html; - is standard output")
      ->type_name("FILE")
      ->required();
  command.add_flag("--no-answers", request.print.no_answers, "Leave out the answers");
  add_reading_flags(command, request.position);
}

void add_convert_flags(CLI::App& command, Request& request) {
  command.add_option("IN", request.position.file, "In any supported format; - is standard input")
      ->type_name("")
      ->required();
  command.add_option("OUT", request.out, "Its extension tells the format; - is standard output")
      ->type_name("")
      ->required();
  command.add_option("--format", request.format, "sgf, psq, lib, moves or diagram")
      ->type_name("NAME");
  add_reading_flags(command, request.position);
}

std::string folders() {
  return fmt::format("examples:  {}\nsettings:  {}\nautosaves: {}", os::examples_dir().string(),
                     os::config_dir().string(), os::state_dir().string());
}

void add_program_flags(CLI::App& app) {
  app.set_version_flag("--version", fmt::format("stonelens-cli {}", version()));
  // This is how CLI11 has a flag print a text and end the program.
  app.add_flag_callback(
      "--folders", [] { throw CLI::CallForVersion(folders(), kAnswered); },
      "Print where the examples, settings and autosaves are");
  app.require_subcommand(0, 1);
  app.failure_message(CLI::FailureMessage::help);
}

void add_bench_flags(CLI::App& command, int& depth) {
  command.add_option("--depth", depth, "For each position")
      ->type_name("N")
      ->capture_default_str()
      ->check(CLI::Range(1, 30).description(""));
}

int run(int argc, char** argv) {
  CLI::App app("Shows how an AI plays tic-tac-toe, gomoku and renju, without a display.",
               "stonelens-cli");
  add_program_flags(app);
  Request request;
  Command chosen = nullptr;
  const auto add_bare = [&](const char* name, const char* help, Command command) {
    CLI::App* sub =
        app.add_subcommand(name, help)->callback([&chosen, command] { chosen = command; });
    sub->add_flag("--json", request.json, "Print one JSON object");
    return sub;
  };
  const auto add = [&](const char* name, const char* help, Command command) {
    CLI::App* sub = add_bare(name, help, command);
    add_position_flags(*sub, request.position);
    return sub;
  };

  add("show", "Print a position and what its file holds", show);

  add_explain_flags(
      *add("explain", "Print an AI's move with the steps that led to it", explain_move), request);

  CLI::App* judging = add("forbidden", "List the points that are barred to Black", forbidden);
  judging->add_option("--why", request.why, "Print why this point is or is not forbidden")
      ->type_name("POINT");
  judging->add_flag("--compare", request.compare_rules, "List where casual and renju disagree");

  add("threats", "List what each side has and could make", threats);

  CLI::App* solving = add("solve", "Prove a win for the side to move", solve);
  solving->add_option("--mode", request.mode, "vcf (by fours), vct (by threats) or perfect")
      ->type_name("MODE")
      ->required()
      ->check(CLI::IsMember({"vcf", "vct", "perfect"}));
  add_budget_flags(*solving, request);

  CLI::App* defending = add("defenses", "List the moves that stop the opponent's win", defenses);
  defending->add_option("--mode", request.mode, "Default: vcf if one is threatened, else vct")
      ->type_name("MODE")
      ->check(CLI::IsMember({"vcf", "vct"}));
  add_budget_flags(*defending, request);

  add_analyze_flags(*add("analyze", "Search for the best lines with an engine", analyze), request);
  add_match_flags(*add_bare("match", "Play two AIs or engines, and rate them", match), request);

  CLI::App* auditing = add_bare("audit", "Find out whether an AI can be beaten, and how", audit);
  auditing->add_option("--ai", request.ai, kAiNames)->type_name("NAME")->required();
  add_rule_flags(*auditing, request.position);
  add_budget_flags(*auditing, request);

  add_diagram_flags(*add("diagram", "Draw a position as SVG or PNG", diagram), request);
  add_handout_flags(*add_bare("handout", "Write a study as a page to print", handout), request);

  add_convert_flags(*add_bare("convert", "Write a file's games in another format", convert),
                    request);

  PuzzleRequest puzzle_request;
  CLI::App* puzzling = add_bare("puzzles", "Turn the mistakes of games into puzzles", nullptr);
  add_puzzle_flags(*puzzling, puzzle_request);

  ReviewRequest review_request;
  CLI::App* reviewing = add_bare("review", "Find the turning points of games", nullptr);
  add_review_flags(*reviewing, review_request);

  int bench_depth = engine::kBenchDepth;
  CLI::App* benching = add_bare("bench", "Count the engine's nodes on fixed positions", nullptr);
  add_bench_flags(*benching, bench_depth);

  if (const auto code = parse_flags(app, argc, argv)) return *code;
  if (benching->parsed()) return deliver(bench(bench_depth, request.json));
  if (puzzling->parsed()) return deliver(puzzles(puzzle_request, request.json));
  if (reviewing->parsed()) return deliver(review(review_request, request.json));
  if (auditing->parsed()) assume_audited_game(request);
  if (chosen != nullptr) return answer(chosen, request);
  fmt::print(stderr, "{}", app.help());
  return kBadUsage;
}

}  // namespace
}  // namespace stonelens::programs

int main(int argc, char** argv) {
  try {
    return stonelens::programs::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "stonelens-cli: %s\n", error.what());
    return stonelens::programs::kBadInput;
  }
}
