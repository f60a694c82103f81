#pragma once

#include <map>
#include <memory>
#include <optional>

#include "ui/host.hpp"

namespace stonelens::platform {

/// Finds installed fonts by the characters that they have. Matching by language would pick fonts
/// that lack the glyphs.
class FontFinder {
 public:
  FontFinder();
  FontFinder(const FontFinder&) = delete;
  FontFinder& operator=(const FontFinder&) = delete;
  ~FontFinder();

  std::optional<ui::FontFile> find(char32_t code, ui::Weight weight) const;

 private:
  struct Lists;
  std::unique_ptr<Lists> lists_;
};

}  // namespace stonelens::platform
