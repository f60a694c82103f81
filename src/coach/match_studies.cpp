#include "coach/match_studies.hpp"

#include <string>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "study/opening_record.hpp"

namespace stonelens::coach {
namespace {

std::string sgf_result(const MatchGame& record) {
  if (!record.winner) return "0";
  std::string text = record.winner == Side::Black ? "B+" : "W+";
  if (record.loss == Loss::Line || record.loss == Loss::Foul) return text;
  return text + (record.loss == Loss::Time ? "T" : "F");
}

/// What stood on the board before the moves, if an opening was set up.
Setup set_up_of(const Game& game) {
  const auto moves = game.moves_since_set_up();
  Board board = game.position().board;
  for (const Move& move : moves) {
    if (move.point) board.set(*move.point, Cell::Empty);
  }
  Setup setup;
  for (const Point point : board.size().points()) {
    if (!board.is_empty(point)) setup.placements.push_back({point, board[point]});
  }
  const Side turn = moves.empty() ? game.position().turn : moves.front().side;
  if (!setup.empty() || turn == Side::White) setup.turn = turn;
  return setup;
}

Study study_of(const MatchPlan& plan, const MatchGame& record, std::size_t number) {
  Study study{.header = {.rules = plan.rules}};
  GameInfo& info = study.header.info;
  const std::size_t black = record.first_entrant == Side::Black ? 0 : 1;
  info.set(InfoField::BlackPlayer, plan.entrants[black].name);
  info.set(InfoField::WhitePlayer, plan.entrants[1 - black].name);
  info.set(InfoField::Round, std::to_string(number));
  info.set(InfoField::Result, sgf_result(record));
  info.set(InfoField::Comment, capitalized(record.remark));
  if (Setup setup = set_up_of(record.game); !setup.empty())
    study.tree.edit_setup(NodeId::Root) = std::move(setup);
  NodeId node = NodeId::Root;
  std::size_t played = record.game.moves().size() - record.game.moves_since_set_up().size();
  for (const Move& move : record.game.moves_since_set_up()) {
    node = study.tree.add(node, move);
    if (++played == record.opening_moves)
      study.tree.edit_notes(node).comment = tr("The opening ends.");
  }
  if (record.opening) record_opening(study, *record.opening);
  return study;
}

}  // namespace

std::vector<Study> studies_of(const MatchPlan& plan, const MatchResult& result) {
  std::vector<Study> studies;
  studies.reserve(result.games.size());
  for (const MatchGame& game : result.games)
    studies.push_back(study_of(plan, game, studies.size() + 1));
  return studies;
}

}  // namespace stonelens::coach
