#include "coach/proof_study.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "engine/pattern_board.hpp"
#include "explain/wording.hpp"
#include "rules/notation.hpp"
#include "solver/forced_win.hpp"

namespace stonelens::coach {
namespace {

using solver::Proof;

/// An attacking move that is written in full, and one that goes on as that one does.
constexpr std::string_view kLabel = "PI";
constexpr std::string_view kReference = "PR";

std::string written_moves(std::span<const Move> moves, Size size) {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const Move& move : moves) names.push_back(to_string(move, size));
  return joined(names, " ");
}

class ProofWriter {
 public:
  ProofWriter(const Proof& proof, Tree& tree)
      : attacks_(proof.attacks()),
        attacker_(proof.position().turn),
        board_(proof.position().board),
        tree_(tree) {}

  /// False if a reply was left out since its point is taken here, so that the copy may serve only
  /// among these very stones.
  bool write(NodeId parent, std::size_t index) {
    const Proof::Attack& attack = attacks_[index];
    if (!board_.is_empty(attack.point)) return false;
    const NodeId node = tree_.add(parent, Move{attacker_, attack.point});
    if (attack.replies.empty() && !attack.otherwise) return true;
    for (const std::uint64_t stones : {kAnyStones, stones_}) {
      const auto written = written_.find({index, stones});
      if (written == written_.end()) continue;
      const std::string name = std::to_string(index_of(written->second));
      tree_.edit_foreign(written->second) = {{std::string(kLabel), {name}}};
      tree_.edit_foreign(node) = {{std::string(kReference), {name}}};
      return stones == kAnyStones;
    }
    bool is_whole = true;
    toggle(attack.point, attacker_);
    for (const auto& [defense, answer] : attack.replies) {
      if (!board_.is_empty(defense)) {
        is_whole = false;
        continue;
      }
      toggle(defense, opponent(attacker_));
      is_whole &= write(tree_.add(node, Move{opponent(attacker_), defense}), answer);
      toggle(defense, opponent(attacker_));
    }
    if (attack.otherwise)
      is_whole &= write(tree_.add(node, Move{opponent(attacker_)}), *attack.otherwise);
    toggle(attack.point, attacker_);
    written_[{index, is_whole ? kAnyStones : stones_}] = node;
    return is_whole;
  }

 private:
  static constexpr std::uint64_t kAnyStones = 0;

  void toggle(Point point, Side side) {
    board_.set(point, board_.is_empty(point) ? stone_of(side) : Cell::Empty);
    stones_ ^= engine::stone_key(engine::Spot(point), side);
  }

  std::span<const Proof::Attack> attacks_;
  Side attacker_;
  Board board_;
  std::uint64_t stones_ = 1;
  Tree& tree_;
  std::map<std::pair<std::size_t, std::uint64_t>, NodeId> written_;
};

class ProofReader {
 public:
  ProofReader(const Study& study, Side attacker) : study_(study), attacker_(attacker) {}

  /// Each call is a stone deeper, so the board bounds the depth.
  Result<std::uint32_t> read(NodeId node) {
    const Tree& tree = study_.tree;
    const std::optional<Move>& move = tree.move(node);
    if (!move || move->side != attacker_ || !move->point)
      return refuse(node, tr("a stone of the winner is due"));
    if (const auto name = value_of(node, kReference)) {
      const auto known = labels_.find(*name);
      if (known == labels_.end() || attacks_[known->second].point != move->point)
        return refuse(node, tr("it refers to no earlier move on that point"));
      return known->second;
    }
    Proof::Attack attack{*move->point};
    for (const NodeId child : tree.children(node)) {
      const std::optional<Move>& reply = tree.move(child);
      if (!reply || reply->side == attacker_)
        return refuse(child, tr("a move of the defender is due"));
      if (tree.first_child(child) == NodeId::None) continue;
      auto answer = read(tree.first_child(child));
      if (!answer) return answer;
      if (reply->point) attack.replies.push_back({*reply->point, *answer});
      if (!reply->point) attack.otherwise = *answer;
    }
    const auto index = static_cast<std::uint32_t>(attacks_.size());
    attacks_.push_back(std::move(attack));
    if (const auto name = value_of(node, kLabel)) labels_[*name] = index;
    return index;
  }

  std::vector<Proof::Attack> attacks() && { return std::move(attacks_); }

 private:
  std::optional<std::string> value_of(NodeId node, std::string_view property) const {
    for (const ForeignProperty& each : study_.tree.foreign(node)) {
      if (each.name == property && !each.values.empty()) return each.values.front();
    }
    return std::nullopt;
  }

  tl::unexpected<Problem> refuse(NodeId node, const std::string& cause) const {
    const std::string moves = written_moves(moves_to(study_.tree, node), study_.header.rules.size);
    return fail(tr("at the end of \"{moves}\", {cause}", "moves"_a = moves, "cause"_a = cause));
  }

  const Study& study_;
  Side attacker_;
  std::vector<Proof::Attack> attacks_;
  std::map<std::string, std::uint32_t> labels_;
};

}  // namespace

Study study_of_proof(const Proof& proof) {
  const Position& position = proof.position();
  Study study{.header = {.rules = position.rules}, .bookmark = NodeId::Root};
  Setup& setup = study.tree.edit_setup(NodeId::Root);
  setup.turn = position.turn;
  for (const Side side : kSides) {
    for (const Point point : position.board.find(stone_of(side)))
      setup.placements.push_back({point, stone_of(side)});
  }
  study.tree.edit_notes(NodeId::Root).comment =
      tr("A proof that the side to move wins. A pass stands for every reply that is not listed. A "
         "line ends "
         "where a five cannot be stopped, or where it goes on as an earlier one.");
  ProofWriter(proof, study.tree).write(NodeId::Root, proof.attacks().size() - 1);
  return study;
}

Result<Proof> proof_in(const Study& study) {
  if (const auto can = solver::can_search_wins(study.header.rules); !can) return fail(can.error());
  const NodeId start = node_at_ply(study.tree, 0).value_or(NodeId::Root);
  const NodeId first = study.tree.first_child(start);
  if (first == NodeId::None) return fail(tr("it has no moves"));
  const Position position = game_at(study, start).position();
  ProofReader reader(study, position.turn);
  return reader.read(first).map(
      [&](std::uint32_t) { return Proof(position, std::move(reader).attacks()); });
}

std::string describe(const solver::Gap& gap, const RuleSet& rules) {
  constexpr std::array kTexts = {msg("The game is over before the proof starts."),
                                 msg("After {moves} the proof has no answer."),
                                 msg("The last move of {moves} is taken or forbidden."),
                                 msg("The defender wins by {moves}.")};
  return explain::filled(kTexts[static_cast<std::size_t>(gap.kind)],
                         "moves"_a = written_moves(gap.moves, rules.size));
}

}  // namespace stonelens::coach
