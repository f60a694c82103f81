#include "study/game_search.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "base/yield.hpp"
#include "rules/openings.hpp"
#include "study/find_position.hpp"

namespace stonelens {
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

/// Finds stones whatever the rule and the side to move.
class PositionFinder {
 public:
  explicit PositionFinder(const Board& board) {
    // A board that is not square may lie the other way round in a game.
    for (const Board& image : {board, kRotateRight(board)}) {
      Position position({.size = image.size()});
      position.board = image;
      targets_.emplace_back(image.size(), PositionHash(position).of_stones());
    }
  }

  std::optional<NodeId> find_in(const Study& study, const std::stop_token& stop) const {
    const NodeId node = find_position(study, [&](NodeId /*node*/, const PositionHash& hash) {
      return should_stop(stop) ||
             std::ranges::count(targets_, std::pair(study.header.rules.size, hash.of_stones())) > 0;
    });
    return node == NodeId::None || stop.stop_requested() ? std::nullopt : std::optional(node);
  }

 private:
  std::vector<std::pair<Size, std::uint64_t>> targets_;
};

std::optional<int> as_year(std::string_view text) {
  return text.size() == 4 && text.front() != '-' ? parse_integer(text) : std::nullopt;
}

/// The first four digits in a row are the year, as in "2019-03-01" and "1.3.2019".
bool is_within(std::string_view date, Years years) {
  for (; !date.empty(); date.remove_prefix(1)) {
    if (const auto year = as_year(date.substr(0, 4)))
      return years.first <= *year && *year <= years.last;
  }
  return false;
}

const Opening* named_opening(const Study& game) {
  const auto third = node_at_ply(game.tree, 3);
  const bool from_empty =
      third && game.header.rules.connect == kFive && game.tree.setup(NodeId::Root).empty();
  return from_empty ? find_opening(moves_to(game.tree, *third), game.header.rules.size) : nullptr;
}

/// All that a player may call it.
std::string opening_names(const Study& game) {
  const std::string_view recorded = game.header.info[InfoField::Opening];
  const Opening* opening = named_opening(game);
  if (opening == nullptr) return std::string(recorded);
  return fmt::format("{} {} {} {} {}", opening->code, opening->name, opening->kanji,
                     Message{opening->name}.text(), recorded);
}

}  // namespace

Result<Years> parse_years(std::string_view text) {
  const std::size_t dash = text.find('-');
  const std::string_view from = trimmed(text.substr(0, dash));
  const std::string_view to =
      dash == std::string_view::npos ? from : trimmed(text.substr(dash + 1));
  const auto first = from.empty() ? 0 : as_year(from);
  const auto last = to.empty() ? Years::kLast : as_year(to);
  if (first && last && first <= last && !(from.empty() && to.empty())) return Years{*first, *last};
  return fail(tr("\"{text}\" is not a year such as 2019, 2015-2019 or 2015-", "text"_a = text));
}

std::string to_string(Years years) {
  if (years.first == years.last) return std::to_string(years.first);
  return (years.first == 0 ? "" : std::to_string(years.first)) + "-" +
         (years.last == Years::kLast ? "" : std::to_string(years.last));
}

bool is_game_record(const Study& study) {
  const GameInfo& info = study.header.info;
  return !info[InfoField::BlackPlayer].empty() || !info[InfoField::WhitePlayer].empty() ||
         !info[InfoField::Result].empty();
}

bool is_library(const Study& study) {
  if (is_game_record(study)) return false;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = study.tree.first_child(node)) {
    if (study.tree.next_sibling(node) != NodeId::None) return true;
  }
  return false;
}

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
  const Opening* opening = named_opening(game);
  return opening == nullptr ? std::string(game.header.info[InfoField::Opening])
                            : fmt::format("{} {}", opening->code, Message{opening->name}.text());
}

std::vector<GameHit> search_games(std::span<const std::shared_ptr<const Study>> games,
                                  const GameFilter& filter, const std::stop_token& stop) {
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
    }) && opening.are_in([&] { return opening_names(game); }) &&
                      (!filter.years || is_within(info[InfoField::Date], *filter.years)) &&
                      (!filter.result || result_of(game) == filter.result);
    if (!fits) continue;
    const auto node = finder ? finder->find_in(game, stop) : std::nullopt;
    if (node || !finder) hits.push_back({games[index], index, node});
  }
  return hits;
}

}  // namespace stonelens
