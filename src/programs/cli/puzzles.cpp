#include "programs/cli/puzzles.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/text.hpp"
#include "coach/puzzle_set.hpp"
#include "coach/self_play.hpp"
#include "programs/cli/game_files.hpp"
#include "programs/cli/output.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

using coach::Puzzle;

class Collector {
 public:
  explicit Collector(const PuzzleRequest& request)
      : budget_{.nodes = request.nodes},
        set_({request.strict, request.per_level}),
        search_{{}, request.all_positions} {
    for (const TaskKind kind : coach::kPuzzleKinds) {
      if (request.kinds.empty() || std::ranges::count(request.kinds, to_string(kind)) > 0)
        search_.kinds.push_back(kind);
    }
  }

  bool wants_more() const { return !search_.kinds.empty(); }
  int games() const { return games_; }

  void add(const Study& game) {
    ++games_;
    set_.add(coach::find_puzzles(game, budget_, search_));
    std::erase_if(search_.kinds, [&](TaskKind kind) { return set_.is_full(kind); });
  }

  std::vector<Puzzle> finish() { return std::move(set_).finish(); }

 private:
  solver::Budget budget_;
  coach::PuzzleSet set_;
  coach::PuzzleSearch search_;
  int games_ = 0;
};

Result<void> add_files(Collector& collector, const PuzzleRequest& request) {
  auto games = load_games(request.files, request.reading);
  if (!games) return fail(games.error());
  for (auto& [file, number, game] : *games) {
    if (!collector.wants_more()) break;
    const std::string name = std::filesystem::path(file).filename().string();
    game.header.info.set(InfoField::Source, fmt::format("{}, game {}", name, number));
    collector.add(game);
  }
  return {};
}

Result<void> add_self_play(Collector& collector, const PuzzleRequest& request) {
  const auto input = load_position(request.reading);
  if (!input) return fail(input.error());
  RuleSet rules = input->study().header.rules;
  for (int game = 0; game < request.self_play && collector.wants_more(); ++game) {
    const std::uint64_t seed = request.seed + game;
    if (!request.reading.is_given()) rules.rule = seed % 2 == 0 ? Rule::Renju : Rule::Freestyle;
    collector.add(coach::self_play(rules, seed));
  }
  return {};
}

Result<void> save(const std::vector<Puzzle>& found, const std::string& out) {
  if (found.empty()) {
    fmt::print(stderr, "warning: {} was not written, as there is no puzzle\n", out);
    return {};
  }
  std::vector<const Study*> games;
  games.reserve(found.size());
  for (const Puzzle& puzzle : found) games.push_back(&puzzle.study);
  return save_games(games, out);
}

Json as_json(const Puzzle& puzzle) {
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

std::string as_text(const Puzzle& puzzle) {
  const Study& study = puzzle.study;
  return fmt::format("{}, difficulty {} ({}, ply {})\n{}Answer: {}\n\n", puzzle.page().title,
                     puzzle.page().difficulty, study.header.info[InfoField::Source],
                     count_moves(study.tree), board_text(game_at(study, study.cursor())),
                     to_string(puzzle.answers, study.header.rules.size));
}

}  // namespace

Result<std::string> puzzles(const PuzzleRequest& request, bool json) {
  Collector collector(request);
  Result<void> done = request.out ? check_out(*request.out, request.files) : Result<void>();
  if (done)
    done =
        request.self_play > 0 ? add_self_play(collector, request) : add_files(collector, request);
  const std::vector<Puzzle> found = collector.finish();
  if (done && request.out) done = save(found, *request.out);
  if (!done) return fail(done.error());

  const bool is_written = request.out && !found.empty();
  if (json) {
    Json list = Json::array();
    for (const Puzzle& puzzle : found) list.push_back(as_json(puzzle));
    return to_text({{"games", collector.games()},
                    {"puzzles", list},
                    {"out", is_written ? Json(*request.out) : Json()}});
  }
  std::string text;
  for (const Puzzle& puzzle : found) text += as_text(puzzle);
  return fmt::format("{}Found {} in {}.{}\n", text, counted(std::ssize(found), "puzzle"),
                     counted(collector.games(), "game"),
                     is_written ? fmt::format(" Wrote {}.", *request.out) : "");
}

}  // namespace stonelens::programs
