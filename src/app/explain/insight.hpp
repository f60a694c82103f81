#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "ai/roster.hpp"
#include "explain/statement.hpp"
#include "explain/subject.hpp"
#include "rules/fouls.hpp"
#include "rules/threats.hpp"
#include "rules/win_lines.hpp"

namespace stonelens::app {

/// A position to put to an AI.
struct Question {
  ai::SharedPlayer player;
  Position position;
  ai::Limits limits;

  friend bool operator==(const Question&, const Question&) = default;
};

/// What an AI has found out by some step.
struct Knowledge {
  bool attack = true;
  bool defense = true;
  bool fouls = true;
  bool move = true;
};

/// An AI's answer, with its words.
struct Thought {
  Question question;
  explain::Voice say;
  ai::Decision decision;
  explain::Statement summary;
  std::vector<explain::Statement> steps;

  explain::Subject subject() const { return {question.position, decision, say}; }
  /// An empty step is the finished decision.
  Knowledge known_at(std::optional<int> step) const;
};

struct InsightRequest {
  Position position;
  explain::Dialect dialect = explain::Dialect::Stones;
  std::optional<Question> now;     ///< Empty once the game is over.
  std::optional<Question> before;  ///< The position before the last move.
  std::optional<Question> rival;   ///< The AI that is compared with the one shown.
  bool rival_is_base = false;      ///< The one shown is a custom AI that was made from it.

  friend bool operator==(const InsightRequest&, const InsightRequest&) = default;
};

/// Everything that the live panels show about one position.
struct Insight {
  std::optional<Thought> now;
  std::optional<Thought> before;
  std::optional<Thought> rival;
  /// What a custom AI does otherwise than its base.
  std::optional<explain::Statement> change;
  std::vector<WinLine> lines;
  /// The alive lines that hold a stone, fullest first.
  std::vector<WinLine> fullest_lines;
  FoulSurvey fouls;
  std::vector<explain::Statement> foul_disagreements;
  std::vector<Threat> threats;  ///< The mover's, then the opponent's.

  /// Whether it is a foul, or only looks like one.
  bool looks_forbidden(Point point) const;
};

/// `known` has thoughts that need not be thought again.
Insight look_into(const InsightRequest& request, const Insight& known, const std::stop_token& stop);

}  // namespace stonelens::app
