#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace stonelens::formats::sgf {

/// The offset of the first game tree in a text, or `npos`.
std::size_t find_game(std::string_view text);

/// The values of a property, each as it stands between its brackets.
class Values {
 public:
  Values() = default;
  explicit Values(std::string_view bracketed, bool has_bare_bracket = false)
      : rest_(bracketed), has_bare_bracket_(has_bare_bracket) {}

  bool empty() const { return rest_.empty(); }
  std::string_view front() const { return Values(*this).take(); }
  std::string_view take();
  /// It is one text, whose writer did not escape a `]` in it.
  bool has_bare_bracket() const { return has_bare_bracket_; }

 private:
  std::string_view rest_;
  bool has_bare_bracket_ = false;
};

struct Property {
  std::string name;
  Values values;           ///< At least one.
  std::string_view where;  ///< The name as it is written.
};

enum class TokenKind : std::uint8_t { Open, Close, Node, Property, Stray, UnclosedValue, End };

struct Token {
  TokenKind kind = TokenKind::End;
  std::string_view text;  ///< For a property, its name as it is written.
  Values values;

  Property property() const;
};

/// Cuts the inside of a game tree into tokens. Copy it to look ahead.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  Token next();
  std::string_view rest() const { return rest_; }

 private:
  Token take(TokenKind kind, std::size_t length);
  Token take_property(std::size_t name_length);
  Token take_stray();

  std::string_view rest_;
};

}  // namespace stonelens::formats::sgf
