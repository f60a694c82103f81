#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

/// Every text for a person is a whole sentence or label, with its arguments named, so that a
/// translator can reorder them. `xgettext` collects the literals given to `msg`, `tr` and `trn`.
namespace stonelens {

using fmt::literals::operator""_a;

/// A text without arguments that is looked up when it is shown, as those of a table must be.
struct Message {
  std::string_view english;
  /// Tells apart two meanings of the same English.
  std::string_view context;

  /// In the present language. It stays valid when the language changes.
  std::string_view text() const;

  friend bool operator==(const Message&, const Message&) = default;
};

constexpr Message msg(std::string_view english) {
  return {english};
}

constexpr Message msg(std::string_view context, std::string_view english) {
  return {english, context};
}

inline std::string tr(Message message) {
  return std::string(message.text());
}

/// What `tr` and `trn` call. A translation whose arguments do not fit gives way to the English.
std::string format_message(fmt::string_view english, fmt::format_args arguments);
std::string format_message(fmt::string_view one, fmt::string_view many, std::int64_t count,
                           fmt::format_args arguments);

/// tr("{side} wins at {point}.", "side"_a = say(side), "point"_a = say(point))
/// A name that has no argument does not compile.
template <class... Arguments>
std::string tr(fmt::format_string<Arguments...> english, Arguments&&... arguments) {
  return format_message(english, fmt::make_format_args(arguments...));
}

using CountArgument = decltype("n"_a = std::declval<std::int64_t&>());

/// trn("{side} has {n} four.", "{side} has {n} fours.", count, "side"_a = say(side))
template <class... Arguments>
std::string trn(fmt::format_string<CountArgument, Arguments...> one,
                fmt::format_string<CountArgument, Arguments...> many, std::int64_t count,
                Arguments&&... arguments) {
  auto named = "n"_a = count;
  return format_message(one, many, count, fmt::make_format_args(named, arguments...));
}

}  // namespace stonelens
