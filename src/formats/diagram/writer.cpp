#include <string>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/diagram/diagram.hpp"
#include "formats/losses.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::diagram {
namespace {

std::vector<std::string> dropped_of(const Study& study, const Game& game,
                                    std::int64_t further_games) {
  Losses losses{.games = further_games};
  losses.add_annotations(study.tree);
  Header header = study.header;
  header.starter = Symbol::X;  // The caption keeps it.
  losses.add_header(header, header.rules);
  if (const auto played = std::ssize(game.moves()); played > 0) {
    losses.add(trn("the order of {n} move", "the order of {n} moves", played));
  }
  const NodeId cursor = study.cursor();
  const auto later =
      std::ssize(moves_to(study.tree, study.tree.line_end(cursor))) - std::ssize(game.moves());
  if (later > 0) losses.add(trn("{n} later move", "{n} later moves", later));
  if (outcome_of(game.position()).status != game.outcome().status)
    losses.add(tr("the way that the game ended"));
  return losses.in_words();
}

}  // namespace

std::string caption_of(const RuleSet& rules) {
  const bool is_usual = rules.is_tic_tac_toe() || rules.connect == kFive;
  return fmt::format("{} {}{}", traits(rules.rule).title, to_string(rules.size),
                     is_usual ? "" : fmt::format(", {} in a row", rules.connect));
}

std::string draw_rows(const Board& board, std::string_view signs,
                      const std::map<Point, char>& others) {
  const auto [width, height] = board.size();
  std::string text;
  for (int y = 0; y < height; ++y) {
    text += fmt::format("{:>3}", height - y);
    for (int x = 0; x < width; ++x) {
      const auto other = others.find({x, y});
      text += {' ', other == others.end() ? signs[static_cast<std::size_t>(board[{x, y}])]
                                          : other->second};
    }
    text += '\n';
  }
  text += "   ";
  for (int x = 0; x < width; ++x) text += {' ', static_cast<char>('a' + x)};
  return text + '\n';
}

Result<Writing> write(Games games) {
  if (games.empty()) return fail(tr("there is no game to write"));
  const Study& study = *games.front();
  const Game game = game_at(study, study.cursor());
  const Position& position = game.position();
  const bool o_starts = position.rules.is_tic_tac_toe() && study.header.starter == Symbol::O;

  const std::string_view signs = o_starts ? ".OX" : ".XO";

  const std::string caption =
      fmt::format("{}, {} to move. {} is Black and {} is White.\n\n", caption_of(position.rules),
                  capitalized(to_string(position.turn)), signs[1], signs[2]);
  return Writing{caption + draw_rows(position.board, signs),
                 dropped_of(study, game, std::ssize(games) - 1)};
}

}  // namespace stonelens::formats::diagram
