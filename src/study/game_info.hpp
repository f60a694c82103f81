#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace stonelens {

enum class InfoField : std::uint8_t {
  Name,
  BlackPlayer,
  BlackRank,
  WhitePlayer,
  WhiteRank,
  Event,
  Round,
  Date,
  Venue,
  Result,  ///< In SGF's spelling where that is known: "B+", "W+R", "0".
  Opening,
  RuleName,  ///< A file's own words for the rule, such as "Soosyrv-8", where they say more than
             ///< ours.
  Source,
  Comment,  ///< The only field that keeps line breaks.
  Swaps,    ///< What the players chose in the opening; see `swaps_text`.
};

/// Who played, where and when. Sparse, because a database holds one for every game.
class GameInfo {
 public:
  using Entry = std::pair<InfoField, std::string>;

  std::string_view operator[](InfoField field) const;
  /// An empty text removes the field.
  void set(InfoField field, std::string text);
  /// Each takes the other color, and keeps their rank.
  void exchange_players();
  /// In the order of `InfoField`.
  const std::vector<Entry>& entries() const { return entries_; }

  friend bool operator==(const GameInfo&, const GameInfo&) = default;

 private:
  std::vector<Entry> entries_;
};

}  // namespace stonelens
