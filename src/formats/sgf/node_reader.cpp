#include "formats/sgf/node_reader.hpp"

#include <map>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/ascii.hpp"
#include "formats/sgf/names.hpp"
#include "formats/sgf/page_reader.hpp"
#include "formats/sgf/values.hpp"

namespace stonelens::formats::sgf {
namespace {

bool is_setup(std::string_view name) {
  return name == "PL" || meaning_of(name, kSetupNames);
}

/// SGF has no digits in names, and some programs refuse a file with one.
std::string name_to_keep(std::string_view name) {
  if (name == kOffersName || name == kOffersNameInLetters) return std::string(kOffersName);
  std::string letters;
  for (const char byte : name)
    letters +=
        is_digit(byte) ? std::string{'X', static_cast<char>('A' + byte - '0')} : std::string{byte};
  return letters;
}

class NodeReader {
 public:
  NodeReader(const Root& root, Input& input) : root_(root), input_(input), values_(root, input) {}

  Result<void> read(const Property& property) {
    const std::string_view name = property.name;
    if (const auto side = side_named(name)) return read_move(property, *side);
    if (const auto cell = meaning_of(name, kSetupNames)) {
      return values_.for_each_value(property, [&](auto value) { return add_stones(value, *cell); });
    }
    if (const auto kind = meaning_of(name, kMarkNames)) {
      return values_.for_each_value(property, [&](auto value) { return add_marks(value, *kind); });
    }
    if (name == "PL")
      return values_.for_each_value(property, [&](auto value) { return set_turn(value); });
    if (name == "C") {
      append_texts(node_.notes.comment, property.values, values_.text_kind(TextKind::Lines), "\n");
    } else if (name == kBookmarkName) {
      node_.is_bookmark = true;
    } else if (name == kSameTurnName) {
      node_.keeps_turn = true;
    } else {
      return page_.read(property).and_then(
          [&](bool is_taken) { return is_taken ? Result<void>() : keep(property); });
    }
    return {};
  }

  NodeContent finish() && {
    for (const auto& [point, cell] : stones_) node_.setup.placements.push_back({point, cell});
    node_.page = std::move(page_).finish();
    return std::move(node_);
  }

 private:
  Result<void> read_move(const Property& property, Side side) {
    Values values = property.values;
    const std::string_view value = values.take();
    node_.move_place = property.where;
    if (!values.empty()) {
      node_.move_fault = tr("it has more than one point");
    } else if (trimmed(value).empty() || (root_.tt_is_pass && read_point(value) == kPassPoint)) {
      node_.move = {side};
    } else if (const auto point = values_.point_on_board(value)) {
      node_.move = {side, *point};
    } else {
      node_.move_fault = point.error().message;
      return values_.check_closed(value);
    }
    return {};
  }

  Result<void> add_stones(std::string_view value, Cell cell) {
    const auto points = values_.points_of(value);
    if (!points) return fail(points.error());
    bool contradicts = false;
    for (const Point point : *points) {
      const auto entry = stones_.try_emplace(point, cell).first;
      contradicts = std::exchange(entry->second, cell) != cell || contradicts;
    }
    if (contradicts) {
      input_.warn(value, tr("this node sets up {points} twice; the later one stands",
                            "points"_a = excerpt(value)));
    }
    return {};
  }

  Result<void> add_marks(std::string_view value, MarkKind kind) {
    Mark mark{.kind = kind};
    if (kind != MarkKind::Label && !mark.has_two_ends()) {
      const auto points = values_.points_of(value);
      if (!points) return fail(points.error());
      for (const Point point : *points) node_.notes.marks.push_back({kind, point});
      return {};
    }
    const auto [first, second] = parts_of(value);
    if (!second) return fail(tr("{text} lacks its second part", "text"_a = excerpt(value)));
    const auto at = values_.point_on_board(first);
    const auto to = mark.has_two_ends() ? values_.point_on_board(*second) : Point();
    if (!at || !to) return fail(at ? to.error() : at.error());
    mark.at = *at;
    mark.to = *to;
    if (kind == MarkKind::Label) mark.text = read_text(*second, values_.text_kind(TextKind::Line));
    node_.notes.marks.push_back(std::move(mark));
    input_.count_items(1);
    return {};
  }

  Result<void> set_turn(std::string_view value) {
    // Early versions of SGF numbered the sides.
    const std::string side = lowercase(trimmed(value));
    const bool is_black = side == "b" || side == "1";
    if (!is_black && side != "w" && side != "2") {
      return fail(tr("{text} is neither B nor W", "text"_a = excerpt(value)));
    }
    node_.setup.turn = is_black ? Side::Black : Side::White;
    return {};
  }

  Result<void> keep(const Property& property) {
    const auto [entry, is_new] =
        foreign_index_.try_emplace(name_to_keep(property.name), node_.foreign.size());
    if (is_new) node_.foreign.push_back({entry->first});
    for (Values values = property.values; !values.empty();) {
      const std::string_view value = values.take();
      node_.foreign[entry->second].values.push_back(values.has_bare_bracket()
                                                        ? escaped(read_text(value, TextKind::Exact))
                                                        : std::string(value));
      input_.count_items(1);
      if (auto going = input_.reach(value); !going) return going;
    }
    return {};
  }

  const Root& root_;
  Input& input_;
  ValueReader values_;
  PageReader page_{values_};
  NodeContent node_;
  std::map<Point, Cell> stones_;
  std::map<std::string, std::size_t> foreign_index_;
};

}  // namespace

std::size_t count_in_one_node(std::span<const Property> properties, bool is_root) {
  bool has_move = false;
  bool has_setup = false;
  std::size_t count = 0;
  for (const Property& property : properties) {
    if (side_named(property.name)) {
      if (is_root || has_move || has_setup) break;
      has_move = true;
    } else if (is_setup(property.name)) {
      if (has_move) break;
      has_setup = true;
    }
    ++count;
  }
  return count;
}

Result<NodeContent> read_node(std::span<const Property> properties, const Root& root,
                              Input& input) {
  NodeReader reader(root, input);
  for (const Property& property : properties) {
    if (const auto taken = reader.read(property); !taken) return fail(taken.error());
  }
  return std::move(reader).finish();
}

}  // namespace stonelens::formats::sgf
