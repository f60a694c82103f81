#include "base/text.hpp"
#include "base/translation.hpp"
#include "coach/review_notes.hpp"
#include "os/interruption.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

Json move_json(const coach::ReviewedMove& reviewed, const explain::Voice& say) {
  const Size size = say.rules().size;
  const bool has_proof = reviewed.is_proven() && reviewed.grade != coach::Grade::Foul;
  const auto& proof = reviewed.refutation.empty() ? reviewed.better_line : reviewed.refutation;
  return {{"number", reviewed.number},
          {"side", to_string(reviewed.move.side)},
          {"move", to_string(reviewed.move, size)},
          {"verdict", to_string(reviewed.grade)},
          {"sign", reviewed.sign()},
          {"proven", reviewed.is_proven()},
          {"better", reviewed.better.empty() ? Json() : to_json(reviewed.better.front(), size)},
          {"better_line", to_json(reviewed.better_line, size)},
          {"refutation", to_json(reviewed.refutation, size)},
          {"proof", has_proof ? to_json(proof, size) : Json()},
          {"black_win_rate", or_null(reviewed.black_rate)},
          {"win_rate_is_proven", reviewed.rate_is_proven},
          {"text", coach::describe(reviewed, say).text}};
}

Json review_json(const FiledGame& game, const coach::Review& found) {
  const RuleSet& rules = game.study.header.rules;
  return {{"file", game.file},
          {"game", game.number},
          {"rule", traits(rules.rule).name},
          {"size", {rules.size.width, rules.size.height}},
          {"summary", coach::summary_of(found)},
          {"headline", coach::headline_of(found, explain::Voice(rules))},
          {"decided_at", found.decisive() == nullptr ? Json() : Json(found.decisive()->number)},
          {"moves", array_of(found.moves, move_json, explain::Voice(rules))}};
}

std::string review_text(const FiledGame& game, const coach::Review& found) {
  const explain::Voice say(game.study.header.rules);
  std::string text;
  if (!game.file.empty())
    text = tr("{file}, game {number}", "file"_a = game.file, "number"_a = game.number) + ". ";
  const std::string headline = coach::headline_of(found, say);
  text += fmt::format("{}. {}\n", to_string(say.rules()), headline);
  for (const coach::ReviewedMove& move : found.moves) {
    if (!move.is_turning_point()) continue;
    text += fmt::format("{:>5}. {:<6}{:<7}{}{}\n", move.number, say(move.move.side),
                        say(move.move) + std::string(move.sign()), coach::in_short(move, say),
                        move.is_proven() ? " " + tr("(proven)") : "");
  }
  if (const std::string summary = coach::summary_of(found); summary != headline)
    text += summary + "\n";
  return text;
}

coach::ReviewOptions options_of(const Request& request) {
  const auto& [level, time_ms, engine] = request.review_flags;
  coach::ReviewOptions options = request.review;
  if (level == "quick") options.nodes = coach::kReviewNodes.front();
  if (level == "deep") options.nodes = coach::kReviewNodes.back();
  if (time_ms) options.time = std::chrono::milliseconds(*time_ms);
  options.program = {engine.value_or("")};
  return options;
}

}  // namespace

Result<std::string> review(const Request& request) {
  auto games = check_out_for_games(request).and_then([&] { return load_games(request); });
  if (!games) return fail(games.error());
  coach::ReviewOptions options = options_of(request);
  if (request.review_flags.engine) {
    if (const auto name = protocol::make_engine(options.program)->name(); !name)
      return fail(name.error());
  }
  const os::Interruption interruption;
  options.stop = interruption.token();
  Json list = Json::array();
  std::vector<std::string> texts;
  std::vector<Study> annotated;
  for (FiledGame& game : *games) {
    if (games->size() > 1)
      fmt::print(stderr, "{}\n",
                 tr("game {number} of {count}", "number"_a = annotated.size() + 1,
                    "count"_a = games->size()));
    Study& study = game.study;
    const auto found = coach::review(study, study.tree.line_end(NodeId::Root), options);
    if (found.engine_problem) warn(found.engine_problem->message);
    list.push_back(review_json(game, found));
    texts.push_back(review_text(game, found));
    History history;
    Editor(study, history)
        .annotate(coach::annotations_of(found, explain::Voice(study.header.rules)));
    annotated.push_back(std::move(study));
    if (found.stopped) {
      warn(tr("The search was stopped."));
      break;
    }
  }
  return save_games(request, annotated,
                    request.json ? to_text({{"games", list}}) : joined(texts, "\n"));
}

}  // namespace stonelens::programs
