#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/report.hpp"
#include "solver/forced_win.hpp"
#include "solver/perfect.hpp"

/// What can be known of a position.
namespace stonelens::store {

/// An engine's estimate. Its lines are scored, and there is at least one.
struct Evaluation {
  std::string engine;
  engine::Report report;
  /// The searches of later positions that an expansion has backed up into the lines.
  std::int64_t positions_below = 0;
  std::uint64_t nodes_below = 0;

  std::uint64_t all_nodes() const { return report.nodes + nodes_below; }
  bool claims_an_end() const { return report.lines.front().plies_to_end().has_value(); }
};

/// Empty if the report has no scores.
std::optional<Evaluation> evaluation_of(std::string engine, const engine::Report& report);

/// One that sees the end comes first, and then the deeper. An expansion has no one depth, so it is
/// compared by nodes.
bool outranks(const Evaluation& one, const Evaluation& other);

struct Win {
  solver::Proof proof;
  solver::WinKind kind = solver::WinKind::Any;
  bool is_shortest = false;
};

/// A record of a Yixin or Rapfi database. Nothing here has checked it.
struct Claim {
  enum class Bound : std::uint8_t { None, Upper, Lower, Exact };
  static constexpr std::int8_t kNoVerdict = -1;

  /// 'w', 'l' or 'd' for the side that just moved, or another mark.
  std::int8_t label = kNoVerdict;
  /// For the side to move.
  std::int16_t value = 0;
  int depth = 0;
  Bound bound = Bound::None;
  /// In UTF-8, with the board's labels before the comment.
  std::string text;

  /// Both are for the side that just moved, and the plies count its move.
  std::optional<solver::Worth> verdict() const;
  std::optional<double> rate() const;
  std::string comment() const;

  friend bool operator==(const Claim&, const Claim&) = default;
};

/// What a database would say of a position with this best line.
Claim claim_of(const engine::Line& line, int depth);

}  // namespace stonelens::store
