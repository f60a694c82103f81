#include "coach/puzzle.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/translation.hpp"
#include "base/yield.hpp"
#include "coach/review.hpp"
#include "coach/review_notes.hpp"
#include "coach/tasks/best_reply.hpp"
#include "explain/tasks/task_words.hpp"
#include "rules/fouls.hpp"

namespace stonelens::coach {
namespace {

/// The highest rating of each difficulty but the last.
constexpr std::array<int, kHardest - 1> kRatingBounds = {3, 4, 6, 8};

constexpr std::uint64_t kSharesInBudget = 20;

int rate_line(const Win& win) {
  return static_cast<int>((win.line.size() + 1) / 2) + (win.needs_threes ? 1 : 0);
}

int rate_defense(const Position& position, const std::vector<Point>& answers,
                 SolverBudget& budget) {
  const Win threat = win_in(position.after(std::nullopt), budget);
  const bool obvious_point_fails =
      !threat.starts.empty() && std::ranges::count(answers, threat.starts.front()) == 0 &&
      win_in(position.after(threat.starts.front()), budget).verdict == solver::Verdict::Proven;
  return rate_line(threat) + (answers.size() == 1 ? 2 : 1) + (obvious_point_fails ? 2 : 0);
}

int rate_foul(const Position& position) {
  constexpr int kStonesPerPoint = 20;
  const FoulSurvey survey = survey_fouls(position);
  Position casual = position;
  casual.rules.rule = Rule::Casual;
  const bool is_plain = std::ranges::any_of(survey.forbidden, [&](const Judgement& foul) {
    return foul_at(casual, foul.point).has_value();
  });
  const int stones = position.rules.size.area() - position.board.count(Cell::Empty);
  return 2 + (is_plain ? 0 : 1) + (stones / kStonesPerPoint) +
         (2 * static_cast<int>(std::min<std::size_t>(survey.look_alikes.size(), 2)));
}

int rate(const Puzzle& puzzle, const solver::Budget& budget) {
  const Position& position = puzzle.exercise.position;
  if (puzzle.kind() == TaskKind::Foul) return rate_foul(position);
  SolverBudget shared(budget);
  if (puzzle.kind() == TaskKind::Win) return rate_line(win_in(position, shared));
  return rate_defense(position, puzzle.answers, shared);
}

std::string title_of(TaskKind kind) {
  if (kind == TaskKind::Foul) return tr(Message{explain::kFoulPuzzleTitle});
  return tr(
      Message{kind == TaskKind::Win ? explain::kWinPuzzleTitle : explain::kDefensePuzzleTitle});
}

/// The line to the node, without variations or anything that could give the answer away.
Study line_to(const Study& game, NodeId node) {
  Study study{.header = {.rules = game.header.rules, .starter = game.header.starter}};
  for (const auto& [field, text] : game.header.info.entries()) {
    if (field != InfoField::Result && field != InfoField::Comment && field != InfoField::Swaps)
      study.header.info.set(field, text);
  }
  NodeId last = NodeId::Root;
  for (const NodeId id : game.tree.path_to(node)) {
    if (id != NodeId::Root) last = study.tree.add(last, game.tree.move(id));
    if (const Setup& setup = game.tree.setup(id); !setup.empty())
      study.tree.edit_setup(last) = setup;
  }
  return study;
}

Exercise exercise_of(const Position& position, TaskKind kind) {
  return {.position = position, .task = {.kind = kind}, .say = explain::Voice(position.rules)};
}

void add_page(Puzzle& puzzle, const Study& game, NodeId node, const Task& task) {
  const TaskKind kind = puzzle.kind();
  Study& study = puzzle.study = line_to(game, node);
  const auto easier =
      std::ranges::lower_bound(kRatingBounds, puzzle.rating) - kRatingBounds.begin();
  study.header.info.set(InfoField::Name, title_of(kind));
  study.tree.edit_notes(study.cursor()).comment = explain::puzzle_rules(study.header.rules);
  study.tree.set_page(
      study.cursor(),
      Page{.title = title_of(kind), .task = task, .difficulty = 1 + static_cast<int>(easier)});
}

/// For what is beyond the solver of a task. Its page asks for the move that the review names, or
/// one as good.
Puzzle puzzle_from_review(const Study& game, NodeId node, TaskKind kind,
                          const ReviewedMove& mistake) {
  const std::vector<Move>& win = kind == TaskKind::Win ? mistake.better_line : mistake.refutation;
  Puzzle puzzle{
      .exercise = exercise_of(game_at(game, node).position(), kind),
      .answers = mistake.better,
      .rating = rate_line({.line = win, .needs_threes = mistake.kind != solver::WinKind::Vcf})};
  add_page(puzzle, game, node, task_on_better_move(mistake, puzzle.exercise.say));
  return puzzle;
}

/// Walks a game's main line and asks of each move whether it makes a puzzle.
class Finder {
 public:
  Finder(const Study& game, const solver::Budget& budget, const PuzzleSearch& search)
      : game_(game), budget_(budget), search_(search) {}

  std::vector<Puzzle> run() && {
    const Tree& tree = game_.tree;
    if (!search_.all_positions && (wants(TaskKind::Win) || wants(TaskKind::Defense))) {
      const ReviewOptions options{.nodes = budget_.nodes.value_or(kReviewNodes[1]) / 2,
                                  .threads = budget_.threads,
                                  .stop = budget_.stop};
      for (const ReviewedMove& move : review(game_, tree.line_end(NodeId::Root), options).moves)
        reviewed_[move.node] = move;
    }
    for (NodeId node = NodeId::Root; node != NodeId::None && !should_stop(budget_.stop);
         node = tree.first_child(node)) {
      const NodeId next = tree.first_child(node);
      const std::optional<Move> move = next == NodeId::None ? std::nullopt : tree.move(next);
      if (!move || !move->point) continue;
      const Game played = game_at(game_, node);
      if (played.outcome().is_over() || move->side != played.position().turn) continue;
      if (wants(TaskKind::Foul)) look_for_foul(node, played.position(), *move->point);
      search_.all_positions ? look_for_race(node, played.position())
                            : look_for_mistake(node, reviewed_[next]);
    }
    return std::move(found_);
  }

 private:
  bool wants(TaskKind kind) const { return std::ranges::count(search_.kinds, kind) > 0; }

  void add(NodeId node, TaskKind kind, const ReviewedMove* mistake = nullptr) {
    auto puzzle = make_puzzle(game_, node, kind, budget_);
    if (!puzzle && mistake != nullptr) puzzle = puzzle_from_review(game_, node, kind, *mistake);
    // A chance that stays for several moves is one puzzle.
    const auto is_the_same = [&](const Puzzle& known) {
      return known.kind() == kind &&
             std::ranges::find_first_of(known.answers, puzzle->answers) != known.answers.end();
    };
    if (puzzle && (search_.all_positions || std::ranges::none_of(found_, is_the_same)))
      found_.push_back(*std::move(puzzle));
  }

  void look_for_foul(NodeId node, const Position& position, Point move) {
    if (position.turn != Side::Black) return;
    const FoulSurvey survey = survey_fouls(position);
    if (survey.forbidden.empty()) return;
    bool is_new = foul_at(position, move).has_value();
    for (const auto* judgements : {&survey.forbidden, &survey.look_alikes}) {
      for (const Judgement& each : *judgements) is_new = seen_.insert(each.point).second || is_new;
    }
    if (is_new) add(node, TaskKind::Foul);
  }

  void look_for_mistake(NodeId node, const ReviewedMove& move) {
    const bool was_a_win = move.grade == Grade::MissedWin || move.grade == Grade::ThrewAwayWin;
    const bool was_a_loss = move.grade == Grade::AllowedWin || move.grade == Grade::ThrewAwayDraw;
    const TaskKind kind = was_a_win ? TaskKind::Win : TaskKind::Defense;
    if ((was_a_win || was_a_loss) && wants(kind)) add(node, kind, &move);
  }

  void look_for_race(NodeId node, const Position& position) {
    // Whoever has a win is asked for that, and not for a defense.
    if (wants(TaskKind::Win) && shows_win(position)) {
      add(node, TaskKind::Win);
    } else if (wants(TaskKind::Defense) && shows_win(position.after(std::nullopt)) &&
               !shows_win(position)) {
      add(node, TaskKind::Defense);
    }
  }

  /// Most positions have no win, and a win that takes long to find makes a poor puzzle.
  bool shows_win(const Position& position) const {
    solver::Budget share = budget_;
    if (share.nodes && !solver::can_solve_perfectly(position)) *share.nodes /= kSharesInBudget;
    SolverBudget budget(share);
    return win_in(position, budget).verdict == solver::Verdict::Proven;
  }

  const Study& game_;
  const solver::Budget& budget_;
  const PuzzleSearch& search_;
  std::map<NodeId, ReviewedMove> reviewed_;
  std::set<Point> seen_;
  std::vector<Puzzle> found_;
};

}  // namespace

Result<Puzzle> make_puzzle(const Study& game, NodeId node, TaskKind kind,
                           const solver::Budget& budget) {
  if (std::ranges::count(kPuzzleKinds, kind) == 0)
    return fail(tr("a puzzle asks for a win, a defense or a foul"));
  const Game played = game_at(game, node);
  if (played.outcome().is_over())
    return fail(tr("the game is over here; go back to an earlier move"));
  Puzzle puzzle{.exercise = exercise_of(played.position(), kind)};
  Solution solved = solution(puzzle.exercise, {}, budget);
  if (solved.right.empty()) return fail(*solved.problem);
  puzzle.answers = std::move(solved.right);
  puzzle.rating = rate(puzzle, budget);

  add_page(puzzle, game, node, puzzle.exercise.task);
  return puzzle;
}

std::vector<Puzzle> find_puzzles(const Study& game, const solver::Budget& budget,
                                 const PuzzleSearch& search) {
  return Finder(game, budget, search).run();
}

}  // namespace stonelens::coach
