#include "store/packing.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "store/bytes.hpp"

namespace stonelens::store {
namespace {

constexpr std::uint32_t kNoAttack = std::numeric_limits<std::uint32_t>::max();

/// Turns points back to the position's orientation, and notes any that is off its board.
class PointReader : public ByteReader {
 public:
  PointReader(std::string_view bytes, Size size, Symmetry to_key)
      : ByteReader(bytes), size_(size), from_key_(to_key.inverse()) {}

  Point turned_point() {
    const Point packed = point();
    is_on_board_ = is_on_board_ && size_.contains(packed);
    return from_key_(packed, size_);
  }
  bool is_sound() const { return is_on_board_ && !is_cut_short(); }

 private:
  Size size_;
  Symmetry from_key_;
  bool is_on_board_ = true;
};

}  // namespace

Key pack(const PositionKey& key) {
  const RuleSet& rules = key.rules;
  Key bytes;
  for (const int field : {static_cast<int>(rules.rule), rules.size.width, rules.size.height,
                          rules.connect, static_cast<int>(key.turn)})
    put(bytes, static_cast<std::uint8_t>(field));
  put(bytes, static_cast<std::uint16_t>(key.stones.black.size()));
  for (const Side side : kSides) {
    for (const Point point : key.stones[side]) put(bytes, point);
  }
  return bytes;
}

std::optional<Position> unpack_position(std::string_view key) {
  ByteReader reader(key);
  const auto byte = [&] { return reader.number<std::uint8_t>(); };
  const RuleSet rules{static_cast<Rule>(byte()), {byte(), byte()}, byte()};
  if (static_cast<std::size_t>(rules.rule) >= all_rules().size() ||
      !make_rule_set(rules.rule, rules.size, rules.connect))
    return std::nullopt;
  Position position(rules);
  position.turn = byte() == 0 ? Side::Black : Side::White;
  for (int black = reader.number<std::uint16_t>(); reader.left() > 0; --black) {
    const Point point = reader.point();
    if (!position.board.is_empty(point)) return std::nullopt;
    position.board.set(point, black > 0 ? Cell::Black : Cell::White);
  }
  return reader.is_cut_short() ? std::nullopt : std::optional(position);
}

std::string pack(std::span<const engine::Line> lines, const PositionIdentity& identity) {
  std::string bytes;
  for (const engine::Line& line : lines) {
    put(bytes, std::int32_t{line.score});
    put(bytes, std::bit_cast<std::uint64_t>(line.win_rate));
    put(bytes, static_cast<std::uint32_t>(line.moves.size()));
    for (const Point point : line.moves)
      put(bytes, identity.symmetry(point, identity.key.rules.size));
  }
  return bytes;
}

std::optional<std::vector<engine::Line>> unpack_lines(std::string_view bytes,
                                                      const Position& position, Symmetry to_key) {
  PointReader reader(bytes, position.rules.size, to_key);
  std::vector<engine::Line> lines;
  do {
    engine::Line& line = lines.emplace_back();
    line.score = std::clamp(reader.number<std::int32_t>(), -engine::Line::kWin, engine::Line::kWin);
    line.win_rate = std::bit_cast<double>(reader.number<std::uint64_t>());
    for (auto left = reader.number<std::uint32_t>(); left > 0 && reader.is_sound(); --left)
      line.moves.push_back(reader.turned_point());
    const bool is_a_rate = line.win_rate >= 0 && line.win_rate <= 1;
    if (!reader.is_sound() || !is_a_rate || line.moves.empty() ||
        !position.board.is_empty(line.moves.front()))
      return std::nullopt;
  } while (reader.left() > 0);
  return lines;
}

std::string pack(const solver::Proof& proof, const PositionIdentity& identity) {
  const Size size = identity.key.rules.size;
  std::string bytes;
  for (const solver::Proof::Attack& attack : proof.attacks()) {
    put(bytes, identity.symmetry(attack.point, size));
    put(bytes, attack.otherwise.value_or(kNoAttack));
    put(bytes, static_cast<std::uint16_t>(attack.replies.size()));
    for (const auto& [defense, answer] : attack.replies) {
      put(bytes, identity.symmetry(defense, size));
      put(bytes, answer);
    }
  }
  return bytes;
}

std::optional<solver::Proof> unpack_proof(std::string_view bytes, const Position& position,
                                          Symmetry to_key) {
  PointReader reader(bytes, position.rules.size, to_key);
  std::vector<solver::Proof::Attack> attacks;
  std::uint32_t highest = 0;
  do {
    solver::Proof::Attack& attack = attacks.emplace_back();
    attack.point = reader.turned_point();
    if (const auto otherwise = reader.number<std::uint32_t>(); otherwise != kNoAttack)
      attack.otherwise = otherwise;
    highest = std::max(highest, attack.otherwise.value_or(0));
    for (auto left = reader.number<std::uint16_t>(); left > 0 && reader.is_sound(); --left) {
      attack.replies.push_back({reader.turned_point(), reader.number<std::uint32_t>()});
      highest = std::max(highest, attack.replies.back().attack);
    }
  } while (reader.left() > 0 && reader.is_sound());
  if (!reader.is_sound() || highest >= attacks.size()) return std::nullopt;
  return solver::Proof(position, std::move(attacks));
}

}  // namespace stonelens::store
