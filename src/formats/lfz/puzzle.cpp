#include "formats/lfz/puzzle.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "formats/moves/words.hpp"
#include "formats/tree_builder.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::lfz {
namespace {

/// A smaller board is the top left of this one, and keeps its names.
constexpr int kGrid = 15;
constexpr int kCover = 0;
constexpr int kAnyWin = 96;

struct Mode {
  int number;
  Message goal;
  /// What can be judged if the puzzle lists no answers.
  TaskKind task = TaskKind::None;
};

constexpr auto kModes = std::to_array<Mode>({
    {32, msg("Win by fours"), TaskKind::Win},
    {64, msg("Win by threats"), TaskKind::Win},
    {67, msg("Win in three attacks"), TaskKind::Win},
    {kAnyWin, msg("Win by any means"), TaskKind::Win},
    {163, msg("Win with three stones"), TaskKind::Win},
    {164, msg("Win with four stones"), TaskKind::Win},
    {165, msg("Win with five stones"), TaskKind::Win},
    {194, msg("Make an open three")},
    {195, msg("Revive a false three")},
    {196, msg("Make a closed three")},
    {197, msg("Make an open four")},
    {198, msg("Make a four")},
    {199, msg("Find a foul"), TaskKind::Foul},
    {200, msg("Find a double three")},
    {201, msg("Find a double four")},
    {202, msg("Find an overline")},
    {203, msg("Escape the forced foul")},
    {204, msg("Threaten a win by fours")},
    {205, msg("Threaten a four-three")},
    {206, msg("Threaten a double four")},
    {207, msg("Stop the win by fours")},
    {208, msg("Stop the win by fours with a four")},
    {209, msg("Threaten two wins at once")},
    {210, msg("Stop two wins at once")},
    {211, msg("Reach a four-three in two moves"), TaskKind::Win},
});

tl::unexpected<Problem> bad_value(std::string_view field, std::string_view value) {
  return fail(tr("{field} cannot be {text}", "field"_a = field, "text"_a = excerpt(value)));
}

/// "H8I9". `A0` is a pass, and gives no point.
Result<std::vector<std::optional<Point>>> points_in(std::string_view text, Size size) {
  std::vector<std::optional<Point>> points;
  text = trimmed(text);
  for (const moves::Word& word : moves::take_points(text)) {
    const Point point(word.room().width - 1, kGrid - word.room().height);
    if (lowercase(word.text) == "a0") {
      points.emplace_back();
    } else if (size.contains(point)) {
      points.emplace_back(point);
    } else {
      return fail(
          tr("{point} is off the {size} board", "point"_a = word.text, "size"_a = to_string(size)));
    }
  }
  if (!text.empty()) return fail(tr("{text} is not a point", "text"_a = excerpt(text)));
  return points;
}

/// Moves by turns from Black, unless they are all of one side. Each is put on the board.
Result<std::vector<Move>> place(std::string_view text, std::optional<Side> side, Board& board) {
  const auto points = points_in(text, board.size());
  if (!points) return fail(points.error());
  std::vector<Move> moves;
  for (const std::optional<Point>& point : *points) {
    moves.push_back({side.value_or(kSides[moves.size() % 2]), point});
    if (!point) continue;
    if (!board.is_empty(*point))
      return fail(tr("{point} is given twice", "point"_a = to_string(*point, {kGrid, kGrid})));
    board.set(*point, stone_of(moves.back().side));
  }
  return moves;
}

/// The moves of a puzzle are in no real order, so they are set up too.
Result<Study> position_of(const Puzzle& puzzle, RuleClues clues, bool keeps_moves, Input& input) {
  const auto side = puzzle.size.empty() ? kGrid : parse_integer(puzzle.size);
  if (!side || *side > kGrid) return bad_value("size", puzzle.size);
  clues.size = Size{*side, *side};
  const auto rules = input.rules_from(clues);
  if (!rules) return fail(rules.error());

  Board board(rules->size);
  auto moves = place(puzzle.black_stones, Side::Black, board);
  if (moves) moves = place(puzzle.white_stones, Side::White, board);
  const Board before_moves = board;
  if (moves) moves = place(puzzle.stones, std::nullopt, board);
  if (!moves) return fail(moves.error());

  Setup setup{placements_between(Board(rules->size), keeps_moves ? before_moves : board)};
  input.count_items(setup.placements.size() + moves->size());
  TreeBuilder builder(rules->size);
  builder.set_up(std::move(setup));
  if (keeps_moves) {
    for (const Move& move : *moves) builder.add(move);
  }
  return Study{{.rules = *rules}, std::move(builder.tree())};
}

Result<Notes> notes_of(const Puzzle& puzzle, Size size) {
  Notes notes{.comment = with_plain_breaks(puzzle.comment)};
  for (const std::string_view label : puzzle.labels) {
    const std::size_t comma = label.find(',');
    const auto points = points_in(label.substr(0, comma), size);
    if (comma == std::string_view::npos || !points || points->size() != 1 || !points->front())
      return bad_value("labels", label);
    notes.marks.push_back({MarkKind::Label,
                           points->front().value_or(Point()),
                           {},
                           as_one_line(label.substr(comma + 1))});
  }
  return notes;
}

Result<Page> page_of(const Puzzle& puzzle, int mode, Size size) {
  Page page{.difficulty = std::clamp(parse_integer(puzzle.level).value_or(0), 0, kHardest)};
  if (const auto known = std::ranges::find(kModes, mode, &Mode::number); known != kModes.end()) {
    page.title = tr(known->goal);
    page.task.kind = known->task;
  }
  const auto answers = points_in(puzzle.options, size);
  if (!answers) return fail(answers.error());
  for (const std::optional<Point>& answer : *answers) {
    if (answer && std::ranges::count(page.task.answers, *answer) == 0)
      page.task.answers.push_back(*answer);
  }
  if (!page.task.answers.empty()) page.task.kind = TaskKind::Points;
  return page;
}

std::vector<std::string> pieces_of(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (const auto piece : std::views::split(text, separator))
    pieces.emplace_back(piece.begin(), piece.end());
  return pieces;
}

}  // namespace

Result<Study> study_of(const Puzzle& puzzle, Input& input) {
  const auto mode = puzzle.mode.empty() ? kAnyWin : parse_integer(puzzle.mode);
  if (!mode) return bad_value("mode", puzzle.mode);
  if (!puzzle.rule.empty() && puzzle.rule != "0" && puzzle.rule != "2")
    return bad_value("rule", puzzle.rule);
  if (mode != kCover && puzzle.side != "1" && puzzle.side != "2")
    return bad_value("side", puzzle.side);
  auto study = position_of(puzzle, {.rule = puzzle.rule == "0" ? Rule::Freestyle : Rule::Renju},
                           false, input);
  if (!study) return study;
  const Size size = study->header.rules.size;
  auto notes = notes_of(puzzle, size);
  auto page = page_of(puzzle, *mode, size);
  if (!notes || !page) return fail(notes ? page.error() : notes.error());
  if (mode != kCover && page->task.kind == TaskKind::None)
    input.guess(tr("some puzzles list no answers, and are only shown"));

  study->header.info.set(InfoField::Name, as_one_line(puzzle.title));
  Tree& tree = study->tree;
  tree.edit_setup(NodeId::Root).turn = puzzle.side == "2" ? Side::White : Side::Black;
  tree.edit_notes(NodeId::Root) = *std::move(notes);
  tree.set_page(NodeId::Root, *std::move(page));
  return study;
}

Result<Study> study_of_link(std::string_view data, Input& input) {
  enum Field : std::uint8_t {
    Stones,
    Black,
    White,
    BoardSide,
    Numbering,
    Solver,
    RuleCode,
    ModeCode,
    Rotation,
    Level,
    Options,
    Labels,
    Count
  };
  if (data.size() > kMaxPieceBytes)
    return fail(
        tr("it is longer than the limit of {limit} characters", "limit"_a = kMaxPieceBytes));
  std::vector<std::string> fields =
      pieces_of(data, data.find('&') == std::string_view::npos ? '%' : '&');
  const bool is_puzzle = fields.size() > Options;
  fields.resize(Count);
  for (std::string& field : fields) {
    // As a link is written in HTML, and as the tool writes a field that it lacks.
    if (field.starts_with("amp;")) field.erase(0, field.find(';') + 1);
    if (field == "undefined") field.clear();
  }
  Puzzle puzzle{fields[Stones],    fields[Black],  fields[White],
                fields[BoardSide], fields[Solver], fields[RuleCode],
                fields[ModeCode],  fields[Level],  fields[Options]};
  const std::vector<std::string> labels = pieces_of(fields[Labels], ',');
  for (std::size_t at = 1; at < labels.size(); at += 2)
    puzzle.labels.push_back(labels[at - 1] + ',' + labels[at]);
  if (is_puzzle) return study_of(puzzle, input);
  return position_of(puzzle,
                     {.likely_rule = Rule::Renju, .doubt = tr("only the website hints at a rule")},
                     true, input);
}

}  // namespace stonelens::formats::lfz
