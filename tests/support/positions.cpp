#include "support/positions.hpp"

#include "rules/notation.hpp"
#include "support/cases.hpp"

namespace stonelens::test {

RuleSet usual(Rule rule) {
  return make_rule_set(rule).value();
}

Point at(std::string_view point, Size size) {
  return parse_point(point, size).value();
}

std::string name(Point point, Size size) {
  return to_string(point, size);
}

Position set_up(const RuleSet& rules, std::string_view black, std::string_view white, Side turn) {
  Position position(rules);
  for (const auto& point : split(black)) position.board.set(at(point, rules.size), Cell::Black);
  for (const auto& point : split(white)) position.board.set(at(point, rules.size), Cell::White);
  position.turn = turn;
  return position;
}

Game play(const RuleSet& rules, std::string_view moves) {
  Game game(rules);
  for (const auto& word : split(moves)) {
    Move move{.side = game.position().turn};
    if (word != "pass") move.point = at(word, rules.size);
    game.play(move);
  }
  return game;
}

Study study_of(const RuleSet& rules, std::string_view moves) {
  Study study{.header = {.rules = rules}};
  NodeId node = NodeId::Root;
  const Game game = play(rules, moves);
  for (const Move& move : game.moves()) node = study.tree.add(node, move);
  return study;
}

Position from_cells(const std::string& cells, const std::string& to_move) {
  Position position(kTicTacToe);
  for (int number = 1; number <= 9; ++number) {
    const char mark = cells.at(number - 1);
    if (mark != '.')
      position.board.set(numbered_cell(number), mark == 'x' ? Cell::Black : Cell::White);
  }
  position.turn = to_move == "x" ? Side::Black : Side::White;
  return position;
}

Position scatter(const RuleSet& rules, std::mt19937& random, unsigned black, unsigned white) {
  Position position(rules);
  for (const Point point : rules.size.points()) {
    const auto roll = random() % 100;
    if (roll < black + white) position.board.set(point, roll < black ? Cell::Black : Cell::White);
  }
  return position;
}

}  // namespace stonelens::test
