#pragma once

#include <string>
#include <string_view>

#include "app/open_study.hpp"

/// A position with its rule, its AI and a workspace, in the part of an address after the `#`.
namespace stonelens::app {

/// "#rule=renju&moves=h8,i9&ai=scorer&workspace=explain"
std::string link_to(const OpenStudy& open);

/// Whether the text is meant as such a link, be it sound or not.
bool looks_like_link(std::string_view text);
/// The address before the `#` is never used. Fields of later releases are passed over.
Result<Loaded> read_link(std::string_view text);

}  // namespace stonelens::app
