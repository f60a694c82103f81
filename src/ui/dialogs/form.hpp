#pragma once

#include <cstdint>
#include <string_view>

#include "ui/context.hpp"

/// What all dialogs are made of.
namespace stonelens::ui {

enum class Reply : std::uint8_t { None, Accept, Other, Cancel };

struct Replies {
  Message accept;  ///< Enter. Empty for none.
  bool can_accept = true;
  Message other;
  Message cancel = msg("Cancel");  ///< Esc.
};

/// The buttons at the foot of a dialog.
Reply draw_replies(Context& ui, const Replies& replies);

/// A name at the left, with the next item beside it.
void form_label(Context& ui, std::string_view text);
/// A quiet remark below a control.
void form_note(Context& ui, std::string_view text, Color color = 0);

/// The height at scale 1 that a dialog wants for its list, or less on a low screen.
float list_height(const Context& ui, float wanted, float around);

/// Moves a list's selection by the arrow and page keys. Returns whether it moved.
bool move_selection(Context& ui, std::optional<std::size_t>& selected, std::size_t count);

}  // namespace stonelens::ui
