#include "formats/alternation.hpp"

#include <optional>

#include "base/translation.hpp"

namespace stonelens::formats {
namespace {

/// The stones of a position as the moves of a game that leads to it.
std::optional<std::vector<Move>> moves_for(const Game& goal) {
  const Position& position = goal.position();
  const PerSide<std::vector<Point>> stones = {position.board.find(Cell::Black),
                                              position.board.find(Cell::White)};
  if (stones.black.size() != stones.white.size() + (position.turn == Side::White ? 1 : 0))
    return std::nullopt;
  Game game(position.rules);
  for (std::size_t i = 0; i < stones.black.size() + stones.white.size(); ++i) {
    if (game.outcome().is_over()) return std::nullopt;
    const Side side = game.position().turn;
    game.play({side, stones[side][i / 2]});
  }
  if (game.outcome().status != goal.outcome().status) return std::nullopt;
  return game.moves();
}

/// What ends a line: as a loss, and as an error where it leaves no move at all.
struct Obstacle {
  Message loss;
  Message refusal;
};

constexpr Obstacle kSetUpObstacle = {
    msg("everything from a set-up on"),
    msg("the game starts with a set-up, which this format cannot hold; use SGF")};
constexpr Obstacle kPassObstacle = {
    msg("everything from a pass on"),
    msg("the game starts with a pass, which this format cannot hold; use SGF")};
constexpr Obstacle kOutOfTurnObstacle = {
    msg("everything from a move out of turn on"),
    msg("the game starts with a move out of turn, which this format cannot hold; use SGF")};

class Alternator {
 public:
  Alternator(const Study& study, Capacity capacity, Losses& losses)
      : study_(study), source_(study.tree), capacity_(capacity), losses_(losses) {
    result_.counterparts.assign(source_.id_count(), NodeId::None);
  }

  Result<Alternation> run() && {
    const auto start = lay_start();
    if (!start) return fail(start.error());
    for (NodeId node = next(*start); node != NodeId::None; node = next(node)) {
      const NodeId parent = counterpart(source_.parent(node));
      if (parent != NodeId::None) counterpart(node) = follow(node, parent);
    }
    if (refusal_ && result_.tree.id_count() == 1) return fail(tr(*refusal_));
    if (capacity_.has_variations) note_empty_variations();
    return std::move(result_);
  }

 private:
  NodeId& counterpart(NodeId node) { return result_.counterparts[index_of(node)]; }

  NodeId next(NodeId node) const {
    return capacity_.has_variations ? source_.next_in_order(node) : source_.first_child(node);
  }

  /// Returns the last of the nodes without a move that every line starts with.
  Result<NodeId> lay_start() {
    NodeId start = NodeId::Root;
    for (NodeId child = source_.first_child(start); child != NodeId::None;
         child = source_.first_child(start)) {
      if (source_.move(child) || (capacity_.has_variations && child != source_.last_child(start)))
        break;
      start = child;
    }
    const Game game = game_at(study_, start);
    NodeId last = NodeId::Root;
    if (!game.position().board.is_blank()) {
      const auto moves = moves_for(game);
      if (!moves) {
        return fail(
            tr("the game starts from set-up stones that cannot be written as moves by turns; use "
               "SGF or a diagram"));
      }
      for (const Move& move : *moves) last = result_.tree.add(last, move);
      losses_.add(trn("the set-up (written as {n} move)", "the set-up (written as {n} moves)",
                      std::ssize(*moves)));
    } else if (game.position().turn != Side::Black) {
      losses_.add(tr("the side to move at the start"));
    }
    for (const NodeId node : source_.path_to(start)) counterpart(node) = last;
    return start;
  }

  NodeId follow(NodeId node, NodeId parent) {
    Tree& tree = result_.tree;
    const std::optional<Move> last = tree.move(parent);
    const Side turn = last ? opponent(last->side) : Side::Black;
    const std::optional<Move>& move = source_.move(node);
    if (!move) {
      const Setup& setup = source_.setup(node);
      if (!setup.placements.empty()) return stop_at(kSetUpObstacle);
      if (setup.turn.value_or(turn) != turn) losses_.add(tr("a change of the side to move"));
      return parent;
    }
    if (!move->point && !capacity_.has_passes) return stop_at(kPassObstacle);
    if (move->side != turn) {
      // Two passes in a row would end the game.
      if (!capacity_.has_passes || !move->point || (last && !last->point))
        return stop_at(kOutOfTurnObstacle);
      ++losses_.out_of_turn;
      parent = tree.add(parent, Move{turn});
    }
    return tree.add(parent, move);
  }

  /// A line without a move of its own vanishes among its siblings.
  void note_empty_variations() {
    for (NodeId node = NodeId::Root; node != NodeId::None; node = source_.next_in_order(node)) {
      const NodeId copy = counterpart(node);
      if (source_.first_child(node) == NodeId::None && copy != NodeId::None &&
          result_.tree.first_child(copy) != NodeId::None) {
        losses_.add(tr("variations without a move"));
      }
    }
  }

  NodeId stop_at(const Obstacle& obstacle) {
    if (!refusal_) refusal_ = obstacle.refusal;
    losses_.add(tr(obstacle.loss));
    return NodeId::None;
  }

  const Study& study_;
  const Tree& source_;
  Capacity capacity_;
  Losses& losses_;
  Alternation result_;
  std::optional<Message> refusal_;
};

}  // namespace

Result<Alternation> alternate(const Study& study, Capacity capacity, Losses& losses) {
  return Alternator(study, capacity, losses).run();
}

}  // namespace stonelens::formats
