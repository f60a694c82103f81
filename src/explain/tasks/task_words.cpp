#include "explain/tasks/task_words.hpp"

#include <algorithm>
#include <array>

#include "explain/decision/branch_words.hpp"
#include "explain/game/foul_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

constexpr int kAreaSide = 4;

Statement hint_at_line(const Board& board, Point point, const Voice& say) {
  const Segment row{{0, point.y}, Direction::Row, board.size().width};
  const Segment column{{point.x, 0}, Direction::Column, board.size().height};
  const Segment& wider =
      board.count(Cell::Empty, row) >= board.count(Cell::Empty, column) ? row : column;
  return {
      filled(&wider == &row ? msg("Look in the row {line}.") : msg("Look in the column {line}."),
             "line"_a = say(wider)),
      {.lines = {{wider, Tone::Neutral}}}};
}

}  // namespace

Statement point_is_taken(Point point, const Voice& say) {
  return {tr("{point} is taken. Choose an empty {place}.", "point"_a = say(point),
             "place"_a = say.place())};
}

Statement hint_at_area(const Board& board, Point point, const Voice& say) {
  const Size size = board.size();
  if (std::min(size.width, size.height) <= kAreaSide) return hint_at_line(board, point, say);
  // The offsets vary with the point, so that the area's shape gives nothing away.
  const int left =
      std::clamp(point.x - ((point.x + (2 * point.y)) % kAreaSide), 0, size.width - kAreaSide);
  const int top =
      std::clamp(point.y - (((3 * point.x) + point.y) % kAreaSide), 0, size.height - kAreaSide);
  Statement statement{tr("Look in the square from {from} to {to}.",
                         "from"_a = say(Point(left, top + kAreaSide - 1)),
                         "to"_a = say(Point(left + kAreaSide - 1, top)))};
  for (const Point offset : Size{kAreaSide, kAreaSide}.points()) {
    const Point each(left + offset.x, top + offset.y);
    if (board.is_empty(each) || !board.is_empty(point))
      statement.highlight.points.push_back({each, Tone::Neutral});
  }
  return statement;
}

Statement hint_at_point(Point point, const Voice& say) {
  return {tr("Try {point}.", "point"_a = say(point)), {.points = {{point, Tone::Chosen}}}};
}

Statement hint_at_ai_move(Point point, const Voice& say) {
  return {tr("It plays {move}. What does that move do?", "move"_a = say(point)),
          {.points = {{point, Tone::Chosen}}}};
}

Statement hint_at_branch(ai::Branch branch) {
  return {sentences(
      {tr("Try \"{branch}\".", "branch"_a = in_words(branch)), std::string(meaning_of(branch))})};
}

std::string ask_for_point(const Voice& say) {
  return tr("Find the right {place}.", "place"_a = say.place());
}

Statement count_answers(const std::vector<Point>& answers, const Voice& say) {
  if (answers.size() == 1) return {tr("Only one {place} is right.", "place"_a = say.place())};
  return {tr("Any of {places} is right.", "places"_a = say.places(std::ssize(answers)))};
}

Statement describe_answers(const std::vector<Point>& answers, const Voice& say) {
  return {trn("{points} is right.", "{points} are right.", std::ssize(answers),
              "points"_a = a_few_sorted(say, answers)),
          light_points(answers, Tone::Chosen)};
}

Statement describe_pick(Point point, const std::vector<Point>& answers, const Voice& say) {
  std::vector<Point> others = answers;
  if (std::erase(others, point) == 0)
    return {tr("It is not {point}.", "point"_a = say(point)), {.points = {{point, Tone::Neutral}}}};
  const std::string also = trn("So is {points}.", "So are {points}.", std::ssize(others),
                               "points"_a = a_few_sorted(say, others));
  return {sentences({describe_answers({point}, say).text, others.empty() ? "" : also}),
          light_points(answers, Tone::Chosen)};
}

std::string ask_for_foul() {
  return tr("Find a point that is forbidden to Black.");
}

Statement foul_idea(const FoulSurvey& survey) {
  constexpr std::array kSigns = {
      msg("It is a double three. Look for a point where two open lines cross, each with two black "
          "stones. A gap is allowed."),
      msg("It is a double four. Look for a point that gives Black two fours. Blocked fours and "
          "fours with a gap count too."),
      msg("It is an overline. Look for a gap between black stones that would join six or more.")};
  return {
      sentences({tr(kSigns[static_cast<std::size_t>(*survey.forbidden.front().foul)]),
                 survey.look_alikes.empty() ? "" : tr("Not all that looks like a foul is one.")})};
}

Statement describe_foul(const Position& position, Point point, const Voice& say) {
  const Reason reason = why_forbidden(position, point, say);
  Statement statement = reason.statement;
  for (const Reason& line : reason.because) {
    statement.text = sentences({statement.text, line.statement.text});
    // Only a false three needs its extensions.
    const auto threes = judge(position, point).threes;
    const auto three = std::ranges::find(threes, line.statement.highlight.lines.front().span,
                                         &ApparentThree::span);
    if (three == threes.end() || three->real) continue;
    for (const Reason& extension : line.because)
      statement.text = sentences({statement.text, extension.statement.text});
  }
  return statement;
}

Statement describe_fouls(const Position& position, const std::vector<Point>& points,
                         const Voice& say) {
  Statement statement = describe_foul(position, points.front(), say);
  const std::vector<Point> others(points.begin() + 1, points.end());
  if (others.empty()) return statement;
  statement.text =
      sentences({statement.text, trn("{points} is forbidden too.", "{points} are forbidden too.",
                                     std::ssize(others), "points"_a = a_few_sorted(say, others))});
  statement.highlight.add(others, Tone::Foul);
  return statement;
}

std::string puzzle_rules(const RuleSet& rules) {
  // Freestyle's summary speaks of five.
  const bool has_summary = rules.rule != Rule::Freestyle || rules.connect == kFive;
  return sentences({tr("{rules}.", "rules"_a = to_string(rules)),
                    has_summary ? tr(Message{traits(rules.rule).summary}) : ""});
}

}  // namespace stonelens::explain
