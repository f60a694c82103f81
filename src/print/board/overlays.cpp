#include "print/board/overlays.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "print/board/highlights.hpp"
#include "print/board/pieces.hpp"
#include "print/palette.hpp"

namespace stonelens::print {
namespace {

using explain::Heat;
using explain::HeatSpot;
using explain::Tone;

void draw_spot(Sheet& sheet, Vec center, Vec reach, bool is_attack, float strength) {
  const Color tint{is_attack ? palette::kAttackTint : palette::kDefenseTint,
                   0.36F + (0.6F * strength)};
  // In gray a weak tint is as light as the wood, and only this edge shows its shape.
  const Stroke edge{{palette::of(is_attack ? Tone::Attack : Tone::Defense), 0.45F}, 0.7F};
  sheet.add(is_attack ? Box{center, reach * 0.92F, reach.y * 0.25F, tint, edge}
                      : Box{center, reach, reach.y, tint, edge});
}

/// Square for attack and round for defense, as in the heat map.
void draw_tag(Sheet& sheet, Vec center, const std::string& text, Tone tone, bool loud) {
  const float size = sheet.text_size(std::min(sheet.cell() * 0.32F, sheet.extent() * 26 / 600));
  const Vec reach = Vec{(text_width(text) / 2) + 0.3F, 0.62F} * size;
  center.x = std::max(reach.x + 2, std::min(center.x, sheet.size().x - reach.x - 2));
  center.y = std::max(reach.y + 2, std::min(center.y, sheet.size().y - reach.y - 2));
  const std::uint32_t color = palette::of(tone);
  const float rounding = tone == Tone::Attack ? 2 : std::min(reach.x, reach.y);
  const Color fill = loud ? Color{color} : Color{palette::kPaper, 0.85F};
  sheet.add(Box{center, reach, rounding, fill, {{color}, 1}});
  sheet.text(center, size, text, loud ? palette::kPaper : color);
}

}  // namespace

void draw_heat_tints(Sheet& sheet, const std::vector<HeatSpot>& spots) {
  for (const HeatSpot& spot : spots) {
    const float radius = 0.11F + (0.34F * spot.strength);
    // In tic-tac-toe a disc would look like an O.
    const Vec reach =
        sheet.has_cells() ? Vec{0.17F + (0.11F * spot.strength), 0.13F} : Vec{radius, radius};
    draw_spot(sheet, sheet.center(spot.point), reach * sheet.cell(), spot.is_attack, spot.strength);
  }
}

void draw_heat_legend(Sheet& sheet, const std::vector<HeatSpot>& spots, Heat heat) {
  const float size = sheet.text_size(14 * sheet.margin() / Sheet::kMargin);
  const float gap = size / 7;
  float right = sheet.size().x - sheet.inset();
  const auto take = [&](float width) {
    right -= width;
    return Vec{right + (width / 2), sheet.inset() - (0.45F * sheet.margin())};
  };
  const auto word = [&](const std::string& text) {
    sheet.text(take((text_width(text) * size) + (2 * gap)), size, text, palette::kGrid);
  };
  const std::string attack = tr(msg("legend", "attack"));
  const std::string defense = tr(msg("legend", "defense"));
  const float keys = (text_width(attack + defense) + 8.3F) * size;
  if (spots.empty() || right < keys) return;
  const std::string range = explain::heat_range(spots);
  if (!range.empty() && right > keys + sheet.inset() + (text_width(range) * size)) word(range);
  for (const bool is_attack : {false, true}) {
    if (heat == (is_attack ? Heat::Defense : Heat::Attack)) continue;
    word(is_attack ? attack : defense);
    for (const float share : {1.0F, 0.5F, 0.0F}) {
      const float radius = (1 + share) * size / 4;
      draw_spot(sheet, take((2 * radius) + gap), {radius, radius}, is_attack, share);
    }
    take(5 * gap);
  }
}

void draw_heat_numbers(Sheet& sheet, const std::vector<HeatSpot>& spots,
                       const std::vector<Mark>& marks) {
  const float size = sheet.text_size(sheet.cell() * (sheet.has_cells() ? 0.15F : 0.32F));
  for (const HeatSpot& spot : spots) {
    if (!spot.is_numbered || is_marked(marks, spot.point)) continue;
    const std::string figure = explain::compact_score(spot.value);
    if (text_width(figure) * size > sheet.cell()) continue;
    // A backing keeps lines from running through the figure.
    const Color backing{spot.is_attack ? palette::kAttackBacking : palette::kDefenseBacking};
    const Vec reach = Vec{(text_width(figure) / 2) + 0.08F, 0.52F} * size;
    sheet.add(Box{sheet.center(spot.point), reach, size * 0.3F, backing});
    sheet.text(sheet.center(spot.point), size, figure, palette::kInk);
  }
}

void draw_win_lines(Sheet& sheet, const std::vector<WinLine>& lines, Side mover) {
  for (const explain::Thread& thread : explain::line_threads(lines, mover))
    draw_thread(sheet, thread);
}

void draw_fouls(Sheet& sheet, const Board& board, const FoulSurvey& fouls) {
  for (const explain::Thread& thread : explain::foul_threads(board, fouls))
    draw_thread(sheet, thread);
  for (const Judgement& foul : fouls.forbidden) draw_lit_point(sheet, {foul.point, Tone::Foul});
  const float reach = sheet.cell() / 2;
  for (const Judgement& legal : fouls.look_alikes) {
    const Vec at = sheet.center(legal.point);
    sheet.add(Path{{at + Vec{reach, 0}, at + Vec{0, reach}, at - Vec{reach, 0}, at - Vec{0, reach}},
                   {{palette::of(Tone::Foul), 0.6F}, sheet.pen() * 0.7F},
                   true});
  }
}

void draw_threats(Sheet& sheet, const std::vector<Threat>& threats, Side mover) {
  const explain::ThreatMarks marks = explain::threat_marks(threats, mover, sheet.say());
  for (const explain::LitLine& line : marks.lines) draw_lit_line(sheet, line);
  for (const explain::ThreatTag& tag : marks.tags)
    draw_tag(sheet, sheet.center(tag.point) + Vec{0, tag.drop * sheet.cell()}, tag.text, tag.tone,
             tag.is_loud);
}

std::vector<WinLine> lines_to_show(const Position& position, const explain::Voice& say) {
  const std::vector<WinLine> lines = win_lines(position);
  return say.dialect() == explain::Dialect::Stones ? explain::fullest_lines(lines) : lines;
}

std::vector<Threat> threats_to_show(const Position& position) {
  std::vector<Threat> threats = find_threats(position, position.turn);
  std::ranges::move(find_threats(position, opponent(position.turn)), std::back_inserter(threats));
  return threats;
}

}  // namespace stonelens::print
