#pragma once

#include <string>

#include "formats/format.hpp"

namespace stonelens::app {

class Session;

/// The moves that lead to the position shown.
void copy_moves(Session& session);
/// The whole game for the save format, and the line to the position shown for any other.
void copy_as(Session& session, const formats::Format* format);
void copy_link(Session& session);
/// Asks about unsaved work only if the link is sound.
void open_link(Session& session, const std::string& text);
/// A bare line of moves or a bare position joins the open study as an edit. Anything more, or
/// anything for another board or from another game than a saved one, opens as a new document.
void paste(Session& session, const std::string& text);

}  // namespace stonelens::app
