#include "formats/sgf/game_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/limits.hpp"
#include "formats/sgf/names.hpp"
#include "formats/sgf/node_reader.hpp"
#include "formats/sgf/values.hpp"
#include "formats/tree_builder.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::sgf {
namespace {

void warn_of_stray(const Token& token, Input& input) {
  input.warn(token.text,
             tr("skipped {text}, which is not SGF", "text"_a = excerpt(trimmed(token.text))));
}

/// A text that lacks its `]` runs on to that of the next move, and so ends in something like
/// ";B[hh".
std::optional<std::string_view> value_that_ran_on(Values values) {
  while (!values.empty()) {
    const std::string_view value = values.take();
    for (const std::size_t letters : {0U, 2U}) {
      const std::string_view head = value.substr(0, value.size() - letters);
      const bool ends_in_move = head.ends_with(";B[") || head.ends_with(";W[");
      if (ends_in_move && (letters == 0 || read_point(value.substr(head.size())))) return value;
    }
  }
  return std::nullopt;
}

/// Gathers the properties of a node, and returns the token that ends it.
Result<Token> scan_node(Token token, Scanner& scanner, std::vector<Property>& properties,
                        Input& input) {
  properties.clear();
  if (token.kind == TokenKind::Node) token = scanner.next();
  for (;; token = scanner.next()) {
    if (token.kind == TokenKind::Stray) {
      warn_of_stray(token, input);
    } else if (token.kind != TokenKind::Property) {
      return token;
    } else if (const auto value = value_that_ran_on(token.values)) {
      return input.fail_at(*value, tr("a \"]\" is missing in {text}", "text"_a = excerpt(*value)));
    } else if (properties.size() < kMaxPropertiesInNode) {
      properties.push_back(token.property());
      if (token.values.has_bare_bracket()) {
        input.warn(token.text,
                   tr("a \"]\" in {text} lacks its backslash; it is read as part of the text",
                      "text"_a = excerpt(token.values.front())));
      }
    } else {
      return input.fail_at(token.text,
                           tr("a node has more than {limit} properties, which is the limit",
                              "limit"_a = kMaxPropertiesInNode));
    }
  }
}

/// SGF allows the game's information in any node. What the root has already stays where it is.
void take_late_info(std::vector<Property>& properties, Root& root) {
  if (root.save_version > 0) return;
  std::erase_if(properties, [&](const Property& property) {
    const auto field = meaning_of(property.name, kInfoNames);
    if (!field || field == InfoField::RuleName || !root.header.info[*field].empty()) return false;
    const bool has_lines = field == InfoField::Comment;
    std::string text;
    append_texts(text, property.values, has_lines ? TextKind::Lines : TextKind::Line,
                 has_lines ? "\n" : ", ");
    root.header.info.set(*field, std::move(text));
    return true;
  });
}

/// Follows the brackets of one game, with a stack of its own in place of recursion.
class GameReader {
 public:
  GameReader(Root root, Scanner& scanner, Input& input)
      : root_(std::move(root)),
        scanner_(scanner),
        input_(input),
        builder_(root_.header.rules.size) {}

  /// `token` is the one that ended the root, whose other properties are given.
  Result<GameRecord> read(std::string_view start, std::vector<Property> properties, Token token) {
    open_.push_back({start});
    Result<void> going = add_nodes(properties, true);
    while (going && !open_.empty()) {
      if (token.kind != TokenKind::Node && token.kind != TokenKind::Property) {
        going = follow(token);
        if (!open_.empty()) token = scanner_.next();
        continue;
      }
      warn_if_misplaced(token);
      const auto next = scan_node(token, scanner_, properties, input_);
      if (!next) return fail(next.error());
      if (is_on_main_line_) take_late_info(properties, root_);
      going = add_nodes(properties, false).and_then([&] { return input_.reach(next->text); });
      token = *next;
    }
    if (!going) return fail(going.error());
    return GameRecord{{std::move(root_.header), std::move(builder_.tree()), bookmark_},
                      root_.save_version};
  }

 private:
  struct Variation {
    std::string_view bracket;
    TreeBuilder::Fork fork;
    bool is_dropped = false;
    bool has_variations = false;
  };

  /// Any token that starts no node.
  Result<void> follow(const Token& token) {
    switch (token.kind) {
      case TokenKind::Open:
        if (open_.size() > kMaxNesting) {
          return input_.fail_at(
              token.text, tr("variations are nested more than {limit} deep, which is the limit",
                             "limit"_a = kMaxNesting));
        }
        open_.back().has_variations = true;
        open_.push_back({token.text, builder_.fork(), open_.back().is_dropped});
        break;
      case TokenKind::Close:
        is_on_main_line_ = false;
        builder_.return_to(open_.back().fork);
        open_.pop_back();
        break;
      case TokenKind::UnclosedValue:
        return input_.fail_at(token.text,
                              tr("this \"[\" is never closed; the file may be cut short"));
      case TokenKind::End:
        return input_.fail_at(
            token.text,
            tr("the file ends before the \"(\" of line {line} is closed; it may be cut short",
               "line"_a =
                   place_in(input_.text(), open_.back().bracket.data() - input_.text().data())
                       .line));
      default: warn_of_stray(token, input_);
    }
    return {};
  }

  void warn_if_misplaced(const Token& token) {
    if (std::exchange(open_.back().has_variations, false)) {
      input_.warn(token.text, tr("this node follows variations; it is read as one more of them"));
    }
  }

  Result<void> add_nodes(std::span<const Property> properties, bool is_root) {
    while (!open_.back().is_dropped) {
      const std::size_t count = count_in_one_node(properties, is_root);
      auto content = read_node(properties.first(count), root_, input_);
      if (!content) return fail(content.error());
      add_node(*std::move(content), std::exchange(is_root, false));
      properties = properties.subspan(count);
      if (properties.empty()) break;
    }
    return {};
  }

  void add_node(NodeContent content, bool is_root) {
    const std::optional<Point> point = content.move ? content.move->point : std::nullopt;
    if (point && !builder_.board().is_empty(*point)) {
      content.move_fault =
          tr("{point} is already occupied", "point"_a = to_string(*point, builder_.board().size()));
    }
    if (!content.move_fault.empty()) {
      input_.warn(content.move_place,
                  tr("move {number}: {problem}; it is left out, with what follows from it",
                     "number"_a = builder_.moves() + 1, "problem"_a = content.move_fault));
      open_.back().is_dropped = true;
      return;
    }
    input_.count_items(1);
    if (!is_root) builder_.add(content.move);
    builder_.set_up(std::move(content.setup), content.keeps_turn);
    const NodeId node = builder_.node();
    if (!content.notes.empty()) builder_.tree().edit_notes(node) = std::move(content.notes);
    if (!content.foreign.empty()) builder_.tree().edit_foreign(node) = std::move(content.foreign);
    if (content.page) builder_.tree().set_page(node, std::move(content.page));
    if (content.is_bookmark) bookmark_ = node;
  }

  Root root_;
  Scanner& scanner_;
  Input& input_;
  TreeBuilder builder_;
  std::vector<Variation> open_;
  NodeId bookmark_ = NodeId::None;
  bool is_on_main_line_ = true;
};

/// The rule is needed before any node is read, so it is looked for as far as the first move.
void borrow_late_rule(Scanner rest, std::vector<Property>& root) {
  const auto has = [&](std::string_view name) {
    return std::ranges::count(root, name, &Property::name) > 0;
  };
  if (has("RU") || has(kVersionName)) return;
  for (Token token = rest.next(); token.kind == TokenKind::Node ||
                                  (token.kind == TokenKind::Property && !side_named(token.text));
       token = rest.next()) {
    if (token.text != "RU") continue;
    root.push_back(token.property());
    return;
  }
}

}  // namespace

Result<GameRecord> read_game(Scanner& scanner, Input& input) {
  const Scanner start = scanner;
  const Token bracket = scanner.next();
  std::vector<Property> properties;
  const auto after_root = scan_node(scanner.next(), scanner, properties, input);
  if (!after_root) return fail(after_root.error());
  if (after_root->kind == TokenKind::Node) borrow_late_rule(scanner, properties);
  auto root = read_root(properties, start, input);
  if (!root) return fail(root.error());
  return GameReader(*std::move(root), scanner, input)
      .read(bracket.text, std::move(properties), *after_root);
}

}  // namespace stonelens::formats::sgf
