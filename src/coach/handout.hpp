#pragma once

#include <span>
#include <stop_token>

#include "print/handout.hpp"

/// Chooses a handout's positions and works out its answers, for `print` to set on paper.
namespace stonelens::coach {

/// A game with pages gives those, with their answers; any other gives its commented positions and
/// its final one. It searches for the answers, so it may take long. It fails only if it is stopped.
Result<print::Booklet> make_booklet(std::span<const Study* const> games,
                                    const print::HandoutOptions& options,
                                    const std::stop_token& stop);

inline Result<print::Handout> make_handout(std::span<const Study* const> games,
                                           const print::HandoutOptions& options = {},
                                           const std::stop_token& stop = {}) {
  return coach::make_booklet(games, options, stop).map(print::typeset);
}

}  // namespace stonelens::coach
