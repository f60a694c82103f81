#include "coach/review_notes.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/text.hpp"
#include "explain/wording.hpp"

namespace stonelens::coach {
namespace {

struct GradeTraits {
  std::string_view name;
  TaskKind task;  ///< Asks for what the move should have done.
  Message verdict;
  Message brief;
};

constexpr auto kGrades = std::to_array<GradeTraits>({
    {"fine", TaskKind::None, msg("{move}, shows no fault.")},
    {"mistake", TaskKind::GoodMove,
     msg("{move}, looks like a mistake that costs {loss:.0f}% of win rate; {better} seems better."),
     msg("costs {loss:.0f}%; {better} seems better")},
    {"blunder", TaskKind::GoodMove,
     msg("{move}, looks like a blunder that costs {loss:.0f}% of win rate; {better} seems better."),
     msg("costs {loss:.0f}%; {better} seems better")},
    {"lost", TaskKind::None,
     msg("{move}, is followed by a forced loss, and no better move is known.")},
    {"missed-win", TaskKind::Win, msg("{move}, missed a win in {plies}: a {kind} from {better}."),
     msg("missed a {kind}; {better} won")},
    {"allowed-win", TaskKind::Defense, msg("{move}, allowed a {kind}; {better} held."),
     msg("allowed a {kind}; {better} held")},
    {"threw-away-win", TaskKind::BestMove, msg("{move}, threw away a win; {better} won."),
     msg("threw away a win; {better} won")},
    {"threw-away-draw", TaskKind::BestMove, msg("{move}, threw away a draw; {better} held."),
     msg("threw away a draw; {better} held")},
    {"foul", TaskKind::Foul, msg("{move}, is forbidden, and lost the game."), msg("is forbidden")},
    {"opening", TaskKind::None, msg("{move}, is part of the opening, which is not graded.")},
});

const GradeTraits& traits_of(Grade grade) {
  return kGrades[static_cast<std::size_t>(grade)];
}

std::string name_of(solver::WinKind kind) {
  if (kind == solver::WinKind::Any) return tr("forced win");
  return kind == solver::WinKind::Vcf ? "VCF" : "VCT";
}

std::string verdict_on(const ReviewedMove& reviewed, bool is_brief, const explain::Voice& say) {
  constexpr std::size_t kMostNamed = 3;
  const std::string move = tr("Move {number}, {side}'s {point}", "number"_a = reviewed.number,
                              "side"_a = say(reviewed.move.side), "point"_a = say(reviewed.move));
  std::vector<std::string> better = explain::names_of(reviewed.better, say);
  better.resize(std::min(better.size(), kMostNamed));
  const bool missed_five = reviewed.grade == Grade::MissedWin && reviewed.better_line.size() == 1;
  const GradeTraits& grade = traits_of(reviewed.grade);
  Message message = is_brief ? grade.brief : grade.verdict;
  if (missed_five)
    message =
        is_brief ? msg("missed the five on {better}") : msg("{move}, missed the five on {better}.");
  return explain::filled(message, "move"_a = move, "better"_a = listed_or(better),
                         "loss"_a = 100 * reviewed.loss, "plies"_a = reviewed.better_line.size(),
                         "kind"_a = name_of(reviewed.kind));
}

std::string turning_points_in(const Review& review) {
  const auto turns = std::ranges::count_if(review.moves, &ReviewedMove::is_turning_point);
  const auto proven = std::ranges::count_if(review.moves, [](const ReviewedMove& move) {
    return move.is_turning_point() && move.is_proven();
  });
  const std::string moves = trn("{n} move", "{n} moves", std::ssize(review.moves));
  if (turns == 0) return tr("No turning point was found in {moves}.", "moves"_a = moves);
  return trn("{n} turning point in {moves}, {proven} proven.",
             "{n} turning points in {moves}, {proven} proven.", turns, "moves"_a = moves,
             "proven"_a = proven);
}

/// A study may have its notes from a review in another language. English ones are known by how they
/// start, which must never change, and all others by a tag such as "[4?? h8]".
Annotation note_on(const ReviewedMove& reviewed, const explain::Voice& say) {
  const bool is_proven = reviewed.is_proven();
  const std::string verdict = describe(reviewed, say).text;
  const std::string english =
      fmt::format("{}: Move {}, ", is_proven ? "Proven" : "Estimate", reviewed.number);
  const std::string tag =
      fmt::format("[{}{}{}]", reviewed.number, is_proven ? "??" : "?",
                  reviewed.better.empty() ? "" : " " + say(reviewed.better.front()));
  Annotation note = {.node = reviewed.node,
                     .comment = is_proven ? tr("Proven: {verdict}", "verdict"_a = verdict)
                                          : tr("Estimate: {verdict}", "verdict"_a = verdict),
                     .lines = {reviewed.better_line, reviewed.refutation},
                     .equivalents = {tag}};
  if (!note.comment.starts_with(english)) {
    note.comment += " " + tag;
    note.equivalents.push_back(english);
  }
  return note;
}

std::string faults_of(const Review& review, Side side, const explain::Voice& say) {
  const auto count = [&](std::string_view sign) {
    return std::ranges::count_if(review.moves, [&](const ReviewedMove& move) {
      return move.move.side == side && move.sign() == sign;
    });
  };
  std::vector<std::string> faults;
  if (const auto blunders = count("??"); blunders > 0)
    faults.push_back(trn("{n} blunder", "{n} blunders", blunders));
  if (const auto mistakes = count("?"); mistakes > 0)
    faults.push_back(trn("{n} mistake", "{n} mistakes", mistakes));
  if (faults.empty()) return tr("{side}: no fault found.", "side"_a = say(side));
  return tr("{side}: {faults}.", "side"_a = say(side), "faults"_a = listed(faults));
}

/// From where on the winner is proven, if that is before the last move.
std::string ending_of(const Review& review) {
  const auto& moves = review.moves;
  if (moves.empty() || moves.back().black_rate == 0.5) return "";
  const auto open =
      std::ranges::find_if(moves.rbegin(), moves.rend(), [&](const ReviewedMove& move) {
        return !move.rate_is_proven || move.black_rate != moves.back().black_rate;
      });
  if (open - moves.rbegin() < 2) return "";
  return tr("The win is proven from move {number} on.", "number"_a = open.base()->number);
}

/// For a game that the loser never had a hold of, since the opening's moves get no blame.
std::string loss_in_the_opening(const Review& review, const explain::Voice& say) {
  constexpr double kFarBehind = 0.15;
  const auto last =
      std::ranges::find(review.moves | std::views::reverse, Grade::Opening, &ReviewedMove::grade);
  if (last == review.moves.rend() || !last->black_rate || review.decisive() != nullptr) return "";
  const Side behind = last->black_rate < 0.5 ? Side::Black : Side::White;
  const auto rate_after = [&](const ReviewedMove& move) {
    return behind == Side::Black ? move.black_rate.value_or(1) : 1 - move.black_rate.value_or(0);
  };
  if (std::max(rate_after(*last), rate_after(review.moves.back())) > kFarBehind) return "";
  return tr("The opening is not graded, but it left {side} at {percent:.0f}% after move {number}.",
            "side"_a = say(behind), "percent"_a = 100 * rate_after(*last),
            "number"_a = last->number);
}

}  // namespace

std::string_view to_string(Grade grade) {
  return traits_of(grade).name;
}

explain::Statement describe(const ReviewedMove& reviewed, const explain::Voice& say) {
  const bool shows_better = reviewed.refutation.empty() || !reviewed.is_proven();
  const Side other = opponent(reviewed.move.side);
  const bool is_lost =
      reviewed.rate_is_proven && reviewed.black_rate == (other == Side::Black ? 1.0 : 0.0);
  std::string text = verdict_on(reviewed, false, say);
  if (is_lost && !reviewed.is_proven())
    text = sentences({text, tr("After it, {side} has a proven win.", "side"_a = say(other))});
  return {std::move(text),
          explain::light_line(shows_better ? reviewed.better_line : reviewed.refutation),
          reviewed.is_proven() ? explain::Tone::Foul : explain::Tone::Neutral};
}

std::string summary_of(const Review& review) {
  std::string caveat =
      review.stopped ? tr("The review was stopped, so it may have missed faults at any move.") : "";
  if (review.stopped && review.moves.empty()) return caveat;
  return sentences({caveat, turning_points_in(review), ending_of(review)});
}

std::string headline_of(const Review& review, const explain::Voice& say) {
  if (review.stopped) return summary_of(review);
  std::string text = loss_in_the_opening(review, say);
  if (std::ranges::none_of(review.moves, &ReviewedMove::is_turning_point))
    return sentences({text, summary_of(review)});
  if (const ReviewedMove* decisive = review.decisive())
    text = tr("Decided at move {number}, {side}'s {move}.", "number"_a = decisive->number,
              "side"_a = say(decisive->move.side), "move"_a = say(decisive->move));
  return sentences(
      {text, faults_of(review, Side::Black, say), faults_of(review, Side::White, say)});
}

std::string in_short(const ReviewedMove& reviewed, const explain::Voice& say) {
  return reviewed.is_turning_point() ? verdict_on(reviewed, true, say) : "";
}

std::vector<Annotation> annotations_of(const Review& review, const explain::Voice& say) {
  std::vector<Annotation> notes;
  for (const ReviewedMove& reviewed : review.moves) {
    if (reviewed.is_turning_point()) notes.push_back(note_on(reviewed, say));
  }
  return notes;
}

Task task_on_better_move(const ReviewedMove& reviewed, const explain::Voice& say) {
  Message question = msg("{side} played {move}. Find a better move.");
  if (reviewed.grade == Grade::MissedWin) question = msg("{side} played {move}. Find a win.");
  if (reviewed.grade == Grade::AllowedWin)
    question = msg("{side} played {move}, which loses by force. Find a move that holds.");
  Task task = {
      TaskKind::GoodMove,
      explain::filled(question, "side"_a = say(reviewed.move.side), "move"_a = say(reviewed.move)),
      reviewed.better};
  if (reviewed.better_line.size() > 1)
    task.if_right = tr("The review's line: {line}.",
                       "line"_a = explain::line_in_words(reviewed.better_line, say));
  return task;
}

std::optional<Page> page_before(const ReviewedMove& reviewed, const explain::Voice& say) {
  Task task{traits_of(reviewed.grade).task};
  // The solver of a task knows only wins by threats, and may not prove in time that a move holds.
  const bool is_beyond_solver = reviewed.kind == solver::WinKind::Any ||
                                (task.kind == TaskKind::Defense && reviewed.loss > 0);
  if (task.kind == TaskKind::GoodMove || (task.kind != TaskKind::None && is_beyond_solver)) {
    task = task_on_better_move(reviewed, say);
    if (task.answers.empty()) return std::nullopt;
  }
  if (task.kind == TaskKind::None) return std::nullopt;
  // The task's own solver may come upon a much longer win.
  if (task.kind == TaskKind::Win) task.if_right = task_on_better_move(reviewed, say).if_right;
  return Page{.title = tr("Before move {number}", "number"_a = reviewed.number), .task = task};
}

}  // namespace stonelens::coach
