#include "formats/sgf/root_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/yield.hpp"
#include "formats/rule_names.hpp"
#include "formats/sgf/names.hpp"
#include "formats/sgf/spelled_fields.hpp"
#include "formats/sgf/values.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::sgf {
namespace {

struct Setting {
  std::string text;
  std::string_view where;
};

void extend(Size& extent, const Property& property) {
  const bool is_move = side_named(property.name).has_value();
  const auto mark = meaning_of(property.name, kMarkNames);
  if (!is_move && !mark && !meaning_of(property.name, kSetupNames)) return;
  for (Values values = property.values; !values.empty();) {
    const Parts parts = parts_of(values.take());
    const std::string_view second = mark == MarkKind::Label ? "" : parts.second.value_or("");
    for (const auto point : {read_point(parts.first), read_point(second)}) {
      if (!point || (is_move && point == kPassPoint)) continue;
      extent = {std::max(extent.width, point->x + 1), std::max(extent.height, point->y + 1)};
    }
  }
}

/// For a game whose first node has no size: the room that its points take, and a misplaced size.
struct SizeSearch {
  Size extent = {0, 0};
  std::optional<Setting> size;
};

SizeSearch search_for_size(Scanner game, const std::stop_token& stop) {
  SizeSearch search;
  std::size_t depth = 0;
  for (Token token = game.next(); token.kind != TokenKind::End && !should_stop(stop);
       token = game.next()) {
    if (token.kind == TokenKind::Open) ++depth;
    if (token.kind == TokenKind::Close && --depth == 0) break;
    if (token.kind != TokenKind::Property) continue;
    const Property property = token.property();
    extend(search.extent, property);
    if (property.name != "SZ" || search.size) continue;
    const std::string text = read_text(property.values.front(), TextKind::Line);
    if (!text.empty()) search.size = {text, property.where};
  }
  return search;
}

Result<Size> read_size(const Setting& setting, const Input& input) {
  std::string text = setting.text;
  std::ranges::replace(text, ':', 'x');
  if (const auto size = parse_size(text)) return *size;
  return input.fail_at(setting.where, tr("{text} is not a board size; write SZ[15] or SZ[20:15]",
                                         "text"_a = excerpt(setting.text)));
}

class RootReader {
 public:
  RootReader(std::vector<Property>& properties, Input& input)
      : properties_(properties), input_(input) {}

  Result<Root> read(Scanner game) {
    root_.save_version = take_number<int>(kVersionName).value_or(0);
    // These describe the file and not the game, and a writer states its own.
    for (const std::string_view name : {"FF", "CA", "AP"}) remove(name);
    if (const auto kind = take("GM"); kind && kind->text != "4") {
      input_.guess(
          kind->text == "1"
              ? tr("the file is marked as a game of Go; assuming that it is gomoku or renju")
              : tr("the file is marked as another game, of type {type}; assuming that it is gomoku "
                   "or renju",
                   "type"_a = excerpt(kind->text)));
    }
    read_info();
    read_players();
    read_recipes();
    if (const auto chosen = read_rules(game); !chosen) return fail(chosen.error());
    return std::move(root_);
  }

 private:
  bool is_ours() const { return root_.save_version > 0; }

  void remove(std::string_view name) {
    std::erase_if(properties_, [&](const Property& property) { return property.name == name; });
  }

  /// The first value that is not empty, of a property that can have only one.
  std::optional<Setting> take(std::string_view name) {
    std::optional<Setting> first;
    for (const Property& property : properties_) {
      if (property.name != name) continue;
      for (Values values = property.values; !values.empty();) {
        std::string text = read_text(values.take(), TextKind::Line);
        if (text.empty()) continue;
        if (!first) {
          first = {std::move(text), property.where};
        } else if (text != first->text) {
          input_.warn(property.where, tr("{property} is given twice; ignored {text}",
                                         "property"_a = name, "text"_a = excerpt(text)));
        }
      }
    }
    remove(name);
    return first;
  }

  template <class Integer>
  std::optional<Integer> take_number(std::string_view name) {
    const auto setting = take(name);
    if (!setting) return std::nullopt;
    const auto number = parse_integer<Integer>(setting->text);
    if (!number)
      input_.warn(setting->where,
                  tr("ignored {property}, since {text} is not a whole number in range",
                     "property"_a = name, "text"_a = excerpt(setting->text)));
    return number;
  }

  std::string take_text(std::string_view name, bool has_lines = false) {
    const TextKind usual = has_lines ? TextKind::Lines : TextKind::Line;
    std::string text;
    for (const Property& property : properties_) {
      if (property.name != name) continue;
      append_texts(text, property.values, is_ours() ? TextKind::Exact : usual,
                   has_lines ? "\n" : ", ");
    }
    remove(name);
    return text;
  }

  void read_info() {
    for (const auto& [name, field] : kInfoNames) {
      root_.header.info.set(field, take_text(name, field == InfoField::Comment));
    }
    for (const auto& [name, field] : kTypedNames) {
      // Another program may have changed the field since.
      std::string typed = take_text(name);
      if (in_sgf_spelling(field, typed) == root_.header.info[field])
        root_.header.info.set(field, std::move(typed));
    }
  }

  void read_players() {
    Header& header = root_.header;
    header.ai = take_text(kAiName);
    for (const Side side : kSides) header.players[side] = take_text(kPlayerNames[side]);
    header.seed = take_number<std::uint64_t>(kSeedName).value_or(header.seed);
    if (const auto starter = take(kStarterName)) {
      const std::string symbol = lowercase(starter->text);
      if (symbol != "x" && symbol != "o")
        input_.warn(starter->where,
                    tr("ignored {property}, since {text} is not X or O",
                       "property"_a = kStarterName, "text"_a = excerpt(starter->text)));
      header.starter = symbol == "o" ? Symbol::O : Symbol::X;
    }
  }

  void read_recipes() {
    for (const Property& property : properties_) {
      if (property.name != kRecipeName) continue;
      for (Values values = property.values; !values.empty();)
        root_.header.recipes.push_back(read_text(values.take(), TextKind::Exact));
    }
    remove(kRecipeName);
  }

  RuleClues take_rule() {
    GameInfo& info = root_.header.info;
    const std::string_view words = info[InfoField::RuleName];
    RuleClues clues = clues_from_names(words, info[InfoField::Name]);
    if (const auto setting = take(kRuleName)) {
      const auto rule = rule_called(setting->text);
      if (rule) clues.rule = rule;
      if (!rule)
        input_.warn(setting->where,
                    tr("ignored {property}, since {text} is not a rule that this release knows",
                       "property"_a = kRuleName, "text"_a = excerpt(setting->text)));
    }
    const bool says_no_more = clues.rule && (is_ours() ? words == traits(*clues.rule).title
                                                       : rule_called(words) == clues.rule);
    if (says_no_more) info.set(InfoField::RuleName, "");
    clues.connect = take_number<int>(kConnectName);
    return clues;
  }

  Result<void> read_rules(Scanner game) {
    RuleClues clues = take_rule();
    std::optional<Setting> size = take("SZ");
    if (!size) {
      SizeSearch search = search_for_size(game, input_.options().stop);
      size = std::move(search.size);
      clues.extent = search.extent;
      clues.larger_side = kPassPoint.x;  // The size of Go, on which `tt` is still a pass.
    }
    if (size) {
      const auto stated = read_size(*size, input_);
      if (!stated) return fail(stated.error());
      clues.size = *stated;
    }
    const auto rules = input_.rules_from(clues);
    if (!rules) return input_.fail_at(size ? size->where : game.rest(), rules.error().message);
    root_.header.rules = *rules;
    root_.tt_is_pass = !clues.size.value_or(rules->size).contains(kPassPoint);
    return {};
  }

  std::vector<Property>& properties_;
  Input& input_;
  Root root_;
};

}  // namespace

Result<Root> read_root(std::vector<Property>& properties, Scanner game, Input& input) {
  return RootReader(properties, input).read(game);
}

}  // namespace stonelens::formats::sgf
