#include "formats/diagram/rows.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "formats/ascii.hpp"
#include "formats/lines.hpp"

namespace stonelens::formats::diagram {
namespace {

constexpr std::u32string_view kBlack = U"XxB#@●⚫⬤◉×✕✖❌";
constexpr std::u32string_view kWhite = U"OoW○◯〇⚪⭕◎";
constexpr std::u32string_view kDots = U".·∙⋅・□⬜";
constexpr std::u32string_view kDashes = U"-_";
/// A comma is a star point.
constexpr std::u32string_view kCrossings = U"+,";
/// With the brackets around a last move, and the marks that choose how a circle is drawn.
constexpr std::u32string_view kSpacing = U" \t|;=\"$()[]\u00A0\u3000\uFE0E\uFE0F";
constexpr std::u32string_view kDividers = U"|,;\t";

bool among(std::u32string_view set, char32_t code) {
  return set.find(code) != std::u32string_view::npos;
}

/// The ASCII character that stands for a wide one, or for a piece of a drawn grid.
char32_t narrowed(char32_t code) {
  if (code >= U'！' && code <= U'～') return code - U'！' + U'!';
  if (among(U"│┃║┆┇┊┋╎╏", code)) return U'|';
  if (among(U"─━═┄┅┈┉╌╍", code)) return U'=';
  return code >= U'─' && code <= U'╿' ? U'+' : code;
}

std::string narrowed(std::string_view line) {
  std::string text;
  utf8::for_each(line, [&](char32_t code, std::string_view) {
    utf8::append(text, code == U'\u3000' || code == U'\u00A0' ? U' ' : narrowed(code));
  });
  return std::string(trimmed(text));
}

/// In "| X || O ||   |" and "[X][O][ ]" each cell has a frame of its own.
void join_frames(std::u32string& codes) {
  if (std::ranges::count(codes, U'[') >= kMinSide) {
    std::u32string cells = U"|";
    for (const char32_t code : codes) cells += code == U']' ? U'|' : code;
    codes = std::move(cells);
    return;
  }
  const std::size_t first = codes.find_first_not_of(U' ');
  if (codes.find(U"|||") != std::u32string::npos) return;
  std::u32string joined;
  int doubles = 0;
  for (std::size_t at = 0; at < codes.size(); ++at) {
    joined += codes[at];
    if (codes[at] != U'|') continue;
    if (codes[at + 1] == U'|') {
      ++at;
      ++doubles;
    } else if (at != first && codes.find_first_not_of(U' ', at + 1) != std::u32string::npos) {
      return;
    }
  }
  if (doubles >= kMinSide - 1) codes = std::move(joined);
}

std::optional<Cell> cell_of(char32_t code) {
  if (among(kBlack, code)) return Cell::Black;
  if (among(kWhite, code)) return Cell::White;
  if (among(kDots, code) || among(kDashes, code) || among(kCrossings, code)) return Cell::Empty;
  return std::nullopt;
}

struct Numbered {
  std::optional<int> number;
  bool has_left = false;
  bool has_right = false;
  std::string_view rest;
};

Numbered without_numbers(std::string_view line) {
  Numbered result;
  const std::size_t frame =
      count_leading(line, [](char byte) { return byte == '|' || byte == '"' || is_space(byte); });
  if (const std::size_t digits = count_leading(line.substr(frame), is_digit);
      digits > 0 && digits <= 2) {
    result = {.number = parse_integer(line.substr(frame, digits)), .has_left = true};
    line.remove_prefix(frame + digits);
    if (line.starts_with(':')) line.remove_prefix(1);
  }
  const std::size_t end = line.find_last_not_of("0123456789") + 1;
  const auto right = parse_integer(line.substr(end));
  if (right && *right <= kMaxSide && result.number.value_or(*right) == *right) {
    result.number = right;
    result.has_right = true;
    line = line.substr(0, end);
  }
  result.rest = line;
  return result;
}

/// One sign for each cell between two dividers, and a space for a blank one.
std::optional<std::u32string> boxed_signs(std::u32string_view codes, char32_t divider,
                                          const Numbered& line) {
  std::u32string signs = U" ";
  for (const char32_t code : codes) {
    if (code == divider) {
      signs += U' ';
    } else if (!among(kSpacing, code)) {
      if (signs.back() != U' ') return std::nullopt;
      signs.back() = code;
    }
  }
  if (signs.size() < kMinSide) return std::nullopt;
  // Where empty cells have a sign, a blank is only what lies outside a divider.
  if (std::ranges::any_of(signs, [](char32_t sign) { return cell_of(sign) == Cell::Empty; })) {
    const std::size_t first = signs.find_first_not_of(U' ');
    return signs.substr(first, signs.find_last_not_of(U' ') - first + 1);
  }
  const bool is_bar = divider != U',' && divider != U';' && divider != U'\t';
  const bool is_framed =
      is_bar && signs.size() >= kMinSide + 2 && signs.front() == U' ' && signs.back() == U' ';
  if ((is_framed || line.has_left) && signs.size() > kMinSide && signs.front() == U' ')
    signs.erase(0, 1);
  if ((is_framed || line.has_right) && signs.size() > kMinSide && signs.back() == U' ')
    signs.pop_back();
  return signs;
}

/// In "+-+-X-+" the dashes are the grid's lines.
void erase_grid_lines(std::u32string& signs) {
  if (signs.size() % 2 == 0 || signs.size() < kFive || !among(signs, U'+')) return;
  for (std::size_t at = 0; at < signs.size(); ++at) {
    if ((signs[at] == U'-') != (at % 2 == 1)) return;
  }
  std::erase(signs, U'-');
}

}  // namespace

std::optional<Row> read_row(std::string_view line) {
  const std::string plain = narrowed(line);
  const Numbered numbered = without_numbers(plain);
  std::u32string codes;
  utf8::for_each(numbered.rest, [&](char32_t code, std::string_view) { codes += code; });
  if (!std::ranges::all_of(codes,
                           [](char32_t code) { return cell_of(code) || among(kSpacing, code); }))
    return std::nullopt;

  join_frames(codes);
  std::optional<std::u32string> signs;
  for (const char32_t divider : kDividers) {
    if (!signs) signs = boxed_signs(codes, divider, numbered);
  }
  Row row{.text = line, .number = numbered.number, .is_boxed = signs.has_value()};
  if (!signs) {
    std::erase_if(codes, [](char32_t code) { return among(kSpacing, code); });
    erase_grid_lines(codes);
    signs = std::move(codes);
  }
  if (row.number && signs->size() < kMinSide) return std::nullopt;
  row.is_certain = row.number || row.is_boxed;
  row.is_only_bars = row.is_boxed && plain.find_first_not_of("| ") == std::string::npos;
  for (const char32_t sign : *signs) {
    row.cells.push_back(cell_of(sign).value_or(Cell::Empty));
    row.is_certain = row.is_certain || row.cells.back() != Cell::Empty || among(kDots, sign);
    row.has_dashes = row.has_dashes || among(kDashes, sign);
  }
  return row;
}

std::optional<std::string_view> flaw_in(std::string_view line, std::size_t width) {
  std::optional<std::string_view> flaw;
  std::size_t cells = 0;
  std::size_t strangers = 0;
  utf8::for_each(without_numbers(line).rest, [&](char32_t wide, std::string_view bytes) {
    const char32_t code = narrowed(wide);
    if (among(kSpacing, code) || code == U',') return;
    ++(cell_of(code) ? cells : strangers);
    if (!cell_of(code) && !flaw) flaw = bytes;
  });
  const bool is_nearly_row =
      cells >= 2 * strangers && (cells + strangers == width || cells == width);
  return is_nearly_row ? flaw : std::nullopt;
}

std::optional<Ruler> read_ruler(std::string_view text) {
  const std::string plain = narrowed(text);
  const std::string_view line = plain;
  std::vector<int> labels = integers_in(bare_field(line));
  const bool has_letters = labels.empty();
  for (const char byte : has_letters ? line : "") {
    if (is_letter(byte)) {
      labels.push_back(letter_index(byte));
    } else if (!is_space(byte) && byte != '|' && byte != ',' && byte != ';' && byte != '"') {
      return std::nullopt;
    }
  }
  if (labels.size() < kMinSide) return std::nullopt;
  Ruler ruler{.text = text,
              .columns = static_cast<int>(labels.size()),
              .starts_at_edge = labels[0] <= (has_letters ? 0 : 1)};
  for (std::size_t at = 1; at < labels.size(); ++at) {
    const bool skips_i =
        has_letters && labels[at - 1] == letter_index('h') && labels[at] == letter_index('j');
    // Narrow columns have room for the last digit only.
    const bool wraps = !has_letters && labels[at - 1] == 9 && labels[at] == 0;
    if (labels[at] - 1 != labels[at - 1] && !skips_i && !wraps) return std::nullopt;
    ruler.skips_i = ruler.skips_i || skips_i;
  }
  return ruler;
}

}  // namespace stonelens::formats::diagram
