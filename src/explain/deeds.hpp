#pragma once
#include "explain/decision/effects.hpp"

namespace stonelens::explain {

/// The English verb phrase of `effect_in_words`.
inline std::string deed(const Subject& subject, const ai::CellScore& cell, ai::Role role) {
  const std::string text = effect_in_words(subject, cell, role);
  const std::size_t start = subject.say.leading(cell.point()).size() + 1;
  return text.size() > start ? text.substr(start, text.size() - start - 1) : "";
}

inline Highlight light_deed(const Subject& subject, const ai::CellScore& cell, ai::Role role) {
  return light_effect(subject, cell, role);
}

}  // namespace stonelens::explain
