#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "formats/format.hpp"

namespace stonelens::app {

class Session;

/// Exports that are no study.
enum class Printout : std::uint8_t { Png, Svg, Csv, Handout, Page, Recipe, Proof };

std::string_view extension_of(Printout printout);

void export_printout(Session& session, Printout printout, const std::filesystem::path& path);
/// The picture of an export, on the clipboard.
void copy_picture(Session& session);
/// Writes the game shown in another format, and leaves the document's own file as it is.
void export_game(Session& session, const formats::Format* format, const std::filesystem::path& path,
                 const std::string& encoding);
/// What the user should know of an export: its losses, and an encoding that it does not declare.
std::string remarks_on(const formats::Writing& writing);

}  // namespace stonelens::app
