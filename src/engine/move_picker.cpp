#include "engine/move_picker.hpp"

#include <algorithm>
#include <limits>

namespace stonelens::engine {
namespace {

/// `layout::offset` from a move, by the index of the other spot. An unknown move is far from all.
/// Two columns that are more than 16 apart can look near, which costs only a little order.
const std::uint8_t* offsets_from(Spot move) {
  using Table = std::array<std::uint8_t, std::size_t{3} * Spot::kCount>;
  static constexpr Table kOffsets = [] {
    Table table{};
    table.fill(layout::offset(layout::kFar, layout::kFar));
    for (int down = -kMaxSide; down <= kMaxSide; ++down) {
      for (int across = -Spot::kStride / 2; across < Spot::kStride / 2; ++across) {
        table[Spot::kCount + (down * Spot::kStride) + across] =
            static_cast<std::uint8_t>(layout::offset(across, down));
      }
    }
    return table;
  }();
  return &kOffsets[move == Spot() ? 2 * Spot::kCount : Spot::kCount - move.index()];
}

}  // namespace

void History::reward(const SearchBoard& board, Spot best, std::span<const Spot> failed, int depth) {
  constexpr int kLargestStep = 1500;
  const int step = std::min(kLargestStep, 40 + (depth * depth / 12));
  const auto nudge = [&](Spot spot, int change) {
    std::int16_t& score = scores_[static_cast<std::size_t>(board.turn())][spot.index()];
    score = static_cast<std::int16_t>(score + change - (score * step / (1 << kScoreBits)));
  };
  nudge(best, step);
  for (const Spot spot : failed) nudge(spot, -step);
  countermoves_[board.turn()][board.last_move(Owner::Opponent).index()] = best;
}

Priorities::Priorities(const SearchBoard& board)
    : board_(board),
      weights_(board.model().weights(board.turn(), board.situation())),
      side_(board.turn()),
      situation_(board.situation()),
      own_(board.model().move_priorities(side_, situation_, Owner::Mover)),
      other_(board.model().move_priorities(side_, situation_, Owner::Opponent)),
      offsets_{offsets_from(board.last_move(Owner::Mover)),
               offsets_from(board.last_move(Owner::Opponent))} {}

int Priorities::operator()(Spot spot) const {
  const Model::MovePriority own = own_[board_.combination(spot, side_).number()];
  const Model::MovePriority other = other_[board_.combination(spot, opponent(side_)).number()];
  return own.priority + other.priority + weights_[layout::contest(own.best, other.best)] +
         weights_[layout::nearness(Owner::Mover) + offsets_[0][spot.index()]] +
         weights_[layout::nearness(Owner::Opponent) + offsets_[1][spot.index()]];
}

int Priorities::correction(Spot spot) const {
  const Network* network = board_.model().network(side_);
  if (network == nullptr) return 0;
  return network->priority(board_, spot, situation_,
                           {offsets_[0][spot.index()], offsets_[1][spot.index()]});
}

[[gnu::flatten]] MovePicker::MovePicker(const SearchBoard& board, const History& history,
                                        const SpotSet* moves, int usual_gap) {
  const Priorities priority_of(board);
  const Side side = board.turn();
  const Spot reply = history.reply(board);
  const int reply_bonus = history.reply_bonus();
  Key highest = std::numeric_limits<Key>::min() / 2;
  int size = 0;
  const auto add = [&](Spot spot) {
    const int priority =
        priority_of(spot) + history.bonus(side, spot) + (spot == reply ? reply_bonus : 0);
    const Key key = (priority * (1 << kSpotBits)) + spot.index();
    keys_[size++] = key;
    highest = std::max(highest, key);
  };
  if (moves != nullptr) {
    for (const Spot spot : *moves) add(spot);
  } else {
    for_each_spot(board.rows_near_stones(), board.size(), add);
  }
  size_ = size;
  highest_ = highest >> kSpotBits;
  if (size > 1 && board.model().network(side) != nullptr) {
    for (Key& key : std::span(keys_).first(partition(kJudgedGap))) {
      key += priority_of.correction(Spot(key & ((1 << kSpotBits) - 1))) * (1 << kSpotBits);
    }
    highest_ = std::ranges::max(std::span(keys_).first(size)) >> kSpotBits;
  }
  usual_ = partition(usual_gap);
}

/// It has no branches, which would be mispredicted.
int MovePicker::partition(int gap) {
  const Key lowest = (highest_ - gap) * (1 << kSpotBits);
  const int size = size_;
  int within = 0;
  for (int i = 0; i < size; ++i) {
    const Key key = keys_[i];
    keys_[i] = keys_[within];
    keys_[within] = key;
    within += key >= lowest ? 1 : 0;
  }
  return within;
}

std::optional<MovePicker::Pick> MovePicker::next(bool thorough) {
  if (taken_ >= (thorough ? size_ : usual_)) return std::nullopt;
  // One pass of a bubble sort, again without branches.
  const int end = taken_ < usual_ ? usual_ : size_;
  Key best = keys_[taken_];
  for (int i = taken_ + 1; i < end; ++i) {
    const Key key = keys_[i];
    keys_[i] = std::min(key, best);
    best = std::max(key, best);
  }
  ++taken_;
  return Pick{Spot(best & ((1 << kSpotBits) - 1)), highest_ - (best >> kSpotBits)};
}

}  // namespace stonelens::engine
