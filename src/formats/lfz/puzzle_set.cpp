// A set of puzzles in JSON: {"defaultSettings": {...}, "puzzles": [{...}]}

#include <algorithm>
#include <array>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/lfz/puzzle.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "formats/named.hpp"
#include "formats/registry.hpp"

namespace stonelens::formats::lfz {
namespace {

using nlohmann::json;

constexpr auto kPuzzleFields = std::to_array<Named<std::string Puzzle::*>>({
    {"stones", &Puzzle::stones},
    {"blackStones", &Puzzle::black_stones},
    {"whiteStones", &Puzzle::white_stones},
    {"size", &Puzzle::size},
    {"side", &Puzzle::side},
    {"rule", &Puzzle::rule},
    {"mode", &Puzzle::mode},
    {"level", &Puzzle::level},
    {"options", &Puzzle::options},
    {"title", &Puzzle::title},
    {"comment", &Puzzle::comment},
});

/// Without the code fence that a chat program may have put around it, or remarks above it.
std::string_view json_in(std::string_view text) {
  LineScanner lines(text);
  while (lines.line().starts_with("//")) lines.advance();
  text.remove_prefix(lines.line().data() - text.data());
  return text.substr(0, text.find_last_not_of("` \t\r\n") + 1);
}

bool is_set(std::string_view start) {
  const std::string_view text = json_in(start);
  return (text.starts_with('{') || text.starts_with('[')) &&
         (text.find("\"puzzles\":") != std::string_view::npos ||
          text.find("\"defaultSettings\"") != std::string_view::npos);
}

Result<json> parse_json(const Input& input) {
  const std::string_view text = json_in(input.text());
  const auto opens = [](char byte) { return byte == '[' || byte == '{'; };
  if (std::cmp_greater(std::ranges::count_if(text, opens), kMaxJsonBrackets)) {
    return fail(tr("there are more than {limit} lists and objects, which is the limit",
                   "limit"_a = kMaxJsonBrackets));
  }
  try {
    return json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const json::parse_error& error) {
    if (error.byte > text.size())
      return input.fail_at(text.substr(text.size()),
                           tr("the JSON ends early; it may be cut short"));
    const std::string_view where = text.substr(std::max<std::size_t>(error.byte, 1) - 1);
    return input.fail_at(where, tr("the JSON is malformed at or before {text}; look for a comma, "
                                   "a quotation mark or a bracket that is missing or too many",
                                   "text"_a = excerpt(where)));
  } catch (const json::out_of_range&) {
    return fail(tr("the JSON has a number that is too large"));
  }
}

/// The tool writes its numbers as strings too.
std::optional<std::string> text_of(const json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_structured()) return std::nullopt;
  if (value.is_number()) return fmt::format("{}", value.get<double>());  // 15.0 is 15.
  return value.is_null() ? "" : value.dump();
}

Result<Puzzle> overridden(Puzzle puzzle, const json& fields) {
  for (const auto& [name, member] : kPuzzleFields) {
    const auto field = fields.find(std::string(name));
    if (field == fields.end()) continue;
    auto text = text_of(*field);
    if (!text) return fail(tr("{field} is neither a text nor a number", "field"_a = name));
    puzzle.*member = *std::move(text);
  }
  if (const auto labels = fields.find("labels"); labels != fields.end()) {
    puzzle.labels.clear();
    for (const json& label : *labels) puzzle.labels.push_back(text_of(label).value_or(""));
  }
  return puzzle;
}

/// Every puzzle repeats the defaults, so long ones would multiply.
Result<Puzzle> defaults_of(const json& set) {
  const auto settings = set.find("defaultSettings");
  if (settings == set.end()) return Puzzle();
  return overridden({}, *settings).and_then([](Puzzle puzzle) -> Result<Puzzle> {
    std::size_t bytes = 0;
    for (const auto& field : kPuzzleFields) bytes += (puzzle.*field.meaning).size();
    for (const std::string& label : puzzle.labels) bytes += sizeof(Mark) + label.size();
    if (bytes <= kMaxPuzzleDefaultBytes) return puzzle;
    return fail(tr("it is longer than the limit of {limit} characters",
                   "limit"_a = kMaxPuzzleDefaultBytes));
  });
}

Result<void> read_puzzles(Input& input) {
  const auto set = parse_json(input);
  if (!set) return fail(set.error());
  const auto puzzles = set->find("puzzles");
  if (puzzles == set->end() || !puzzles->is_array() ||
      !std::ranges::all_of(*puzzles, [](const json& each) { return each.is_object(); }))
    return fail(tr(
        "this JSON is no set of puzzles, which is an object with a list of objects, \"puzzles\""));
  const auto defaults = defaults_of(*set);
  if (!defaults) return fail("defaultSettings: " + defaults.error().message);
  std::string first_fault = tr("its list is empty");
  for (std::size_t at = 0; at < puzzles->size(); ++at) {
    auto study = overridden(*defaults, (*puzzles)[at]).and_then([&](const Puzzle& puzzle) {
      return study_of(puzzle, input);
    });
    if (!study) {
      const std::string fault = tr("puzzle {number} is left out: {problem}", "number"_a = at + 1,
                                   "problem"_a = study.error().message);
      if (at == 0) first_fault = fault;
      input.warn(fault);
    }
    auto going =
        study ? input.add_game(input.text(), *std::move(study)) : input.reach(input.text());
    if (!going) return going;
  }
  if (input.has_games()) return {};
  return fail(tr("the set has no puzzle that can be read; {problem}", "problem"_a = first_fault));
}

Result<Reading> read_set(std::string_view bytes, const ReadOptions& options) {
  if (bytes.size() > kMaxJsonBytes) {
    return fail(tr("the JSON has more than {limit} MiB, which is the limit",
                   "limit"_a = kMaxJsonBytes >> 20U));
  }
  return read_as_text<read_puzzles>(bytes, options);
}

}  // namespace
}  // namespace stonelens::formats::lfz

namespace stonelens::formats {

const Format kPuzzleSetFormat = {.name = "puzzles",
                                 .title = msg("Puzzle set of lfz084").english,
                                 .extension = ".json",
                                 .recognizes = lfz::is_set,
                                 .read = lfz::read_set};

}  // namespace stonelens::formats
