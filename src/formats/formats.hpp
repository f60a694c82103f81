#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/format.hpp"

namespace stonelens::formats {

std::span<const Format* const> all_formats();

/// SGF, which holds everything that a study has.
const Format& save_format();

/// For `Format::write`.
std::vector<const Study*> pointers_to(std::span<const Study> games);

/// As `Format::write`, but with the text in this encoding. An empty name stands for UTF-8.
Result<Writing> write_in(std::string_view encoding, const Format& format, Games games);

/// Tells the format by content, and reads every game. A lack of memory is a problem like any other.
Result<Reading> read(std::string_view bytes, const ReadOptions& options = {});

}  // namespace stonelens::formats
