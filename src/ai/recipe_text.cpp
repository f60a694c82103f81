#include <numeric>
#include <set>

#include "ai/built_in.hpp"
#include "ai/recipe.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"

namespace stonelens::ai {
namespace {

constexpr std::string_view kSignature = "stonelens-ai";
constexpr int kVersion = 1;

struct Word {
  std::string_view text;
  TextPlace place;
};

/// A line that is not blank: a key and its values.
struct Entry {
  std::string key;
  TextPlace place;
  std::vector<Word> values;

  TextPlace value_place() const { return values.empty() ? place : values.front().place; }
  /// From the first value to the last, with what stands between them.
  std::string_view rest() const {
    if (values.empty()) return {};
    return {values.front().text.begin(), values.back().text.end()};
  }
};

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// A comma before a digit stays in its word, so that "1,000" is not taken for two numbers.
bool separates(char32_t code, std::string_view after) {
  constexpr std::u32string_view kSeparators = U" \t=:;\"\u00A0\uFEFF";
  if (code == ',') return after.empty() || !is_digit(after.front());
  return kSeparators.find(code) != std::u32string_view::npos;
}

std::vector<Word> words_of(std::string_view line, int number) {
  std::vector<Word> words;
  bool in_word = false;
  for (int column = 1; !line.empty() && line.front() != '#'; ++column) {
    const utf8::Character character = utf8::first(line);
    const bool is_letter = !separates(character.code, line.substr(character.length));
    if (is_letter && !in_word) words.push_back({line.substr(0, 0), {number, column}});
    line.remove_prefix(character.length);
    if (is_letter) words.back().text = {words.back().text.begin(), line.begin()};
    in_word = is_letter;
  }
  return words;
}

std::vector<Entry> entries_of(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::vector<Entry> entries;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    const std::vector<Word> words = words_of(line, number);
    if (words.empty()) continue;
    std::string key = lowercase(words.front().text);
    std::ranges::replace(key, '_', '-');
    entries.push_back({key, words.front().place, {words.begin() + 1, words.end()}});
  }
  return entries;
}

Result<void> check_signature(const std::vector<Entry>& entries) {
  const Entry first = entries.empty() ? Entry{} : entries.front();
  const int version = parse_integer(first.rest()).value_or(0);
  if (first.key != kSignature || version < 1) {
    return fail(tr("a custom AI starts with the line \"{line}\"",
                   "line"_a = fmt::format("{} {}", kSignature, kVersion)),
                first.place);
  }
  if (version == kVersion) return {};
  return fail(
      tr("this AI is of version {version}, which needs a later release", "version"_a = version),
      first.value_place());
}

Result<int> read_number(const Entry& entry, const Word& word) {
  const std::string_view digits = word.text.substr(word.text.starts_with('-') ? 1 : 0);
  // A leading zero is the second half of a number such as "1 000".
  if (digits.empty() || !std::ranges::all_of(digits, is_digit) ||
      (digits.size() > 1 && digits.front() == '0')) {
    return fail(tr("{key}: \"{text}\" is not a whole number written like 5000", "key"_a = entry.key,
                   "text"_a = word.text),
                word.place);
  }
  if (const auto number = parse_integer(word.text)) return *number;
  return fail(tr("{key}: {text} is not between 0 and {most}", "key"_a = entry.key,
                 "text"_a = word.text, "most"_a = kMaxWeight),
              word.place);
}

Result<void> read_weight(const Entry& entry, Weight& weight) {
  if (entry.values.size() != (weight.defense ? 2U : 1U)) {
    return fail(weight.defense
                    ? tr("{key}: give two numbers, attack and defense, with a space between",
                         "key"_a = entry.key)
                    : tr("{key}: give one number", "key"_a = entry.key),
                entry.value_place());
  }
  for (std::size_t i = 0; i < entry.values.size(); ++i) {
    const auto number = read_number(entry, entry.values[i]);
    if (!number) return fail(number.error());
    (i == 0 ? weight.value : *weight.defense) = *number;
    if (const auto sound = check(weight); !sound)
      return fail(sound.error().message, entry.values[i].place);
  }
  return {};
}

Result<void> read_parameter(const Entry& entry, Parameter& parameter) {
  const auto read = parse_parameter(*parameter.kind, entry.rest());
  if (!read) return fail(read.error().message, entry.value_place());
  parameter = *read;
  return {};
}

Result<bool> read_switch(const Entry& entry) {
  const std::string word = lowercase(entry.rest());
  if (word == "on" || word == "yes" || word == "true") return true;
  if (word == "off" || word == "no" || word == "false") return false;
  return fail(tr("{key}: write on or off", "key"_a = entry.key), entry.value_place());
}

Result<std::vector<int>> read_numbers(const Entry& entry) {
  std::vector<int> numbers;
  for (const Word& word : entry.values) {
    const auto number = read_number(entry, word);
    if (!number) return fail(number.error());
    numbers.push_back(*number);
  }
  return numbers;
}

Result<void> read_curve(const std::vector<int>& numbers, Matchboxes& boxes) {
  constexpr std::int64_t kMostGames = 1'000'000'000;
  if (numbers.size() % 3 != 0 || std::ranges::any_of(numbers, [](int n) { return n < 0; }) ||
      std::reduce(numbers.begin(), numbers.end(), std::int64_t{0}) > kMostGames)
    return fail(tr("give the games won, drawn and lost in each stretch, of {most} at most",
                   "most"_a = kMostGames));
  for (std::size_t i = 0; i < numbers.size(); i += 3) {
    if (const Results stretch{numbers[i], numbers[i + 1], numbers[i + 2]}; stretch.games() > 0)
      boxes.record(stretch);
  }
  return {};
}

/// A box, or the learning curve.
Result<void> read_learning(const Entry& entry, Matchboxes& boxes) {
  const auto numbers = read_numbers(entry);
  if (!numbers) return fail(numbers.error());
  Result<void> read = fail(tr("give the beads of each of the nine cells"));
  if (entry.key == "results") {
    read = read_curve(*numbers, boxes);
  } else if (Matchboxes::Counts counts{}; numbers->size() == counts.size()) {
    std::ranges::copy(*numbers, counts.begin());
    read = boxes.fill(entry.key, counts);
  }
  return read ? read : fail(fmt::format("{}: {}", entry.key, read.error().message), entry.place);
}

std::string learning_text(const Matchboxes& boxes) {
  std::string text = "# The games won, drawn and lost, stretch by stretch.\nresults =";
  for (const Results& each : boxes.curve())
    text += fmt::format("  {} {} {}", each.won, each.drawn, each.lost);
  text += "\n\n# The beads of cells 1 to 9 in each box that has changed.\n";
  for (const auto& [lid, counts] : boxes.changed())
    text += fmt::format("{} = {}\n", lid, fmt::join(counts, " "));
  return text;
}

class RecipeReader {
 public:
  explicit RecipeReader(Recipe usual) : recipe_(std::move(usual)) {}

  Result<void> read(const Entry& entry) {
    if (!seen_.insert(entry.key).second)
      return fail(tr("{key}: it is given twice", "key"_a = entry.key), entry.place);
    if (entry.key == kSignature || entry.key == "base") return {};
    if (entry.key == "name") {
      recipe_.name = entry.rest();
      const auto sound = check_name(recipe_.name);
      return sound ? sound : fail(sound.error().message, entry.value_place());
    }
    if (recipe_.base == kMenace.name) return read_learning(entry, recipe_.boxes);
    std::vector<std::string> keys = {"name"};
    for (Weight& weight : recipe_.weights) {
      if (weight.key == entry.key) return read_weight(entry, weight);
      keys.push_back(weight.key);
    }
    for (Parameter& parameter : recipe_.parameters) {
      if (parameter.kind->key == entry.key) return read_parameter(entry, parameter);
      keys.emplace_back(parameter.kind->key);
    }
    for (const RungSwitch& each : recipe_.rungs) {
      if (key_of(each.rung) == entry.key)
        return read_switch(entry).map([&](bool on) { listed_rungs_.push_back({each.rung, on}); });
      keys.emplace_back(key_of(each.rung));
    }
    return fail(tr("{ai} has no \"{key}\"; use {keys}", "ai"_a = recipe_.base, "key"_a = entry.key,
                   "keys"_a = listed_or(keys)),
                entry.place);
  }

  /// The rungs that are listed share out their own places; the others stay where they are.
  Recipe finish() {
    auto next = listed_rungs_.begin();
    for (RungSwitch& place : recipe_.rungs) {
      if (std::ranges::count(listed_rungs_, place.rung, &RungSwitch::rung) > 0) place = *next++;
    }
    return std::move(recipe_);
  }

 private:
  Recipe recipe_;
  std::set<std::string> seen_;
  std::vector<RungSwitch> listed_rungs_;
};

}  // namespace

std::string to_text(const Recipe& recipe) {
  std::string text =
      fmt::format("{} {}\nname = {}\nbase = {}\n", kSignature, kVersion, recipe.name, recipe.base);
  if (recipe.base == kMenace.name) return text + "\n" + learning_text(recipe.boxes);
  for (const Parameter& parameter : recipe.parameters)
    text += fmt::format("{} = {}\n", parameter.kind->key, to_text(parameter));
  if (!recipe.weights.empty()) text += "\n# Attack, then defense.\n";
  if (!recipe.rungs.empty()) text += "\n# Tried in order.\n";
  for (const Weight& weight : recipe.weights) {
    text += fmt::format("{} = {}{}\n", weight.key, weight.value,
                        weight.defense ? fmt::format(" {}", *weight.defense) : "");
  }
  for (const RungSwitch& each : recipe.rungs)
    text += fmt::format("{} = {}\n", key_of(each.rung), each.on ? "on" : "off");
  return text;
}

Result<Recipe> parse_recipe(std::string_view text) {
  const std::vector<Entry> entries = entries_of(text);
  if (const auto ours = check_signature(entries); !ours) return fail(ours.error());
  const auto base = std::ranges::find(entries, "base", &Entry::key);
  if (base == entries.end())
    return fail(tr("base: it is missing; add a line such as \"base = scorer\""),
                entries.front().place);
  auto usual = default_recipe(lowercase(base->rest()));
  if (!usual) return fail(usual.error().message, base->value_place());

  RecipeReader reader(*std::move(usual));
  for (const Entry& entry : entries) {
    if (const auto read = reader.read(entry); !read) return fail(read.error());
  }
  Recipe recipe = reader.finish();
  if (const auto sound = check(recipe); !sound)
    return fail(sound.error().message, entries.back().place);
  return recipe;
}

bool looks_like_recipe(std::string_view text) {
  constexpr std::size_t kMostBytes = 4'096;
  const std::vector<Entry> entries = entries_of(text.substr(0, kMostBytes));
  return !entries.empty() && entries.front().key == kSignature;
}

}  // namespace stonelens::ai
