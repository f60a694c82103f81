#pragma once

#include <optional>
#include <string>

#include "rules/opening_state.hpp"
#include "study/study.hpp"

/// A study holds its opening in what other programs show too: the procedure is the rule's name, the
/// choices are a field of the game's information, and the offers are labels at move 4.
namespace stonelens {

/// "R5-": `R` for a swap, `-` for none and `+` for the third choice, and the number declared.
std::string swaps_text(const OpeningState& state);
/// "5a" for the first.
Mark offer_label(Point point, std::size_t index);
/// True of empty notes too.
bool holds_only_offers(const Notes& notes);

/// The procedure as it stands at the node. Empty if the study names none. It ends early where the
/// record does not say what was chosen, or the moves depart from it.
std::optional<OpeningState> opening_at(const Study& study, NodeId node);

/// For a study whose main line begins with the opening's moves.
void record_opening(Study& study, const OpeningState& state);

}  // namespace stonelens
