#include "explain/glossary.hpp"

#include <array>

#include "base/text.hpp"

namespace stonelens::explain {
namespace {

constexpr auto kGlossary = std::to_array<GlossaryEntry>({
    {"alive", "A line is alive for a side that could still win by filling it."},
    {"attack", "What the mover's own stone would make on a point."},
    {"defense",
     "What the opponent's stone would make on a point, and so what playing there prevents."},
    {"run", "Stones of one color in an unbroken line."},
    {"open two", "Two stones that one more would turn into an open or broken three."},
    {"open three", "Three stones in a row that one more would turn into a straight four."},
    {"broken three", "Three stones with a gap, as in XX.X; filling the gap makes a straight four."},
    {"blocked three", "Three stones that can become a four, but not a straight four."},
    {"apparent three",
     "Three stones within four points of a line. It may or may not be a real three."},
    {"real three",
     "A three that Black could turn into a straight four by a legal move that is not a five."},
    {"four", "Four stones in a line that one more turns into five. It must be blocked at once."},
    {"straight four", "Four in a row that can become five at either end, so it cannot be stopped."},
    {"open four", "The scorer's name for a run of four with both ends empty."},
    {"half-open four",
     "The scorer's name for a run of four with one end empty. It scores the same as an open one."},
    {"four-three",
     "One move that makes a four and a three. After the four is blocked, the three wins."},
    {"double three", "One move that makes two threes. Forbidden to Black in renju and casual."},
    {"double four", "One move that makes two fours. Forbidden to Black in renju and casual."},
    {"overline",
     "Six or more in a row. Whether it wins, loses or does nothing depends on the rule."},
    {"foul", "A move that is forbidden to Black: a double three, a double four or an overline."},
    {"trap", "A white four whose only block is a foul for Black."},
    {"fork", "One move that makes two threats at once."},
    {"vcf",
     "Victory by continuous fours: every attacking move makes a four, so each reply is forced."},
    {"vct", "Victory by continuous threats: every attacking move makes a four or threatens a VCF."},
    {"forced win", "A win that no defense stops, because every attacking move must be answered."},
    {"rung", "One rule of the ladder. The first rung that applies decides."},
});

bool is_letter(char letter) {
  return letter >= 'a' && letter <= 'z';
}

bool stands_alone(std::string_view text, std::size_t begin, std::size_t end) {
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
  for (const GlossaryEntry& entry : kGlossary) {
    if (best != nullptr && best->term.size() >= entry.term.size()) continue;
    for (auto at = words.find(entry.term); at != std::string::npos && at <= offset;
         at = words.find(entry.term, at + 1)) {
      const std::size_t end = at + entry.term.size();
      if (offset <= end && stands_alone(words, at, end)) best = &entry;
    }
  }
  return best;
}

}  // namespace stonelens::explain
