#pragma once

#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/sgf/root_reader.hpp"
#include "formats/sgf/values.hpp"

namespace stonelens::formats::sgf {

/// Reads values as the root of their game has them meant.
class ValueReader {
 public:
  ValueReader(const Root& root, Input& input) : root_(root), input_(input) {}

  TextKind text_kind(TextKind usual) const {
    return root_.save_version > 0 ? TextKind::Exact : usual;
  }

  /// Skips blank values, and warns of those that `read_value` refuses.
  template <class Reader>
  Result<void> for_each_value(const Property& property, Reader read_value) {
    for (Values values = property.values; !values.empty();) {
      const std::string_view value = values.take();
      if (trimmed(value).empty()) continue;
      if (const Result<void> taken = read_value(value); !taken) {
        if (auto closed = check_closed(parts_of(value).first); !closed) return closed;
        input_.warn(value, tr("left out a value of {property}: {problem}",
                              "property"_a = property.name, "problem"_a = taken.error().message));
      }
      if (auto going = input_.reach(value); !going) return going;
    }
    return {};
  }

  Result<Point> point_on_board(std::string_view value);
  /// One point, or a filled rectangle.
  Result<std::vector<Point>> points_of(std::string_view value);
  /// A value that should be a point and holds a `[` has run on into the next property.
  Result<void> check_closed(std::string_view value) const;

 private:
  const Root& root_;
  Input& input_;
};

}  // namespace stonelens::formats::sgf
