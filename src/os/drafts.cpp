#include "os/drafts.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>

namespace stonelens::os {
namespace {

// A draft's name is this, eight hexadecimal digits and an extension.
constexpr std::string_view kDraftPrefix = ".stonelens-";
constexpr std::string_view kUnlockedDraftExtension = ".tmp";

}  // namespace

std::filesystem::path new_draft_name() {
  return fmt::format("{}{:08x}{}", kDraftPrefix, std::random_device()(), kDraftExtension);
}

bool is_draft_name(const std::filesystem::path& path) {
  const auto is_digit = [](auto letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'f');
  };
  // Not every name on Windows can be made a `string`.
  const auto stem = path.stem().native();
  return stem.size() == kDraftPrefix.size() + 8 &&
         std::equal(kDraftPrefix.begin(), kDraftPrefix.end(), stem.begin()) &&
         std::all_of(stem.begin() + kDraftPrefix.size(), stem.end(), is_digit) &&
         (path.extension() == kDraftExtension || path.extension() == kUnlockedDraftExtension);
}

}  // namespace stonelens::os
