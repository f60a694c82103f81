#include "app/settings.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace stonelens::app {
namespace {

using nlohmann::json;

constexpr int kVersion = 1;
constexpr std::size_t kMostRecentFiles = 10;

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
  number("split_proof", settings.layout.proof, 0, 1);
  number("split_engine", settings.layout.engine, 0, 1);
  number("split_review", settings.layout.review, 0, 1);
  number("split_lab", settings.layout.lab, 0, 1);
  number("engine_lines", settings.engine_lines, 1, kMostEngineLines);
  number("engine_threads", settings.engine_threads, 1, kMostEngineThreads);
  number("engine_seconds", settings.engine_seconds, 1, kMostEngineSeconds);
  number("split_win_lines", settings.layout.win_lines, 0, 1);
}

void read_lists(json& object, Settings& settings) {
  for (const json& file : object["recent_files"]) {
    if (file.is_string() && settings.recent_files.size() < kMostRecentFiles)
      settings.recent_files.emplace_back(file.get<std::string>());
  }
  for (const json& file : object["engines"]) {
    if (file.is_string() && std::filesystem::path(file.get<std::string>()).is_absolute())
      settings.engines.emplace_back(file.get<std::string>());
  }
  for (const auto& [lesson, pages] : object["pages_done"].items()) {
    for (const json& page : pages) {
      if (page.is_number_unsigned()) settings.pages_done[lesson].insert(page.get<std::size_t>());
    }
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
  json object = {{"version", kVersion}, {"recent_files", json::array()}};
  for_each_field(
      settings, [&](const char* key, bool value) { object[key] = value; },
      [&](const char* key, auto value, auto /*low*/, auto /*high*/) { object[key] = value; });
  for (const auto& [heat, name] : kHeatNames) {
    if (heat == settings.heat) object["heat"] = name;
  }
  for (const auto& file : settings.recent_files) object["recent_files"].push_back(file.string());
  for (const auto& file : settings.engines) object["engines"].push_back(file.string());
  object["usual_rule"] = traits(settings.usual_rule).name;
  object["pages_done"] = settings.pages_done;
  return object.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
}

Result<Settings> parse_settings(std::string_view text) {
  json object = json::parse(text, nullptr, false);
  if (!object.is_object()) return fail("the file is not a JSON object");
  Settings settings;
  for_each_field(
      settings,
      [&](const char* key, bool& value) {
        if (object[key].is_boolean()) value = object[key].get<bool>();
      },
      [&](const char* key, auto& value, auto low, auto high) {
        if (object[key].is_number() && object[key] >= low && object[key] <= high)
          object[key].get_to(value);
      });
  for (const auto& [heat, name] : kHeatNames) {
    if (object["heat"] == name) settings.heat = heat;
  }
  for (const RuleTraits& rule : all_rules()) {
    if (object["usual_rule"] == rule.name) settings.remember(rule.rule);
  }
  read_lists(object, settings);
  return settings;
}

}  // namespace stonelens::app
