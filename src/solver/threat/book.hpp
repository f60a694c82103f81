#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "base/result.hpp"
#include "rules/symmetry.hpp"
#include "solver/threat/win_store.hpp"

namespace stonelens::solver::threat {

/// The wins that are worth keeping, for any number of threads and questions under one rule set.
/// Equal wins are held once. Once it is full, whatever would add to it returns `WinId::None`.
class Book {
 public:
  /// Of the stones, with the attacker to move.
  enum class Key : std::uint64_t {};
  static Key key_of(std::uint64_t stones, Side attacker) {
    return Key{attacker == Side::Black ? stones : ~stones};
  }

  Book(const RuleSet& rules, std::size_t memory);

  /// It may be read without a lock.
  const WinStore& wins() const { return wins_; }
  bool is_full() const;
  std::size_t positions() const;

  WinId add(Spot move, AttackKind kind, std::span<Answer> answers, WinId otherwise);
  WinId adopt(const WinStore& from, WinId win, Symmetry turn = {});
  /// It must be a win by threats, whose attacks name only earlier ones.
  WinId adopt(const Proof& proof);

  WinId find(Key key) const;
  void remember(Key key, WinId win);
  /// The move to try first: an engine's claim, or what was under way when a search ended.
  std::optional<Spot> plan(Key key) const;
  void set_plan(Key key, std::optional<Spot> move);

  /// False if another thread is at work on the position.
  bool claim(Key key);
  void release(Key key);

  std::string to_text() const;
  /// Into an empty book. What it reads is well formed, but only `verify` can tell that it is true.
  Result<void> read(std::string_view text);

 private:
  using Copies = std::unordered_map<WinId, WinId>;

  WinId add_once(Spot move, AttackKind kind, std::span<Answer> answers, WinId otherwise);
  WinId copy(const WinStore& from, WinId id, Symmetry turn, Copies& copies);
  bool has_room() const { return !memory_.is_full() && wins_.has_reserve(); }
  std::string heading() const;

  RuleSet rules_;
  mutable std::mutex mutex_;
  SharedBudget memory_;
  WinStore wins_;
  std::unordered_map<std::uint64_t, WinId> by_content_;
  std::unordered_map<Key, WinId> by_position_;
  std::unordered_map<Key, Spot> plans_;
  std::unordered_set<Key> claimed_;
};

}  // namespace stonelens::solver::threat
