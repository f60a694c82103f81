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
  if (record.loss == Loss::Resignation) return text + "R";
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

Study study_of(const MatchGame& record, const PerSide<std::string>& names, std::size_t number) {
  Study study{.header = {.rules = record.game.position().rules}};
  GameInfo& info = study.header.info;
  info.set(InfoField::BlackPlayer, names.black);
  info.set(InfoField::WhitePlayer, names.white);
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
  for (const MatchGame& game : result.games) {
    const std::size_t black = game.first_entrant == Side::Black ? 0 : 1;
    studies.push_back(study_of(game, {plan.entrants[black].name, plan.entrants[1 - black].name},
                               studies.size() + 1));
  }
  return studies;
}

std::vector<Study> studies_of(const TournamentPlan& plan, const TournamentResult& result) {
  std::vector<Study> studies;
  studies.reserve(result.games.size());
  for (const TournamentGame& game : result.games) {
    studies.push_back(
        study_of(game.record,
                 {plan.entrants[game.players.black].name, plan.entrants[game.players.white].name},
                 studies.size() + 1));
    if (game.forfeits.black && game.forfeits.white)
      studies.back().header.info.set(InfoField::Result, "Void");
  }
  return studies;
}

}  // namespace stonelens::coach
