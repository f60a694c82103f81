#include "app/files/game_search.hpp"

#include <algorithm>
#include <random>
#include <sstream>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/yield.hpp"
#include "rules/openings.hpp"

namespace stonelens::app {
namespace {

/// Lower case for the Latin, Greek and Cyrillic letters of players' names.
std::string folded(std::string_view text) {
  std::string result;
  utf8::for_each(text, [&](char32_t code, std::string_view /*bytes*/) {
    const auto within = [&](char32_t first, char32_t last) {
      return code >= first && code <= last;
    };
    if (within('A', 'Z') || within(U'À', U'Þ') || within(U'Α', U'Ω') || within(U'А', U'Я')) {
      code += 0x20;
    } else if (within(U'Ѐ', U'Џ')) {
      code += 0x50;
    } else if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ')) {
      code |= 1U;
    } else if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) {
      code += code & 1U;
    }
    utf8::append(result, code);
  });
  return result;
}

class Words {
 public:
  explicit Words(std::string_view text) {
    std::istringstream stream(folded(text));
    for (std::string word; stream >> word;) words_.push_back(word);
  }

  /// `field` is only called if there is a word to find. A word that ends in a digit must end there,
  /// or D1 would find D10.
  template <class Field>
  bool are_in(Field field) const {
    if (words_.empty()) return true;
    const std::string text = folded(field());
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    return std::ranges::all_of(words_, [&](const std::string& word) {
      for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
        if (is_digit(word.front()) || !is_digit(word.back()) || !is_digit(text[at + word.size()]))
          return true;
      }
      return false;
    });
  }

 private:
  std::vector<std::string> words_;
};

/// Compares positions by a 64-bit sum of their stones, which one move updates in one step.
class PositionFinder {
 public:
  explicit PositionFinder(const Board& board) {
    std::mt19937_64 random(1);
    for (auto& key : keys_) key = {random(), random()};
    for (const Symmetry& symmetry : kSymmetries)
      targets_.emplace_back(symmetry(board.size()), hash_of(symmetry(board)));
  }

  std::optional<NodeId> find_in(const Study& study, const std::stop_token& stop) {
    const Tree& tree = study.tree;
    hashes_.resize(std::max(hashes_.size(), tree.id_count()));
    for (NodeId node = NodeId::Root; node != NodeId::None && !should_stop(stop);
         node = tree.next_in_order(node)) {
      std::uint64_t hash = node == NodeId::Root ? 0 : hashes_[index_of(tree.parent(node))];
      if (const auto& move = tree.move(node)) {
        if (move->point) hash ^= key(*move->point, move->side);
      } else if (!tree.setup(node).placements.empty()) {
        hash = hash_of(game_at(study, node).position().board);
      }
      hashes_[index_of(node)] = hash;
      if (std::ranges::count(targets_, std::pair(study.header.rules.size, hash)) > 0) return node;
    }
    return std::nullopt;
  }

 private:
  std::uint64_t key(Point point, Side side) const {
    return keys_[(point.y * kMaxSide) + point.x][side];
  }

  std::uint64_t hash_of(const Board& board) const {
    std::uint64_t hash = 0;
    for (const Side side : kSides) {
      for (const Point point : board.find(stone_of(side))) hash ^= key(point, side);
    }
    return hash;
  }

  std::array<PerSide<std::uint64_t>, std::size_t{kMaxSide} * kMaxSide> keys_;
  std::vector<std::pair<Size, std::uint64_t>> targets_;
  std::vector<std::uint64_t> hashes_;
};

}  // namespace

Status result_of(const Study& game) {
  const std::string text = lowercase(trimmed(game.header.info[InfoField::Result]));
  if (text == "0" || text == "jigo" || text.starts_with("1/2") ||
      text.find("draw") != std::string::npos)
    return Status::Draw;
  if (text.starts_with("b+") || text == "1-0") return Status::BlackWins;
  if (text.starts_with("w+") || text == "0-1") return Status::WhiteWins;
  return game_at(game, game.tree.line_end(NodeId::Root)).outcome().status;
}

std::string opening_of(const Study& game) {
  const auto third = node_at_ply(game.tree, 3);
  const bool from_empty =
      third && game.header.rules.connect == kFive && game.tree.setup(NodeId::Root).empty();
  const Opening* opening =
      from_empty ? find_opening(moves_to(game.tree, *third), game.header.rules.size) : nullptr;
  return opening == nullptr ? std::string(game.header.info[InfoField::Opening])
                            : fmt::format("{} {}", opening->code, opening->name);
}

std::vector<GameHit> search_games(const Snapshot& games, const GameFilter& filter,
                                  const std::stop_token& stop) {
  const Words player(filter.player);
  const Words event(filter.event);
  const Words opening(filter.opening);
  std::optional<PositionFinder> finder;
  if (filter.position) finder.emplace(*filter.position);

  std::vector<GameHit> hits;
  for (std::size_t index = 0; index < games.size() && !should_stop(stop); ++index) {
    const Study& game = *games[index];
    const GameInfo& info = game.header.info;
    const bool fits = player.are_in([&] {
      return fmt::format("{} {}", info[InfoField::BlackPlayer], info[InfoField::WhitePlayer]);
    }) && event.are_in([&] {
      return fmt::format("{} {} {}", info[InfoField::Event], info[InfoField::Name],
                         info[InfoField::Date]);
    }) && opening.are_in([&] {
      return fmt::format("{} {}", opening_of(game), info[InfoField::Opening]);
    }) && (!filter.result || result_of(game) == filter.result);
    if (!fits) continue;
    const auto node = finder ? finder->find_in(game, stop) : std::nullopt;
    if (node || !finder) hits.push_back({index, node});
  }
  return hits;
}

}  // namespace stonelens::app
