
#include "base/text.hpp"
#include "base/translation.hpp"
#include "coach/review_notes.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/inputs.hpp"
#include "programs/cli/out_file.hpp"
#include "programs/cli/output.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

struct Reviewed : FiledGame {
  coach::Review review;
};

Json move_json(const coach::ReviewedMove& reviewed, const explain::Voice& say) {
  const Size size = say.rules().size;
  const bool has_proof = reviewed.is_proven() && reviewed.grade != coach::Grade::Foul;
  return {{"number", reviewed.number},
          {"side", to_string(reviewed.move.side)},
          {"move", to_string(reviewed.move, size)},
          {"verdict", to_string(reviewed.grade)},
          {"proven", reviewed.is_proven()},
          {"better",
           to_json(reviewed.better.empty() ? std::nullopt : std::optional(reviewed.better.front()),
                   size)},
          {"better_line", to_json(reviewed.better_line, size)},
          {"refutation", to_json(reviewed.refutation, size)},
          {"proof", has_proof ? to_json(reviewed.refutation.empty() ? reviewed.better_line
                                                                    : reviewed.refutation,
                                        size)
                              : Json()},
          {"black_win_rate", or_null(reviewed.black_rate)},
          {"win_rate_is_proven", reviewed.rate_is_proven},
          {"text", coach::describe(reviewed, say).text}};
}

std::string as_json(const std::vector<Reviewed>& games) {
  Json all = Json::array();
  for (const Reviewed& game : games) {
    const RuleSet& rules = game.study.header.rules;
    Json moves = Json::array();
    for (const auto& reviewed : game.review.moves)
      moves.push_back(move_json(reviewed, explain::Voice(rules)));
    all.push_back({{"file", game.file},
                   {"game", game.number},
                   {"rule", traits(rules.rule).name},
                   {"size", {rules.size.width, rules.size.height}},
                   {"summary", coach::summary_of(game.review)},
                   {"moves", moves}});
  }
  return to_text({{"games", all}});
}

std::string as_text(const std::vector<Reviewed>& games) {
  std::vector<std::string> parts;
  for (const Reviewed& game : games) {
    const explain::Voice say(game.study.header.rules);
    std::string text =
        game.file.empty()
            ? ""
            : tr("{file}, game {number}", "file"_a = game.file, "number"_a = game.number) + ". ";
    text += fmt::format("{}. {}\n", to_string(say.rules()), coach::summary_of(game.review));
    for (const Annotation& note : coach::annotations_of(game.review, say))
      text += fmt::format("  {}\n", note.comment);
    parts.push_back(std::move(text));
  }
  return joined(parts, "\n");
}

std::vector<Study> annotated(std::vector<Reviewed> games) {
  std::vector<Study> studies;
  studies.reserve(games.size());
  for (Reviewed& game : games) {
    History history;
    Editor(game.study, history)
        .annotate(coach::annotations_of(game.review, explain::Voice(game.study.header.rules)));
    studies.push_back(std::move(game.study));
  }
  return studies;
}

}  // namespace

Result<std::string> review(const Request& request) {
  auto inputs = check_out_for_games(request).and_then([&] { return load_games(request); });
  if (!inputs) return fail(inputs.error());
  std::vector<Reviewed> games;
  for (FiledGame& game : *inputs) {
    if (inputs->size() > 1)
      fmt::print(stderr, "{}\n",
                 tr("game {number} of {count}", "number"_a = games.size() + 1,
                    "count"_a = inputs->size()));
    coach::Review found =
        coach::review(game.study, game.study.tree.line_end(NodeId::Root), request.review);
    games.push_back({std::move(game), std::move(found)});
  }
  std::string answer = request.json ? as_json(games) : as_text(games);
  return save_games(request, annotated(std::move(games)), std::move(answer));
}

}  // namespace stonelens::programs
