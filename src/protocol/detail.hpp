#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/report.hpp"
#include "rules/position.hpp"

/// Rapfi's `INFO` blocks, one for each line of play at each depth.
namespace stonelens::protocol {

/// "132", "+M7" or "-M6"
std::string score_text(const engine::Line& line);
/// "7,7 8,6"
std::string line_text(const engine::Line& line);

std::vector<std::string> detail_lines(const engine::Report& report);

/// Gathers blocks into a report. A line of play is cut before its first impossible move.
class DetailReader {
 public:
  explicit DetailReader(const Position& position) : position_(position) {}

  /// Takes what follows `INFO`, and tells whether that finished a depth.
  bool read(std::string_view text);
  /// The newest word on each move. It has no lines before the first block.
  const engine::Report& report() const { return report_; }
  /// The report, with the move that the engine chose first.
  engine::Report report_for(Point move) const;

 private:
  struct Block {
    std::size_t index = 0;
    std::size_t count = 1;
    int depth = 0;
    engine::Line line = {.is_scored = false};
    std::optional<double> win_rate;
  };

  bool close_block();

  Position position_;
  Block block_;
  engine::Report report_;
};

}  // namespace stonelens::protocol
