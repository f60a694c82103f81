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

std::string saved(const std::vector<Study>& games);
/// Saves the games, reads them back, and expects no difference.
void expect_round_trip(const std::vector<Study>& games);

}  // namespace stonelens::test
