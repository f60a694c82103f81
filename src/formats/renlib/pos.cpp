// A RenLib position: the number of moves, and then a byte for each.

#include <algorithm>
#include <utility>

#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "formats/ascii.hpp"
#include "formats/move_line.hpp"
#include "formats/registry.hpp"
#include "formats/renlib/records.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats {
namespace {

using renlib::kSize;
using renlib::value_of;

bool is_pass(char byte) {
  return value_of(byte) >= kSize.area();
}

bool has_its_length(std::string_view bytes) {
  return !bytes.empty() && value_of(bytes[0]) == std::ssize(bytes) - 1;
}

/// A text can have the right length by chance, but then it repeats itself or is readable.
bool is_pos(std::string_view start) {
  if (!has_its_length(start)) return false;
  const std::string_view moves = start.substr(1);
  const auto is_control = [](char byte) {
    return (value_of(byte) < ' ' && !is_space(byte)) || byte == '\x7F';
  };
  return std::ranges::all_of(
             moves,
             [&](char move) { return is_pass(move) || std::ranges::count(moves, move) == 1; }) &&
         (std::ranges::any_of(start, is_control) || !utf8::is_valid(start));
}

Result<Reading> read_pos(std::string_view bytes, const ReadOptions& options) {
  Input input(bytes, options);
  if (bytes.empty()) return input.fail_at(bytes, tr("there is nothing to read; it is empty"));
  if (!has_its_length(bytes)) {
    return input.fail_at(
        bytes,
        trn("this is not a whole RenLib position, since it announces {n} move and has {found}",
            "this is not a whole RenLib position, since it announces {n} moves and has {found}",
            value_of(bytes[0]), "found"_a = bytes.size() - 1));
  }
  const auto rules = input.rules_from({.size = kSize});
  if (!rules) return fail(rules.error());
  MoveLine moves(rules->size);
  for (std::string_view rest = bytes.substr(1); !rest.empty(); rest.remove_prefix(1)) {
    const Point point(value_of(rest[0]) % kSize.width, value_of(rest[0]) / kSize.width);
    if (is_pass(rest[0])) {
      moves.pass();
    } else if (const auto played = moves.play(point.x, point.y, to_string(point, kSize)); !played) {
      warn_of_cut(input, rest, played.error());
      break;
    }
  }
  if (auto added = add_game(input, bytes, {.rules = *rules}, moves); !added)
    return fail(added.error());
  return std::move(input).finish();
}

}  // namespace

const Format kPosFormat = {.name = "pos",
                           .title = msg("RenLib position").english,
                           .extension = ".pos",
                           .is_text = false,
                           .recognizes = is_pos,
                           .read = read_pos};

}  // namespace stonelens::formats
