#pragma once

#include <span>
#include <string>
#include <vector>

#include "explain/statement.hpp"
#include "explain/voice.hpp"
#include "solver/perfect.hpp"

/// What there is to say when a learner plays against the solver. No line is empty.
namespace stonelens::explain {

Statement unproven(Point guess, const Voice& say);
/// The line starts with the guess and ends with the opponent's win.
Statement describe_losing_move(std::span<const Move> line, const Voice& say);

std::string ask_for_win(Side mover, const Voice& say);
Statement win_idea(const Position& position, std::span<const Move> line, const Voice& say);
Statement describe_winning_line(std::span<const Move> line, const Voice& say);
Statement describe_kept_win(const Position& before, Point guess, const Move& reply,
                            const Voice& say);
/// The line is the guess, and the reply that holds if one is needed.
Statement describe_lost_win(std::span<const Move> line, const Voice& say);
/// White has a four whose block is forbidden.
Statement describe_trap(const Position& position, Point block, const Voice& say);

std::string ask_for_defense(Side mover, const Voice& say);
Statement defense_idea(std::span<const Move> threat, const Voice& say);
Statement describe_holding_moves(std::span<const Move> threat, const std::vector<Point>& right,
                                 const Voice& say);
Statement describe_held(const Move& guess, const Voice& say);
Statement describe_delay(const Move& four, const Move& block, const Voice& say);

std::string ask_for_best_move(Side mover, const Voice& say);
/// For these three, the position is solved and not lost.
Statement best_move_idea(const solver::PerfectPlay& play, Side mover, const Voice& say);
Statement describe_best_moves(const solver::PerfectPlay& play, Side mover, const Voice& say);
/// The line is the guess and the best play after it.
Statement describe_tried_move(const solver::PerfectPlay& play, std::span<const Move> line,
                              const Voice& say);

}  // namespace stonelens::explain
