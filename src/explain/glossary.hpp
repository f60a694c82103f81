#pragma once

#include <span>
#include <string_view>

namespace stonelens::explain {

/// In English; `Message{field}.text()` is in the present language.
struct GlossaryEntry {
  std::string_view term;
  std::string_view meaning;
};

std::span<const GlossaryEntry> glossary();

/// The entry for the longest term that stands as whole words over this offset of the text, or null.
const GlossaryEntry* term_at(std::string_view text, std::size_t offset);

}  // namespace stonelens::explain
