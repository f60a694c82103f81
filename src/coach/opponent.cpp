#include "coach/opponent.hpp"

#include "explain/decision/bot_words.hpp"

namespace stonelens::coach {

void Conduct::watch(const Position& position, const ai::Decision& decision) {
  if (explain::failure_of(decision)) {
    failure.emplace(position, decision);
    return;
  }
  const Board& board = position.board;
  const auto known =
      moves.try_emplace({board.find(Cell::Black), board.find(Cell::White)}, decision.move);
  varies = varies || known.first->second != decision.move;
}

std::optional<ai::Decision> Opponent::decide(const Position& position) const {
  const auto has_failed = [&] { return conduct != nullptr && conduct->failure; };
  if (has_failed() || !meter.spend()) return std::nullopt;
  ai::Decision decision = player.decide(position, limits(), stop);
  if (should_stop(stop)) return std::nullopt;
  if (conduct != nullptr) conduct->watch(position, decision);
  if (has_failed()) return std::nullopt;
  return decision;
}

ai::Limits Opponent::limits() const {
  return conduct == nullptr ? ai::Limits{} : ai::Limits{.time = kAuditedMoveTime};
}

}  // namespace stonelens::coach
