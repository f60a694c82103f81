#include <algorithm>
#include <filesystem>

#include "base/translation.hpp"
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
  return tr("{title}, difficulty {difficulty} ({source}, ply {ply})",
            "title"_a = puzzle.page().title, "difficulty"_a = puzzle.page().difficulty,
            "source"_a = study.header.info[InfoField::Source], "ply"_a = count_moves(study.tree)) +
         "\n" + board_text(game_at(study, study.cursor())) +
         tr("Answer: {points}", "points"_a = to_string(puzzle.answers, study.header.rules.size)) +
         "\n\n";
}

std::string as_json(const std::vector<Puzzle>& found, int games, const std::string& out) {
  Json list = Json::array();
  for (const Puzzle& puzzle : found) list.push_back(as_json(puzzle));
  return to_text({{"games", games}, {"puzzles", list}, {"out", out.empty() ? Json() : Json(out)}});
}

std::string as_text(const std::vector<Puzzle>& found, int games) {
  std::string text;
  for (const Puzzle& puzzle : found) text += as_text(puzzle);
  return text +
         trn("Found {n} puzzle in {games}.", "Found {n} puzzles in {games}.", std::ssize(found),
             "games"_a = trn("{n} game", "{n} games", games)) +
         "\n";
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
    warn(tr("{file} was not written, as there is no puzzle", "file"_a = request.out));
  std::string answer =
      request.json ? as_json(found, collector.games(), out) : as_text(found, collector.games());
  if (out.empty()) return answer;

  std::vector<Study> studies;
  studies.reserve(found.size());
  for (Puzzle& puzzle : found) studies.push_back(std::move(puzzle.study));
  auto saved = save_games(request, studies, std::move(answer));
  if (saved && !request.json) *saved += tr("Wrote {file}.", "file"_a = out) + "\n";
  return saved;
}

}  // namespace stonelens::programs
