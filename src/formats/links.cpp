// Positions in the links of websites and in Yixin-Board's command, one on each line.

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/ascii.hpp"
#include "formats/lfz/puzzle.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "formats/moves/spelling.hpp"
#include "formats/named.hpp"
#include "formats/registry.hpp"

namespace stonelens::formats::links {
namespace {

tl::unexpected<Problem> no_position(std::string_view data, const Input& input) {
  return input.fail_at(data, tr("this link holds no position"));
}

/// "h8i9", up to the first character that starts no point.
Result<void> read_points(std::string_view data, RuleClues clues, Input& input) {
  const std::vector<moves::Word> points = moves::take_points(data);
  if (points.empty()) return no_position(data, input);
  if (!data.empty()) warn_of_skipped(input, data);
  for (const moves::Word& point : points) {
    const Size room = point.room();
    clues.extent = {std::max(clues.extent.width, room.width),
                    std::max(clues.extent.height, room.height)};
  }
  const auto rules = input.rules_from(clues);
  if (!rules) return input.fail_at(points.front().text, rules.error().message);
  MoveLine line(rules->size);
  for (const moves::Word& point : points) {
    if (const auto played = moves::play(point, moves::Spelling::Usual, line); !played)
      return input.fail_at(point.text, played.error().message);
  }
  return add_game(input, data, {.rules = *rules}, line);
}

Result<void> read_plain(std::string_view data, Input& input) {
  return read_points(data, {}, input);
}

/// Either alphabet, up to the padding.
std::string from_base64(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-_";
  std::string bytes;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char digit : text) {
    const std::size_t value = kDigits.find(digit);
    if (value == std::string_view::npos) break;
    bits = (bits << 6U) | static_cast<unsigned>(value < 64 ? value : value - 2);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

Result<void> read_packed_record(std::string_view data, Input& input) {
  const std::string record = from_base64(data);
  ReadOptions options = input.options();
  options.progress = nullptr;
  options.encoding = kUtf8;
  const Format& format = kPlayOkFormat.recognizes(record) ? kPlayOkFormat : kMoveListFormat;
  auto reading = format.read(record, options);
  if (!reading) return input.fail_at(data, reading.error().message);
  for (std::string& guess : reading->guesses) input.guess(std::move(guess));
  for (Problem& warning : reading->warnings) input.warn(data, std::move(warning.message));
  for (Study& game : reading->games) {
    input.count_items(game.tree.id_count());
    if (auto added = input.add_game(data, std::move(game)); !added) return added;
  }
  return {};
}

Result<void> read_playok(std::string_view data, Input& input) {
  data = data.substr(0, data.find_first_of("#&"));
  if (data.starts_with('.')) return read_packed_record(data.substr(1), input);
  for (const std::string_view plus : {"+", "%2b", "%20"}) {
    if (lowercase(data.substr(0, plus.size())) == plus)
      return read_points(data.substr(plus.size()), {.rule = Rule::Standard, .size = Size{}}, input);
  }
  return input.fail_at(data, tr("this link only names a game on PlayOK; open it in a browser, and "
                                "copy the game's text"));
}

Result<void> read_lfz(std::string_view data, Input& input) {
  const std::size_t mark = data.find('#');
  if (mark == std::string_view::npos || mark + 1 == data.size()) return no_position(data, input);
  auto study = lfz::study_of_link(data.substr(mark + 1), input);
  if (!study) return input.fail_at(data.substr(mark), study.error().message);
  return input.add_game(data, *std::move(study));
}

using Reader = Result<void> (*)(std::string_view data, Input& input);

/// By what stands before the data.
constexpr auto kReaders = std::to_array<Named<Reader>>({
    {"gomocalc.com/#/", read_plain},
    {"putpos ", read_plain},
    {"?g=gm", read_playok},
    {"lfz084.", read_lfz},
});

struct Link {
  Reader read = nullptr;
  std::string_view before;
  std::string_view data;
  std::string_view behind;
};

/// In a line that has none, everything is before it.
Link link_in(std::string_view line) {
  const std::string lower = lowercase(line.substr(0, kMaxPieceBytes));
  for (const auto& [mark, reader] : kReaders) {
    const std::size_t at = lower.find(mark);
    if (at == std::string::npos) continue;
    std::string_view rest = line.substr(at + mark.size());
    rest.remove_prefix(count_leading(rest, is_space));
    std::string_view data = rest.substr(0, rest.find_first_of(" \t<>\"'`)]"));
    // A sentence may have put a stop behind it.
    data = data.substr(0, data.find_last_not_of(".,;!?") + 1);
    return {reader, line.substr(0, at), data, rest.substr(data.size())};
  }
  return {.before = line};
}

/// Beside moves, a link only says where they come from.
bool is_links(std::string_view start) {
  std::vector<Link> lines;
  for (LineScanner scanner(start); !scanner.done();) lines.push_back(link_in(scanner.take()));
  return std::ranges::any_of(lines, [](const Link& link) { return link.read != nullptr; }) &&
         std::ranges::none_of(lines, [](const Link& link) {
           return starts_with_integers(link.before) || kMoveListFormat.recognizes(link.before);
         });
}

Result<void> read_links(Input& input) {
  for (LineScanner lines(input.text()); !lines.done(); lines.advance()) {
    const Link link = link_in(lines.line());
    if (link.read == nullptr) {
      warn_of_skipped(input, lines.line());
    } else if (auto added = link.read(link.data, input); !added) {
      return added;
    } else if (kMoveListFormat.recognizes(link.behind)) {
      warn_of_skipped(input, trimmed(link.behind));
    }
    if (auto going = input.reach(lines.line()); !going) return going;
  }
  if (!input.has_games()) return no_position(input.text(), input);
  return {};
}

}  // namespace
}  // namespace stonelens::formats::links

namespace stonelens::formats {

const Format kLinkFormat = {.name = "link",
                            .title = msg("Link to a position").english,
                            .extension = ".url",
                            .recognizes = links::is_links,
                            .read = read_as_text<links::read_links>};

}  // namespace stonelens::formats
