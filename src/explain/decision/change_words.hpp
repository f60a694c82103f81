#pragma once

#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What changed between two decisions on one position, as when a weight is edited.
namespace stonelens::explain {

/// It lights the changed cells, those that rose as attack and those that fell as defense, and a
/// new move as chosen with the old one as neutral. Its tone is `Chosen` if the move changed.
Statement describe_change(const ai::Decision& before, const Subject& after);

}  // namespace stonelens::explain
