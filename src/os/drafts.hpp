#pragma once

#include <filesystem>
#include <string_view>

/// A file is written under another name, as a draft, and then renamed.
namespace stonelens::os {

inline constexpr std::string_view kDraftExtension = ".part";

std::filesystem::path new_draft_name();
/// Also for those of the first release, which have another extension and no lock.
bool is_draft_name(const std::filesystem::path& path);

}  // namespace stonelens::os
