#include "base/text.hpp"
#include "base/translation.hpp"
#include "engine/chances.hpp"
#include "explain/search/line_words.hpp"
#include "os/interruption.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"
#include "protocol/search_engine.hpp"
#include "rules/fouls.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

using engine::Line;

constexpr std::chrono::milliseconds kUsualTime{1'000};

struct Analysis {
  std::string engine;
  engine::Report report;
  std::string summary;
  std::optional<Point> asked;      ///< By `--why-not`.
  std::optional<Line> asked_line;  ///< Empty for a forbidden point.
  std::string why_not;
  bool is_calibrated = false;  ///< The scores are our own engine's.
};

std::string score_text(const Line& line) {
  if (!line.is_scored) return tr("no score");
  const auto plies = line.plies_to_end();
  if (!plies) return fmt::format("{:+}", line.score);
  return line.score > 0 ? tr("win in {plies}", "plies"_a = std::abs(*plies))
                        : tr("loss in {plies}", "plies"_a = std::abs(*plies));
}

double percent_of(const Line& line) {
  return line.plies_to_end() ? 100 * line.win_rate : explain::short_of_certain(100 * line.win_rate);
}

std::string worth(const Line& line) {
  if (!line.is_scored || line.plies_to_end()) return score_text(line);
  return tr("{score}, a win rate of {rate:.0f}%", "score"_a = score_text(line),
            "rate"_a = percent_of(line));
}

std::string refutation(const Line& asked, const Line& best, Size size) {
  const std::string name = to_string(asked.moves.front(), size);
  if (asked.moves.front() == best.moves.front())
    return tr("{move} is the engine's own choice.", "move"_a = name);
  const std::string move = fmt::format("{} ({})", name, worth(asked));
  const std::string other =
      fmt::format("{} ({})", to_string(best.moves.front(), size), worth(best));
  std::string text =
      asked.score < best.score
          ? tr("{move} is worse than {best}.", "move"_a = move, "best"_a = other)
          : tr("{move} looks no worse than {best}.", "move"_a = move, "best"_a = other);
  if (!asked.is_scored || !best.is_scored)
    text = tr("{move} was passed over for {best}.", "move"_a = move, "best"_a = other);
  if (asked.moves.size() > 1)
    text = sentences({text, tr("It is met by {line}.",
                               "line"_a = to_string(std::span(asked.moves).subspan(1), size))});
  return text;
}

Result<Analysis> analysis_of(const Request& request, const Game& game) {
  const Position& position = game.position();
  if (!engine::can_play(position.rules)) {
    return fail(tr("engines analyze only five in a row; for {rules} use explain or solve",
                   "rules"_a = lowercase(to_string(position.rules))));
  }
  const auto point = point_in("--why-not", request.why_not, position.rules.size);
  if (!point) return fail(point.error());
  if (*point && !position.board.is_empty(**point))
    return fail(tr("--why-not: {point} has a stone on it", "point"_a = *request.why_not));
  if (game.outcome().is_over())
    return Analysis{.summary = tr("The game is over, so there is nothing to analyze.")};

  const os::Interruption interruption;
  const AnalyzeRequest& asked = request.analyze;
  const auto analyst =
      protocol::make_engine({asked.engine.value_or("")}, {.threads = asked.threads});
  engine::Limits limits = {.nodes = asked.nodes, .depth = asked.depth, .lines = asked.lines};
  if (asked.time_ms) limits.time = std::chrono::milliseconds(*asked.time_ms);
  if (!limits.time && !limits.nodes && !limits.depth) limits.time = kUsualTime;
  const auto search = [&] {
    return analyst->search(position, game.moves_since_set_up(), limits, interruption.token());
  };
  auto report = search();
  if (!report) return fail(report.error());
  if (report->lines.empty()) return Analysis{.summary = tr("Every empty point is forbidden.")};
  Analysis analysis = {analyst->name().value_or(""), std::move(*report)};
  analysis.is_calibrated = !asked.engine;
  const Line& best = analysis.report.lines.front();
  const explain::Voice say(position.rules);
  analysis.summary = tr("{engine} would play {move} for {side}: {worth}.",
                        "engine"_a = analysis.engine, "move"_a = say(best.moves.front()),
                        "side"_a = say(position.turn), "worth"_a = worth(best));
  if (analysis.is_calibrated)
    analysis.summary = sentences({analysis.summary, explain::draws_in_words(best, position.board)});
  if (!*point) return analysis;

  analysis.asked = *point;
  if (const auto foul = foul_at(position, **point, position.turn)) {
    analysis.why_not = tr("{point} is forbidden: it makes {foul}.", "point"_a = say(**point),
                          "foul"_a = explain::indefinite(*foul));
    return analysis;
  }
  limits.lines = 1;
  limits.only = {**point};
  const auto alone = best.moves.front() == **point ? analysis.report : search();
  if (!alone) return fail(alone.error());
  analysis.asked_line = alone->lines.at(0);
  analysis.why_not = refutation(*analysis.asked_line, best, position.rules.size);
  return analysis;
}

Json line_fields(const Line& line, const Board& board, bool is_calibrated) {
  const auto draw_rate = line.plies_to_end() ? 0.0 : engine::draw_rate_of(line.score, board);
  return {{"moves", to_json(line.moves, board.size())},
          {"score", line.is_scored ? Json(line.score) : Json()},
          {"win_rate", line.is_scored ? Json(line.win_rate) : Json()},
          {"draw_rate", is_calibrated ? or_null(draw_rate) : Json()},
          {"plies_to_end", or_null(line.plies_to_end())}};
}

Json as_json(const Game& game, const Analysis& analysis) {
  const Board& board = game.position().board;
  Json answer = position_fields(game);
  answer["engine"] = analysis.engine.empty() ? Json() : Json(analysis.engine);
  answer["summary"] = analysis.summary;
  answer["lines"] = array_of(analysis.report.lines, line_fields, board, analysis.is_calibrated);
  answer["depth"] = analysis.report.depth;
  answer["nodes"] = analysis.report.nodes;
  answer["time_ms"] = analysis.report.time.count();
  if (const std::optional<Line>& line = analysis.asked_line; analysis.asked) {
    answer["why_not"] = {
        {"point", to_json(analysis.asked, board.size())},
        {"text", analysis.why_not},
        {"line", line ? line_fields(*line, board, analysis.is_calibrated) : Json()}};
  }
  return answer;
}

std::string as_text(const Game& game, const Analysis& analysis) {
  const engine::Report& report = analysis.report;
  std::map<Point, char> signs;
  std::string table;
  for (int rank = 1; const Line& line : report.lines) {
    if (rank <= 9) signs[line.moves.front()] = static_cast<char>('0' + rank);
    table += fmt::format("{:>3}. {:>11} {:>4}  {}\n", rank++, score_text(line),
                         line.is_scored ? fmt::format("{:.0f}%", percent_of(line)) : "",
                         to_string(line.moves, game.position().rules.size));
  }
  std::string text = board_text(game, signs) + analysis.summary + "\n" + table;
  if (analysis.asked) text += "\n" + analysis.why_not + "\n";
  if (report.nodes == 0) return text;
  return fmt::format(
      "{}\n{}\n", text,
      tr("Depth: {depth}. Nodes: {nodes}. Time: {time} ms.", "depth"_a = report.depth,
         "nodes"_a = report.nodes, "time"_a = report.time.count()));
}

}  // namespace

Result<std::string> analyze(const Request& request, const PositionInput& input) {
  const Game game = game_at(input.study(), input.node);
  return analysis_of(request, game).map([&](const Analysis& analysis) {
    return request.json ? to_text(as_json(game, analysis)) : as_text(game, analysis);
  });
}

}  // namespace stonelens::programs
