

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/text.hpp"
#include "coach/puzzle_set.hpp"
#include "coach/self_play.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/inputs.hpp"
#include "programs/cli/out_file.hpp"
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

Result<void> add_files(Collector& collector, const Request& request) {
  auto games = load_games(request);
  if (!games) return fail(games.error());
  for (auto& [file, number, game] : *games) {
    if (!collector.wants_more()) break;
    const std::string name = std::filesystem::path(file).filename().string();
    game.header.info.set(InfoField::Source, fmt::format("{}, game {}", name, number));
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

std::string as_json(const std::vector<Puzzle>& found, int games, const std::string& out) {
  Json list = Json::array();
  for (const Puzzle& puzzle : found) list.push_back(as_json(puzzle));
  return to_text({{"games", games}, {"puzzles", list}, {"out", out.empty() ? Json() : Json(out)}});
}

std::string as_text(const std::vector<Puzzle>& found, int games) {
  std::string text;
  for (const Puzzle& puzzle : found) text += as_text(puzzle);
  return fmt::format("{}Found {} in {}.\n", text, counted(std::ssize(found), "puzzle"),
                     counted(games, "game"));
}

}  // namespace

Result<std::string> puzzles(const Request& request) {
  Collector collector(request.puzzles);
  const auto done = check_out_for_games(request).and_then([&] {
    return request.puzzles.self_play > 0 ? add_self_play(collector, request)
                                         : add_files(collector, request);
  });
  if (!done) return fail(done.error());
  std::vector<Puzzle> found = collector.finish();
  const std::string out = found.empty() ? "" : request.out;
  if (out != request.out)
    fmt::print(stderr, "warning: {} was not written, as there is no puzzle\n", request.out);
  std::string answer =
      request.json ? as_json(found, collector.games(), out) : as_text(found, collector.games());
  if (out.empty()) return answer;

  std::vector<Study> studies;
  studies.reserve(found.size());
  for (Puzzle& puzzle : found) studies.push_back(std::move(puzzle.study));
  auto saved = save_games(request, studies, std::move(answer));
  if (saved && !request.json) *saved += fmt::format("Wrote {}.\n", out);
  return saved;
}

}  // namespace stonelens::programs
