#pragma once

#include <string>
#include <string_view>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

namespace stonelens::explain {

Tone tone_of(ai::Branch branch);
/// Its name for people; `to_string` is for files.
std::string in_words(ai::Branch branch);
std::string_view meaning_of(ai::Branch branch);

/// The branch `first` is the same for every AI: its test, and the summary of its move.
std::string first_move_test(bool fired);
std::string summarize_first_move(const Subject& subject);

/// The branch `attack` of a search that sees a win.
std::string winning_move_test(int plies);

}  // namespace stonelens::explain
