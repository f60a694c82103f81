#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/input.hpp"

/// For the formats that are made of lines.
namespace stonelens::formats {

/// Up to the first line break.
std::string_view first_line(std::string_view text);

/// Chat programs put these lines around a text.
bool is_code_fence(std::string_view line);

/// Gives the lines that are not blank, without the space around them. A row that a spreadsheet has
/// filled with separators is blank too, and so is a code fence.
class LineScanner {
 public:
  explicit LineScanner(std::string_view text) : rest_(text) { advance(); }

  bool done() const { return line_.empty(); }
  /// At the end it is empty, and still a place in the text.
  std::string_view line() const { return line_; }
  void advance();
  std::string_view take();

 private:
  std::string_view rest_;
  std::string_view line_;
};

/// Without the spaces, separators and quotation marks around it.
std::string_view bare_field(std::string_view text);

/// The numbers of a line that holds nothing else but separators; otherwise none.
std::vector<int> integers_in(std::string_view line);
/// Whether a line is numbers, or was meant to be.
bool starts_with_integers(std::string_view line);
/// Whether they are the cells of a game of tic-tac-toe.
bool could_be_cells(const std::vector<int>& numbers);

/// Whether a line is the one number with which Piskvork says how the engines fared. Where the
/// text breaks off within it, it may be the start of a move.
bool is_status(std::string_view line, std::string_view text);

/// A text whose data are lines of numbers, cut before the first of them.
struct TitledText {
  std::string_view title;
  std::string_view body;
};
TitledText split_title(std::string_view text);

/// With "\n" for every kind of line break.
std::string with_plain_breaks(std::string_view text);
/// With one space for every run of white space, and none at the ends.
std::string as_one_line(std::string_view text);
void append_line(std::string& text, std::string_view line);

/// A line of a title, without the separators at its end.
std::string name_in(std::string_view title);
/// Keeps the text above a game: its first line as the name, and the others as the comment.
void set_title(std::string_view title, GameInfo& info);
/// The same, with a guess that says so.
void keep_title(std::string_view title, GameInfo& info, Input& input);

}  // namespace stonelens::formats
