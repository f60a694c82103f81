#include "study/merge.hpp"

#include "base/translation.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"

namespace stonelens::programs {
namespace {

/// One game stays as it is. Of several, none has a better claim to the header than the others.
Result<Study> merged(std::vector<FiledGame> games) {
  if (games.size() == 1) return std::move(games.front().study);
  const Header& first = games.front().study.header;
  Merger merger({{.rules = first.rules, .starter = first.starter, .ai = first.ai}});
  for (FiledGame& game : games) {
    const Study study = std::move(game.study);
    if (const auto added = merger.add(study); !added) {
      return fail(tr("{file}, game {number}: {problem}; --rule and --size read all files alike",
                     "file"_a = game.file, "number"_a = game.number,
                     "problem"_a = added.error().message));
    }
  }
  return std::move(merger).finish();
}

}  // namespace

Result<std::string> merge(const Request& request) {
  auto games = check_out_for_games(request).and_then([&] { return load_games(request); });
  if (!games) return fail(games.error());
  const std::int64_t count = std::ssize(*games);
  const auto study = merged(std::move(*games));
  if (!study) return fail(study.error());
  const std::size_t moves = count_moves(study->tree);
  Json answer = rule_fields(study->header.rules);
  answer.update({{"games", count}, {"nodes", moves}, {"out", request.out}});
  const std::string text = trn("Merged {n} game into {file}. Moves in the tree: {moves}.",
                               "Merged {n} games into {file}. Moves in the tree: {moves}.", count,
                               "file"_a = request.out, "moves"_a = moves);
  // A save that fails must not be followed by "Merged".
  return save_games(request, {&*study, 1}, "").map([&](const std::string& /*nothing*/) {
    return request.json ? to_text(answer) : text + "\n";
  });
}

}  // namespace stonelens::programs
