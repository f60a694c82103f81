#include <algorithm>
#include <filesystem>

#include "base/translation.hpp"
#include "coach/puzzle_set.hpp"
#include "coach/self_play.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

using coach::Puzzle;

struct Collector {
  solver::Budget budget;
  coach::PuzzleSet set;
  coach::PuzzleSearch search;
  int games = 0;

  bool wants_more() const { return !search.kinds.empty(); }

  void add(const Study& game) {
    ++games;
    set.add(coach::find_puzzles(game, budget, search));
    std::erase_if(search.kinds, [&](TaskKind kind) { return set.is_full(kind); });
  }
};

Result<void> add_files(Collector& collector, const Request& request) {
  auto games = load_games(request);
  if (!games) return fail(games.error());
  for (auto& [file, number, game] : *games) {
    if (!collector.wants_more()) break;
    const std::string name = std::filesystem::path(file).filename().string();
    game.header.info.set(InfoField::Source,
                         tr("{file}, game {number}", "file"_a = name, "number"_a = number));
    collector.add(game);
  }
  return {};
}

Result<void> add_self_play(Collector& collector, const Request& request) {
  const auto input = load_position(request.position);
  if (!input) return fail(input.error());
  RuleSet rules = input->study().header.rules;
  for (int game = 0; game < request.puzzles.self_play && collector.wants_more(); ++game) {
    const std::uint64_t seed = request.seed.value_or(1) + game;
    if (!request.position.is_given()) rules.rule = seed % 2 == 0 ? Rule::Renju : Rule::Freestyle;
    collector.add(coach::self_play(rules, seed));
  }
  return {};
}

Json puzzle_json(const Puzzle& puzzle) {
  const Position& position = puzzle.exercise.position;
  const Size size = position.rules.size;
  return {{"title", puzzle.page().title},
          {"kind", to_string(puzzle.kind())},
          {"difficulty", puzzle.page().difficulty},
          {"source", puzzle.study.header.info[InfoField::Source]},
          {"ply", count_moves(puzzle.study.tree)},
          {"rule", traits(position.rules.rule).name},
          {"size", {size.width, size.height}},
          {"turn", to_string(position.turn)},
          {"black", to_json(position.board.find(Cell::Black), size)},
          {"white", to_json(position.board.find(Cell::White), size)},
          {"answers", to_json(puzzle.answers, size)}};
}

std::string puzzle_text(const Puzzle& puzzle) {
  const Study& study = puzzle.study;
  return tr("{title}, difficulty {difficulty} ({source}, ply {ply})",
            "title"_a = puzzle.page().title, "difficulty"_a = puzzle.page().difficulty,
            "source"_a = study.header.info[InfoField::Source], "ply"_a = count_moves(study.tree)) +
         "\n" + board_text(game_at(study, study.cursor())) +
         tr("Answer: {points}", "points"_a = to_string(puzzle.answers, study.header.rules.size)) +
         "\n\n";
}

}  // namespace

Result<std::string> puzzles(const Request& request) {
  const PuzzleRequest& asked = request.puzzles;
  Collector collector{{.nodes = asked.nodes},
                      coach::PuzzleSet({asked.strict, asked.per_level}),
                      {{}, asked.all_positions}};
  for (const TaskKind kind : coach::kPuzzleKinds) {
    if (asked.kinds.empty() || std::ranges::count(asked.kinds, to_string(kind)) > 0)
      collector.search.kinds.push_back(kind);
  }
  const auto done = check_out_for_games(request).and_then([&] {
    return asked.self_play > 0 ? add_self_play(collector, request) : add_files(collector, request);
  });
  if (!done) return fail(done.error());
  std::vector<Puzzle> found = std::move(collector.set).finish();
  const bool saves = !found.empty() && !request.out.empty();
  if (!saves && !request.out.empty())
    warn(tr("{file} was not written, as there is no puzzle", "file"_a = request.out));

  std::string answer;
  if (request.json) {
    answer = to_text({{"games", collector.games},
                      {"puzzles", array_of(found, puzzle_json)},
                      {"out", saves ? Json(request.out) : Json()}});
  } else {
    for (const Puzzle& puzzle : found) answer += puzzle_text(puzzle);
    answer += trn("Found {n} puzzle in {games}.", "Found {n} puzzles in {games}.",
                  std::ssize(found), "games"_a = trn("{n} game", "{n} games", collector.games)) +
              "\n";
  }
  if (!saves) return answer;

  std::vector<Study> studies;
  studies.reserve(found.size());
  for (Puzzle& puzzle : found) studies.push_back(std::move(puzzle.study));
  auto saved = save_games(request, studies, std::move(answer));
  if (saved && !request.json) *saved += tr("Wrote {file}.", "file"_a = request.out) + "\n";
  return saved;
}

}  // namespace stonelens::programs
