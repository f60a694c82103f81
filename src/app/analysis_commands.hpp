#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "app/state.hpp"

/// Searching for proofs, and walking through them.
namespace stonelens::app {

/// The forced win that was found, or null.
const solver::Proof* proof_of(const State& state);

/// The moves of the walk so far and the rest of the win; the main line if no walk is under way.
std::vector<Move> walked_line(const State& state);
/// The same if the defender answered on this point now. Nothing if it may not.
std::optional<std::vector<Move>> line_if_defended(const State& state, std::optional<Point> defense);

namespace cmd {

struct SetWorkspace {
  Workspace workspace;
  void apply(State& state) const;
};

struct SetSearchOptions {
  SearchOptions options;
  void apply(State& state) const;
};

struct SearchAgain {
  static void apply(State& state);
};

struct StopSearching {
  static void apply(State& state);
};

/// Goes so many moves into the line shown, and on to the attacker's next move if need be, so that
/// the defender is to move. 0 ends the walk.
struct WalkTo {
  std::size_t moves;
  void apply(State& state) const;
};

/// The defender's move in the walk. The proof answers it.
struct TryDefense {
  std::optional<Point> point;
  void apply(State& state) const;
};

struct AddProofToStudy {
  static void apply(State& state);
};

}  // namespace cmd
}  // namespace stonelens::app
