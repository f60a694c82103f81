#include "print/board/sheet.hpp"

#include <algorithm>
#include <span>

#include "base/overloaded.hpp"
#include "base/utf8.hpp"

namespace stonelens::print {
namespace {

constexpr float kLongerSide = 600;

float character_width(char32_t code) {
  constexpr char32_t kFirstWide = 0x1100;
  constexpr std::u32string_view kNarrow = U" !'(),.:;Ifijlrt|";
  constexpr std::u32string_view kBroad = U"%@MWmw";
  if (code >= kFirstWide || kBroad.find(code) != std::u32string_view::npos) return 1;
  if (kNarrow.find(code) != std::u32string_view::npos) return 0.36F;
  return code >= 'A' && code <= 'Z' ? 0.75F : 0.63F;
}

}  // namespace

Sheet::Sheet(const explain::Voice& say, Symmetry view)
    : say_(say),
      view_(view),
      cell_(kLongerSide / static_cast<float>(std::max(board().width, board().height))) {
  drawing_.size = counts() * cell_ + Vec{inset_, inset_} * 2;
}

Sheet::Sheet(const explain::Voice& say, Screen screen, Symmetry view)
    : say_(say), view_(view), screen_(std::move(screen)) {
  const Vec inside = screen_.room - Vec{margin(), margin()} * 2;
  cell_ = std::max(1.0F, std::floor(std::min(inside.x / counts().x, inside.y / counts().y)));
  const Vec spare = screen_.room - counts() * cell_;
  inset_ = std::max(0.0F, std::floor(std::min(spare.x, spare.y) / 2));
  drawing_.size = counts() * cell_ + Vec{inset_, inset_} * 2;
}

Vec Sheet::counts() const {
  const Size shown = view_(board());
  return {static_cast<float>(shown.width), static_cast<float>(shown.height)};
}

float Sheet::extent() const {
  return std::round(cell_ * std::max(counts().x, counts().y));
}

float Sheet::pen() const {
  return std::max(1.0F, std::min(cell_, extent() / 9) / 20);
}

Vec Sheet::center(Point point) const {
  point = view_(point, board());
  const Vec cells{static_cast<float>(point.x) + 0.5F, static_cast<float>(point.y) + 0.5F};
  const Vec place = Vec{inset_, inset_} + cells * cell_;
  // On the middle of a pixel, so that stones sit evenly on lines one pixel wide.
  return is_on_screen() ? Vec{std::floor(place.x) + 0.5F, std::floor(place.y) + 0.5F} : place;
}

std::optional<Point> Sheet::point_at(Vec place) const {
  const Vec cells = (place - Vec{inset_, inset_}) * (1 / cell_);
  if (cells.x < 0 || cells.y < 0 || cells.x >= counts().x || cells.y >= counts().y)
    return std::nullopt;
  return view_.inverse()(Point(static_cast<int>(cells.x), static_cast<int>(cells.y)),
                         view_(board()));
}

float Sheet::text_size(float wanted) const {
  if (!is_on_screen()) return wanted;
  const std::vector<float>& sizes = screen_.text_sizes;
  return *(std::upper_bound(sizes.begin() + 1, sizes.end(), wanted) - 1);
}

void Sheet::line(Vec from, Vec to, Stroke stroke, float dash) {
  add(Path{.points = {from, to}, .stroke = stroke, .dash = dash});
}

void Sheet::disc(Vec center, float radius, Color fill, Stroke stroke) {
  square(center, radius, radius, fill, stroke);
}

void Sheet::square(Vec center, float reach, float rounding, Color fill, Stroke stroke) {
  add(Box{center, {reach, reach}, rounding, fill, stroke});
}

void Sheet::cross(Vec center, float reach, Stroke stroke) {
  if (is_on_screen()) {
    for (const float slope : {reach, -reach})
      line(center - Vec{reach, slope}, center + Vec{reach, slope}, stroke);
    return;
  }
  // One path, so that a faint cross is no darker in the middle. A screen's pen cannot turn back.
  add(Path{{center - Vec{reach, reach}, center + Vec{reach, reach}, center,
            center + Vec{reach, -reach}, center - Vec{reach, -reach}},
           stroke});
}

void Sheet::text(Vec center, float size, std::string text, std::uint32_t color) {
  add(Text{center, text_size(size), std::move(text), {color}});
}

void Sheet::fade_since(std::size_t count, float opacity) {
  for (Element& element : std::span(drawing_.elements).subspan(count)) {
    std::visit(Overloaded{[&](Stone& stone) { stone.opacity *= opacity; },
                          [&](Text& text) { text.color.opacity *= opacity; },
                          [&](auto& shape) {
                            shape.fill.opacity *= opacity;
                            shape.stroke.color.opacity *= opacity;
                          }},
               element);
  }
}

Drawing Sheet::finish(std::string title) && {
  drawing_.title = std::move(title);
  return std::move(drawing_);
}

float text_width(std::string_view text) {
  float width = 0;
  utf8::for_each(
      text, [&](char32_t code, std::string_view /*bytes*/) { width += character_width(code); });
  return width;
}

}  // namespace stonelens::print
