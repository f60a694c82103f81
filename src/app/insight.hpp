#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "ai/player.hpp"
#include "explain/statement.hpp"
#include "explain/subject.hpp"
#include "rules/fouls.hpp"
#include "rules/threats.hpp"
#include "rules/win_lines.hpp"

namespace stonelens::app {

/// A position to put to an AI.
struct Query {
  const ai::Player* player = nullptr;
  Position position;
  ai::Limits limits;

  friend bool operator==(const Query&, const Query&) = default;
};

/// An AI's answer, with its words.
struct Thought {
  Query query;
  explain::Voice say;
  ai::Decision decision;
  explain::Statement summary;
  std::vector<explain::Statement> steps;

  explain::Subject subject() const { return {query.position, decision, say}; }
};

Thought think(const Query& query, explain::Dialect dialect, const std::stop_token& stop);

/// What a search of a moment can prove against a move.
std::optional<explain::Statement> flag_move(const Position& position, Point move,
                                            const explain::Voice& say, const std::stop_token& stop);

struct InsightRequest {
  Position position;
  explain::Dialect dialect = explain::Dialect::Stones;
  std::optional<Query> now;     ///< Nothing once the game is over.
  std::optional<Query> before;  ///< The position before the last move.
  std::optional<Query> rival;   ///< The AI that is compared with the one shown.

  friend bool operator==(const InsightRequest&, const InsightRequest&) = default;
};

/// Everything that the live panels show about one position.
struct Insight {
  std::optional<Thought> now;
  std::optional<Thought> before;
  std::optional<Thought> rival;
  std::vector<WinLine> lines;
  /// The alive lines that hold a stone, fullest first.
  std::vector<WinLine> fullest_lines;
  FoulSurvey fouls;
  std::vector<explain::Statement> foul_disagreements;
  std::vector<Threat> threats;  ///< The mover's, then the opponent's.
};

Insight look_into(const InsightRequest& request, const std::stop_token& stop);

}  // namespace stonelens::app
