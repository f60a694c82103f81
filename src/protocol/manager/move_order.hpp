#pragma once

#include <span>
#include <string>

#include "protocol/fault.hpp"
#include "rules/position.hpp"

namespace stonelens::protocol {

/// The lines of a `BOARD` list with its `DONE`. Engines take the first stone for Black's, and some
/// ignore the owners, so the sides always alternate, in the history's order as far as it goes.
/// Where the counts do not allow that, passes fill the gaps, or the position is refused.
OrFault<std::string> board_list(const Position& position, std::span<const Move> history,
                                bool can_pass);

}  // namespace stonelens::protocol
