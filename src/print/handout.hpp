#pragma once

#include "print/booklet.hpp"

namespace stonelens::print {

struct Handout {
  std::string html;
  int positions = 0;
  int answers = 0;
  std::string left_out;  ///< Sentences for the teacher, or empty if the page has everything.
};

/// One printable page that refers to nothing outside itself, with the answers after a page break.
Handout typeset(const Booklet& booklet);

/// The earlier name of `coach::make_handout`, for other programs.
Result<Handout> handout_html(std::span<const Study* const> games,
                             const HandoutOptions& options = {}, const std::stop_token& stop = {});

}  // namespace stonelens::print
