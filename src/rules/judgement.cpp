#include "rules/judgement.hpp"

namespace stonelens {

std::string_view to_string(FoulKind kind) {
  switch (kind) {
    case FoulKind::DoubleThree: return "double-three";
    case FoulKind::DoubleFour: return "double-four";
    case FoulKind::Overline: break;
  }
  return "overline";
}

}  // namespace stonelens
