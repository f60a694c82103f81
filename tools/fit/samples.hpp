#pragma once

#include <cstdint>
#include <vector>

#include "engine/search_board.hpp"
#include "fit/games.hpp"
#include "fit/weight_files.hpp"

namespace stonelens::fit {

/// A position of a game, reduced to what the weights see of it.
struct Sample {
  /// So many empty points have this combination for this owner.
  struct Points {
    std::uint16_t combination = 0;
    engine::Owner owner = engine::Owner::Mover;
    std::uint8_t count = 0;
  };
  /// Each by owner.
  struct Candidate {
    std::array<std::uint16_t, 2> combinations{};
    std::array<std::uint8_t, 2> offsets{};
  };

  Mover mover = Mover::Freestyle;
  engine::Situation situation = engine::Situation::Calm;
  float win_rate = 0;
  std::vector<Points> points;         ///< Empty if the search would not use the evaluation here.
  std::vector<Candidate> candidates;  ///< The best move first. Empty if there is nothing to learn.
};

/// A position's win rate is that of its search, blended with the later ones by `foresight`, from 0
/// to 1, as far as best moves were played.
std::vector<double> win_rates(const Record& record, double foresight);
/// Whether the search would do without the evaluation here.
bool is_tactical(engine::SearchBoard& board);

/// The moves that the search would try, with the best first.
std::vector<engine::Spot> candidate_moves(engine::SearchBoard& board, engine::Spot best);

void add_samples(const Record& record, double foresight, std::vector<Sample>& samples);

}  // namespace stonelens::fit
