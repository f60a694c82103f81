#include "print/svg.hpp"

#include <set>

#include <fmt/core.h>

#include "print/markup.hpp"
#include "print/palette.hpp"
#include "rules/notation.hpp"

namespace stonelens::print {
namespace {

/// To a hundredth, which no printer can show.
std::string number(float value) {
  return fmt::format("{:g}", std::round(static_cast<double>(value) * 100) / 100);
}

std::string attribute(std::string_view name, float value) {
  return fmt::format(R"( {}="{}")", name, number(value));
}

std::string attribute(std::string_view name, Color color) {
  if (color.opacity == 0) return "";
  std::string text = fmt::format(R"( {}="#{:06x}")", name, color.rgb);
  if (color.opacity < 1) text += attribute(fmt::format("{}-opacity", name), color.opacity);
  return text;
}

std::string paint(Color fill, const Stroke& stroke) {
  return attribute("fill", fill) + attribute("stroke", stroke.color) +
         (stroke.width > 0 ? attribute("stroke-width", stroke.width) : "");
}

std::string circle(Vec center, float radius) {
  return "<circle" + attribute("cx", center.x) + attribute("cy", center.y) + attribute("r", radius);
}

struct Writer {
  std::string_view id;

  std::string gradient(Side side) const {
    const Vec light = (Stone::kLight + Vec{1, 1}) * 0.5F;
    return fmt::format(R"(<radialGradient id="{}-{}"{}{}{}><stop offset="0" stop-color="#{:06x}"/>)"
                       R"(<stop offset="1" stop-color="#{:06x}"/></radialGradient>)",
                       id, to_string(side), attribute("cx", light.x), attribute("cy", light.y),
                       attribute("r", Stone::kSpread / 2), palette::kStones[side].light,
                       palette::kStones[side].dark);
  }

  /// One for each color of the soft discs.
  std::string fades(const Drawing& drawing) const {
    std::set<std::uint32_t> colors;
    std::string text;
    for (const Element& element : drawing.elements) {
      const Box* box = std::get_if<Box>(&element);
      if (box == nullptr || !box->is_soft || !colors.insert(box->fill.rgb).second) continue;
      text += fmt::format(R"(<radialGradient id="{}-{:06x}">)", id, box->fill.rgb);
      for (const float offset : {0.0F, 0.3F, 0.55F, 0.8F, 1.0F}) {
        text += fmt::format(R"(<stop offset="{}" stop-color="#{:06x}" stop-opacity="{}"/>)",
                            number(offset), box->fill.rgb, number(softness(offset)));
      }
      text += "</radialGradient>";
    }
    return text;
  }

  std::string operator()(const Box& box) const {
    if (box.is_soft) {
      return fmt::format(R"svg({} fill="url(#{}-{:06x})"{}/>)svg", circle(box.center, box.rounding),
                         id, box.fill.rgb, attribute("opacity", box.fill.opacity));
    }
    if (box.rounding == box.reach.x && box.rounding == box.reach.y)
      return circle(box.center, box.rounding) + paint(box.fill, box.stroke) + "/>";
    const Vec corner = box.center - box.reach;
    return "<rect" + attribute("x", corner.x) + attribute("y", corner.y) +
           attribute("width", 2 * box.reach.x) + attribute("height", 2 * box.reach.y) +
           attribute("rx", box.rounding) + paint(box.fill, box.stroke) + "/>";
  }

  std::string operator()(const Path& path) const {
    std::string steps;
    for (const Vec point : path.points)
      steps += fmt::format("{}{} {}", steps.empty() ? 'M' : 'L', number(point.x), number(point.y));
    return fmt::format(R"(<path d="{}{}"{}{}/>)", steps, path.closed ? "Z" : "",
                       paint(path.fill, path.stroke),
                       path.dash > 0 ? attribute("stroke-dasharray", path.dash) : "");
  }

  std::string operator()(const Stone& stone) const {
    return fmt::format(R"svg({} fill="url(#{}-{})"{}{}/>)svg", circle(stone.center, stone.radius),
                       id, to_string(stone.side),
                       attribute("stroke", Color{palette::kStones[stone.side].outline}),
                       stone.opacity < 1 ? attribute("opacity", stone.opacity) : "");
  }

  // The baseline is given, since few programs other than browsers can center a text's height.
  std::string operator()(const Text& text) const {
    return "<text" + attribute("x", text.center.x) +
           attribute("y", text.center.y + (Text::kDrop * text.size)) +
           attribute("font-size", text.size) + attribute("fill", text.color) + ">" +
           escaped(text.text) + "</text>";
  }
};

}  // namespace

std::string svg_element(const Drawing& drawing, std::string_view id, float width) {
  const Writer writer{id};
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {} {}"{}{} fill="none" )"
      R"(stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-weight="600" )"
      R"(font-family="Inter, Helvetica, Arial, sans-serif">)"
      "\n<title>{}</title>\n<defs>{}{}{}</defs>\n",
      number(drawing.size.x), number(drawing.size.y), attribute("width", width),
      attribute("height", width * drawing.size.y / drawing.size.x), escaped(drawing.title),
      writer.gradient(Side::Black), writer.gradient(Side::White), writer.fades(drawing));
  for (const Element& element : drawing.elements) svg += std::visit(writer, element) + "\n";
  return svg + "</svg>\n";
}

std::string to_svg(const Figure& figure, std::optional<int> pixels) {
  return svg_file(draw(figure), pixels);
}

std::string svg_file(const Drawing& drawing, std::optional<int> pixels) {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
         svg_element(drawing, "stone", pixels ? static_cast<float>(*pixels) : drawing.size.x);
}

}  // namespace stonelens::print
