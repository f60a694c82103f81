#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/pattern_board.hpp"
#include "solver/threat/four_table.hpp"
#include "solver/threat/shared_budget.hpp"
#include "solver/threat/win_store.hpp"

namespace stonelens::solver::threat {

struct Finding {
  WinId win = WinId::None;
  /// Without a win: there is none. With one from `shortest`: there is no shorter.
  bool is_final = true;

  bool is_win() const { return win != WinId::None; }
};

/// Depth-first search for a win by continuous fours, with the attacker to move on the board.
class FourSearch {
 public:
  FourSearch(engine::PatternBoard& board, Side attacker, WinStore& wins, SharedBudget& budget);

  /// Follows only fours that build on the one before.
  Finding quick();
  Finding glance() { return quick(); }  ///< Its former name.
  Finding any();
  Finding shortest();

 private:
  struct Candidate {
    Spot spot;
    int priority = 0;
  };

  /// `limit` is the most moves that the attacker may take, with the five.
  Finding search(int limit, std::optional<Spot> previous);
  Finding search_briefly(std::uint64_t nodes);
  Finding try_fours(int limit, std::optional<Spot> previous);
  Finding try_four(Spot four, int limit);
  bool add_candidates(int limit, std::optional<Spot> previous);
  bool may_end_at_once(Spot four, Spot block) const;

  engine::PatternBoard& board_;
  Side attacker_;
  Side defender_;
  WinStore& wins_;
  SharedBudget& budget_;
  FourTable table_;
  std::vector<Candidate> candidates_;  ///< Those of every node on the path.
  /// The node count that ends a brief search.
  std::optional<std::uint64_t> give_up_at_;
  bool is_quick_ = false;
};

}  // namespace stonelens::solver::threat
