#include "protocol/detail.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "protocol/wire.hpp"
#include "rules/fouls.hpp"

namespace stonelens::protocol {
namespace {

using engine::Line;

constexpr int kHighestEstimate = Line::kWin - Line::kLongestWin - 1;
/// Rapfi's scale, for a block that gives no win rate.
constexpr double kScoreScale = 200;

std::optional<int> parse_score(std::string_view text) {
  const int sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  // A win from a database has no known length.
  if (text == "M*") return sign * kHighestEstimate;
  const bool is_forced = text.starts_with('M');
  const auto number = parse_integer<std::uint32_t>(text.substr(is_forced ? 1 : 0));
  if (!number) return std::nullopt;
  const auto at_most = [&](int most) {
    return static_cast<int>(std::min<std::int64_t>(*number, most));
  };
  return sign * (is_forced ? Line::kWin - at_most(Line::kLongestWin) : at_most(kHighestEstimate));
}

std::optional<double> parse_rate(std::string_view text) {
  const std::optional<double> rate = parse_decimal(text);
  return rate >= 0 && rate <= 1 ? rate : std::nullopt;
}

std::vector<Point> parse_moves(std::string_view text, const Position& position) {
  std::vector<Point> moves;
  while (!text.empty()) {
    const Words words = split_first(text);
    const auto point = point_on(position.rules.size, words.first);
    if (!point || !position.board.is_empty(*point) || std::ranges::count(moves, *point) > 0) break;
    moves.push_back(*point);
    text = words.rest;
  }
  if (!moves.empty() && foul_at(position, moves.front(), position.turn)) moves.clear();
  return moves;
}

auto starts_with(Point move) {
  return [move](const Line& line) { return line.moves.front() == move; };
}

}  // namespace

std::string score_text(const Line& line) {
  const auto plies = line.plies_to_end();
  if (!plies) return std::to_string(line.score);
  return fmt::format("{}M{}", line.score > 0 ? '+' : '-', std::abs(*plies));
}

std::string line_text(const Line& line) {
  std::string text;
  for (const Point move : line.moves) text += (text.empty() ? "" : " ") + to_wire(move);
  return text;
}

std::vector<std::string> detail_lines(const engine::Report& report) {
  std::vector<std::string> lines;
  const auto add = [&](std::string_view key, const auto& value) {
    lines.push_back(fmt::format("INFO {} {}", key, value));
  };
  for (std::size_t index = 0; index < report.lines.size(); ++index) {
    const Line& line = report.lines[index];
    add("PV", index);
    add("NUMPV", report.lines.size());
    add("DEPTH", report.depth);
    add("TOTALNODES", report.nodes);
    add("TOTALTIME", report.time.count());
    add("SPEED", report.nodes * 1'000 / std::max<std::uint64_t>(report.time.count(), 1));
    if (line.is_scored) {
      add("EVAL", score_text(line));
      add("WINRATE", fmt::format("{:.4f}", line.win_rate));
    }
    add("BESTLINE", line_text(line));
    add("PV", "DONE");
  }
  return lines;
}

bool DetailReader::read(std::string_view text) {
  const auto [key, value] = split_first(text);
  const auto small = parse_integer<std::uint16_t>(value);
  if (key == "pv" && lowercase(value) == "done") return close_block();
  if (key == "pv") block_ = {.index = small.value_or(0)};
  if (key == "numpv") block_.count = std::max<std::size_t>(small.value_or(1), 1);
  if (key == "depth") block_.depth = small.value_or(0);
  if (key == "totalnodes") report_.nodes = parse_integer<std::uint64_t>(value).value_or(0);
  if (key == "winrate") block_.win_rate = parse_rate(value);
  if (key == "bestline") block_.line.moves = parse_moves(value, position_);
  if (key == "eval") {
    const auto score = parse_score(value);
    block_.line.score = score.value_or(0);
    block_.line.is_scored = score.has_value();
  }
  return false;
}

bool DetailReader::close_block() {
  Block block = std::exchange(block_, {});
  std::vector<Line>& lines = report_.lines;
  if (!block.line.moves.empty()) {
    block.line.win_rate =
        block.win_rate.value_or(1 / (1 + std::exp(-block.line.score / kScoreScale)));
    std::erase_if(lines, starts_with(block.line.moves.front()));
    const auto rank = static_cast<std::ptrdiff_t>(std::min(block.index, lines.size()));
    lines.insert(lines.begin() + rank, std::move(block.line));
    // A later line of a depth can turn out better than an earlier one.
    std::ranges::stable_sort(lines.begin(), lines.begin() + rank + 1, std::greater{}, &Line::score);
    lines.resize(std::min(lines.size(), block.count));
  }
  if (block.index + 1 < block.count || lines.empty()) return false;
  report_.depth = block.depth;
  return true;
}

engine::Report DetailReader::report_for(Point move) const {
  engine::Report report = report_;
  std::vector<Line>& lines = report.lines;
  const auto found = std::ranges::find_if(lines, starts_with(move));
  if (found != lines.end()) {
    std::rotate(lines.begin(), found, found + 1);
    return report;
  }
  // A move found in an unfinished depth has no block, but is at least as good as the last best.
  Line chosen = lines.empty() ? Line{.is_scored = false} : lines.front();
  if (chosen.plies_to_end()) chosen = {.is_scored = false};
  chosen.moves = {move};
  if (!lines.empty()) lines.pop_back();
  lines.insert(lines.begin(), std::move(chosen));
  return report;
}

}  // namespace stonelens::protocol
