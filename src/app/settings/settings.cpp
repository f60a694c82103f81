#include "app/settings/settings.hpp"

#include <algorithm>
#include <limits>

#include <nlohmann/json.hpp>

#include "base/translation.hpp"
#include "base/utf8.hpp"

namespace stonelens::app {
namespace {

using nlohmann::json;

constexpr int kVersion = 1;
constexpr std::string_view kBytesPrefix = "bytes:";
constexpr std::size_t kMostRecentFiles = 10;
constexpr int kMostClockSeconds = 36'000;
constexpr int kMostRating = 9'999;

constexpr std::array<std::pair<explain::Heat, std::string_view>, 3> kHeatNames = {
    {{explain::Heat::Attack, "attack"},
     {explain::Heat::Defense, "defense"},
     {explain::Heat::Total, "total"}}};

/// The one list of fields, for reading and for writing.
template <class AnySettings, class Flag, class Number>
void for_each_field(AnySettings& settings, Flag flag, Number number) {
  flag("light_theme", settings.light_theme);
  flag("show_scores", settings.show_scores);
  flag("show_lines", settings.show_lines);
  flag("show_fouls", settings.show_fouls);
  flag("show_threats", settings.show_threats);
  flag("show_numbers", settings.show_numbers);
  flag("ai_waits", settings.ai_waits);
  flag("fouls_lose", settings.fouls_lose);
  flag("window_maximized", settings.window.is_maximized);
  number("window_width", settings.window.size.width, 0, kMostWindowPixels);
  number("window_height", settings.window.size.height, 0, kMostWindowPixels);
  number("zoom", settings.zoom, kMinZoom, kMaxZoom);
  number("steps_per_second", settings.steps_per_second, kMinStepsPerSecond, kMaxStepsPerSecond);
  number("split_board", settings.layout.board, 0, 1);
  number("split_left_column", settings.layout.left_column, 0, 1);
  number("split_decision", settings.layout.decision, 0, 1);
  number("split_scores", settings.layout.scores, 0, 1);
  number("split_candidates", settings.layout.candidates, 0, 1);
  number("split_lab", settings.layout.lab, 0, 1);
  number("engine_lines", settings.engine_lines, 1, kMostEngineLines);
  number("engine_threads", settings.engine_threads, 1, kMostEngineThreads);
  number("engine_seconds", settings.engine_seconds, 1, kMostEngineSeconds);
  number("split_win_lines", settings.layout.win_lines, 0, 1);
  flag("animates", settings.animates);
  number("review_depth", settings.review_depth, ReviewDepth::Quick, ReviewDepth::TenSeconds);
  flag("plays_second", settings.plays_second);
  flag("allows_take_back", settings.allows_take_back);
  number("clock_kind", settings.clock.kind, ClockKind::None, ClockKind::Fischer);
  number("clock_seconds", settings.clock.seconds, 0, kMostClockSeconds);
  number("clock_increment", settings.clock.increment, 0, kMostClockSeconds);
  number("rating", settings.rating.elo, 0, kMostRating);
  number("rated_games", settings.rating.games, 0, std::numeric_limits<int>::max() - 1);
}

void read_lists(json& object, Settings& settings) {
  for (const json& file : object["recent_files"]) {
    if (file.is_string() && settings.recent_files.size() < kMostRecentFiles)
      settings.recent_files.push_back(from_stored(file));
  }
  for (const json& file : object["engines"]) {
    if (file.is_string() && from_stored(file).is_absolute())
      settings.engines.push_back(from_stored(file));
  }
  for (const json& file : object["collections"]) {
    if (file.is_string() && std::ranges::count(settings.collections, from_stored(file)) == 0)
      settings.collections.push_back(from_stored(file));
  }
  for (const auto& [lesson, pages] : object["pages_done"].items()) {
    for (const json& page : pages) {
      if (page.is_number_unsigned())
        settings.pages_done[from_stored(lesson).string()].insert(page.get<std::size_t>());
    }
  }
}

void read_missed_lines(json& object, Settings& settings) {
  for (const auto& [file, lines] : object["missed_lines"].items()) {
    for (const json& line : lines) {
      if (line.is_string())
        settings.missed_lines[from_stored(file).string()].insert(line.get<std::string>());
    }
  }
}

void read_learning(json& object, Settings& settings) {
  for (const json& file : object["own_lessons"]) {
    if (file.is_string() && std::ranges::count(settings.own_lessons, from_stored(file)) == 0)
      settings.own_lessons.push_back(from_stored(file));
  }
  if (object["student_name"].is_string()) object["student_name"].get_to(settings.student_name);
  for (const auto& [file, lesson] : object["lessons_in_files"].items()) {
    if (lesson.is_string()) lesson.get_to(settings.lessons_in_files[from_stored(file).string()]);
  }
  for (const auto& [lesson, pages] : object["page_results"].items()) {
    for (const auto& [page, name] : pages.items()) {
      if (const auto result = page_result_named(name.is_string() ? name.get<std::string>() : ""))
        settings.page_results[from_stored(lesson).string()][page] = *result;
    }
  }
}

/// What is new here or has moved to the front, then the file's items that were not removed here.
json merged_list(const json& file, const json& before, const json& after) {
  const auto has = [](const json& list, const json& item) {
    return std::ranges::count(list, item) > 0;
  };
  json merged = json::array();
  for (const json& item : after) {
    if (!has(before, item) || (item == after.front() && item != before.front()))
      merged.push_back(item);
  }
  for (const json& item : file) {
    if (!has(merged, item) && (has(after, item) || !has(before, item))) merged.push_back(item);
  }
  return merged;
}

PageResult stored_result(const Settings& settings, const std::string& lesson,
                         const std::string& page) {
  const auto pages = settings.page_results.find(lesson);
  if (pages == settings.page_results.end() || !pages->second.contains(page))
    return PageResult::None;
  return pages->second.at(page);
}

void merge(json& file, const json& before, const json& after) {
  if (after.is_object() && file.is_object()) {
    for (const auto& [key, value] : after.items()) {
      const json old = before.contains(key) ? before.at(key) : json();
      if (old != value) merge(file[key], old, value);
    }
    for (const auto& [key, old] : before.items()) {
      if (!after.contains(key)) file.erase(key);
    }
  } else {
    file = after.is_array() && file.is_array() && file != before ? merged_list(file, before, after)
                                                                 : after;
  }
}

}  // namespace

void Settings::remember(const std::filesystem::path& file) {
  std::erase(recent_files, file);
  recent_files.insert(recent_files.begin(), file);
  recent_files.resize(std::min(recent_files.size(), kMostRecentFiles));
}

void Settings::remember(Rule chosen) {
  if (chosen == Rule::Freestyle || chosen == Rule::Standard || chosen == Rule::Renju)
    usual_rule = chosen;
}

std::string to_json(const Settings& settings) {
  json object = {{"version", kVersion},          {"recent_files", json::array()},
                 {"engines", json::array()},     {"collections", json::array()},
                 {"own_lessons", json::array()}, {"pages_done", json::object()}};
  for_each_field(
      settings, [&](const char* key, bool value) { object[key] = value; },
      [&](const char* key, auto value, auto /*low*/, auto /*high*/) { object[key] = value; });
  for (const auto& [heat, name] : kHeatNames) {
    if (heat == settings.heat) object["heat"] = name;
  }
  for (const auto& file : settings.recent_files) object["recent_files"].push_back(to_stored(file));
  for (const auto& file : settings.engines) object["engines"].push_back(to_stored(file));
  for (const auto& file : settings.collections) object["collections"].push_back(to_stored(file));
  object["usual_rule"] = traits(settings.usual_rule).name;
  object["procedure"] = settings.procedure == nullptr ? "" : settings.procedure->name;
  for (const auto& [lesson, pages] : settings.pages_done)
    object["pages_done"][to_stored(lesson)] = pages;
  for (const auto& [file, lines] : settings.missed_lines)
    object["missed_lines"][to_stored(file)] = lines;
  for (const auto& [lesson, pages] : settings.page_results) {
    for (const auto& [page, result] : pages)
      object["page_results"][to_stored(lesson)][page] = to_string(result);
  }
  for (const auto& file : settings.own_lessons) object["own_lessons"].push_back(to_stored(file));
  for (const auto& [file, lesson] : settings.lessons_in_files)
    object["lessons_in_files"][to_stored(file)] = lesson;
  object["student_name"] = settings.student_name;
  object["language"] = settings.language;
  return object.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
}

std::string with_changes(std::string_view text, const Settings& before, const Settings& after) {
  json object = json::parse(text);
  // Another window may have ended a task meanwhile, and the first end stands.
  Settings ours = after;
  const Settings theirs = parse_settings(text).value_or(Settings());
  for (const auto& [lesson, pages] : theirs.page_results) {
    for (const auto& [page, stored] : pages) {
      if (stored_result(before, lesson, page) == stored) continue;
      PageResult& result = ours.page_results[lesson][page];
      result = combined(stored, result);
    }
  }
  merge(object, json::parse(to_json(before)), json::parse(to_json(ours)));
  return object.dump(2) + "\n";
}

Result<Settings> parse_settings(std::string_view text) {
  json object;
  try {
    object = json::parse(text);
  } catch (const json::parse_error& error) {
    const auto line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
    return fail(tr("line {line} is not valid JSON", "line"_a = line));
  } catch (const json::exception&) {
    object = nullptr;
  }
  if (!object.is_object()) return fail(tr("the file is not a JSON object"));
  Settings settings;
  for_each_field(
      settings,
      [&](const char* key, bool& value) {
        if (object[key].is_boolean()) value = object[key].get<bool>();
      },
      [&](const char* key, auto& value, auto low, auto high) {
        if (object[key].is_number() && object[key] >= json(low) && object[key] <= json(high))
          object[key].get_to(value);
      });
  for (const auto& [heat, name] : kHeatNames) {
    if (object["heat"] == name) settings.heat = heat;
  }
  for (const RuleTraits& rule : all_rules()) {
    if (object["usual_rule"] == rule.name) settings.remember(rule.rule);
  }
  if (object["procedure"].is_string())
    settings.procedure = find_procedure(object["procedure"].get<std::string>());
  if (object["language"].is_string()) object["language"].get_to(settings.language);
  read_lists(object, settings);
  read_missed_lines(object, settings);
  read_learning(object, settings);
  return settings;
}

std::string to_stored(const std::filesystem::path& path) {
  if (utf8::is_valid(path.string())) return path.string();
  std::string text(kBytesPrefix);
  for (const char byte : path.string()) utf8::append(text, static_cast<unsigned char>(byte));
  return text;
}

std::filesystem::path from_stored(const std::string& text) {
  if (!text.starts_with(kBytesPrefix)) return text;
  std::string bytes;
  utf8::for_each(
      text.substr(kBytesPrefix.size()),
      [&](char32_t code, std::string_view /*spelling*/) { bytes += static_cast<char>(code); });
  return bytes;
}

}  // namespace stonelens::app
