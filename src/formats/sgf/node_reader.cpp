#include "formats/sgf/node_reader.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/ascii.hpp"
#include "formats/sgf/names.hpp"
#include "formats/sgf/values.hpp"

namespace stonelens::formats::sgf {
namespace {

bool is_setup(std::string_view name) {
  return name == "PL" || meaning_of(name, kSetupNames);
}

class NodeReader {
 public:
  NodeReader(const Root& root, Input& input) : root_(root), input_(input) {}

  Result<void> read(const Property& property) {
    const std::string_view name = property.name;
    if (const auto side = side_named(name)) return read_move(property, *side);
    if (const auto cell = meaning_of(name, kSetupNames)) {
      return for_each_value(property, [&](auto value) { return add_stones(value, *cell); });
    }
    if (const auto kind = meaning_of(name, kMarkNames)) {
      return for_each_value(property, [&](auto value) { return add_marks(value, *kind); });
    }
    if (name == "PL") return for_each_value(property, [&](auto value) { return set_turn(value); });
    if (name == "C") {
      append_texts(node_.notes.comment, property.values, text_kind(TextKind::Lines), "\n");
    } else if (name == kBookmarkName) {
      node_.is_bookmark = true;
    } else if (name == kSameTurnName) {
      node_.keeps_turn = true;
    } else {
      return read_page(property);
    }
    return {};
  }

  NodeContent finish() && {
    for (const auto& [point, cell] : stones_) node_.setup.placements.push_back({point, cell});
    return std::move(node_);
  }

 private:
  TextKind text_kind(TextKind usual) const {
    return root_.save_version > 0 ? TextKind::Exact : usual;
  }

  /// A value that should be a point and holds a `[` has run on into the next property.
  Result<void> check_closed(std::string_view value) const {
    if (value.find('[') == std::string_view::npos) return {};
    return input_.fail_at(value, fmt::format("a \"]\" is missing in {}", excerpt(value)));
  }

  template <class Reader>
  Result<void> for_each_value(const Property& property, Reader read_value) {
    for (Values values = property.values; !values.empty();) {
      const std::string_view value = values.take();
      if (trimmed(value).empty()) continue;
      if (const Result<void> taken = read_value(value); !taken) {
        if (auto closed = check_closed(parts_of(value).first); !closed) return closed;
        input_.warn(
            value, fmt::format("left out a value of {}: {}", property.name, taken.error().message));
      }
      if (auto going = input_.reach(value); !going) return going;
    }
    return {};
  }

  Result<Point> point_on_board(std::string_view value) {
    const auto point = read_point(value);
    const Size size = root_.header.rules.size;
    if (!point) return fail(fmt::format("{} is not a point", excerpt(value)));
    if (!size.contains(*point)) {
      return fail(
          fmt::format("{} is off the {}x{} board", excerpt(value), size.width, size.height));
    }
    if (std::ranges::any_of(value, is_upper)) {
      input_.guess("some points are in capitals; assuming that they stand for small letters");
    }
    return *point;
  }

  /// One point, or a filled rectangle.
  Result<std::vector<Point>> points_of(std::string_view value) {
    const Parts parts = parts_of(value);
    const auto from = point_on_board(parts.first);
    const auto to = parts.second ? point_on_board(*parts.second) : from;
    if (!from || !to) return fail(from ? to.error() : from.error());
    std::vector<Point> points;
    for (int x = std::min(from->x, to->x); x <= std::max(from->x, to->x); ++x) {
      for (int y = std::min(from->y, to->y); y <= std::max(from->y, to->y); ++y)
        points.emplace_back(x, y);
    }
    input_.count_items(points.size());
    return points;
  }

  Result<void> read_move(const Property& property, Side side) {
    Values values = property.values;
    const std::string_view value = values.take();
    node_.move_place = property.where;
    if (!values.empty()) {
      node_.move_fault = "it has more than one point";
    } else if (trimmed(value).empty() || (root_.tt_is_pass && read_point(value) == kPassPoint)) {
      node_.move = {side};
    } else if (const auto point = point_on_board(value)) {
      node_.move = {side, *point};
    } else {
      node_.move_fault = point.error().message;
      return check_closed(value);
    }
    return {};
  }

  Result<void> add_stones(std::string_view value, Cell cell) {
    const auto points = points_of(value);
    if (!points) return fail(points.error());
    bool contradicts = false;
    for (const Point point : *points) {
      const auto entry = stones_.try_emplace(point, cell).first;
      contradicts = std::exchange(entry->second, cell) != cell || contradicts;
    }
    if (contradicts) {
      input_.warn(value,
                  fmt::format("this node sets up {} twice; the later one stands", excerpt(value)));
    }
    return {};
  }

  Result<void> add_marks(std::string_view value, MarkKind kind) {
    Mark mark{.kind = kind};
    if (kind != MarkKind::Label && !mark.has_two_ends()) {
      const auto points = points_of(value);
      if (!points) return fail(points.error());
      for (const Point point : *points) node_.notes.marks.push_back({kind, point});
      return {};
    }
    const auto [first, second] = parts_of(value);
    if (!second) return fail(fmt::format("{} lacks its second part", excerpt(value)));
    const auto at = point_on_board(first);
    const auto to = mark.has_two_ends() ? point_on_board(*second) : Point();
    if (!at || !to) return fail(at ? to.error() : at.error());
    mark.at = *at;
    mark.to = *to;
    if (kind == MarkKind::Label) mark.text = read_text(*second, text_kind(TextKind::Line));
    node_.notes.marks.push_back(std::move(mark));
    input_.count_items(1);
    return {};
  }

  Result<void> set_turn(std::string_view value) {
    // Early versions of SGF numbered the sides.
    const std::string side = lowercase(trimmed(value));
    const bool is_black = side == "b" || side == "1";
    if (!is_black && side != "w" && side != "2") {
      return fail(fmt::format("{} is neither B nor W", excerpt(value)));
    }
    node_.setup.turn = is_black ? Side::Black : Side::White;
    return {};
  }

  Page& page() { return node_.page ? *node_.page : node_.page.emplace(); }

  /// Keeps a property that is not a page's as foreign.
  Result<void> read_page(const Property& property) {
    const std::string_view name = property.name;
    const auto each = [&](Result<void> (NodeReader::*reader)(std::string_view)) {
      return for_each_value(property, [&](auto value) { return (this->*reader)(value); });
    };
    if (name == kShowName) return each(&NodeReader::add_overlay);
    if (name == kLevelName) return each(&NodeReader::set_difficulty);
    if (name == kTaskName) return each(&NodeReader::set_task_kind);
    if (name == kAnswerName) return each(&NodeReader::add_answers);
    if (const auto text = meaning_of(name, kTaskTextNames)) {
      append_texts(page().task.**text, property.values, text_kind(TextKind::Lines), "\n");
    } else if (name == kPageName || name == kPageAiName) {
      append_texts(name == kPageName ? page().title : page().ai, property.values,
                   text_kind(TextKind::Line), ", ");
    } else {
      return keep(property);
    }
    return {};
  }

  Result<void> add_overlay(std::string_view value) {
    const auto overlay = meaning_of(lowercase(trimmed(value)), kOverlayNames);
    if (!overlay) {
      return fail(
          fmt::format("{} is not scores, lines, fouls, threats or numbers", excerpt(value)));
    }
    page().overlays.** overlay = true;
    return {};
  }

  Result<void> set_difficulty(std::string_view value) {
    const int difficulty = parse_integer(trimmed(value)).value_or(0);
    if (difficulty < 1 || difficulty > kHardest)
      return fail(fmt::format("{} is not a number from 1 to {}", excerpt(value), kHardest));
    page().difficulty = difficulty;
    return {};
  }

  Result<void> set_task_kind(std::string_view value) {
    Task& task = page().task;
    if (task.kind != TaskKind::None || !task.unknown_kind.empty())
      return fail(fmt::format("{} is a second task on one page", excerpt(value)));
    std::string name = read_text(value, TextKind::Line);
    if (const auto kind = task_kind_named(lowercase(name))) {
      task.kind = *kind;
    } else {
      task.unknown_kind = std::move(name);
    }
    return {};
  }

  Result<void> add_answers(std::string_view value) {
    const auto points = points_of(value);
    if (!points) return fail(points.error());
    std::vector<Point>& answers = page().task.answers;
    answers.insert(answers.end(), points->begin(), points->end());
    return {};
  }

  Result<void> keep(const Property& property) {
    const auto [entry, is_new] = foreign_index_.try_emplace(property.name, node_.foreign.size());
    if (is_new) node_.foreign.push_back({property.name});
    for (Values values = property.values; !values.empty();) {
      const std::string_view value = values.take();
      node_.foreign[entry->second].values.emplace_back(value);
      input_.count_items(1);
      if (auto going = input_.reach(value); !going) return going;
    }
    return {};
  }

  const Root& root_;
  Input& input_;
  NodeContent node_;
  std::map<Point, Cell> stones_;
  std::map<std::string_view, std::size_t> foreign_index_;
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
