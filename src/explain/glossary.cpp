#include "explain/glossary.hpp"

#include <array>

#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

constexpr GlossaryEntry entry(Message term, Message meaning) {
  return {term.english, meaning.english};
}

constexpr std::array kGlossary = {
    entry(msg("alive"), msg("A line is alive for a side that could still win by filling it.")),
    entry(msg("attack"), msg("What the mover's own stone would make on a point.")),
    entry(msg("defense"), msg("What the opponent's stone would make on a point, and so what "
                              "playing there prevents.")),
    entry(msg("run"), msg("Stones of one color in an unbroken line.")),
    entry(msg("open two"),
          msg("Two stones that one more would turn into an open or broken three.")),
    entry(msg("open three"),
          msg("Three stones in a row that one more would turn into a straight four.")),
    entry(msg("broken three"),
          msg("Three stones with a gap, as in XX.X; filling the gap makes a straight four.")),
    entry(msg("blocked three"),
          msg("Three stones that can become a four, but not a straight four.")),
    entry(msg("apparent three"),
          msg("Three stones within four points of a line. It may or may not be a real three.")),
    entry(msg("real three"), msg("A three that Black could turn into a straight four by a legal "
                                 "move that is not a five.")),
    entry(msg("four"),
          msg("Four stones in a line that one more turns into five. It must be blocked at once.")),
    entry(msg("straight four"),
          msg("Four in a row that can become five at either end, so it cannot be stopped.")),
    entry(msg("open four"), msg("The scorer's name for a run of four with both ends empty.")),
    entry(msg("half-open four"), msg("The scorer's name for a run of four with one end empty. It "
                                     "scores the same as an open one.")),
    entry(
        msg("four-three"),
        msg("One move that makes a four and a three. After the four is blocked, the three wins.")),
    entry(msg("double three"),
          msg("One move that makes two threes. Forbidden to Black in renju and casual.")),
    entry(msg("double four"),
          msg("One move that makes two fours. Forbidden to Black in renju and casual.")),
    entry(msg("overline"),
          msg("Six or more in a row. Whether it wins, loses or does nothing depends on the rule.")),
    entry(msg("foul"),
          msg("A move that is forbidden to Black: a double three, a double four or an overline.")),
    entry(msg("trap"), msg("A white four whose only block is a foul for Black.")),
    entry(msg("fork"), msg("One move that makes two threats at once.")),
    entry(msg("vcf"), msg("Victory by continuous fours: every attacking move makes a four, so each "
                          "reply is forced.")),
    entry(msg("vct"), msg("Victory by continuous threats: every attacking move makes a four or "
                          "threatens a VCF.")),
    entry(msg("forced win"),
          msg("A win that no defense stops, because every attacking move must be answered.")),
    entry(msg("surroundings"),
          msg("What the engine adds to a point for the shapes on the nine points of its 3x3 block. "
              "How much they count depends on the whole board.")),
    entry(msg("UCT"), msg("A move's win rate, plus a bonus that is larger the less it was tried. "
                          "Monte Carlo tree search follows the highest.")),
    entry(msg("rollout"), msg("A quick game to the end, by chance or by a simple rule, that stands "
                              "in for an evaluation.")),
    entry(msg("visit"), msg("A round of Monte Carlo tree search that went through a move.")),
    entry(msg("rung"), msg("One rule of the ladder. The first rung that applies decides.")),
};

bool is_letter(char letter) {
  return letter >= 'a' && letter <= 'z';
}

constexpr std::size_t kHanBytes = 3;

/// Not kana, which may follow a term without being part of its word.
bool is_han_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '\xE4' && text[at] <= '\xE9';
}

bool stands_alone(std::string_view text, std::size_t begin, std::size_t end) {
  // Without spaces only a single character can be told to be part of a word, as 連 is of 連珠.
  if (is_han_at(text, begin) && end - begin == kHanBytes)
    return !is_han_at(text, end) && !is_han_at(text, begin - kHanBytes);
  if (end < text.size() && text[end] == 's') ++end;
  return (begin == 0 || !is_letter(text[begin - 1])) &&
         (end == text.size() || !is_letter(text[end]));
}

}  // namespace

std::span<const GlossaryEntry> glossary() {
  return kGlossary;
}

const GlossaryEntry* term_at(std::string_view text, std::size_t offset) {
  const std::string words = lowercase(text);
  const GlossaryEntry* best = nullptr;
  std::size_t longest = 0;
  for (const GlossaryEntry& each : kGlossary) {
    const std::string term = lowercase(Message{each.term}.text());
    for (auto at = words.find(term); at != std::string::npos && at <= offset;
         at = words.find(term, at + 1)) {
      const std::size_t end = at + term.size();
      if (term.size() <= longest || offset > end || !stands_alone(words, at, end)) continue;
      best = &each;
      longest = term.size();
    }
  }
  return best;
}

}  // namespace stonelens::explain
