#pragma once

#include <string>

#include "explain/subject.hpp"

namespace stonelens::explain {

/// What the losing decision failed to see, told from its own rungs or scores, in two sentences.
/// `reply` is the winner's next move.
std::string blind_spot(const Subject& subject, const Move& reply);

std::string lost_from_the_start(Side loser, const Voice& say);

}  // namespace stonelens::explain
