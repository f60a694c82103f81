#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/formats.hpp"

namespace stonelens::test {

/// Throws where the input is refused, which fails the test with the message.
formats::Reading reading_of(std::string_view bytes, const formats::ReadOptions& options = {});
Study game_of(std::string_view bytes, const formats::ReadOptions& options = {});
/// With its place; "accepted" if there is no error.
std::string error_of(std::string_view bytes, const formats::ReadOptions& options = {});
std::vector<std::string> warnings_of(std::string_view bytes);

/// "h8 i9 pass"
std::string line_of(const Study& study);

/// A file of tests/data/formats.
std::string sample(std::string_view name);
std::string repeated(std::string_view text, std::size_t count);
std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part);
std::string utf16(std::u16string_view text, bool big_endian);

/// The games of the input, in the format of this name.
Result<formats::Writing> converted(std::string_view bytes, std::string_view format);
/// The writer's error, or "written".
std::string refusal_of(std::string_view bytes, std::string_view format);

std::string saved(const std::vector<Study>& games);
/// Saves the games, reads them back, and expects no difference.
void expect_round_trip(const std::vector<Study>& games);

}  // namespace stonelens::test
