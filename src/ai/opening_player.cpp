#include "ai/opening_player.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <random>

#include "rules/equal_moves.hpp"

namespace stonelens::ai {
namespace {

using engine::Line;
using ActKind = OpeningAct::Kind;
using StepKind = Procedure::Step::Kind;

constexpr std::size_t kStonesBeforeOffers = 4;

OpeningState after(OpeningState state, const OpeningAct& act) {
  [[maybe_unused]] const auto done = state.apply(act);
  assert(done);
  return state;
}

bool has_swap_ahead(const OpeningState& state) {
  return std::ranges::count(state.steps(), StepKind::Swap, &Procedure::Step::kind) > 0;
}

int nearest_even(const std::vector<int>& scores, std::size_t first) {
  return static_cast<int>(std::ranges::min_element(scores.begin() + static_cast<int>(first),
                                                   scores.end(), {},
                                                   [](int score) { return std::abs(score); }) -
                          scores.begin());
}

class OpeningPlayer {
 public:
  OpeningPlayer(SearchBudget& budget, std::uint64_t seed) : budget_(budget), random_(seed) {}

  std::vector<OpeningAct> next(const OpeningState& state) {
    switch (state.steps().front().kind) {
      case StepKind::Stone: return {{ActKind::Stone, place(state)}};
      case StepKind::Swap: return {{swap(state)}};
      case StepKind::Declare:
        return {{.kind = ActKind::Declare,
                 .count = 1 + nearest_even(black_scores(state, budget_.share(2)), 0)}};
      case StepKind::Pick:
        return {{ActKind::Stone, best_of(state, state.offers(), state.offers().size()).back()}};
      case StepKind::Offer: break;
    }
    const std::vector<Point> distinct =
        distinct_moves(state.game().position().board, state.allowed_points());
    std::vector<OpeningAct> offers;
    for (const Point point :
         best_of(state, distinct, state.offer_count().least - state.offers().size()))
      offers.push_back({ActKind::Offer, point});
    return offers;
  }

 private:
  /// Best first, and made up with any others if the search gives too few.
  std::vector<Point> best_of(const OpeningState& state, const std::vector<Point>& points,
                             std::size_t count) {
    std::vector<Point> found;
    for (const Line& line : budget_.search(state.game().position(), budget_.share(1),
                                           {.lines = static_cast<int>(count), .only = points}))
      found.push_back(line.moves.front());
    found.insert(found.end(), points.begin(), points.end());
    std::vector<Point> best;
    for (const Point point : found) {
      if (best.size() < count && std::ranges::count(points, point) > 0 &&
          std::ranges::count(best, point) == 0)
        best.push_back(point);
    }
    return best;
  }

  /// Black's score if it must offer one fifth move, two, and so on: that of the worst of them.
  std::vector<int> black_scores(const Position& position, std::size_t stones, int most,
                                std::uint64_t nodes) {
    constexpr int kFourthMoves = 4;
    std::vector<int> scores(most, Line::kWin);
    if (most > 1 && stones + 1 == kStonesBeforeOffers) {
      nodes /= kFourthMoves + 1;
      for (const Line& fourth : budget_.search(position, nodes, {.lines = kFourthMoves})) {
        const Position next = position.after(fourth.moves.front());
        std::ranges::transform(scores, black_scores(next, stones + 1, most, nodes), scores.begin(),
                               std::ranges::min);
      }
      return scores;
    }
    engine::Limits limits;
    if (most > 1 && stones == kStonesBeforeOffers)
      limits = {.lines = most, .only = moves_near_stones(position)};
    const std::vector<Line> lines = budget_.search(position, nodes, limits);
    for (std::size_t i = 0; i < scores.size() && !lines.empty(); ++i) {
      const int score = lines[std::min(i, lines.size() - 1)].score;
      scores[i] = position.turn == Side::Black ? score : -score;
    }
    return scores;
  }

  std::vector<int> black_scores(const OpeningState& state, std::uint64_t nodes) {
    return black_scores(state.game().position(), state.game().moves().size(),
                        state.offer_count().most, nodes);
  }

  /// Whoever has yet to declare will choose the number that makes the game most even.
  int black_score(const OpeningState& state, std::uint64_t nodes) {
    const std::vector<int> scores = black_scores(state, nodes);
    return scores[nearest_even(scores, state.offer_count().least - 1)];
  }

  /// A third choice that hands the swap back can gain nothing, so only one that ends in offers is
  /// weighed. The other two choices then lead to one more swap, and so to an even game at best.
  ActKind swap(const OpeningState& state) {
    if (state.steps().front().has_branch) {
      const OpeningState branch = after(state, {ActKind::Branch});
      if (!has_swap_ahead(branch) && black_score(branch, budget_.share(3)) > 0)
        return ActKind::Branch;
    }
    const int score = black_score(state, budget_.share(2));
    return (state.side_of(state.actor()) == Side::Black ? score : -score) < 0 ? ActKind::Swap
                                                                              : ActKind::Stay;
  }

  /// Not by the edge, and the second stone close to the first.
  Point any_of(const OpeningState& state, std::vector<Point> points) {
    constexpr int kMargin = 2;
    const Game& game = state.game();
    const Size size = game.position().rules.size;
    std::erase_if(points, [&](Point point) {
      if (game.moves().empty())
        return !size.contains(point.x - kMargin, point.y - kMargin) ||
               !size.contains(point.x + kMargin, point.y + kMargin);
      return steps_between(point, *game.moves().front().point) > kMargin;
    });
    return points[random_() % points.size()];
  }

  Point place(const OpeningState& state) {
    const std::vector<Point> allowed = state.allowed_points();
    const Position& position = state.game().position();
    const bool seeks_balance = has_swap_ahead(state);
    if (seeks_balance && state.game().moves().size() < 2) return any_of(state, allowed);
    if (allowed.size() == 1) return allowed.front();
    const auto [least, most] = state.offer_count();
    if (!seeks_balance && most == 1) return best_of(state, allowed, 1).front();

    std::vector<Line> lines;
    for (const Point point : moves_near_stones(position)) {
      if (std::ranges::count(allowed, point) > 0) lines.push_back({{point}});
    }
    if (lines.empty()) return allowed.front();
    // A number may have to be declared next.
    SearchBudget part = budget_.take_most();
    OpeningPlayer looker(part, 0);
    const auto judge = [&](Line& line, std::uint64_t nodes) {
      const int score =
          looker.black_score(after(state, {ActKind::Stone, line.moves.front()}), nodes);
      line = {line.moves, position.turn == Side::Black ? score : -score};
    };
    return rank_lines(std::move(lines), seeks_balance ? 0 : Line::kWin, 2, part, judge)
        .front()
        .moves.front();
  }

  SearchBudget& budget_;
  std::mt19937_64 random_;
};

}  // namespace

std::vector<OpeningAct> play_opening(OpeningState state, SearchBudget& budget, std::uint64_t seed) {
  OpeningPlayer player(budget, seed);
  std::vector<OpeningAct> acts;
  for (const OpeningSeat seat = state.actor(); !state.is_over() && state.actor() == seat;) {
    for (const OpeningAct& act : player.next(state)) {
      state = after(std::move(state), act);
      acts.push_back(act);
    }
  }
  return acts;
}

}  // namespace stonelens::ai
