#include "programs/cli/review.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "coach/review_notes.hpp"
#include "programs/cli/game_files.hpp"
#include "programs/cli/search.hpp"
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
          {"better_line", line_json(reviewed.better_line, size)},
          {"refutation", line_json(reviewed.refutation, size)},
          {"proof", has_proof ? line_json(reviewed.refutation.empty() ? reviewed.better_line
                                                                      : reviewed.refutation,
                                          size)
                              : Json()},
          {"black_win_rate", reviewed.black_rate ? Json(*reviewed.black_rate) : Json()},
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
        game.file.empty() ? "" : fmt::format("{}, game {}. ", game.file, game.number);
    text += fmt::format("{}. {}\n", to_string(say.rules()), coach::summary_of(game.review));
    for (const Annotation& note : coach::annotations_of(game.review, say))
      text += fmt::format("  {}\n", note.comment);
    parts.push_back(std::move(text));
  }
  return joined(parts, "\n");
}

Result<void> write_annotated(std::vector<Reviewed>& games, const std::string& out) {
  std::vector<const Study*> studies;
  for (Reviewed& game : games) {
    History history;
    Editor(game.study, history)
        .annotate(coach::annotations_of(game.review, explain::Voice(game.study.header.rules)));
    studies.push_back(&game.study);
  }
  return save_games(studies, out);
}

}  // namespace

Result<std::string> review(const ReviewRequest& request, bool json) {
  const Result<void> may_write =
      request.out ? check_out(*request.out, request.files) : Result<void>();
  auto inputs = may_write.and_then([&] { return load_games(request.files, request.reading); });
  if (!inputs) return fail(inputs.error());
  std::vector<Reviewed> games;
  for (FiledGame& game : *inputs) {
    if (inputs->size() > 1) fmt::print(stderr, "game {} of {}\n", games.size() + 1, inputs->size());
    coach::Review found =
        coach::review(game.study, game.study.tree.line_end(NodeId::Root), request.options);
    games.push_back({std::move(game), std::move(found)});
  }
  if (const auto written = request.out ? write_annotated(games, *request.out) : Result<void>();
      !written)
    return fail(written.error());
  return json ? as_json(games) : as_text(games);
}

}  // namespace stonelens::programs
