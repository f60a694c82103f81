#pragma once

#include "explain/voice.hpp"
#include "study/study.hpp"

namespace stonelens::print {

/// Tic-tac-toe has X and O in numbered cells; every other game has stones.
inline explain::Voice voice_for(const Header& header) {
  using explain::Dialect;
  if (!header.rules.is_tic_tac_toe()) return explain::Voice(header.rules);
  return explain::Voice(header.rules,
                        header.starter == Symbol::X ? Dialect::XStarts : Dialect::OStarts);
}

}  // namespace stonelens::print
