#include "explain/search/line_words.hpp"

#include <cstdlib>

#include <fmt/core.h>

namespace stonelens::explain {
namespace {

/// "950", "12k", "1.4M"
std::string rounded_count(std::uint64_t count) {
  if (count < 10'000) return std::to_string(count);
  if (count < 1'000'000) return fmt::format("{}k", count / 1000);
  return fmt::format("{:.1f}M", static_cast<double>(count) / 1e6);
}

}  // namespace

std::vector<Move> moves_of(const engine::Line& line, Side mover) {
  std::vector<Move> moves;
  for (const Point point : line.moves) {
    moves.push_back({mover, point});
    mover = opponent(mover);
  }
  return moves;
}

std::string outlook_in_words(const engine::Line& line) {
  if (!line.is_scored) return "no score";
  if (const auto plies = line.plies_to_end())
    return fmt::format("{} in {}", *plies > 0 ? "win" : "loss", std::abs(*plies));
  return outlook_in_short(line);
}

std::string outlook_in_short(const engine::Line& line) {
  if (!line.is_scored) return "?";
  if (const auto plies = line.plies_to_end())
    return fmt::format("{}{}", *plies > 0 ? 'W' : 'L', std::abs(*plies));
  return fmt::format("{:.0f}%", 100 * line.win_rate);
}

std::string effort_in_words(const engine::Report& report) {
  if (report.nodes == 0) return report.depth == 0 ? "" : fmt::format("depth {}", report.depth);
  const auto millis = static_cast<std::uint64_t>(report.time.count());
  return fmt::format(
      "depth {} · {} nodes{}", report.depth, rounded_count(report.nodes),
      millis == 0 ? "" : fmt::format(" · {}/s", rounded_count(1000 * report.nodes / millis)));
}

Statement compare_lines(const engine::Line& asked, const engine::Line& best, Side mover,
                        const Voice& say) {
  constexpr double kAlike = 0.03;
  const std::string name = say(asked.moves.front());
  const std::vector<Move> line = moves_of(asked, mover);
  std::string text = fmt::format("{} is the engine's choice.", name);
  if (asked.moves.front() != best.moves.front()) {
    const bool alike =
        asked.is_scored && best.win_rate - asked.win_rate < kAlike && !best.plies_to_end();
    text = fmt::format("{} {}: {}, against {} for {}.", name,
                       alike ? "is about as good" : "falls short", outlook_in_words(asked),
                       outlook_in_words(best), say(best.moves.front()));
  }
  if (line.size() > 1) text += fmt::format(" {} answers {}.", say(opponent(mover)), say(line[1]));
  return {text, light_line(line)};
}

}  // namespace stonelens::explain
