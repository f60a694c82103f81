#pragma once

#include <string_view>
#include <vector>

#include "formats/diagram/rows.hpp"

namespace stonelens::formats::diagram {

/// A text's lines, sorted by kind.
struct Page {
  std::vector<Row> rows;
  std::vector<Ruler> rulers;
  std::vector<std::string_view> words;
};

Page page_of(std::string_view text);

/// A page for each diagram, without borders. Empty unless some row is certain.
std::vector<Page> diagrams_in(const Page& page);

}  // namespace stonelens::formats::diagram
