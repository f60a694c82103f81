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
      return fmt::format("looks like a {} that costs {:.0f}% of win rate; {} seems better",
                         to_string(reviewed.grade), 100 * reviewed.loss, better);
    case Grade::Lost: return "is followed by a forced loss, and no better move is known";
    case Grade::MissedWin:
      if (reviewed.better_line.size() == 1) return "missed the five on " + better;
      return fmt::format("missed a win in {}: a {} from {}", reviewed.better_line.size(), win,
                         better);
    case Grade::AllowedWin: return fmt::format("allowed a {}; {} held", win, better);
    case Grade::ThrewAwayWin: return fmt::format("threw away a win; {} won", better);
    case Grade::ThrewAwayDraw: return fmt::format("threw away a draw; {} held", better);
    case Grade::Foul: break;
  }
  return "is forbidden, and lost the game";
}

/// From where on the winner is proven, if that is before the last move.
std::string ending_of(const Review& review) {
  const auto& moves = review.moves;
  if (moves.empty() || moves.back().black_rate == 0.5) return "";
  const auto open =
      std::ranges::find_if(moves.rbegin(), moves.rend(), [&](const ReviewedMove& move) {
        return !move.rate_is_proven || move.black_rate != moves.back().black_rate;
      });
  return open - moves.rbegin() < 2
             ? ""
             : fmt::format(" The win is proven from move {} on.", open.base()->number);
}

TaskKind task_for(Grade grade) {
  switch (grade) {
    case Grade::MissedWin: return TaskKind::Win;
    case Grade::AllowedWin: return TaskKind::Defense;
    case Grade::ThrewAwayWin:
    case Grade::ThrewAwayDraw: return TaskKind::BestMove;
    case Grade::Foul: return TaskKind::Foul;
    default: return TaskKind::None;
  }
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
  const Side other = opponent(reviewed.move.side);
  const bool is_lost =
      reviewed.rate_is_proven && reviewed.black_rate == (other == Side::Black ? 1.0 : 0.0);
  const std::string sequel = is_lost && !reviewed.is_proven()
                                 ? fmt::format(" After it, {} has a proven win.", say(other))
                                 : "";
  return {fmt::format("Move {}, {}'s {}, {}.{}", reviewed.number, say(reviewed.move.side),
                      say(reviewed.move), what_it_did(reviewed, say), sequel),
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
  if (turns == 0)
    return fmt::format("No turning point was found in {}.{}", scope, ending_of(review));
  return fmt::format("{} in {}, {} proven.{}", counted(turns, "turning point"), scope, proven,
                     ending_of(review));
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

std::optional<Page> page_before(const ReviewedMove& reviewed) {
  const TaskKind kind = task_for(reviewed.grade);
  if (kind == TaskKind::None) return std::nullopt;
  return Page{.title = fmt::format("Before move {}", reviewed.number), .task = {kind}};
}

}  // namespace stonelens::coach
