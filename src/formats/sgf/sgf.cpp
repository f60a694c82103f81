#include "formats/sgf/sgf.hpp"

#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/yield.hpp"
#include "formats/ascii.hpp"
#include "formats/registry.hpp"
#include "formats/sgf/game_reader.hpp"

namespace stonelens::formats::sgf {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

bool is_sgf(std::string_view start) {
  // Behind a zero byte, a game is a chance match in binary data.
  return find_game(start) < start.find('\0');
}

/// The value of `CA`, which has to be found before the file can be decoded.
std::string_view declared_encoding(std::string_view bytes) {
  const std::size_t game = find_game(bytes);
  if (game == kNone) return {};
  Scanner scanner(bytes.substr(game + 1));
  Token token = scanner.next();
  if (token.kind == TokenKind::Node) token = scanner.next();
  for (; token.kind == TokenKind::Property || token.kind == TokenKind::Stray;
       token = scanner.next()) {
    if (token.kind == TokenKind::Property && token.property().name == "CA")
      return token.values.front();
  }
  return {};
}

Result<Reading> read_collection(const DecodedText& decoded, const ReadOptions& options) {
  Input input(decoded, options);
  std::string_view rest = input.text();
  if (!is_sgf(rest)) {
    rest.remove_prefix(count_leading(rest, is_space));
    return input.fail_at(rest, tr("this is not SGF, which starts with \"(;\" and not {text}",
                                  "text"_a = excerpt(trimmed(rest))));
  }
  bool all_known = true;
  bool any_newer = false;
  while (true) {
    const std::size_t start = find_game(rest);
    if (const std::string_view outside = trimmed(rest.substr(0, start)); !outside.empty()) {
      warn_of_skipped(input, outside);
    }
    if (start == kNone) break;
    Scanner scanner(rest.substr(start));
    auto game = read_game(scanner, input);
    if (!game) return fail(game.error());
    any_newer = any_newer || game->save_version > kSaveVersion;
    all_known = all_known && game->save_version > 0 && !any_newer;
    rest = scanner.rest();
    if (auto added = input.add_game(rest, std::move(game->study)); !added)
      return fail(added.error());
  }
  Reading reading = std::move(input).finish();
  reading.is_own_save = all_known;
  reading.is_newer_save = any_newer;
  return reading;
}

/// MultiGo escapes bytes and not characters, so it puts a backslash in the middle of some.
std::string without_inner_escapes(std::string_view bytes, std::string_view encoding) {
  std::string repaired;
  repaired.reserve(bytes.size());
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    repaired += bytes[at];
    if (!is_lead_byte(bytes[at], encoding) || at + 1 == bytes.size()) continue;
    const std::string_view after = bytes.substr(at + 1);
    at += after.starts_with("\\\\") || after.starts_with("\\]") ? 2 : 1;
    repaired += bytes[at];
  }
  return repaired;
}

/// A misread escape either ends a value early, which leaves stray text, or swallows the next value.
struct Soundness {
  std::size_t faults = 0;
  std::size_t values = 0;

  bool beats(const Soundness& other) const {
    return faults != other.faults ? faults < other.faults : values > other.values;
  }
};

Soundness soundness_of(std::string_view text, const std::stop_token& stop) {
  Soundness soundness;
  Scanner scanner(text);
  for (Token token = scanner.next(); token.kind != TokenKind::End && !should_stop(stop);
       token = scanner.next()) {
    if (token.kind == TokenKind::Stray || token.kind == TokenKind::UnclosedValue ||
        token.values.has_bare_bracket())
      ++soundness.faults;
    for (; !token.values.empty(); token.values.take()) ++soundness.values;
  }
  return soundness;
}

Result<Reading> read(std::string_view bytes, const ReadOptions& options) {
  const auto decoded = decode(bytes, options.encoding, declared_encoding(bytes), options.stop);
  if (!decoded) return fail(decoded.error());
  if (!has_ascii_trail_bytes(decoded->encoding) || bytes.find('\\') == kNone)
    return read_collection(*decoded, options);

  const std::string repaired = without_inner_escapes(bytes, decoded->encoding);
  if (repaired.size() == bytes.size()) return read_collection(*decoded, options);
  auto other = decode(repaired, decoded->encoding, {}, options.stop);
  if (!other) return fail(other.error());
  other->is_guess = decoded->is_guess;
  other->declared_instead = decoded->declared_instead;
  const bool is_better =
      soundness_of(other->text(), options.stop).beats(soundness_of(decoded->text(), options.stop));
  return read_collection(is_better ? *other : *decoded, options);
}

}  // namespace
}  // namespace stonelens::formats::sgf

namespace stonelens::formats {

const Format kSgfFormat = {.name = "sgf",
                           .title = msg("Smart Game Format").english,
                           .extension = ".sgf",
                           .write = sgf::write,
                           .recognizes = sgf::is_sgf,
                           .read = sgf::read};

}  // namespace stonelens::formats
