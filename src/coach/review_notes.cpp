#include "coach/review_notes.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/proof_words.hpp"

namespace stonelens::coach {
namespace {

std::string better_in_words(const ReviewedMove& reviewed, const explain::Voice& say) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> names;
  for (const Point point : reviewed.better) {
    if (names.size() < kMostNamed) names.push_back(say(point));
  }
  return listed(names, "or");
}

std::string what_it_did(const ReviewedMove& reviewed, const explain::Voice& say) {
  const std::string better = better_in_words(reviewed, say);
  const char* win = reviewed.kind == solver::WinKind::Vcf ? "VCF" : "VCT";
  switch (reviewed.grade) {
    case Grade::Fine: return "shows no fault";
    case Grade::Mistake:
    case Grade::Blunder:
      return fmt::format("looks like a {}: it costs {:.0f}% of win rate against {}",
                         to_string(reviewed.grade), 100 * reviewed.loss, better);
    case Grade::Lost: return "comes too late: the game is lost";
    case Grade::MissedWin:
      return fmt::format("missed a win in {}: a {} from {}", reviewed.better_line.size(), win,
                         better);
    case Grade::AllowedWin:
      return fmt::format("allowed a {}; {}", win,
                         better.empty() ? "no defense was found" : better + " held");
    case Grade::ThrewAwayWin: return fmt::format("threw away a win; {} won", better);
    case Grade::ThrewAwayDraw: return fmt::format("threw away a draw; {} held", better);
    case Grade::Foul: break;
  }
  return "is forbidden, and lost the game";
}

}  // namespace

std::string_view to_string(Grade grade) {
  constexpr std::array kNames = {"fine",           "mistake",         "blunder",
                                 "lost",           "missed-win",      "allowed-win",
                                 "threw-away-win", "threw-away-draw", "foul"};
  return kNames[static_cast<std::size_t>(grade)];
}

explain::Statement describe(const ReviewedMove& reviewed, const explain::Voice& say) {
  const bool shows_better = reviewed.refutation.empty() || !reviewed.is_proven();
  return {fmt::format("Move {}, {}'s {}, {}.", reviewed.number, say(reviewed.move.side),
                      say(reviewed.move), what_it_did(reviewed, say)),
          explain::light_line(shows_better ? reviewed.better_line : reviewed.refutation),
          reviewed.is_proven() ? explain::Tone::Foul : explain::Tone::Neutral};
}

std::string summary_of(const Review& review) {
  const auto turns = std::ranges::count_if(review.moves, &ReviewedMove::is_turning_point);
  const auto proven = std::ranges::count_if(review.moves, [](const ReviewedMove& move) {
    return move.is_turning_point() && move.is_proven();
  });
  const std::string scope = fmt::format("{}{}", review.stopped ? "the first " : "",
                                        counted(std::ssize(review.moves), "move"));
  if (turns == 0) return fmt::format("No turning point was found in {}.", scope);
  return fmt::format("{} in {}, {} proven.", counted(turns, "turning point"), scope, proven);
}

std::vector<Annotation> annotations_of(const Review& review, const explain::Voice& say) {
  std::vector<Annotation> notes;
  for (const ReviewedMove& reviewed : review.moves) {
    if (!reviewed.is_turning_point()) continue;
    notes.push_back({reviewed.node,
                     fmt::format("{}: {}", reviewed.is_proven() ? "Proven" : "Estimate",
                                 describe(reviewed, say).text),
                     {reviewed.better_line, reviewed.refutation}});
  }
  return notes;
}

}  // namespace stonelens::coach
