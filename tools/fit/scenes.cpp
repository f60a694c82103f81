#include "fit/scenes.hpp"

#include <algorithm>
#include <cmath>

#include "engine/move_picker.hpp"
#include "engine/searcher.hpp"
#include "engine/tactics.hpp"
#include "fit/samples.hpp"

namespace stonelens::fit {
namespace {

using engine::Owner;
using engine::SearchBoard;
using engine::Spot;

std::uint8_t index_of(Point point) {
  return static_cast<std::uint8_t>((point.y * Scene::kSide) + point.x);
}

Scene::Candidate candidate_at(const SearchBoard& board, Spot spot, int priority) {
  Scene::Candidate move{.point = index_of(spot.point()),
                        .priority = static_cast<std::int16_t>(priority)};
  for (const Owner owner : engine::kOwners) {
    const Point last = board.last_move(owner).point();
    const auto index = static_cast<std::size_t>(owner);
    move.offsets[index] = static_cast<std::uint8_t>(
        board.last_move(owner) == Spot()
            ? engine::layout::kOffsets - 1
            : engine::layout::offset(spot.point().x - last.x, spot.point().y - last.y));
    for (const Direction direction : kDirections) {
      const auto shape = static_cast<unsigned>(board.shape(spot, board.side_of(owner), direction));
      move.shapes[index] |=
          static_cast<std::uint16_t>(shape << (4 * static_cast<unsigned>(direction)));
    }
  }
  return move;
}

void add_candidates(Scene& scene, SearchBoard& board, Spot best) {
  const engine::Priorities priority_of(board);
  const std::vector<Spot> moves = candidate_moves(board, best);
  const int highest = priority_of(std::ranges::max(moves, {}, priority_of));
  if (moves.size() == 1 || priority_of(best) < highest - engine::kJudgedGap) return;
  for (const Spot spot : moves) {
    const int below = priority_of(spot) - highest;
    if (below >= -engine::kJudgedGap) {
      scene.candidates.push_back(candidate_at(board, spot, below));
    } else {
      scene.other_odds += std::exp(static_cast<float>(below) / engine::kPriorityPerLogit);
    }
  }
  scene.candidates.shrink_to_fit();
}

}  // namespace

void add_scenes(const Record& record, double foresight, std::vector<Scene>& scenes) {
  const std::vector<double> rates = win_rates(record, foresight);
  SearchBoard board(Position({.rule = record.rule}), engine::Model::fitted(record.rule));
  for (std::size_t i = 0; i < record.turns.size(); ++i) {
    const Turn& turn = record.turns[i];
    if (turn.best && !is_tactical(board)) {
      Scene& scene = scenes.emplace_back(
          Scene{engine::network_kind(record.rule, board.turn()), board.situation(),
                static_cast<float>(rates[i]),
                static_cast<float>(board.sum_of_terms()) / engine::kTermsPerLogit});
      for (int index = 0; index < std::ssize(scene.points); ++index) {
        const Point point(index % Scene::kSide, index / Scene::kSide);
        for (const Owner owner : engine::kOwners) {
          scene.points[index][static_cast<std::size_t>(owner)] = static_cast<std::uint16_t>(
              board.combination(Spot(point), board.side_of(owner)).number());
        }
      }
      if (!engine::is_loss(turn.score)) add_candidates(scene, board, Spot(*turn.best));
    }
    board.place(Spot(turn.played), board.turn());
  }
}

}  // namespace stonelens::fit
