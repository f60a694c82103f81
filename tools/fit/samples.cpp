#include "fit/samples.hpp"

#include "engine/four_chain.hpp"
#include "engine/searcher.hpp"
#include "engine/tactics.hpp"

namespace stonelens::fit {
namespace {

using engine::Owner;
using engine::SearchBoard;
using engine::Spot;

std::uint16_t combination_at(const SearchBoard& board, Spot spot, Owner owner) {
  return static_cast<std::uint16_t>(board.combination(spot, board.side_of(owner)).number());
}

std::vector<Sample::Points> points_of(const SearchBoard& board) {
  std::vector<Sample::Points> points;
  for (const Owner owner : engine::kOwners) {
    std::array<std::uint16_t, engine::Combination::kCount> places{};
    engine::for_each_spot(board.empty_rows(), board.size(), [&](Spot spot) {
      const std::uint16_t number = combination_at(board, spot, owner);
      if (places[number] == 0) {
        points.push_back({number, owner});
        places[number] = static_cast<std::uint16_t>(points.size());
      }
      ++points[places[number] - 1].count;
    });
  }
  points.shrink_to_fit();
  return points;
}

std::vector<Sample::Candidate> candidates_of(SearchBoard& board, Spot best) {
  std::vector<Sample::Candidate> candidates;
  for (const Spot spot : candidate_moves(board, best)) {
    Sample::Candidate& candidate = candidates.emplace_back();
    for (const Owner owner : engine::kOwners) {
      const Point last = board.last_move(owner).point();
      const auto index = static_cast<std::size_t>(owner);
      candidate.combinations[index] = combination_at(board, spot, owner);
      candidate.offsets[index] = static_cast<std::uint8_t>(
          engine::layout::offset(spot.point().x - last.x, spot.point().y - last.y));
    }
  }
  candidates.shrink_to_fit();
  return candidates;
}

}  // namespace

std::vector<double> win_rates(const Record& record, double foresight) {
  std::vector<double> rates(record.turns.size());
  for (std::size_t i = rates.size(); i-- > 0;) {
    const Turn& turn = record.turns[i];
    rates[i] = engine::win_rate_of(turn.score);
    if (i + 1 < rates.size() && turn.played == turn.best && !engine::is_win(std::abs(turn.score))) {
      rates[i] += foresight * (1 - rates[i + 1] - rates[i]);
    }
  }
  return rates;
}

bool is_tactical(SearchBoard& board) {
  return board.has(opponent(board.turn()), engine::Force::Five) || engine::quick_win(board) ||
         engine::FourChain(board).find();
}

std::vector<Spot> candidate_moves(SearchBoard& board, Spot best) {
  std::vector<Spot> moves = {best};
  const auto add = [&](Spot spot) {
    if (spot != best) moves.push_back(spot);
  };
  if (const auto forced = engine::defenses(board)) {
    for (const Spot spot : forced->moves) add(spot);
  } else {
    engine::for_each_spot(board.rows_near_stones(), board.size(), add);
  }
  return moves;
}

void add_samples(const Record& record, double foresight, std::vector<Sample>& samples) {
  const std::vector<double> rates = win_rates(record, foresight);
  SearchBoard board(Position({.rule = record.rule}), engine::Model::fitted(record.rule));
  for (std::size_t i = 0; i < record.turns.size(); ++i) {
    const Turn& turn = record.turns[i];
    if (turn.best && !is_tactical(board)) {
      Sample& sample =
          samples.emplace_back(Sample{mover_of(record.rule, board.turn()), board.situation(),
                                      static_cast<float>(rates[i]), points_of(board)});
      if (!engine::is_loss(turn.score)) sample.candidates = candidates_of(board, Spot(*turn.best));
    }
    board.place(Spot(turn.played), board.turn());
  }
}

}  // namespace stonelens::fit
