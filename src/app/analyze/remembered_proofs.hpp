#pragma once

#include <optional>
#include <span>

#include "app/work/query.hpp"
#include "solver/defenses.hpp"

/// The solver's answers into the memory and out of it. All of this is for background work.
namespace stonelens::app {

class Keeper;

void keep_win(Keeper& keeper, const solver::WinSearch& search);
void keep_refuted(Keeper& keeper, std::span<const solver::Refuted> refuted, solver::WinKind kind);
void keep_defenses(Keeper& keeper, const solver::Defenses& found);

/// Verified. One who asks for a VCF gets no other kind.
std::optional<solver::WinSearch> recall_win(Keeper& keeper, const Position& position,
                                            solver::WinKind asked, const std::stop_token& stop);
/// The moves that lose, as `refuted`. It has the threat only if that is every legal move.
solver::Defenses recall_defenses(Keeper& keeper, const Position& position, solver::WinKind asked,
                                 const std::stop_token& stop);

}  // namespace stonelens::app
