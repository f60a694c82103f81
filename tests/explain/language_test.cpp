#include "support/language.hpp"

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "explain/decision/blind_spots.hpp"
#include "explain/decision/change_words.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/why_not.hpp"
#include "explain/game/foul_words.hpp"
#include "explain/game/game_words.hpp"
#include "explain/glossary.hpp"
#include "explain/heat.hpp"
#include "explain/search/proof_words.hpp"
#include "explain/search/trace_words.hpp"
#include "explain/tasks/duel_words.hpp"
#include "explain/tasks/prediction_words.hpp"
#include "explain/tasks/task_words.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using namespace explain;

/// All that there is to say about one position, a text to a line.
class Transcript {
 public:
  explicit Transcript(const Position& position)
      : position_(position),
        say_(position.rules, position.rules.is_tic_tac_toe() ? Dialect::XStarts : Dialect::Stones) {
  }

  const std::string& text() const { return text_; }

  void add_decisions(const std::stop_token& stop) {
    std::optional<ai::Decision> before;
    for (const ai::Player* player : ai::players_for(position_.rules)) {
      if (player == &ai::kPerfect && !position_.rules.is_tic_tac_toe()) continue;
      const int depth = position_.rules.is_tic_tac_toe() ? 0 : 1;
      const ai::Decision decision = player->decide(position_, {.depth = depth, .nodes = 300}, stop);
      const Subject subject{position_, decision, say_};
      add(summarize(subject), heat_range(heat_spots(decision, Heat::Total)));
      for (const Statement& step : describe_steps(subject)) add(step);
      if (!decision.move) continue;
      add(move_idea(subject), reveal_move(subject), reveal_branch(subject),
          hint_at_branch(decision.branch), describe_wrong_branch(subject, ai::Branch::Defend),
          describe_change(before.value_or(decision), subject));
      // The engine searches again for each point that it is asked about.
      const std::size_t stride =
          decision.second_look ? decision.cells.size() : 1 + (decision.cells.size() / 12);
      for (std::size_t i = 0; i < decision.cells.size(); i += stride)
        add_cell(subject, decision.cells[i]);
      add_cell(subject, *subject.played());
      before = decision;
    }
  }

  void add_threats_and_fouls() {
    for (const Side side : kSides) {
      for (const Threat& threat : find_threats(position_, side))
        add(describe(threat, position_, say_));
    }
    for (const WinLine& line : win_lines(position_)) add(describe(line, position_.turn, say_));
    add(why_no_fouls(position_.rules), puzzle_rules(position_.rules));
    if (!position_.rules.has_fouls()) return;
    for (const Point point : position_.rules.size.points())
      add(why_forbidden(position_, point, say_));
    for (const Disagreement& each : compare_foul_rules(position_.board))
      add(describe(each, position_, say_));
    const FoulSurvey survey = survey_fouls(position_);
    for (const Judgement& foul : survey.forbidden)
      add(foul_idea(survey), describe_fouls(position_, {foul.point, foul.point}, say_));
  }

  void add_proofs() {
    const Side mover = position_.turn;
    for (const auto kind : {solver::WinKind::Vcf, solver::WinKind::Vct}) {
      const auto win = solver::find_win(position_, kind, {.nodes = 2000});
      add(describe_win(win, kind, mover, false, say_));
      if (const std::vector<Move> line = win.main_line(); !line.empty()) {
        add(ending_in_words(line, mover, say_), win_idea(position_, line, say_),
            describe_winning_line(line, say_),
            describe_kept_win(position_, *line.front().point, line.back(), say_),
            defense_idea(line, say_), describe_holding_moves(line, {*line.front().point}, say_),
            describe_lost_win(line, say_), describe_losing_move(line, say_));
      }
      add(describe_defenses(solver::find_defenses(position_, kind, {.nodes = 2000}), mover, true,
                            say_));
    }
  }

  void add_small_game() {
    const auto play = solver::solve_perfectly(position_, {});
    add(describe_perfect_play(play, position_.turn, false, say_), worth_in_words(*play.worth));
    for (const auto& [point, worth] : play.cells) {
      if (const auto flag = solver::check_move(position_, point, {}))
        add(describe_flag(*flag, position_.turn, say_));
      if (play.worth->value == solver::Value::Loss) continue;
      add(best_move_idea(play, position_.turn, say_),
          describe_best_moves(play, position_.turn, say_),
          describe_tried_move(play, std::vector<Move>{{position_.turn, point}}, say_),
          describe_tried_move(play, play.line, say_));
    }
    const auto trace = ai::trace_search(position_, {.prunes = true, .uses_table = true});
    for (ai::EventIndex event = 0; event <= trace.last_event(); ++event)
      add(describe_event(trace, event, say_));
    for (const ai::NodeIndex move : trace.nodes[ai::kRootNode].children()) {
      if (trace.nodes[move].child_count == 0) continue;
      add(cutoff_idea(trace, say_), describe_cut(trace, move, say_),
          describe_wrong_cut(trace, move, trace.nodes[move].move, say_));
    }
  }

  void add_tasks() {
    const Side mover = position_.turn;
    const std::vector<Point> points = {{0, 0}, {1, 1}, {2, 2}};
    const Move move{mover, points[0]};
    add(ask_for_ai_move("", mover, say_), ask_for_branch("", mover, say_),
        ask_for_best_move(mover, say_), ask_for_cutoff(mover, say_), ask_for_defense(mover, say_),
        ask_for_win(mover, say_), ask_for_foul(), ask_for_point(say_),
        point_is_taken(points[0], say_), hint_at_area(position_.board, points[0], say_),
        hint_at_point(points[0], say_), hint_at_ai_move(points[0], say_),
        count_answers(points, say_), describe_answers(points, say_),
        describe_pick(points[0], points, say_), describe_pick({0, 1}, points, say_),
        unproven(points[0], say_), describe_held(move, say_), describe_delay(move, move, say_),
        lost_from_the_start(mover, say_));
  }

 private:
  void add_cell(const Subject& subject, const ai::CellScore& cell) {
    add(why_not(subject, cell.point()).verdict, sum_in_words(cell),
        describe_wrong_move(subject, cell.point()));
    if (&cell != subject.played()) add(blind_spot(subject, {subject.other(), cell.point()}));
    for (const ArithmeticRow& row : arithmetic(subject, cell))
      add(row.where, row.attack.what, row.defense.what);
  }

  void add(const std::string& text) { text_ += text + "\n"; }
  void add(const Statement& statement) { add(statement.text); }
  void add(const Reason& reason) {
    add(reason.statement);
    for (const Reason& next : reason.because) add(next);
  }
  void add(const auto& first, const auto& second, const auto&... others) {
    add(first);
    add(second, others...);
  }

  Position position_;
  Voice say_;
  std::string text_;
};

std::string transcript_of(const Position& position) {
  Transcript transcript(position);
  const std::stop_source stopped;
  stopped.request_stop();
  transcript.add_decisions({});
  if (position.rules.is_tic_tac_toe()) transcript.add_decisions(stopped.get_token());
  transcript.add_threats_and_fouls();
  transcript.add_tasks();
  if (position.rules.connect == kFive) transcript.add_proofs();
  if (position.rules.is_tic_tac_toe()) transcript.add_small_game();
  return transcript.text();
}

/// Of every rule, and of other winning lengths. No game is over.
std::vector<Position> varied_positions(int rounds) {
  std::vector<RuleSet> games(8, kTicTacToe);
  for (const Rule rule :
       {Rule::Casual, Rule::Renju, Rule::Renju, Rule::Freestyle, Rule::Standard, Rule::Caro})
    games.push_back({rule, {9, 9}});
  for (const int connect : {4, 9}) games.push_back({Rule::Freestyle, {9, 9}, connect});
  std::mt19937 random(3);
  std::vector<Position> positions = {
      Position({Rule::Renju, {9, 9}}), from_cells("x...o...x", "o"), from_cells("xox.o..xo", "x"),
      from_cells("xo.oxx.xo", "o"),
      // A forbidden block, a forbidden best point, and a trap.
      set_up(usual(Rule::Renju), "h8 f6 f7 h7 g2", "g6 g5 g4 g3 a1"),
      set_up(usual(Rule::Renju), "g8 i8 h7 h9", "a1"),
      set_up(usual(Rule::Renju), "h8 f6 f7 h7 g2", "g5 g4 g3 a1", Side::White)};
  for (int round = 0; round < rounds; ++round) {
    for (const RuleSet& rules : games) {
      const unsigned crowd = rules.is_tic_tac_toe() ? 25 : 4 + static_cast<unsigned>(random() % 24);
      Position position = scatter(rules, random, crowd, crowd);
      position.turn = kSides[random() % 2];
      if (!outcome_of(position).is_over()) positions.push_back(position);
    }
  }
  return positions;
}

TEST(Language, LeavesNoEnglishInAnyExplanation) {
  const PseudoLanguage language;
  const std::vector<Position> positions = varied_positions(2);
  ASSERT_GT(positions.size(), 20);
  for (const Position& position : positions) {
    ASSERT_THAT(english_words(transcript_of(position)), testing::IsEmpty())
        << to_string(position.rules);
  }
}

TEST(Language, LeavesNoEnglishInTheStateOfAGame) {
  const PseudoLanguage language;
  const Game game = play(kTicTacToe, "1 4 2 5 3 6");
  const Voice say(kTicTacToe);
  EXPECT_THAT(
      english_words(state_in_words(game, say) + describe_outcome(game, say).text +
                    moves_after_end(game).value() + unreachable_in_words(game, say).value()),
      testing::IsEmpty());
}

TEST(Language, FindsATranslatedTermOfTheGlossary) {
  const PseudoLanguage language;
  const std::string shape = Voice().indefinite(ThreatKind::StraightFour);
  const GlossaryEntry* entry = term_at(shape, shape.size() - 1);
  ASSERT_NE(entry, nullptr);
  EXPECT_EQ(entry->term, "straight four");
}

TEST(Language, NamesTheShapesOfAnyWinningLength) {
  EXPECT_EQ(Voice().indefinite(ShapeKind::OpenThree), "an open three");
  EXPECT_EQ(Voice({.connect = 4}).indefinite(ShapeKind::OpenThree), "an open two");
  EXPECT_EQ(Voice({.connect = 9}).indefinite(ThreatKind::FourThree), "an eight-seven");
  EXPECT_EQ(Voice({.connect = 9}).indefinite(ThreatKind::DoubleFour), "a double eight");
}

}  // namespace
}  // namespace stonelens::test
