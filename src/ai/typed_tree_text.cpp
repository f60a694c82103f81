#include <algorithm>
#include <cstdlib>

#include "ai/typed_tree.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"

namespace stonelens::ai {
namespace {

constexpr std::u32string_view kOpeners = U"[({\uFF08\uFF3B\uFF5B\u3010\u300C";
constexpr std::u32string_view kClosers = U"])}\uFF09\uFF3D\uFF5D\u3011\u300D";
constexpr std::u32string_view kCommas = U",;\uFF0C\uFF1B\u3001";
constexpr std::u32string_view kBlanks = U" \t\r\n\u00A0\u3000\uFEFF";

bool is_among(std::u32string_view signs, char32_t code) {
  return signs.find(code) != std::u32string_view::npos;
}

Result<int> leaf_value(std::string_view word, TextPlace place) {
  constexpr std::size_t kLongestQuote = 20;
  std::string_view digits = word;
  int sign = 1;
  if (const auto first = utf8::first(word); is_among(U"+-\u2212\u2013", first.code)) {
    sign = first.code == '+' ? 1 : -1;
    digits.remove_prefix(first.length);
  }
  std::string quote;
  utf8::for_each(word, [&](char32_t /*code*/, std::string_view bytes) {
    if (quote.size() < kLongestQuote) quote += bytes;
  });
  // A leading zero is the second half of a number such as "1,000".
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos ||
      (digits.size() > 1 && digits.front() == '0'))
    return fail(tr("\"{text}\" is not a whole number written like 12 or -3", "text"_a = quote),
                place);
  if (const auto number = parse_integer(digits); number && *number <= kMaxTypedValue)
    return sign * *number;
  return fail(
      tr("{text} is not between -{most} and {most}", "text"_a = quote, "most"_a = kMaxTypedValue),
      place);
}

TypedTree row_by_row(const std::vector<TypedTree::Node>& nodes) {
  TypedTree tree{{nodes.front()}};
  tree.nodes.reserve(nodes.size());
  for (std::size_t next = 0; next < tree.nodes.size(); ++next) {
    for (int& child : tree.nodes[next].children) {
      tree.nodes.push_back(nodes[child]);
      child = static_cast<int>(tree.nodes.size()) - 1;
    }
  }
  return tree;
}

class ListReader {
 public:
  explicit ListReader(std::string_view text) : rest_(text) {}

  Result<TypedTree> read() {
    while (!rest_.empty()) {
      if (const auto done = read_token(); !done) return fail(done.error());
    }
    if (nodes_.empty()) return no_list();
    if (!open_.empty()) return fail(tr("this bracket is never closed"), open_.back().place);
    return row_by_row(nodes_);
  }

 private:
  struct List {
    int node;
    char32_t closer;
    TextPlace place;
  };

  tl::unexpected<Problem> no_list() const {
    return fail(tr("a tree starts with a bracket, as in {example}", "example"_a = "[[3,12],[2,4]]"),
                place_);
  }

  void advance() {
    const utf8::Character character = utf8::first(rest_);
    rest_.remove_prefix(character.length);
    place_.column += character.code == U'\uFEFF' ? 0 : 1;
    if (character.code == '\n') place_ = {place_.line + 1, 1};
  }

  Result<void> read_token() {
    const char32_t code = utf8::first(rest_).code;
    Result<void> done;
    if (is_among(kClosers, code)) {
      done = close(code);
    } else if (!is_among(kBlanks, code) && open_.empty() && !nodes_.empty()) {
      done = fail(tr("the tree has ended before this; put one more pair of brackets around all"),
                  place_);
    } else if (is_among(kOpeners, code)) {
      done = open(kClosers[kOpeners.find(code)]);
    } else if (!is_among(kBlanks, code) && open_.empty()) {
      done = no_list();
    } else if (is_among(kCommas, code)) {
      if (!std::exchange(follows_item_, false))
        done = fail(tr("a number or a list is missing before this comma"), place_);
    } else if (!is_among(kBlanks, code)) {
      return read_leaf();
    }
    advance();
    return done;
  }

  Result<void> add(int value, TextPlace place) {
    if (std::ssize(nodes_) == kMaxTypedNodes)
      return fail(tr("a tree has at most {most} nodes", "most"_a = kMaxTypedNodes), place);
    if (!open_.empty())
      nodes_[open_.back().node].children.push_back(static_cast<int>(nodes_.size()));
    nodes_.push_back({value});
    return {};
  }

  Result<void> open(char32_t closer) {
    if (std::ssize(open_) == kMaxSearchDepth)
      return fail(tr("a tree is at most {most} lists deep", "most"_a = kMaxSearchDepth), place_);
    follows_item_ = false;
    return add(0, place_).map(
        [&] { open_.push_back({static_cast<int>(nodes_.size()) - 1, closer, place_}); });
  }

  Result<void> close(char32_t closer) {
    if (open_.empty()) return fail(tr("this bracket closes nothing"), place_);
    const List list = open_.back();
    if (closer != list.closer) {
      return fail(tr("this bracket does not match the one in column {column}",
                     "column"_a = list.place.column),
                  place_);
    }
    if (nodes_[list.node].children.empty())
      return fail(tr("this list is empty; give it a number"), list.place);
    open_.pop_back();
    follows_item_ = true;
    return {};
  }

  Result<void> read_leaf() {
    const TextPlace place = place_;
    const std::string_view from = rest_;
    const auto ends_word = [&](std::u32string_view signs) {
      return is_among(signs, utf8::first(rest_).code);
    };
    while (!rest_.empty() &&
           std::ranges::none_of(std::array{kOpeners, kClosers, kCommas, kBlanks}, ends_word))
      advance();
    follows_item_ = true;
    return leaf_value(from.substr(0, from.size() - rest_.size()), place).and_then([&](int value) {
      return add(value, place);
    });
  }

  std::string_view rest_;
  TextPlace place_;
  std::vector<TypedTree::Node> nodes_;
  std::vector<List> open_;
  bool follows_item_ = false;
};

}  // namespace

Result<TypedTree> parse_tree(std::string_view text) {
  return ListReader(text).read();
}

}  // namespace stonelens::ai
