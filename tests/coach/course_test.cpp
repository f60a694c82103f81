// Every lesson against the AIs and the solver. A page's facts are computed here, put into the words
// of its text, and looked up there.

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "ai/mcts_search.hpp"
#include "ai/search_trace.hpp"
#include "coach/audit.hpp"
#include "coach/shipped.hpp"
#include "coach/tasks/best_reply.hpp"
#include "coach/training.hpp"
#include "explain/trace_words.hpp"
#include "os/python.hpp"
#include "print/rich_text.hpp"
#include "protocol/bot.hpp"
#include "rules/fouls.hpp"
#include "rules/symmetry.hpp"
#include "rules/win_lines.hpp"
#include "support/bots.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using Grade = coach::Feedback::Outcome;
using fmt::format;
using testing::AssertionResult;

const solver::Budget kCourseBudget = {.nodes = 200'000};

std::set<std::filesystem::path> lesson_files() {
  return {std::filesystem::directory_iterator(source_dir() / "saves" / "lessons"), {}};
}

struct LessonPage {
  ShippedPage shipped;

  const Position& position() const { return shipped.exercise.position; }
  Point point(std::string_view name) const { return at(name, position().rules.size); }
  std::string right() const {
    return shipped.exercise.say(solution(shipped.exercise, {}, kCourseBudget).right);
  }
  std::string branch() const {
    return std::string(to_string(solution(shipped.exercise, {}, kCourseBudget).branch.value()));
  }
  ai::Decision by(const ai::Player& player) const { return player.decide(position(), {}, {}); }
  ai::CellScore score(std::string_view name) const {
    return *by(position().rules.is_tic_tac_toe() ? ai::kLadder : ai::kScorer).cell(point(name));
  }
  std::string nodes(ai::SearchSettings settings) const {
    return explain::with_commas(ai::count_search(position(), settings).nodes);
  }
  std::string value(std::string_view name) const {
    const ai::SearchResult search = ai::count_search(position(), {});
    const auto move = std::ranges::find(search.moves, point(name), &ai::RootMove::point);
    return explain::value_text(move->value.value(), search.scale);
  }
  int alive(Side side, std::optional<Point> through = {}) const {
    return static_cast<int>(std::ranges::count_if(win_lines(position()), [&](const WinLine& line) {
      return line.alive[side] && (!through || line.span.contains(*through));
    }));
  }
  std::size_t losing_moves() const {
    return solver::solve_perfectly(position(), {}).points_with(solver::Value::Loss).size();
  }
  bool loses(std::string_view name) const {
    coach::SolverBudget budget(kCourseBudget);
    return !coach::win_in(position().after(point(name)), budget).line.empty();
  }

  /// The empty points for which the measure is highest.
  std::string highest(const std::function<int(Point)>& measure) const {
    std::vector<Point> points = position().board.find(Cell::Empty);
    const int most = measure(std::ranges::max(points, {}, measure));
    std::erase_if(points, [&](Point each) { return measure(each) < most; });
    return shipped.exercise.say(points);
  }
  std::string highest_attack() const {
    const ai::Decision decision = shipped.exercise.player->decide(position(), {}, {});
    return highest([&](Point each) { return decision.cell(each)->attack(); });
  }

  /// The extension of the false three through h8 that fails in this way.
  Extension failed_extension(ExtensionVerdict verdict) const {
    const Judgement judgement = judge(position(), at("h8"));
    EXPECT_TRUE(judgement.is_look_alike());
    for (const ApparentThree& three : judgement.threes) {
      const auto found = std::ranges::find(three.extensions, verdict, &Extension::verdict);
      if (!three.real && found != three.extensions.end()) return *found;
    }
    ADD_FAILURE() << "no such extension";
    return {};
  }

  bool accepts(const std::string& number) const {
    return judge(shipped.exercise, {}, coach::TypedNumber{number}, {}).outcome == Grade::Solved;
  }
  /// The first move at the root whose replies alpha-beta does not all read.
  std::string first_cut_short() const {
    const ai::SearchTrace trace = ai::trace_search(position(), {.prunes = true});
    const auto reply = std::ranges::find_if(trace.nodes, [](const ai::SearchNode& node) {
      return node.ply == 2 && node.fate == ai::NodeFate::Pruned;
    });
    return shipped.exercise.say(trace.nodes.at(reply->parent).move);
  }
  AssertionResult says(const std::string& words) const {
    const std::string all = shipped.text + shipped.page.task.question + shipped.page.task.if_right;
    return AssertionResult(all.find(words) != std::string::npos) << words << " is not in " << all;
  }
};

/// By the start of its file's name, and the page's id.
LessonPage page(std::string_view lesson, std::string_view id) {
  for (const auto& file : lesson_files()) {
    if (!file.filename().string().starts_with(lesson)) continue;
    for (const ShippedPage& each : shipped_pages(file)) {
      if (each.page.id == id) return {each};
    }
  }
  throw std::out_of_range(format("no page {} in {}", id, lesson));
}

/// A page that was released under these numbers keeps the second as its id.
LessonPage page(int lesson, int number) {
  return page(format("{:02}-", lesson), std::to_string(number));
}

/// Whether the text has a figure. It fails the test on one that cannot be drawn.
bool has_figure(const ShippedPage& shipped) {
  const auto blocks = print::parse_rich_text(shipped.text, shipped.exercise.say);
  for (const print::Block& block : blocks) EXPECT_EQ(block.problem, "");
  return std::ranges::count(blocks, print::Block::Kind::Figure, &print::Block::kind) > 0;
}

TEST(Course, EveryPageHasShortTextsAndATaskThatCanBeSolved) {
  EXPECT_GE(lesson_files().size(), 16U);
  for (const auto& file : lesson_files()) {
    const std::vector<ShippedPage> pages = shipped_pages(file);
    EXPECT_TRUE(pages.size() >= 3 && pages.size() <= 6) << file;
    EXPECT_GT(std::ranges::count_if(pages, has_figure), 0) << file;
    EXPECT_THAT(file_bytes(file), testing::HasSubstr("SLCOURSE[")) << file;
    std::set<std::string> ids = {""};
    for (const auto& [page, text, exercise] : pages) {
      SCOPED_TRACE(page.title);
      EXPECT_TRUE(ids.insert(page.id).second);
      EXPECT_FALSE(text.empty() || page.task.if_right.empty() || page.task.if_wrong.empty());
      for (const std::string& paragraph : split(text, '\n')) EXPECT_LE(paragraph.size(), 300U);
      const coach::Feedback end = follow_solution(exercise, kCourseBudget);
      EXPECT_EQ(end.outcome, Grade::Solved) << end.statement.text;
    }
  }
}

TEST(Course, HowToPlay) {
  const auto completing = [](const LessonPage& lesson, Side side) {
    return lesson.highest(
        [&](Point point) { return outcome_of(lesson.position().with(point, side)).is_over(); });
  };
  for (const char* id : {"three", "five", "threats"})
    EXPECT_EQ(page("how", id).right(), completing(page("how", id), Side::Black)) << id;
  EXPECT_TRUE(page("how", "points").says(format("the point {}.", page("how", "points").right())));
}

/// Tic-tac-toe with a random side or two, worked out exactly.
class Odds {
 public:
  enum class Style : std::uint8_t { Random, Greedy, Safe };

  Odds(Side side, Style style) : side_(side), style_(style) {}

  struct Node {
    double wins = 0;  ///< The side's chance.
    bool can_lose = false;
    std::uint32_t games = 1;
  };

  Node at(const Position& position) {
    const auto key = std::pair(position.board.find(Cell::Black), position.board.find(Cell::White));
    if (!known_.contains(key)) known_.emplace(key, work_out(position));
    return known_.at(key);
  }

 private:
  Node work_out(const Position& position) {
    if (const Status status = outcome_of(position).status; status != Status::Playing) {
      const bool is_won = status != Status::Draw;
      return {is_won && position.turn != side_ ? 1.0 : 0.0, is_won && position.turn == side_};
    }
    const std::vector<Point> moves = position.board.find(Cell::Empty);
    Node mean{.games = 0};
    Node best{.can_lose = true};
    for (const Point move : moves) {
      const Node next = at(position.after(move));
      mean = {mean.wins + (next.wins / static_cast<double>(moves.size())),
              mean.can_lose || next.can_lose, mean.games + next.games};
      if (style_ == Style::Greedy || !next.can_lose) best = {std::max(best.wins, next.wins)};
    }
    return position.turn == side_ && style_ != Style::Random ? best : mean;
  }

  Side side_;
  Style style_;
  std::map<std::pair<std::vector<Point>, std::vector<Point>>, Node> known_;
};

/// Such as "2/3", for a chance that is a whole number of these parts.
std::string in_parts(double chance, int parts) {
  EXPECT_NEAR(chance * parts, std::round(chance * parts), 1e-9);
  return format("{}/{}", std::lround(chance * parts), parts);
}

TEST(Course, RandomPlay) {
  Odds odds(Side::Black, Odds::Style::Random);
  const auto after = [&](const LessonPage& lesson, const char* cell) {
    return odds.at(lesson.position().after(lesson.point(cell))).wins;
  };
  const LessonPage chance = page("random", "chance");
  const std::vector<Point> choices = chance.by(ai::kRandom).choices;
  const auto winning = std::ranges::count_if(
      choices, [&](Point point) { return outcome_of(chance.position().after(point)).is_over(); });
  EXPECT_TRUE(chance.accepts(format("{}/{}", winning, choices.size())));
  EXPECT_TRUE(chance.says(format("of the {} empty", choices.size())));

  const LessonPage games = page("random", "games");
  const Odds::Node start = odds.at(games.position());
  EXPECT_TRUE(games.says(format("only **{}**", explain::with_commas(start.games))));
  EXPECT_TRUE(games.says(format("= {} ways", explain::with_commas(static_cast<std::uint32_t>(
                                                 std::lround(std::tgamma(10)))))));
  EXPECT_TRUE(games.says(format("for {} ways", std::lround(std::tgamma(5)))));

  const LessonPage average = page("random", "average");
  EXPECT_TRUE(average.accepts(format("{}", odds.at(average.position()).wins)));
  EXPECT_TRUE(average.says(format("give {}, {} and {}.", in_parts(after(average, "3"), 2),
                                  after(average, "4"), in_parts(after(average, "6"), 2))));

  const LessonPage opening = page("random", "opening");
  EXPECT_EQ(opening.right(), "5");
  EXPECT_TRUE(
      opening.says(format("{}, or **{:.1f}%", in_parts(start.wins, 1260), 100 * start.wins)));
  EXPECT_TRUE(opening.says(format("{:.1f}% after the center, {:.1f}% after a corner and {:.1f}%",
                                  100 * after(opening, "5"), 100 * after(opening, "1"),
                                  100 * after(opening, "2"))));

  const LessonPage samples = page("random", "samples");
  const double variance = start.wins * (1 - start.wins);
  const double error = std::sqrt(variance / 100);
  EXPECT_TRUE(samples.says(format("about {:.0f} percentage", 100 * error)));
  EXPECT_TRUE(samples.accepts(format("{:.0f}", variance / std::pow(error / 10, 2))));

  const LessonPage baseline = page("random", "baseline");
  const auto most = [&](Side side, Odds::Style style) {
    return Odds(side, style).at(games.position()).wins;
  };
  const double as_x = most(Side::Black, Odds::Style::Greedy);
  EXPECT_TRUE(baseline.says("as X, " + in_parts(as_x, 192)));
  EXPECT_TRUE(baseline.says("as O, " + in_parts(most(Side::White, Odds::Style::Greedy), 945)));
  EXPECT_TRUE(baseline.says("a loss, " + in_parts(most(Side::White, Odds::Style::Safe), 945)));
  EXPECT_TRUE(baseline.says(format("{:.1f}% as X, and {:.1f}%", 100 * start.wins, 100 * as_x)));
}

TEST(Course, NumberTasksAndFigures) {
  const LessonPage defense = page("01-", "defense");
  EXPECT_TRUE(defense.accepts(std::to_string(defense.score("3").defense())));
  EXPECT_TRUE(defense.says(format("for X is {}.", defense.score("8").defense())));
  const LessonPage empty = page(1, 1);
  const auto lines = [&](const char* cell) { return empty.alive(Side::Black, empty.point(cell)); };
  EXPECT_TRUE(
      page(3, 1).says(format("{0} {1} {0}\n{1} {2} {1}", lines("1"), lines("2"), lines("5"))));
  const LessonPage corner = page("03-", "symmetry");
  std::set<Point> replies;
  for (const Point reply : corner.position().board.find(Cell::Empty))
    replies.insert(std::min(reply, Point(reply.y, reply.x)));
  EXPECT_TRUE(corner.accepts(std::to_string(replies.size())));
  const LessonPage sum = page("05-", "sum");
  EXPECT_TRUE(sum.accepts(std::to_string(sum.score("i8").attack())));
  const LessonPage tree = page("09-", "nodes");
  EXPECT_TRUE(tree.accepts(tree.nodes({})));
  const auto nodes = ai::trace_search(tree.position(), {}).nodes;
  const auto at_ply = [&](int ply) { return std::ranges::count(nodes, ply, &ai::SearchNode::ply); };
  EXPECT_TRUE(
      tree.says(format("{} moves, {} replies, and {} last", at_ply(1), at_ply(2), at_ply(3))));
  // The page's three is false with its five points of room, and real with one more.
  const LessonPage room = page("08-", "room");
  Position cross = room.position().with(at("h9"), Side::Black).with(at("h7"), Side::Black);
  cross.board.set(at("h6"), Cell::Empty);
  cross.board.set(at("h8"), Cell::Empty);
  EXPECT_FALSE(foul_at(cross, at("h8")));
  cross.board.set(at("k8"), Cell::Empty);
  EXPECT_TRUE(foul_at(cross.with(at("l8"), Side::White), at("h8")));
  EXPECT_TRUE(room.accepts(std::to_string(at("l8").x - at("e8").x - 1)));
}

TEST(Course, TheEightLines) {
  const LessonPage empty = page(1, 1);
  const auto lines = [&](const char* cell) { return empty.alive(Side::Black, empty.point(cell)); };
  EXPECT_EQ(empty.right(), empty.highest([&](Point p) { return empty.alive(Side::Black, p); }));
  EXPECT_TRUE(empty.says(
      format("on {} lines, a corner on {} and an edge on {}", lines("5"), lines("1"), lines("2"))));
  const LessonPage two = page(1, 2);
  EXPECT_TRUE(two.says(format("X has {} alive lines left, and O has {}", two.alive(Side::Black),
                              two.alive(Side::White))));
  EXPECT_EQ(two.right(), two.highest([&](Point p) { return two.alive(Side::Black, p) == 3; }));
  const LessonPage dead = page(1, 3);
  EXPECT_EQ(dead.right(), dead.highest([&](Point p) {
    return dead.alive(Side::Black, p) + dead.alive(Side::White, p) == 0;
  }));
  const LessonPage sums = page(1, 4);
  EXPECT_EQ(sums.right(), sums.highest_attack());
  EXPECT_TRUE(sums.says(format("7-8-9, so its attack is {}.", sums.score("9").attack())));
  EXPECT_TRUE(sums.says(format("3-6-9, so its attack is {}.", sums.score("3").attack())));
}

TEST(Course, TheLadder) {
  EXPECT_EQ(page(2, 1).by(ai::kLadder).branch, ai::Branch::Attack);
  EXPECT_EQ(page(2, 2).by(ai::kLadder).branch, ai::Branch::Defend);
  EXPECT_EQ(page(2, 3).branch(), "attack");
  EXPECT_GE(page(2, 3).score("6").defense(), 100);
  EXPECT_EQ(page(2, 5).right(), "1 3 7");

  EXPECT_TRUE(page(3, 1).says(format("{} of O's 8", page(3, 1).losing_moves())));
  EXPECT_EQ(page(3, 1).right(), "1 3 7 9");
  EXPECT_TRUE(page(3, 3).says(format("{} of O's 8", page(3, 3).losing_moves())));
  EXPECT_EQ(page(3, 3).right(), "5");
  EXPECT_EQ(page(3, 4).right(), "2 4 6 8");
  EXPECT_EQ(page(3, 5).branch(), "special");

  EXPECT_EQ(page(4, 1).right(), "3 7");
  EXPECT_EQ(page(4, 2).right(), "3");
  EXPECT_EQ(page(4, 3).right(), "2 3 8 9");
  const LessonPage hole = page(4, 4);
  EXPECT_EQ(hole.shipped.exercise.say(hole.by(ai::kLadder).choices), "1 9");
  EXPECT_EQ(hole.right(), "1");
  EXPECT_TRUE(hole.loses("1") && !hole.loses("9"));
  const auto [first, second] = coach::audit(ai::kLadder, kTicTacToe, {}).as;
  EXPECT_EQ(first.lost, 0);
  EXPECT_TRUE(hole.says(format("none of {} games. Moving second, it loses {} of {}", first.games,
                               second.lost, second.games)));
  EXPECT_EQ(page(4, 5).right(), "9");
  const auto mended = coach::audit(ai::kFixedLadder, kTicTacToe, {}).as;
  EXPECT_EQ(mended.black.lost + mended.white.lost, 0);
}

TEST(Course, ScoringACell) {
  EXPECT_EQ(page(5, 1).right(), page(5, 1).highest_attack());
  EXPECT_TRUE(page(5, 1).says(format("worth {} to", page(5, 1).score("f8").attack())));
  const LessonPage sums = page(5, 2);
  EXPECT_EQ(sums.right(), sums.highest_attack());
  EXPECT_TRUE(sums.says(format("its attack is {}.", sums.score("i9").attack())));
  EXPECT_TRUE(sums.says(format("makes {}. The other end of the row, f8, has only {}.",
                               sums.score("i8").attack(), sums.score("f8").attack())));
  const LessonPage ends = page(5, 3);
  EXPECT_EQ(ends.right(), "g8");
  EXPECT_EQ(ends.score("k8").total(), ends.score("g8").defense());
  EXPECT_TRUE(
      ends.says(format("defense of {}, but g8 also makes a two with h9, for an attack of {}.",
                       ends.score("g8").defense(), ends.score("g8").attack())));
  const LessonPage race = page(5, 4);
  EXPECT_EQ(race.branch(), "attack");
  EXPECT_TRUE(race.says(format("{} for its own four beats {} for", race.score("g8").attack(),
                               race.score("e11").defense())));
  const LessonPage tie = page(5, 5);
  EXPECT_TRUE(tie.says(format("{} points share the highest total, {}.",
                              tie.by(ai::kScorer).last<ai::step::HighestTaken>()->tied.size(),
                              tie.score(tie.right()).total())));
}

TEST(Course, BlindSpots) {
  coach::Exercise fours = page(6, 1).shipped.exercise;
  EXPECT_EQ(page(6, 1).right(), "c7");
  fours.task.kind = TaskKind::Win;
  for (const char* end : {"h10", "l10"})
    EXPECT_EQ(judge(fours, {}, at(end), kCourseBudget).outcome, Grade::GoOn);
  EXPECT_EQ(page(6, 2).right(), "h8");
  EXPECT_TRUE(
      page(6, 2).says(format("sees {} for", page(6, 2).score("h8").attack() / 1000 * 1000)));
  EXPECT_EQ(page(6, 3).right(), "i8");
  EXPECT_TRUE(page(6, 3).says(format("attack of just {},", page(6, 3).score("i8").attack())));
  const LessonPage guard = page(6, 4);
  EXPECT_TRUE(foul_at(guard.position(), at(guard.right())));
  EXPECT_TRUE(guard.says(format("defense of {} ", guard.score(guard.right()).defense())));
  const LessonPage ahead = page(6, 5);
  const std::string blunder = name(ahead.by(ai::kScorer).move.value());
  EXPECT_TRUE(ahead.says(format("would play {} ", blunder)));
  EXPECT_TRUE(ahead.loses(blunder));
  EXPECT_EQ(prospect_at(ahead.position(), at("h8"), Side::Black).fork(), ThreatKind::FourThree);
}

TEST(Course, FoulsAndFalseThrees) {
  const auto only_foul = [](const LessonPage& lesson) {
    return foul_at(lesson.position(), at(lesson.right()));
  };
  EXPECT_EQ(only_foul(page(7, 1)), FoulKind::DoubleThree);
  EXPECT_EQ(only_foul(page(7, 2)), FoulKind::DoubleFour);
  EXPECT_EQ(only_foul(page(7, 3)), FoulKind::Overline);
  EXPECT_EQ(prospect_at(page(7, 4).position(), at(page(7, 4).right()), Side::Black).fork(),
            ThreatKind::FourThree);
  EXPECT_EQ(follow_solution(page(7, 5).shipped.exercise, kCourseBudget).played.size(), 1U);

  EXPECT_EQ(only_foul(page(8, 1)), FoulKind::DoubleThree);
  EXPECT_FALSE(compare_foul_rules(page(8, 1).position().board).at(0).casual);
  EXPECT_EQ(page(8, 2).right(), "l12");
  EXPECT_EQ(name(page(8, 2).failed_extension(ExtensionVerdict::Blocked).bad_end), "e8");
  EXPECT_EQ(page(8, 3).right(),
            name(page(8, 3).failed_extension(ExtensionVerdict::OverlineEnd).bad_end));
  const LessonPage needy = page(8, 4);
  EXPECT_EQ(needy.right(), name(needy.failed_extension(ExtensionVerdict::Forbidden).point));
  EXPECT_EQ(foul_at(needy.position().with(at("h8"), Side::Black), at("j8")), FoulKind::DoubleFour);
  EXPECT_EQ(page(8, 5).right(), "h8");
  EXPECT_EQ(name(page(8, 5).failed_extension(ExtensionVerdict::Blocked).bad_end), "e8");
}

TEST(Course, Minimax) {
  const LessonPage end = page(9, 1);
  EXPECT_TRUE(end.says(format("has {} nodes", end.nodes({}))));
  EXPECT_TRUE(end.says(format("4 is worth {} and 6 is worth {}.", end.value("4"), end.value("6"))));
  EXPECT_EQ(page(9, 2).right(), "7");
  for (const char* cell : {"2", "4", "6", "8"})
    EXPECT_TRUE(page(9, 2).says(format("other move is worth {},", page(9, 2).value(cell))));
  const LessonPage sooner = page(9, 3);
  EXPECT_TRUE(sooner.says(format("at once is worth {}.", sooner.value(sooner.right()))));
  EXPECT_TRUE(sooner.says(format("three moves and is worth {}.", sooner.value("4"))));
  EXPECT_TRUE(page(9, 4).says(format("visits {} nodes", page(9, 4).nodes({}))));
  EXPECT_EQ(page(9, 4).right(), "1");
  EXPECT_TRUE(page(9, 5).says(format("takes {} nodes", page(9, 5).nodes({.depth = 2}))));
  EXPECT_EQ(page(9, 5).right(), "l8");
}

TEST(Course, AlphaBeta) {
  const ai::SearchSettings pruning = {.prunes = true};
  EXPECT_EQ(page(10, 1).right(), "4");
  const LessonPage late = page(10, 2);
  EXPECT_EQ(late.right(), late.first_cut_short());
  EXPECT_EQ(page("10-", "deep").right(), "7");
  EXPECT_EQ(page("10-", "deep").losing_moves(), 3U);
  EXPECT_TRUE(late.says(format(
      "alpha to {}. 4 draws and raises it to {}. In all, alphabeta visits {} nodes here, and "
      "minimax {}.",
      late.value("3"), late.value("4"), late.nodes(pruning), late.nodes({}))));
  const LessonPage same = page(10, 3);
  EXPECT_TRUE(same.says(format("visits {} nodes for this answer, and alphabeta {}.", same.nodes({}),
                               same.nodes(pruning))));
  const LessonPage whole = page(10, 4);
  EXPECT_EQ(whole.right(), whole.first_cut_short());
  EXPECT_TRUE(
      whole.says(format("{} nodes and alphabeta {}.", whole.nodes({}), whole.nodes(pruning))));
  EXPECT_TRUE(whole.says(format("down to {}.", whole.nodes({true, true}))));
  EXPECT_TRUE(whole.says(format("makes it {}.", whole.nodes({true, true, true}))));
}

/// The page's board as the lines of a figure, with a label on each empty cell.
std::string labeled_board(const LessonPage& lesson,
                          const std::function<std::string(Point)>& label) {
  std::string lines = "\n";
  for (int cell = 0; cell < ai::kCells; ++cell) {
    const Point point(cell % 3, cell / 3);
    const Cell mark = lesson.position().board[point];
    const std::string symbol = mark == Cell::Black ? "X" : "O";
    lines += (mark == Cell::Empty ? label(point) : symbol) + (point.x == 2 ? "\n" : " ");
  }
  return lines;
}

/// `mcts` on a page, after so many rounds.
struct PageRounds {
  PageRounds(const LessonPage& on, const ai::MctsSettings& settings) : lesson(on) {
    ai::MctsSearch search(on.position(), settings);
    while (search.rounds() < settings.rounds) search.play_round();
    moves = search.result().moves;
  }

  ai::Tally of(Point point) const {
    return std::ranges::find(moves, point, &ai::SampledMove::point)->tally;
  }
  ai::Tally of(std::string_view cell) const { return of(lesson.point(cell)); }
  std::string leader() const { return lesson.shipped.exercise.say(moves.front().point); }
  std::string visits() const {
    return labeled_board(lesson, [&](Point point) { return std::to_string(of(point).visits); });
  }

  LessonPage lesson;
  std::vector<ai::SampledMove> moves;
};

TEST(Course, MonteCarloArithmetic) {
  const LessonPage phases = page("monte", "phases");
  ai::Tally tally{.visits = 4, .won = 3};
  EXPECT_TRUE(phases.says(format("had {} wins in {} visits", tally.won, tally.visits)));
  tally.add(Side::White, std::nullopt);
  EXPECT_TRUE(phases.accepts(format("{}%", tally.percent())));
  EXPECT_TRUE(phases.says(format("has {} wins in {} visits", tally.wins(), tally.visits)));

  const LessonPage sums = page("monte", "uct");
  const PageRounds early(sums, {.rounds = 100});
  const double c = ai::MctsSettings().exploration;
  const ai::Uct uct(c, 100);
  const ai::Tally center = early.of("5");
  const ai::Tally corner = early.of("3");
  EXPECT_TRUE(sums.says(early.visits()));
  EXPECT_TRUE(sums.says(
      labeled_board(sums, [&](Point point) { return format("{}", early.of(point).wins()); })));
  EXPECT_TRUE(sums.says(format("{0}/{1} + {2} × √({3:.3f}/{1}) = {4:.2f} + {5:.2f} = **{6:.2f}**",
                               center.wins(), center.visits, c, std::log(100), center.win_rate(),
                               uct.bonus(center), uct(center))));
  EXPECT_TRUE(sums.accepts(format("{:.2f}", uct(corner))));
  EXPECT_FALSE(sums.accepts(format("{:.2f}", uct(center))));
  EXPECT_TRUE(sums.says(format("{:.2f} + {:.2f} puts", corner.win_rate(), uct.bonus(corner))));
  EXPECT_EQ(sums.shipped.page.task.if_wrong.find(
                format("Cell 3 has {} wins in {} visits.", corner.wins(), corner.visits)),
            0U);
}

TEST(Course, MonteCarloVisits) {
  const LessonPage settle = page("monte", "settle");
  EXPECT_TRUE(settle.says("100 rounds" + PageRounds(settle, {.rounds = 100}).visits()));
  EXPECT_TRUE(settle.says("1,000" + PageRounds(settle, {.rounds = 1'000}).visits()));
  const PageRounds late(settle, {.rounds = 10'000});
  EXPECT_TRUE(settle.accepts(format("{}%", late.of("5").visits / 100.0)));
  EXPECT_TRUE(settle.says(
      format("Cell {} has {} of", late.leader(), explain::with_commas(late.of("5").visits))));
  EXPECT_EQ(settle.losing_moves(), late.moves.size() - 1);
  EXPECT_FALSE(settle.loses("5"));

  const LessonPage explore = page("monte", "explore");
  std::string figure = PageRounds(explore, {.rounds = 100, .exploration = 0}).visits();
  EXPECT_TRUE(explore.says(figure.insert(std::string_view("\nX 1 1\n1 1").size(), "*")));
  const PageRounds greedy(explore, {.exploration = 0});
  EXPECT_EQ(greedy.of("5"), ai::Tally{.visits = 1});
  EXPECT_TRUE(
      explore.says(format("{} rounds, `mcts` then plays cell {},",
                          explain::with_commas(ai::MctsSettings().rounds), greedy.leader())));
  EXPECT_TRUE(explore.loses(greedy.leader()));
  const PageRounds even(explore, {.exploration = 100});
  EXPECT_LT(even.moves.front().tally.visits, 1.05 * even.moves.back().tally.visits);

  const LessonPage rules = page("monte", "rules");
  const PageRounds full(rules, {});
  EXPECT_EQ(rules.right(), rules.highest([&](Point p) { return full.of(p).visits > 1'100; }));
  EXPECT_EQ("3 7", rules.highest([&](Point p) { return full.of(p).visits < 200; }));
  EXPECT_TRUE(rules.says("over 1,100 visits, and each corner under 200."));
}

/// The same for positions that differ only by a symmetry of the board.
std::vector<Cell> least_image(const Position& position) {
  std::set<std::vector<Cell>> images;
  for (const Symmetry& symmetry : kSymmetries) {
    std::vector<Cell> cells(ai::kCells);
    for (int cell = 0; cell < ai::kCells; ++cell)
      cells[cell] = position.board[symmetry(Point(cell % 3, cell / 3), kTicTacToe.size)];
    images.insert(cells);
  }
  return *images.begin();
}

/// A box as a figure: a label on the first cell of each color.
std::string labeled_box(const LessonPage& lesson, const ai::Box& box, double scale = 1) {
  return labeled_board(lesson, [&](Point point) {
    const auto beads = std::ranges::find(box, point, &ai::Beads::move);
    return beads == box.end() ? "." : format("{:.0f}", beads->count * scale);
  });
}

TEST(Course, BoxesAndRewards) {
  const LessonPage boxes = page("learning", "boxes");
  const LessonPage rewards = page("learning", "rewards");
  const ai::Matchboxes fresh;
  EXPECT_TRUE(boxes.says(labeled_box(rewards, fresh.box_for(rewards.position()))));
  const ai::Box second = fresh.box_for(boxes.position());
  EXPECT_TRUE(boxes.accepts(std::to_string(ai::beads_in(second))));
  EXPECT_TRUE(boxes.says(format("are {} colors", second.size())));

  // Each position with a choice for X, under the least of its images.
  std::set<std::vector<Cell>> classes;
  std::vector<int> beads;
  std::vector<Position> level = {rewards.position()};
  for (int ply = 0; ply < ai::kCells - 1; ++ply) {
    if (ply % 2 == 0) beads.push_back(fresh.box_for(level.front()).front().count);
    std::vector<Position> next;
    for (const Position& position : level) {
      if (!classes.insert(least_image(position)).second) continue;
      for (const Point move : position.board.find(Cell::Empty))
        next.push_back(position.after(move));
    }
    std::erase_if(next, [](const Position& each) { return outcome_of(each).is_over(); });
    level = std::move(next);
  }
  const auto for_x = std::ranges::count_if(classes, [](const std::vector<Cell>& cells) {
    return std::ranges::count(cells, Cell::Empty) % 2 == 1;
  });
  EXPECT_TRUE(boxes.says(format("only **{}**", for_x)));
  EXPECT_TRUE(
      boxes.says(format("{} beads of each color on X's first turn, {} on its second, {} on "
                        "its third and {} on",
                        beads[0], beads[1], beads[2], beads[3])));

  EXPECT_TRUE(
      rewards.says(format("adds {} more of its color\n- a draw adds {}\n",
                          reward_for(ai::GameResult::Won), reward_for(ai::GameResult::Drawn))));
  const auto first_box_after = [&](const char* moves) {
    ai::Matchboxes learned;
    learned.learn(play(kTicTacToe, moves), Side::Black);
    return learned.box_for(rewards.position());
  };
  EXPECT_TRUE(rewards.says(labeled_box(rewards, first_box_after("1 5 2 3 4 7")).insert(2, "*")));
  const ai::Box won = first_box_after("5 1 2 3 8");
  EXPECT_TRUE(rewards.accepts(format("{}/{}", won.back().count, ai::beads_in(won))));
  EXPECT_TRUE(rewards.says(format("has {} of {} beads, where it had {} of {}", won.back().count,
                                  ai::beads_in(won), beads[0],
                                  ai::beads_in(fresh.box_for(rewards.position())))));
}

TEST(SlowCourse, TrainingAsInTheLab) {
  const auto trained_by = [](const ai::Player& opponent) {
    ai::Recipe pupil = ai::default_recipe("menace").value();
    pupil.boxes = coach::train({pupil, Side::Black, ai::share(opponent), 1'000}).value();
    return pupil;
  };
  const auto sum = [](std::span<const ai::Results> stretches) {
    ai::Results total;
    for (const ai::Results& each : stretches) total += each;
    return total;
  };
  const LessonPage curve = page("learning", "curve");
  const ai::Matchboxes varied = trained_by(ai::kRandom).boxes;
  const ai::Box opening = varied.box_for(curve.position());
  EXPECT_TRUE(curve.says(labeled_box(curve, opening, 100.0 / ai::beads_in(opening))));
  const std::span<const ai::Results> bars = varied.curve();
  const ai::Results first = sum(bars.first(bars.size() / 5));
  const ai::Results last = sum(bars.last(bars.size() / 5));
  EXPECT_TRUE(curve.says(format("lost {} of the first {} games, and {} of the last {}.", first.lost,
                                first.games(), last.lost, last.games())));
  EXPECT_LT(last.lost * first.games(), first.lost * last.games());

  const LessonPage opponent = page("learning", "opponent");
  const ai::Recipe narrow = trained_by(ai::kLadder);
  const ai::Results total = narrow.boxes.total();
  EXPECT_TRUE(opponent.says(labeled_box(opponent, narrow.boxes.box_for(opponent.position()))));
  EXPECT_TRUE(
      opponent.says(format("wins {}, draws {} and loses {}.", total.won, total.drawn, total.lost)));
  EXPECT_TRUE(opponent.says(format("the {} losses", varied.total().lost)));
  EXPECT_TRUE(opponent.says(format("only {} boxes, where `random` led it to change {}.",
                                   narrow.boxes.changed().size(), varied.changed().size())));

  const LessonPage audit = page("learning", "audit");
  const std::span<const ai::Results> calm = narrow.boxes.curve();
  const ai::Results end = sum(calm.last(calm.size() * 2 / 3));
  EXPECT_TRUE(end.lost == 0 && end.games() >= 500 && audit.says("none of its last 500 games"));
  LessonPage edge = audit;
  edge.shipped.exercise.position = play(kTicTacToe, "5 2").position();
  EXPECT_TRUE(audit.says(labeled_box(edge, narrow.boxes.box_for(edge.position()))));
  EXPECT_GT(
      coach::audit(*ai::make_player(narrow).value(), kTicTacToe, {.nodes = 200}).as.black.lost, 0);
}

TEST(Course, TheProtocolsPoints) {
  const auto played = [](const LessonPage& lesson) {
    const Point move = lesson.point(lesson.right());
    return format("{},{}", move.x, move.y);
  };
  const LessonPage talk = page("writing", "protocol");
  EXPECT_TRUE(talk.says(format("and prints `{}`.\n\n", played(talk))));
  const LessonPage messages = page("writing", "messages");
  EXPECT_TRUE(messages.says(format("\n{}\n```", played(messages))));
}

TEST(SlowCourse, TheStarter) {
  if (!os::find_python()) GTEST_SKIP() << "there is no Python";
  const auto starter = protocol::make_bot("starter", {starter_bot()});
  const LessonPage sums = page("writing", "starter");
  const ai::Decision block = sums.by(*starter);
  const ai::CellScore best = *block.cell(sums.point("3"));
  const ai::CellScore other = *block.cell(sums.point("7"));
  EXPECT_TRUE(sums.accepts(std::to_string(best.total())));
  EXPECT_TRUE(sums.says(format("Cell 7 has a total of {}.", other.total())));
  EXPECT_TRUE(
      sums.says(format("attack is {} and its defense is {}.", best.attack(), best.defense())));
  EXPECT_TRUE(
      page("writing", "messages")
          .says(format("2,0 {} {}\nMESSAGE score 0,2 {} {}\nMESSAGE branch {}\n", best.attack(),
                       best.defense(), other.attack(), other.defense(), to_string(block.branch))));

  const LessonPage hole = page("writing", "audit");
  const ai::Decision mistake = hole.by(*starter);
  EXPECT_TRUE(
      hole.says(format("a corner {} and an edge {}.", mistake.cell(hole.point("3"))->total(),
                       mistake.cell(hole.point("2"))->total())));
  const auto [as_x, as_o] = coach::audit(*starter, kTicTacToe, {}).as;
  EXPECT_TRUE(
      hole.says(format("loses {} of {} games", as_x.lost + as_o.lost, as_x.games + as_o.games)));
  for (const std::vector<Move>& moves : as_o.losses) {
    Game game(kTicTacToe);
    for (const Move& move : std::span(moves).first(3)) game.play(move);
    EXPECT_EQ(least_image(game.position()), least_image(hole.position()));
  }
}

TEST(Course, WinningByFours) {
  const auto own_moves = [](const LessonPage& lesson) {
    const auto win = solver::find_win(lesson.position(), solver::WinKind::Vcf, kCourseBudget);
    return (win.main_line().size() + 1) / 2;
  };
  EXPECT_EQ(own_moves(page(11, 1)), 3U);
  EXPECT_EQ(own_moves(page(11, 2)), 4U);
  EXPECT_EQ(page(11, 2).right(), "h8");
  const Position prepared = page(11, 2).position().with(at("h8"), Side::Black);
  EXPECT_EQ(prospect_at(prepared, at("h7"), Side::Black).fork(), ThreatKind::FourThree);
  EXPECT_TRUE(page(11, 3).says(format("needs {} moves", own_moves(page(11, 3)))));
  const LessonPage threes = page(11, 4);
  EXPECT_EQ(own_moves(threes), 0U);
  EXPECT_EQ(prospect_at(threes.position(), at(threes.right()), Side::Black).fork(),
            ThreatKind::DoubleThree);
  EXPECT_EQ(page(11, 5).right(), "j7");
  EXPECT_TRUE(page(11, 5).loses("f7"));
}

}  // namespace
}  // namespace stonelens::test
