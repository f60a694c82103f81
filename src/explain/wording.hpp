#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What every file of words needs, beside `tr`, `trn` and `listed`.
namespace stonelens::explain {

/// A message without a context that is picked at run time, with its plural if it has one.
struct Phrase {
  constexpr Phrase(Message singular, std::string_view plural = {}, std::int64_t n = 0)
      : one(singular.english), many(plural), count(n) {}

  std::string_view one;
  std::string_view many;
  std::int64_t count;
};

/// To `trn` as `msg` is to `tr`.
constexpr Phrase msgn(std::string_view one, std::string_view many, std::int64_t count) {
  return {Message{one}, many, count};
}

/// As `tr` or `trn`. The phrase need not use every argument.
template <class... Arguments>
std::string filled(const Phrase& phrase, const Arguments&... arguments) {
  const auto n = "n"_a = phrase.count;
  const auto all = fmt::make_format_args(n, arguments...);
  return phrase.many.empty() ? format_message(phrase.one, all)
                             : format_message(phrase.one, phrase.many, phrase.count, all);
}

/// The same, where {mover}, {other}, {move} and {place} come from the decision.
template <class... Arguments>
std::string about(const Subject& subject, const Phrase& phrase, const Arguments&... arguments) {
  const Voice& say = subject.say;
  return filled(phrase, "mover"_a = say(subject.mover()), "other"_a = say(subject.other()),
                "move"_a = say(Move{.point = subject.decision.move}), "place"_a = say.place(),
                arguments...);
}

using stonelens::sentences;

template <class Things>
std::vector<std::string> names_of(const Things& things, const Voice& say) {
  std::vector<std::string> names(std::size(things));
  std::ranges::transform(things, names.begin(), say);
  return names;
}

/// "a, b and 3 more"
std::string listed_up_to(std::size_t most, std::vector<std::string> names);

inline Highlight light_point(Point point, Tone tone) {
  return {.points = {{point, tone}}};
}

Highlight light_spans(const std::vector<Segment>& spans, Tone tone);
/// Both, with the heat of the first.
Highlight operator+(Highlight first, const Highlight& second);

}  // namespace stonelens::explain
