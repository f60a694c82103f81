#include "explain/decision/bot_words.hpp"

#include "explain/decision/branch_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

using ReportedKind = ai::step::Reported::Kind;

std::vector<const ai::step::Reported*> reported_in(const ai::Decision& decision,
                                                   ReportedKind kind) {
  std::vector<const ai::step::Reported*> found;
  for (const ai::Step& step : decision.steps) {
    const auto* said = std::get_if<ai::step::Reported>(&step);
    if (said != nullptr && said->kind == kind && !said->words.empty()) found.push_back(said);
  }
  return found;
}

bool has_reported_score(const ai::CellScore& cell) {
  return !cell.terms().empty();
}

/// Null if it reported no score.
const ai::CellScore* best_reported(const ai::Decision& decision) {
  const ai::CellScore* best = nullptr;
  for (const ai::CellScore& cell : decision.cells) {
    if (has_reported_score(cell) && (best == nullptr || cell.total() > best->total())) best = &cell;
  }
  return best;
}

Statement describe_reported_scores(const Subject& subject) {
  const ai::CellScore* best = best_reported(subject.decision);
  if (best == nullptr) return {};
  std::vector<Point> tied;
  for (const ai::CellScore& cell : subject.decision.cells) {
    if (has_reported_score(cell) && cell.total() == best->total()) tied.push_back(cell.point());
  }
  Highlight highlight = light_points(tied, Tone::Neutral);
  highlight.heat = Heat::Total;
  return {tr("It scores {places}. The highest total is {total}, on {points}.",
             "places"_a = subject.say.places(
                 std::ranges::count_if(subject.decision.cells, has_reported_score)),
             "total"_a = best->total(), "points"_a = a_few_sorted(subject.say, tied)),
          highlight};
}

}  // namespace

Statement describe_reported(const Subject& subject, const ai::step::Reported& step) {
  if (step.kind == ReportedKind::Scores) return describe_reported_scores(subject);
  Statement statement{capitalized(step.words), light_points(step.points, Tone::Neutral)};
  if (step.kind == ReportedKind::Fault) statement.tone = Tone::Foul;
  if (step.branch) {
    statement.text = sentences(
        {tr("Its branch is {branch}.", "branch"_a = in_words(*step.branch)), statement.text});
    statement.tone = tone_of(*step.branch);
  }
  return statement;
}

Statement summarize_bot(const Subject& subject) {
  const auto reasons = reported_in(subject.decision, ReportedKind::Reason);
  if (!reasons.empty())
    return {about(subject, msg("{mover} plays {move}. {reason}"),
                  "reason"_a = capitalized(reasons.back()->words)),
            light_points(reasons.back()->points, Tone::Neutral)};
  const ai::CellScore& played = *subject.played();
  if (has_reported_score(played) && played.total() == best_reported(subject.decision)->total())
    return {about(subject, msg("{mover} plays {move}, which has its highest total, {total}."),
                  "total"_a = played.total())};
  return {about(subject, msg("{mover} plays {move}. The bot gave no reason."))};
}

std::string bot_verdict(const Subject& subject, Point point) {
  const ai::CellScore& asked = *subject.decision.cell(point);
  const ai::CellScore& played = *subject.played();
  Message message = msg("The bot gave {point} a total of {total}, and {move} more: {chosen}.");
  if (!has_reported_score(asked)) {
    message = msg("The bot reported no score for {point}.");
  } else if (!has_reported_score(played)) {
    message = msg("The bot gave {point} a total of {total}, and reported none for {move}.");
  } else if (asked.total() == played.total()) {
    message = msg("The bot gave {point} and {move} the same total, {total}.");
  } else if (asked.total() > played.total()) {
    message = msg("The bot gave {point} a total of {total}, yet played {move} with only {chosen}.");
  }
  return about(subject, message, "point"_a = subject.say(point), "total"_a = asked.total(),
               "chosen"_a = played.total());
}

std::string bot_blind_spot(const Subject& subject, const Move& move, const Move& reply) {
  std::string what = about(subject, msg("It played {played}, and {other} answered {reply}."),
                           "played"_a = subject.say(move), "reply"_a = subject.say(reply));
  const auto reasons = reported_in(subject.decision, ReportedKind::Reason);
  if (subject.decision.move != move.point || reasons.empty()) return what;
  return sentences({what, tr("Its reason: {reason}", "reason"_a = reasons.back()->words)});
}

std::optional<std::string> failure_of(const ai::Decision& decision) {
  const auto* last = decision.last<ai::step::Reported>();
  if (last == nullptr || last->kind != ReportedKind::Fault) return std::nullopt;
  std::string text = last->words;
  for (const auto* output : reported_in(decision, ReportedKind::Output))
    text += "\n" + output->words;
  return text;
}

}  // namespace stonelens::explain
