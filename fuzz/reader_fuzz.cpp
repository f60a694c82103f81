// Feeds the reader that STONELENS_FUZZ_FORMAT names. Without it, the content picks the reader.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include <fmt/core.h>

#include "formats/formats.hpp"

namespace stonelens::formats {
namespace {

void require(bool holds, std::string_view what, std::string_view evidence = "") {
  if (holds) return;
  fmt::print(stderr, "not true: {}\n{}\n", what, evidence);
  std::abort();
}

auto chosen_reader() {
  const char* name = std::getenv("STONELENS_FUZZ_FORMAT");
  if (name == nullptr || std::string_view(name) == "any") return &formats::read;
  const auto found = std::ranges::find(all_formats(), std::string_view(name), &Format::name);
  require(found != all_formats().end(), "there is such a format", name);
  return (*found)->read;
}

void check_save(Games games) {
  const auto saved = save_format().write(games);
  require(saved && saved->dropped.empty(), "the save holds everything");
  const auto again = read(saved->bytes);
  require(again && again->warnings.empty() && again->guesses.empty(), "the save opens cleanly",
          saved->bytes);
  const auto is_same = [](const Study* game, const Study& copy) {
    return game->header == copy.header && game->tree == copy.tree;
  };
  require(std::ranges::equal(games, again->games, is_same), "the save has the same games",
          saved->bytes);
}

void check_export(const Format& format, const Study& game) {
  const Study* only = &game;
  const auto written = format.write({&only, 1});
  if (!written) return;
  const RuleSet& rules = game.header.rules;
  const auto again =
      read(written->bytes, {.rule = rules.rule, .size = rules.size, .connect = rules.connect});
  require(again && again->format == &format && again->warnings.empty(), "an export opens cleanly",
          written->bytes);
  const Study& copy = again->games.front();
  const auto last_position = [](const Study& study) {
    return game_at(study, study.tree.line_end(NodeId::Root)).position();
  };
  require(!written->dropped.empty() || (last_position(copy) == last_position(game) &&
                                        count_moves(copy.tree) == count_moves(game.tree)),
          "an export that drops nothing has the same game", written->bytes);
}

void check(std::string_view bytes) {
  static const auto kRead = chosen_reader();
  const auto reading = kRead(bytes, {});
  if (!reading) return;
  require(!reading->games.empty(), "a reading has a game");
  const std::vector<const Study*> games = pointers_to(reading->games);
  check_save(games);
  for (const Format* format : all_formats()) {
    if (format->write != nullptr && format != &save_format()) check_export(*format, *games.front());
  }
}

}  // namespace
}  // namespace stonelens::formats

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  stonelens::formats::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
