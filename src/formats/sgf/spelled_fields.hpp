#pragma once

#include <array>
#include <string>
#include <string_view>

#include "formats/named.hpp"
#include "study/game_info.hpp"

/// SGF prescribes how a date and a result are spelled, and people type them as they like.
namespace stonelens::formats::sgf {

/// As much of the text as SGF can say in this field.
std::string in_sgf_spelling(InfoField field, std::string_view text);

/// Our own properties for the text as it was typed, where that differs.
inline constexpr auto kTypedNames = std::to_array<Named<InfoField>>({
    {"SLDATE", InfoField::Date},
    {"SLRESULT", InfoField::Result},
});

}  // namespace stonelens::formats::sgf
