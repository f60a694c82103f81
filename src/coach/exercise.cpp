#include "coach/exercise.hpp"

#include "ai/roster.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "coach/tasks/task_handler.hpp"
#include "explain/tasks/task_words.hpp"
#include "print/study_voice.hpp"
#include "rules/fouls.hpp"

namespace stonelens::coach {
namespace {

using Judged = Feedback::Outcome;

const TaskHandler* handler_of(TaskKind kind) {
  switch (kind) {
    case TaskKind::Points: return &kPointsHandler;
    case TaskKind::AiMove: return &kAiMoveHandler;
    case TaskKind::Branch: return &kBranchHandler;
    case TaskKind::BestMove: return &kBestMoveHandler;
    case TaskKind::Cutoff: return &kCutoffHandler;
    case TaskKind::Win: return &kWinHandler;
    case TaskKind::Defense: return &kDefenseHandler;
    case TaskKind::Foul: return &kFoulHandler;
    case TaskKind::GoodMove: return &kGoodMoveHandler;
    case TaskKind::Number: return &kNumberHandler;
    case TaskKind::Choice: return &kChoiceHandler;
    case TaskKind::None: break;
  }
  return nullptr;
}

/// Succeeds only for a task that has a handler.
Result<Attempt> begin(const Exercise& exercise, std::span<const Move> played,
                      const solver::Budget& budget) {
  const Task& task = exercise.task;
  const TaskHandler* handler = handler_of(task.kind);
  if (handler == nullptr) {
    return fail(task.unknown_kind.empty() ? tr("this page has no task")
                                          : tr("this release does not know the task \"{task}\"",
                                               "task"_a = task.unknown_kind));
  }
  Attempt attempt{exercise, exercise.position, SolverBudget(budget)};
  Position& position = attempt.position;
  for (const Move& move : played) {
    if (move.side != position.turn || (move.point && !position.board.is_empty(*move.point)))
      return fail(tr("the moves played so far do not fit this position"));
    if (move.point) position.board.set(*move.point, stone_of(move.side));
    position.turn = opponent(move.side);
  }
  if (position.turn != exercise.position.turn) return fail(tr("this task is already solved"));
  const bool needs_a_move = task.kind != TaskKind::Points && task.kind != TaskKind::Number &&
                            task.kind != TaskKind::Choice;
  if (needs_a_move && outcome_of(position).is_over())
    return fail(tr("the game is over here; put the task on an earlier move"));
  if (const auto fit = handler->fits(attempt); !fit) return fail(fit.error());
  return attempt;
}

Result<AnswerKey> answer_key(const Exercise& exercise, std::span<const Move> played,
                             const solver::Budget& budget) {
  auto attempt = begin(exercise, played, budget);
  if (!attempt) return fail(attempt.error());
  return handler_of(exercise.task.kind)->solve(*attempt);
}

void add_paragraph(explain::Statement& statement, const std::string& text) {
  if (!text.empty()) statement.text += "\n\n" + text;
}

Result<void> check_guess(TaskKind kind, const Guess& guess) {
  const auto unless = [](bool fits, Message wanted) {
    return fits ? Result<void>() : fail(tr(wanted));
  };
  switch (kind) {
    case TaskKind::Branch:
      return unless(std::holds_alternative<ai::Branch>(guess), msg("choose a branch"));
    case TaskKind::Number:
      return unless(std::holds_alternative<TypedNumber>(guess),
                    msg("type the answer in its field"));
    case TaskKind::Choice:
      return unless(std::holds_alternative<PickedOption>(guess), msg("choose one of the options"));
    default: return unless(std::holds_alternative<Point>(guess), msg("this task asks for a point"));
  }
}

Feedback examine(Attempt& attempt, const Guess& guess) {
  const TaskKind kind = attempt.exercise.task.kind;
  const TaskHandler& handler = *handler_of(kind);
  const Position& position = attempt.position;
  const Point* point = std::get_if<Point>(&guess);
  if (const auto fit = check_guess(kind, guess); !fit) return no_verdict(fit.error());
  if (point == nullptr) return handler.judge(attempt, guess);
  if (!position.rules.size.contains(*point)) return no_verdict({tr("that point is off the board")});
  if (handler.takes_a_move && !position.board.is_empty(*point))
    return verdict(false, explain::point_is_taken(*point, attempt.say()));
  if (handler.takes_a_move && foul_at(position, *point, position.turn))
    return verdict(false, explain::describe_foul(position, *point, attempt.say()));
  return handler.judge(attempt, guess);
}

}  // namespace

Feedback no_verdict(const Problem& problem) {
  return {Judged::Unknown, {tr("{problem}.", "problem"_a = capitalized(problem.message))}};
}

Exercise exercise_at(const Study& study, NodeId node) {
  const Header& header = study.header;
  const Page* page = study.tree.page(node);
  return {
      .position = game_at(study, node).position(),
      .task = page == nullptr ? Task() : page->task,
      .player = page == nullptr || page->ai.empty()
                    ? ai::resolve_or_usual(header.ai, header.recipes, header.rules)
                    : ai::resolve_player(page->ai, header.recipes, header.rules).value_or(nullptr),
      .limits = {.seed = header.seed},
      .say = print::voice_for(header)};
}

std::string question_of(const Exercise& exercise) {
  const TaskHandler* handler = handler_of(exercise.task.kind);
  if (handler == nullptr) return "";
  return exercise.task.question.empty() ? handler->question(exercise) : exercise.task.question;
}

Feedback judge(const Exercise& exercise, std::span<const Move> played, const Guess& guess,
               const solver::Budget& budget) {
  auto attempt = begin(exercise, played, budget);
  Feedback feedback = attempt ? examine(*attempt, guess) : no_verdict(attempt.error());
  feedback.played.insert(feedback.played.begin(), played.begin(), played.end());
  if (feedback.outcome == Judged::Solved) {
    feedback.statement.tone = explain::Tone::Chosen;
    add_paragraph(feedback.statement, exercise.task.if_right);
  } else if (feedback.outcome == Judged::Wrong) {
    feedback.statement.tone = explain::Tone::Foul;
    add_paragraph(feedback.statement, exercise.task.if_wrong);
  }
  return feedback;
}

explain::Statement hint(const Exercise& exercise, std::span<const Move> played, int level,
                        const solver::Budget& budget) {
  const auto key = answer_key(exercise, played, budget);
  if (!key) return no_verdict(key.error()).statement;
  if (level <= 1) return key->idea;
  if (key->solution.word) return level < kHintLevels ? key->narrower : key->solution.statement;
  const Point point = key->solution.right.front();
  if (const auto branch = key->solution.branch) {
    return level < kHintLevels ? explain::hint_at_ai_move(point, exercise.say)
                               : explain::hint_at_branch(*branch);
  }
  if (level >= kHintLevels) return explain::hint_at_point(point, exercise.say);
  Board board = exercise.position.board;
  for (const Move& move : played) {
    if (move.point) board.set(*move.point, stone_of(move.side));
  }
  return explain::hint_at_area(board, point, exercise.say);
}

Solution solution(const Exercise& exercise, std::span<const Move> played,
                  const solver::Budget& budget) {
  auto key = answer_key(exercise, played, budget);
  if (!key) return {.statement = no_verdict(key.error()).statement, .problem = key.error()};
  add_paragraph(key->solution.statement, exercise.task.if_right);
  return std::move(key->solution);
}

}  // namespace stonelens::coach
