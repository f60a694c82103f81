#pragma once

#include "print/drawing.hpp"
#include "print/scene.hpp"
#include "ui/context.hpp"

/// Puts what `print` paints into ImGui's draw list.
namespace stonelens::ui {

/// One unit is one pixel.
void render(Context& ui, const print::Drawing& drawing, ImVec2 corner);

/// A shaded stone, or an X or O in the given ink, for a cell of this size.
void draw_piece(Context& ui, explain::Dialect dialect, ImVec2 center, float cell, Side side,
                Color ink = wood::kInk);
/// A whole small board, for previews.
void draw_miniature(Context& ui, const explain::Voice& say, const Board& board, const Rect& area);

/// The part of a board that has its stones.
void draw_close_up(Context& ui, const Position& position, explain::Dialect dialect,
                   const Rect& area);
/// A small board with anything on it.
void draw_picture(Context& ui, const print::Scene& scene, explain::Dialect dialect,
                  const Rect& area);
/// A side's piece on a disc of its board, so that it shows in either theme.
void draw_token(Context& ui, ImVec2 center, float radius, Side side);

}  // namespace stonelens::ui
