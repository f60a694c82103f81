#include <array>
#include <cstdio>

#include "ai/search_result.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "coach/tournament_words.hpp"
#include "formats/formats.hpp"
#include "os/folders.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/flags.hpp"
#include "protocol/external_engine.hpp"

namespace stonelens::programs {
namespace {

constexpr const char* kProgram = "stonelens-cli";
constexpr std::uint64_t kMostNodes = 1'000'000'000'000'000;
constexpr int kMostThreads = 64;

void add_seed_flag(FlagAdder add, Request& request, const std::string& help) {
  add.number("--seed", request.seed, help, 0, std::numeric_limits<std::uint64_t>::max());
}

CLI::Option* add_out_flag(FlagAdder add, Request& request, const char* type,
                          const std::string& help) {
  const auto has_name = [](const std::string& name) -> std::string {
    return name.empty() ? tr("the name is empty") : "";
  };
  return add.value("--out", type, request.out, help)->check(has_name);
}

/// Any number of files, or else the other flag.
void add_files_or(CLI::Option* other, FlagAdder add, Request& request) {
  const CLI::Option* files =
      add.argument("FILE", request.files, tr("In any supported format; - is standard input"))
          ->excludes(other);
  add.command.callback([=] {
    if (files->empty() && other->empty())
      throw CLI::RequiredError(listed_or({"FILE", other->get_name()}));
  });
}

void add_budget_flags(FlagAdder add, ProofRequest& request) {
  add.number("--time-ms", request.time_ms, tr("The longest that the search may take"))
      ->capture_default_str();
  add.number("--memory-mb", request.memory_mb, tr("The most that the search may hold"), 1, 16'384)
      ->capture_default_str();
}

void show_flags(FlagAdder add, Request& request) {
  add.position(request.position);
}

void explain_flags(FlagAdder add, Request& request) {
  ExplainRequest& asked = request.explain;
  add.position(request.position);
  add.ai(request.ai);
  add_seed_flag(add, request, tr("Decides how a coin falls"));
  add.value("--why-not", "POINT", request.why_not, tr("Compare this point with the move"));
  add.value("--versus", "NAME", asked.versus, tr("Ask a second AI too"));
  add.flag("--csv", asked.csv, tr("Print only each cell's scores and terms, as CSV"))
      ->excludes("--json", "--why-not", "--versus");
  add.number("--nodes", asked.nodes, tr("The rounds of mcts, or the nodes of the engine"), 1,
             kMostNodes);
  add.value("--tree-out", "FILE", asked.tree_out,
            tr("Save the search tree, as X.svg or Graphviz's X.dot"));
  for (CLI::Option* option :
       {add.value("--tree", "LISTS", asked.tree, tr("Search this tree, such as [[3,12],[2,4]]")),
        add.number("--depth", asked.depth, tr("Default: to the end on 3x3, else 2"), 1,
                   ai::kMaxSearchDepth),
        add.flag("--order", asked.orders_moves, tr("Try the most promising moves first")),
        add.flag("--table", asked.uses_table, tr("Use a transposition table")),
        add.flag("--all-steps", asked.all_steps, tr("Print every step of the search"))})
    option->group(tr("For minimax and alphabeta"));
}

void forbidden_flags(FlagAdder add, Request& request) {
  add.position(request.position);
  add.value("--why", "POINT", request.why, tr("Print why this point is or is not forbidden"));
  add.flag("--compare", request.compare, tr("List where casual and renju disagree"));
}

void solve_flags(FlagAdder add, Request& request) {
  add.position(request.position);
  add.value("--mode", "MODE", request.proof.mode,
            tr("vcf (by fours), vct (by threats), win (by any moves) or perfect"))
      ->required()
      ->check(one_of({"vcf", "vct", "win", "perfect"}));
  add_budget_flags(add, request.proof);
  add.number("--threads", request.proof.threads, tr("How many threads search"), 1, kMostThreads);
  add.value("--proof", "X.sgf", request.out, tr("Save the whole proof, for verify"));
  add.value("--resume", "FILE", request.proof.resume,
            tr("Go on from this file if it is there, and keep the search in it"));
}

void verify_flags(FlagAdder add, Request& request) {
  add.argument("PROOF", request.position.file,
               tr("As solve --proof writes it; - is standard input"))
      ->required();
}

void defenses_flags(FlagAdder add, Request& request) {
  add.position(request.position);
  add.value("--mode", "MODE", request.proof.mode, tr("Default: vcf if one is threatened, else vct"))
      ->check(one_of({"vcf", "vct"}));
  add_budget_flags(add, request.proof);
}

void audit_flags(FlagAdder add, Request& request) {
  add.ai(request.ai)->required();
  add.rules(request.position);
  add_budget_flags(add, request.proof);
}

/// Two values with a comma between them.
CLI::Option* as_pair(CLI::Option* option) {
  return option->delimiter(',')->expected(2)->allow_extra_args(false);
}

void analyze_flags(FlagAdder add, Request& request) {
  AnalyzeRequest& analyze = request.analyze;
  add.position(request.position);
  add.number("--time-ms", analyze.time_ms, tr("The longest search; 1000 if no limit is given"));
  add.number("--nodes", analyze.nodes, tr("The most nodes"), 1, kMostNodes);
  add.number("--depth", analyze.depth, tr("The greatest depth"), 1, 99);
  add.number("--lines", analyze.lines, tr("How many of the best moves"), 1,
             std::uint64_t{kMaxSide} * kMaxSide);
  add.number("--threads", analyze.threads, tr("How many threads search"), 1, kMostThreads);
  add.value("--engine", "PATH", analyze.engine, tr("A Gomocup engine to ask in place of ours"));
  add.value("--why-not", "POINT", request.why_not, tr("Search this move too, for its refutation"));
}

void add_terms_flags(FlagAdder add, Request& request) {
  MatchRequest& match = request.match;
  CLI::Option* openings =
      add.value("--openings", "FILE", request.position.file, tr("Its games are the openings"));
  CLI::Option* procedure =
      add.value("--procedure", "NAME", match.procedure, tr("The players open by it, such as swap2"))
          ->excludes(openings);
  add.number("--random-stones", match.random_stones,
             tr("The length of random openings; 0 is the empty board"), 0, 20)
      ->excludes(openings, procedure);
  add_seed_flag(add, request, tr("Decides the random openings and the AIs' coins"));
  add.number("--time-ms", match.time_ms, tr("The time for a move"));
  add.number("--nodes", match.nodes, tr("The nodes for a move"), 1, kMostNodes);
  add.number("--tolerance-ms", match.tolerance_ms, tr("A move that is later than this loses"), 0,
             protocol::kLongestOverrun.count())
      ->capture_default_str();
  add_out_flag(add, request, "X.sgf", tr("Save the games"));
  add.rules(request.position);
}

void match_flags(FlagAdder add, Request& request) {
  MatchRequest& match = request.match;
  add.argument("A", match.first,
               tr("An AI's name or file, or the path of a bot or a Gomocup engine"))
      ->required();
  add.argument("B", match.second, tr("Its opponent"))->required();
  add.number("--games", match.games, tr("Default: two for each opening, or 20"), 1, 1'000'000);
  as_pair(add.number("--extra-ms", match.extra_ms, tr("More time for each move of A and of B"), 0))
      ->type_name("A,B");
  as_pair(add.value("--sprt", "ELO0,ELO1", match.sprt,
                    tr("Stop when A's lead is known to be one or the other")))
      ->check(number_between(-1'000, 1'000));
  add.number("--jobs", match.jobs, tr("How many games run at once"), 1, kMostThreads);
  add_terms_flags(add, request);
}

void tournament_flags(FlagAdder add, Request& request) {
  MatchRequest& match = request.match;
  add.argument("PLAYER_OR_FOLDER", match.players,
               sentences({tr("AIs' names, files of bots and custom AIs, or folders of such files."),
                          coach::rights_warning()}))
      ->required();
  add.number("--games", match.games,
             tr("For each pair of players. Default: two for each opening, or 2"), 1,
             coach::kMostTournamentGames);
  add.value("--csv", "OUT", match.csv, tr("Save the table for a spreadsheet"));
  add.number("--jobs", match.jobs, tr("How many games run at once. Default: all cores"), 1,
             kMostThreads);
  add_terms_flags(add, request);
}

void review_flags(FlagAdder add, Request& request) {
  CLI::Option* moves = add.value("--moves", "MOVES", request.position.moves,
                                 tr("In place of FILE: alternating moves"));
  add_files_or(moves, add, request);
  ReviewRequest& asked = request.review_flags;
  CLI::Option* level = add.value("--level", "LEVEL", asked.level, tr("quick, normal or deep"))
                           ->check(one_of({"quick", "normal", "deep"}));
  CLI::Option* nodes =
      add.number("--nodes", request.review.nodes, tr("For the first search of each position"), 100,
                 kMostNodes / 100)
          ->capture_default_str()
          ->excludes(level);
  add.number("--time-ms", asked.time_ms, tr("The same as a time"))
      ->excludes(level)
      ->excludes(nodes);
  add.value("--engine", "PATH", asked.engine, tr("A Gomocup engine to ask in place of ours"));
  add.number("--threads", request.review.threads, tr("Default: all cores"), 1, kMostThreads);
  add_out_flag(add, request, "X.sgf", tr("Save the games with notes and variations"));
  add.reading(request.position);
}

void bench_flags(FlagAdder add, Request& request) {
  add.number("--depth", request.bench_depth, tr("For each position"), 1, 30)->capture_default_str();
}

void diagram_flags(FlagAdder add, Request& request) {
  DiagramRequest& diagram = request.diagram;
  add.position(request.position);
  add_out_flag(add, request, "FILE", tr("X.svg or X.png; - is SVG on standard output"))->required();
  add.number("--width", diagram.width, tr("In pixels, 64 to 4096"), kLeastInt);
  add.flag("--scores", diagram.overlays.scores, tr("The AI's heat map and move"));
  add.ai(request.ai);
  add_seed_flag(add, request, tr("Decides how a coin falls"));
  CLI::Option* heat =
      add.value("--heat", "SCORE", diagram.heat, tr("The score to tint: attack, defense or total"))
          ->check(one_of({"attack", "defense", "total"}));
  add.number("--step", diagram.step, tr("What this step of the decision looks at, from 1"),
             kLeastInt)
      ->excludes(heat);
  add.flag("--lines", diagram.overlays.lines, tr("The fullest win lines"));
  add.flag("--fouls", diagram.overlays.fouls, tr("The points that are barred to Black"));
  add.flag("--threats", diagram.overlays.threats, tr("What each side has and could make"));
  add.flag("--numbers", diagram.overlays.numbers, tr("Move numbers"));
  add.value("--ghosts", "MOVES", diagram.ghosts, tr("Moves to come, as numbered ghost stones"));
  add.flag("--no-marks", diagram.no_marks, tr("Leave out the file's marks and labels"));
}

void handout_flags(FlagAdder add, Request& request) {
  add.argument("FILE", request.position.file, tr("A lesson, a puzzle set or any study"))
      ->required();
  add_out_flag(add, request, "FILE", tr("X.html; - is standard output"))->required();
  add.flag("--no-answers", request.no_answers, tr("Leave out the answers"));
  add.reading(request.position);
}

void convert_flags(FlagAdder add, Request& request) {
  std::vector<std::string> writers;
  for (const formats::Format* format : formats::all_formats()) {
    if (format->write != nullptr) writers.emplace_back(format->name);
  }
  add.argument("IN", request.position.file, tr("In any supported format; - is standard input"))
      ->required();
  add.argument("OUT", request.out, tr("Its extension tells the format; - is standard output"))
      ->required();
  add.value("--format", "NAME", request.format, listed_or(writers));
  add.value("--out-encoding", "NAME", request.out_encoding,
            tr("For a format that declares no encoding; else UTF-8"));
  add.reading(request.position);
}

void puzzles_flags(FlagAdder add, Request& request) {
  PuzzleRequest& puzzles = request.puzzles;
  CLI::Option* self_play = add.number("--self-play", puzzles.self_play,
                                      tr("In place of FILE: play up to so many games"));
  add_files_or(self_play, add, request);
  add_seed_flag(add, request, tr("That of the first self-play game"));
  add.value("--kind", "KIND", puzzles.kinds, tr("win, defense or foul; default: all"))
      ->allow_extra_args(false)
      ->check(one_of({"win", "defense", "foul"}));
  add.number("--nodes", puzzles.nodes, tr("The most for each question to the solver"))
      ->capture_default_str();
  add.flag("--all-positions", puzzles.all_positions, tr("Not only those before a mistake"));
  add.flag("--strict", puzzles.strict, tr("Only puzzles with few, quickly proven answers"));
  add.number("--per-level", puzzles.per_level, tr("The most of each kind and difficulty"));
  add_out_flag(add, request, "X.sgf", tr("Save the puzzles"));
  add.reading(request.position);
}

void explore_flags(FlagAdder add, Request& request) {
  ExploreRequest& explore = request.explore;
  add.position(request.position);
  add.value("--games", "FILE...", request.files, tr("Games and libraries in any supported format"))
      ->required();
  add.value("--player", "WORDS", explore.player, tr("Only games with these in the players' names"));
  add.value("--year", "YEARS", explore.year, tr("Only games of 2019, 2015-2019 or 2015-"));
  add.value("--opening", "WORDS", explore.opening, tr("Only this opening, such as D4 or Kagetsu"));
}

void merge_flags(FlagAdder add, Request& request) {
  add.argument("FILE", request.files, tr("In any supported format; - is standard input"))
      ->required();
  add_out_flag(add, request, "X.sgf", tr("Save the tree"))->required();
  add.reading(request.position);
}

void memory_flags(FlagAdder add, Request& request) {
  add.argument("FILE", request.files, tr("Yixin or Rapfi databases to import"));
  add_out_flag(add, request, "X.db", tr("Export all of the memory as such a database"));
  add.value("--store", "FILE", request.memory_file, tr("A memory other than the window's"));
}

void progress_flags(FlagAdder add, Request& request) {
  add.argument("FILE_OR_FOLDER", request.files, tr("Students' exported progress"))->required();
  add.value("--csv", "OUT", request.out, tr("Save the table for a spreadsheet"));
}

struct Command {
  const char* name;
  Message help;
  void (*add_flags)(FlagAdder add, Request& request);
  Result<std::string> (*answer)(const Request& request);
};

template <Result<std::string> (*Answer)(const Request&, const PositionInput&)>
Result<std::string> on_input(const Request& request) {
  return load_input(request.position).and_then([&](const PositionInput& input) {
    return Answer(request, input);
  });
}

/// A typed tree needs no position, but may be searched by an AI of the study that is named.
Result<std::string> explain_any(const Request& request) {
  if (!request.explain.tree) return on_input<explain_move>(request);
  if (!request.position.is_given()) return explain_typed_tree(request, {});
  return load_input(request.position).and_then([&](const PositionInput& input) {
    return explain_typed_tree(request, input.study().header);
  });
}

constexpr auto kCommands = std::to_array<Command>({
    {"show", msg("Print a position and what its file holds"), show_flags, on_input<show>},
    {"explain", msg("Print an AI's move with the steps that led to it"), explain_flags,
     explain_any},
    {"forbidden", msg("List the points that are barred to Black"), forbidden_flags,
     on_input<forbidden>},
    {"threats", msg("List what each side has and could make"), show_flags, on_input<threats>},
    {"solve", msg("Prove a win for the side to move"), solve_flags, on_input<solve>},
    {"verify", msg("Check a proof against every legal reply"), verify_flags, on_input<verify>},
    {"defenses", msg("List the moves that stop the opponent's win"), defenses_flags,
     on_input<defenses>},
    {"analyze", msg("Search for the best lines with an engine"), analyze_flags, on_input<analyze>},
    {"match", msg("Play two AIs or engines, and rate them"), match_flags, on_input<match>},
    {"tournament", msg("Play a round robin of bots and AIs"), tournament_flags,
     on_input<tournament>},
    {"audit", msg("Find out whether an AI can be beaten, and how"), audit_flags, audit},
    {"diagram", msg("Draw a position as SVG or PNG"), diagram_flags, on_input<diagram>},
    {"handout", msg("Write a study as a page to print"), handout_flags, on_input<handout>},
    {"convert", msg("Write a file's games in another format"), convert_flags, on_input<convert>},
    {"explore", msg("Count how games went on from a position"), explore_flags, explore_games},
    {"merge", msg("Make one tree of many games or libraries"), merge_flags, merge},
    {"memory", msg("Count, import or export remembered positions"), memory_flags, memory},
    {"progress", msg("Make one table of a class's progress"), progress_flags, progress},
    {"puzzles", msg("Turn the mistakes of games into puzzles"), puzzles_flags, puzzles},
    {"review", msg("Find the turning points of games"), review_flags, review},
    {"bench", msg("Count the engine's nodes on fixed positions"), bench_flags, bench},
});

std::string folders() {
  return tr("examples:  {examples}\nsettings:  {settings}\nautosaves: {autosaves}",
            "examples"_a = os::examples_dir().string(), "settings"_a = os::config_dir().string(),
            "autosaves"_a = os::state_dir().string()) +
         "\n";
}

int deliver(const Result<std::string>& text) {
  if (text && os::write_output(*text)) return kAnswered;
  fmt::print(
      stderr, "{}: {}\n", kProgram,
      text ? tr("the answer could not be written to standard output") : to_string(text.error()));
  return kBadInput;
}

int run(int argc, char** argv) {
  take_language(argc, argv);
  Usage usage(kProgram,
              tr("Shows how an AI plays tic-tac-toe, gomoku and renju, without a display."));
  bool asks_for_folders = false;
  usage.add_flag("--folders", asks_for_folders,
                 tr("Print where the examples, settings and autosaves are"));
  usage.require_subcommand(0, 1);
  Request request;
  for (const Command& command : kCommands) {
    const FlagAdder add{*usage.add_subcommand(command.name, tr(command.help))};
    add.flag("--json", request.json, tr("Print one JSON object"));
    add.language();
    command.add_flags(add, request);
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
