#include "explain/search/line_words.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/chances.hpp"
#include "explain/wording.hpp"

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

double short_of_certain(double percent) {
  return std::clamp(percent, 1.0, 99.0);
}

std::string outlook_in_words(const engine::Line& line) {
  if (!line.is_scored) return tr("no score");
  if (const auto plies = line.plies_to_end())
    return filled(*plies > 0 ? msg("win in {moves}") : msg("loss in {moves}"),
                  "moves"_a = std::abs(*plies));
  return outlook_in_short(line);
}

std::string outlook_in_short(const engine::Line& line) {
  if (!line.is_scored) return "?";
  if (const auto plies = line.plies_to_end()) {
    // Translators: short for a win or a loss in so many moves. It must fit on a stone.
    return filled(*plies > 0 ? msg("W{moves}") : msg("L{moves}"), "moves"_a = std::abs(*plies));
  }
  return fmt::format("{:.0f}%", short_of_certain(100 * line.win_rate));
}

std::string draws_in_words(const engine::Line& line, const Board& board) {
  // The win rate alone would hide a dead position behind an open one.
  constexpr double kWorthSaying = 0.15;
  const double draws = engine::draw_rate_of(line.score, board).value_or(0);
  if (line.plies_to_end() || draws < kWorthSaying) return "";
  return tr("About {percent:.0f}% of such games are drawn, and count as half.",
            "percent"_a = short_of_certain(100 * draws));
}

std::string effort_in_words(const engine::Report& report) {
  if (report.nodes == 0)
    return report.depth == 0 ? "" : tr("depth {depth}", "depth"_a = report.depth);
  const auto millis = static_cast<std::uint64_t>(report.time.count());
  return filled(millis == 0 ? msg("depth {depth} · {nodes} nodes")
                            : msg("depth {depth} · {nodes} nodes · {speed}/s"),
                "depth"_a = report.depth, "nodes"_a = rounded_count(report.nodes),
                "speed"_a = rounded_count(millis == 0 ? 0 : 1000 * report.nodes / millis));
}

Statement compare_lines(const engine::Line& asked, const engine::Line& best, Side mover,
                        const Voice& say) {
  constexpr double kAlike = 0.03;
  const std::string name = say(asked.moves.front());
  const std::vector<Move> line = moves_of(asked, mover);
  std::string text = tr("{move} is the engine's choice.", "move"_a = name);
  if (asked.moves.front() != best.moves.front()) {
    const bool alike =
        asked.is_scored && best.win_rate - asked.win_rate < kAlike && !best.plies_to_end();
    text =
        filled(alike ? msg("{move} is about as good: {outlook}, against {best_outlook} for {best}.")
                     : msg("{move} falls short: {outlook}, against {best_outlook} for {best}."),
               "move"_a = name, "outlook"_a = outlook_in_words(asked),
               "best_outlook"_a = outlook_in_words(best), "best"_a = say(best.moves.front()));
  }
  if (line.size() == 1) return {text, light_line(line)};
  return {sentences({text, tr("{side} answers {move}.", "side"_a = say(opponent(mover)),
                              "move"_a = say(line[1]))}),
          light_line(line)};
}

}  // namespace stonelens::explain
