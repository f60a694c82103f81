#include "solver/proof_table.hpp"

#include "engine/pattern_board.hpp"
#include "solver/threat/book.hpp"

namespace stonelens::solver {

ProofTable::ProofTable(const RuleSet& rules, std::size_t memory)
    : book_(std::make_shared<threat::Book>(rules, memory)) {}

void ProofTable::suggest(Position position, std::span<const Point> line) {
  // The end of an engine's line is searched too lightly to be of use.
  constexpr std::size_t kMostMoves = 5;
  std::uint64_t stones = engine::PatternBoard(position).hash();
  const Side attacker = position.turn;
  for (const Point point : line.first(std::min(line.size(), kMostMoves))) {
    if (!position.board.is_empty(point)) return;
    if (position.turn == attacker)
      book_->set_plan(threat::Book::key_of(stones, attacker), engine::Spot(point));
    stones ^= engine::stone_key(engine::Spot(point), position.turn);
    position = position.after(point);
  }
}

std::size_t ProofTable::positions() const {
  return book_->positions();
}

std::string ProofTable::to_text() const {
  return book_->to_text();
}

Result<void> ProofTable::read(std::string_view text) {
  return book_->read(text);
}

}  // namespace stonelens::solver
