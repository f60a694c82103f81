#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/geometry.hpp"

namespace stonelens {

/// What a learner is asked for. The AIs and the solver judge the kinds that store no answers, so
/// those stay right when the position is edited.
enum class TaskKind : std::uint8_t {
  None,
  Points,    ///< Any of the points that the author chose.
  AiMove,    ///< What the page's AI plays.
  Branch,    ///< Which branch that move is filed under.
  BestMove,  ///< A move that keeps the value under perfect play.
  Cutoff,    ///< The move at the root under which `alphabeta` makes its first cut-off.
  Win,       ///< A forced win, played out against the solver.
  Defense,   ///< A move that stops the opponent's forced win.
  Foul,      ///< A point that is forbidden to Black.
  GoodMove,  ///< Any that the author chose, or a move that the engine finds as good.
  Number,
  Choice,  ///< Any of the options that the author marked as right.
};

constexpr bool stores_answers(TaskKind kind) {
  return kind == TaskKind::Points || kind == TaskKind::GoodMove;
}

/// Its name in a file, such as "ai-move".
std::string_view to_string(TaskKind kind);
std::optional<TaskKind> task_kind_named(std::string_view name);

struct TaskOption {
  std::string text;
  bool is_right = false;

  friend bool operator==(const TaskOption&, const TaskOption&) = default;
};

inline constexpr std::size_t kMostOptions = 26;

struct Task {
  TaskKind kind = TaskKind::None;
  std::string question;  ///< Empty for the usual one of its kind.
  std::vector<Point> answers;
  std::string if_right;  ///< Both are added to the reason that the program gives.
  std::string if_wrong;
  /// With `None`: the name of a kind that this release does not know, kept for one that does.
  std::string unknown_kind;
  /// For `Number`, as the author typed it, such as "255,168" or "58.5% ± 0.5".
  std::string number;
  std::vector<TaskOption> options;

  friend bool operator==(const Task&, const Task&) = default;
};

struct Overlays {
  bool scores = false;
  bool lines = false;
  bool fouls = false;
  bool threats = false;
  bool numbers = false;

  friend bool operator==(const Overlays&, const Overlays&) = default;
};

inline constexpr int kHardest = 5;

/// Makes a node one page of a lesson, or one puzzle. The page's text is the node's comment.
struct Page {
  std::string title;
  std::string ai;  ///< Empty for the study's.
  Overlays overlays;
  Task task;
  int difficulty = 0;  ///< Of a puzzle, from 1 to `kHardest`; 0 for none.
  /// Progress is kept under it, wherever the page moves. See `page_keys`.
  std::string id;
  /// Its place in the lesson, from 1. With 0 it follows the page that is before it in the file.
  int order = 0;

  friend bool operator==(const Page&, const Page&) = default;
};

}  // namespace stonelens
