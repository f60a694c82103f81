#include "formats/moves/spelling.hpp"

#include <string>

#include "base/translation.hpp"
#include "formats/ascii.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::moves {

Result<void> play(const Word& word, Spelling spelling, MoveLine& line) {
  const Size size = line.size();
  if (word.kind == WordKind::Pass) {
    line.pass();
    return {};
  }
  if (word.kind == WordKind::Letters && spelling == Spelling::LetterPairs &&
      word.text.size() % 2 == 0) {
    for (std::string_view rest = word.text; !rest.empty(); rest.remove_prefix(2)) {
      if (auto played = line.play(letter_index(rest[0]), letter_index(rest[1]), rest.substr(0, 2));
          !played)
        return played;
    }
    return {};
  }
  if (!word.is_move() || (word.kind == WordKind::Cell && size != kTicTacToe.size))
    return line.refuse(not_a_point(excerpt(word.text), size));
  std::string name(word.text);
  if (spelling == Spelling::WithoutI && letter_index(name[0]) > letter_index('i')) --name[0];
  const auto point = parse_point(name, size);
  return point ? line.play(point->x, point->y, word.text) : line.refuse(point.error().message);
}

Result<void> check_number_has_move(const Word& word, WordScanner rest) {
  if (word.kind != WordKind::Number || rest.next()) return {};
  return fail(tr("{text} is a move number, but no move follows it", "text"_a = excerpt(word.text)));
}

}  // namespace stonelens::formats::moves
