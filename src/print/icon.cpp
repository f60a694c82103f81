#include "print/icon.hpp"

#include "print/palette.hpp"

namespace stonelens::print {

Drawing icon() {
  Drawing drawing{.size = {64, 64}, .title = "Stonelens"};
  const auto add = [&](auto element) { drawing.elements.emplace_back(std::move(element)); };
  add(Box{{32, 32}, {30, 30}, 11, {palette::kSurface}, {{palette::kRim}, 2}});
  for (const float at : {26.0F, 50.0F}) {
    add(Path{{{at, 4}, {at, 60}}, {{palette::kGrid, 0.6F}, 1.5F}});
    add(Path{{{4, at}, {60, at}}, {{palette::kGrid, 0.6F}, 1.5F}});
  }
  const Color green{palette::of(explain::Tone::Chosen)};
  add(Path{{{41, 41}, {53, 53}}, {green, 8}});
  add(Box{{26, 26}, {18, 18}, 18, {palette::kPaper, 0.85F}, {green, 5}});
  add(Stone{{26, 26}, 11.5F, Side::Black});
  return drawing;
}

}  // namespace stonelens::print
