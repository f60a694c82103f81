#pragma once

#include <memory>

#include "app/analyze/assessment.hpp"
#include "ui/context.hpp"

/// What the memory of positions adds to the candidates, and its dialog.
namespace stonelens::ui {

/// Cuts off the right of a move's row for what an imported database claims of it.
void draw_imported_note(Context& ui, const app::Imported& imported, Point move, Rect& row);
/// The imported claims of the position, and of the moves that no search has listed.
void draw_imported(Context& ui, const app::Imported& imported, const app::Assessment& all);

/// Whether `draw_memory_line` has anything to say.
bool has_memory_line(const app::Analyze& analyze);
/// How far an expansion is, or where remembered lines come from.
void draw_memory_line(Context& ui, const app::Analyze& analyze);

std::unique_ptr<Dialog> memory_dialog(Context& ui);

}  // namespace stonelens::ui
