#include "explain/tasks/task_words.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/game/foul_words.hpp"

namespace stonelens::explain {
namespace {

constexpr int kAreaSide = 4;

Statement hint_at_line(const Board& board, Point point, const Voice& say) {
  const Segment row{{0, point.y}, Direction::Row, board.size().width};
  const Segment column{{point.x, 0}, Direction::Column, board.size().height};
  const Segment& wider =
      board.count(Cell::Empty, row) >= board.count(Cell::Empty, column) ? row : column;
  return {fmt::format("Look in the {} {}.", in_words(wider.direction), say(wider)),
          {.lines = {{wider, Tone::Neutral}}}};
}

std::string_view sign_of(FoulKind kind) {
  if (kind == FoulKind::Overline) return "a gap between black stones that would join six or more";
  return kind == FoulKind::DoubleFour
             ? "a point that gives Black two fours. Blocked fours and fours with a gap count too"
             : "a point where two open lines cross, each with two black stones. A gap is allowed";
}

}  // namespace

Statement point_is_taken(Point point, const Voice& say) {
  return {fmt::format("{} is taken. Choose an empty {}.", say(point), say.place())};
}

Statement hint_at_area(const Board& board, Point point, const Voice& say) {
  const Size size = board.size();
  if (std::min(size.width, size.height) <= kAreaSide) return hint_at_line(board, point, say);
  // The offsets vary with the point, so that the area's shape gives nothing away.
  const int left =
      std::clamp(point.x - ((point.x + (2 * point.y)) % kAreaSide), 0, size.width - kAreaSide);
  const int top =
      std::clamp(point.y - (((3 * point.x) + point.y) % kAreaSide), 0, size.height - kAreaSide);
  Statement statement{fmt::format("Look in the square from {} to {}.",
                                  say(Point(left, top + kAreaSide - 1)),
                                  say(Point(left + kAreaSide - 1, top)))};
  for (const Point offset : Size{kAreaSide, kAreaSide}.points()) {
    const Point each(left + offset.x, top + offset.y);
    if (board.is_empty(each) || !board.is_empty(point))
      statement.highlight.points.push_back({each, Tone::Neutral});
  }
  return statement;
}

Statement hint_at_point(Point point, const Voice& say) {
  return {fmt::format("Try {}.", say(point)), {.points = {{point, Tone::Chosen}}}};
}

Statement hint_at_ai_move(Point point, const Voice& say) {
  return {fmt::format("It plays {}. What does that move do?", say(point)),
          {.points = {{point, Tone::Chosen}}}};
}

Statement hint_at_branch(ai::Branch branch) {
  return {fmt::format("Try \"{}\". {}", to_string(branch), meaning_of(branch))};
}

std::string ask_for_point(const Voice& say) {
  return fmt::format("Find the right {}.", say.place());
}

Statement count_answers(const std::vector<Point>& answers, const Voice& say) {
  if (answers.size() == 1) return {fmt::format("Only one {} is right.", say.place())};
  return {fmt::format("Any of {} is right.", counted(std::ssize(answers), say.place()))};
}

Statement describe_answers(const std::vector<Point>& answers, const Voice& say) {
  Statement statement{
      fmt::format("{} {} right.", a_few_sorted(say, answers), answers.size() == 1 ? "is" : "are")};
  statement.highlight.add(answers, Tone::Chosen);
  return statement;
}

Statement describe_pick(Point point, const std::vector<Point>& answers, const Voice& say) {
  std::vector<Point> others = answers;
  if (std::erase(others, point) == 0)
    return {fmt::format("It is not {}.", say(point)), {.points = {{point, Tone::Neutral}}}};
  Statement statement{fmt::format("{} is right.", say(point))};
  if (!others.empty())
    statement.text +=
        fmt::format(" So {} {}.", others.size() == 1 ? "is" : "are", a_few_sorted(say, others));
  statement.highlight.add(answers, Tone::Chosen);
  return statement;
}

std::string ask_for_foul() {
  return "Find a point that is forbidden to Black.";
}

Statement foul_idea(const FoulSurvey& survey) {
  const FoulKind kind = *survey.forbidden.front().foul;
  return {fmt::format("It is {}. Look for {}.{}", with_article(in_words(kind)), sign_of(kind),
                      survey.look_alikes.empty() ? "" : " Not all that looks like a foul is one.")};
}

Statement describe_foul(const Position& position, Point point, const Voice& say) {
  const Reason reason = why_forbidden(position, point, say);
  Statement statement = reason.statement;
  for (const Reason& line : reason.because) {
    statement.text += " " + line.statement.text;
    // Only a false three needs its extensions.
    const auto threes = judge(position, point).threes;
    const auto three = std::ranges::find(threes, line.statement.highlight.lines.front().span,
                                         &ApparentThree::span);
    if (three == threes.end() || three->real) continue;
    for (const Reason& extension : line.because) statement.text += " " + extension.statement.text;
  }
  return statement;
}

Statement describe_fouls(const Position& position, const std::vector<Point>& points,
                         const Voice& say) {
  Statement statement = describe_foul(position, points.front(), say);
  const std::vector<Point> others(points.begin() + 1, points.end());
  if (others.empty()) return statement;
  statement.text += fmt::format(" {} {} forbidden too.", a_few_sorted(say, others),
                                others.size() == 1 ? "is" : "are");
  statement.highlight.add(others, Tone::Foul);
  return statement;
}

}  // namespace stonelens::explain
