#pragma once

#include "print/booklet.hpp"

namespace stonelens::print {

struct Handout {
  std::string html;
  int positions = 0;
  int answers = 0;
  std::string left_out;  ///< A sentence for the teacher, or empty if the page has everything.
};

/// One printable page that refers to nothing outside itself. A game with pages gives those, with
/// the answers after a page break; any other gives its commented positions and its final one.
/// It searches for the answers, so it may take long. It fails only if it is stopped.
Result<Handout> handout_html(std::span<const Study* const> games,
                             const HandoutOptions& options = {}, const std::stop_token& stop = {});

}  // namespace stonelens::print
