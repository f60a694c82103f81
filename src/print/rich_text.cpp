#include "print/rich_text.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "print/font_finder.hpp"
#include "rules/notation.hpp"

namespace stonelens::print {

namespace {

constexpr std::string_view kFence = "```";
constexpr std::size_t kNowhere = std::string_view::npos;

bool is_figure_digit(char sign) {
  return sign >= '0' && sign <= '9';
}

bool is_in_word(char sign) {
  return is_figure_digit(sign) || (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') ||
         sign == '_';
}

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1)
    pieces.push_back(text.substr(start, text.find_first_of(separators, start) - start));
  return pieces;
}

/// The points of "h8", "h8-l8" or "1-2-3", and with `takes_digit` of "5". Empty for other words.
std::vector<Point> points_named(std::string_view word, const explain::Voice& say,
                                bool takes_digit) {
  constexpr std::size_t kLongestName = 24;
  if (word.size() > kLongestName) return {};
  const std::vector<std::string_view> names = pieces_of(word, "-");
  const bool has_cells = say.dialect() != explain::Dialect::Stones;
  std::vector<Point> points;
  for (const std::string_view name : names) {
    if (name.size() == 1 && name >= "1" && name <= "9") {
      if (!has_cells || (!takes_digit && names.size() != 3)) return {};
      points.push_back(numbered_cell(name[0] - '0'));
      continue;
    }
    if (name.size() < 2 || is_figure_digit(name[0]) || !is_figure_digit(name[1])) return {};
    const auto point = parse_point(name, say.rules().size);
    if (!point) return {};
    points.push_back(*point);
  }
  return points;
}

/// Reads the styles of one line.
class SpanReader {
 public:
  SpanReader(std::string_view line, const explain::Voice& say) : line_(line), say_(say) {}

  std::vector<Span> read() && {
    while (at_ < line_.size()) {
      if (!read_escape() && !read_code() && !read_stars() && !read_link() && !read_word())
        add_text(line_.substr(at_++, 1));
    }
    return std::move(spans_);
  }

 private:
  char sign_at(std::size_t place) const { return place < line_.size() ? line_[place] : ' '; }

  Span styled(std::string_view text) const {
    return {std::string(text), ends_[1] != kNowhere || ends_[2] != kNowhere,
            ends_[0] != kNowhere || ends_[2] != kNowhere};
  }

  void add_text(std::string_view text) {
    if (!std::exchange(is_in_text_, true)) spans_.push_back(styled(""));
    spans_.back().text += text;
  }

  Span& add_span(std::string_view text, std::size_t end) {
    is_in_text_ = false;
    at_ = end;
    return spans_.emplace_back(styled(text));
  }

  /// Nothing may run over the end of the emphasis that it starts in.
  std::size_t limit() const { return std::min(line_.size(), std::ranges::min(ends_)); }

  bool read_escape() {
    if (line_[at_] != '\\' || std::string_view("*`[#-").find(sign_at(at_ + 1)) == kNowhere)
      return false;
    add_text(line_.substr(at_ + 1, 1));
    at_ += 2;
    return true;
  }

  bool read_code() {
    if (line_[at_] != '`' || sign_at(at_ - 1) == '`' || sign_at(at_ + 1) == '`') return false;
    const std::size_t end = line_.find('`', at_ + 1);
    if (end >= limit()) return false;
    Span& span = add_span(line_.substr(at_ + 1, end - at_ - 1), end + 1);
    for (const std::string_view word : pieces_of(span.text, " ")) {
      const std::vector<Point> points = points_named(word, say_, true);
      span.is_code |= points.empty();
      span.points.insert(span.points.end(), points.begin(), points.end());
    }
    if (span.is_code) span.points.clear();
    return true;
  }

  std::size_t stars_at(std::size_t place) const {
    return std::min(line_.find_first_not_of('*', place), line_.size()) - place;
  }

  std::size_t closing_stars(std::size_t count) const {
    for (std::size_t place = line_.find('*', at_ + count); place < limit();) {
      const std::size_t run = stars_at(place);
      const char before = line_[place - 1];
      if (run == count && before != ' ' && before != '\\' && !is_in_word(sign_at(place + run)))
        return place;
      place = line_.find('*', place + run);
    }
    return kNowhere;
  }

  /// Stars within a word or beside a space are arithmetic.
  bool read_stars() {
    if (line_[at_] != '*') return false;
    const std::size_t count = stars_at(at_);
    if (count <= ends_.size()) {
      std::size_t& end = ends_[count - 1];
      const bool may_open = end == kNowhere && at_ >= unclosed_until_[count - 1] &&
                            !is_in_word(sign_at(at_ - 1)) && sign_at(at_ - 1) != ')' &&
                            sign_at(at_ + count) != ' ';
      const bool closes = end == at_;
      if (may_open) end = closing_stars(count);
      if (may_open && end == kNowhere) unclosed_until_[count - 1] = limit();
      if (closes) end = kNowhere;
      if (closes || (may_open && end != kNowhere)) {
        is_in_text_ = false;
        at_ += count;
        return true;
      }
    }
    add_text(line_.substr(at_, count));
    at_ += count;
    return true;
  }

  bool read_link() {
    constexpr std::string_view kMiddle = "](#";
    if (line_[at_] != '[') return false;
    const std::size_t middle = line_.find_first_of("[]", at_ + 1);
    if (middle >= limit() || middle == at_ + 1 || !line_.substr(middle).starts_with(kMiddle))
      return false;
    const std::size_t start = middle + kMiddle.size();
    const std::size_t end = line_.find_first_of(" [)", start);
    if (end >= limit() || end == start || line_[end] != ')') return false;
    add_span(line_.substr(at_ + 1, middle - at_ - 1), end + 1).link =
        line_.substr(start, end - start);
    return true;
  }

  bool read_word() {
    std::size_t end = at_;
    while (is_in_word(sign_at(end)) ||
           (end > at_ && sign_at(end) == '-' && is_in_word(sign_at(end + 1))))
      ++end;
    if (end == at_) return false;
    const std::string_view word = line_.substr(at_, end - at_);
    const std::string_view before = line_.substr(0, at_);
    const bool is_cell = before.ends_with("cell ") || before.ends_with("Cell ");
    if (auto points = points_named(word, say_, is_cell); !points.empty()) {
      add_span(word, end).points = std::move(points);
    } else {
      add_text(word);
      at_ = end;
    }
    return true;
  }

  std::string_view line_;
  const explain::Voice& say_;
  std::size_t at_ = 0;
  std::vector<Span> spans_;
  bool is_in_text_ = false;
  /// Where the open emphasis of one, two and three stars ends.
  std::array<std::size_t, 3> ends_ = {kNowhere, kNowhere, kNowhere};
  /// How far a search for such an end has failed, so that none is made twice.
  std::array<std::size_t, 3> unclosed_until_{};
};

Block block_of_line(std::string_view line, const explain::Voice& say) {
  constexpr std::size_t kDeepest = 3;
  const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
  const std::string_view marker = line.substr(indent, line.find(' ', indent) - indent);
  const std::string_view rest = trimmed(line.substr(indent + marker.size()));
  const auto marked = [&](Block::Kind kind, std::size_t level, std::string_view shown) {
    return Block{kind, SpanReader(rest, say).read(), static_cast<int>(std::min(level, kDeepest)),
                 std::string(shown)};
  };
  if (rest.empty()) return {.spans = SpanReader(line, say).read()};
  if (indent == 0 && marker.size() <= 2 * kDeepest && marker.find_first_not_of('#') == kNowhere)
    return marked(Block::Kind::Heading, marker.size(), "");
  if (marker == "-" || marker == "*") return marked(Block::Kind::Item, indent / 2, "•");
  const std::string_view number = marker.substr(0, marker.size() - 1);
  if (marker.ends_with('.') && number.size() <= 2 && parse_integer<unsigned>(number))
    return marked(Block::Kind::Item, indent / 2, marker);
  return {.spans = SpanReader(line, say).read()};
}

Block fenced_block(std::string_view info, std::span<const std::string_view> lines) {
  constexpr std::string_view kBoard = "board";
  Block block{Block::Kind::Code};
  if (lowercase(info.substr(0, info.find(' '))) == kBoard) {
    auto board = parse_small_board(lines);
    if (board) {
      return {.kind = Block::Kind::Figure,
              .spans = {{std::string(trimmed(info.substr(kBoard.size())))}},
              .board = std::move(*board)};
    }
    block.problem = tr("This figure cannot be drawn: {cause}.", "cause"_a = board.error().message);
  }
  for (const std::string_view line : lines) block.spans.push_back({std::string(line)});
  return block;
}

}  // namespace

std::vector<Block> parse_rich_text(std::string_view text, const explain::Voice& say) {
  if (text.empty()) return {};
  if (text.size() > kLongestRichText) return {{.spans = {{std::string(text)}}}};
  std::vector<std::string_view> lines = pieces_of(text, "\n");
  for (std::string_view& line : lines) line.remove_suffix(line.ends_with('\r') ? 1 : 0);
  std::vector<Block> blocks;
  for (auto line = lines.begin(); line != lines.end();) {
    const std::string_view opening = trimmed(*line);
    if (!opening.starts_with(kFence) || opening.find('`', kFence.size()) != kNowhere) {
      blocks.push_back(block_of_line(*line++, say));
      continue;
    }
    const auto closing = std::ranges::find(line + 1, lines.end(), kFence, trimmed);
    Block block = fenced_block(trimmed(opening.substr(kFence.size())), {line + 1, closing});
    // Figures stand side by side, also with an empty line between them.
    if (block.board && blocks.size() > 1 && blocks.back().kind == Block::Kind::Line &&
        blocks.back().spans.empty() && blocks[blocks.size() - 2].board)
      blocks.pop_back();
    blocks.push_back(std::move(block));
    line = closing == lines.end() ? closing : closing + 1;
  }
  return blocks;
}

std::vector<Span> parse_spans(std::string_view line, const explain::Voice& say) {
  if (line.size() > kLongestRichText) return {{std::string(line)}};
  return SpanReader(line, say).read();
}

std::string without_markup(std::string_view line, const explain::Voice& say) {
  std::string text;
  for (const Span& span : parse_spans(line, say)) text += span.text;
  return text;
}

bool may_break_between(char32_t before, char32_t after) {
  constexpr std::u32string_view kNeverFirst =
      U" ,.;:!?)]、。，．：；！？）］｝」』】〉》〕”’…・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
  constexpr std::u32string_view kNeverLast = U"([（［｛「『【〈《〔“‘";
  if (before == ' ') return after != ' ';
  return (is_ideograph(before) || is_ideograph(after)) && kNeverFirst.find(after) == kNowhere &&
         kNeverLast.find(before) == kNowhere;
}

}  // namespace stonelens::print
