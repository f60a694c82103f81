#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "protocol/wire.hpp"

namespace stonelens::protocol {

/// The commands that are followed by lines and `DONE`.
enum class ListKind : std::uint8_t { Board, YxBoard, Swap2, Block, Unblock, Soosyrv, Ignored };

/// The lines of one such command. The first bad one spoils the list.
class StoneList {
 public:
  StoneList(ListKind kind, const RuleSet& rules) : kind_(kind), rules_(rules) {}

  ListKind kind() const { return kind_; }
  void add(std::string_view line);

  Result<std::vector<Point>> points() const;
  Result<Position> position() const;

 private:
  struct Entry {
    std::optional<Point> point;  ///< Empty for a pass.
    Owner owner = Owner::Engine;
  };

  Result<Entry> parse(std::string_view line) const;
  Owner black_owner() const;

  ListKind kind_;
  RuleSet rules_;
  std::vector<Entry> entries_;
  std::optional<Problem> problem_;
};

}  // namespace stonelens::protocol
