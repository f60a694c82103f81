#pragma once

#include <string>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What `menace` does with its matchboxes.
namespace stonelens::explain {

/// Whether each cell's one score, its attack, is a number of beads.
bool counts_beads(const ai::Decision& decision);

Statement describe_box(const Subject& subject);
Statement describe_draw(const Subject& subject);
/// Why the bead was not of this cell's color.
std::string menace_verdict(const Subject& subject, Point point);
std::string menace_blind_spot(const Subject& subject);
std::string term_in_words(const ai::cause::Boxed& boxed, int beads, const Voice& say);

/// What a game that went so does to each bead that was drawn in it.
std::string reward_in_words(ai::GameResult result);

}  // namespace stonelens::explain
