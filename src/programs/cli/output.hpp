#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>

#include <nlohmann/json.hpp>

#include "rules/game.hpp"
#include "solver/budget.hpp"

/// What the commands' answers are made of.
namespace stonelens::programs {

using Json = nlohmann::ordered_json;

std::string to_text(const Json& answer);
Json to_json(std::span<const Point> points, Size size);
Json to_json(std::span<const Move> line, Size size);
/// Null if it is empty.
Json to_json(std::optional<Point> point, Size size);
Json to_json(std::optional<FoulKind> foul);

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// An array with `convert(item, more...)` for each item.
Json array_of(const auto& items, auto convert, const auto&... more) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(std::invoke(convert, item, more...));
  return array;
}

/// `rule`, `size` and `connect`
Json rule_fields(const RuleSet& rules);
/// Those, `turn`, `status` and `foul`, which every answer about a position has, and then `more`.
Json position_fields(const Game& game, const Json& more = Json::object());
/// `nodes` and `time_ms`
Json effort_fields(solver::Effort effort);
std::string effort_text(solver::Effort effort);

/// The rule, the state and the board, with these signs on some empty points.
std::string board_text(const Game& game, const std::map<Point, char>& signs = {});

}  // namespace stonelens::programs
