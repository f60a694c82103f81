#include "print/board/overlays.hpp"

#include <algorithm>
#include <ranges>

#include "base/translation.hpp"
#include "explain/decision/mcts_words.hpp"
#include "print/board/highlights.hpp"
#include "print/board/pieces.hpp"
#include "print/palette.hpp"

namespace stonelens::print {
namespace {

using explain::Heat;
using explain::HeatSpot;
using explain::Tone;

Color tint_of(bool is_attack, float strength) {
  return {is_attack ? palette::kAttackTint : palette::kDefenseTint, 0.1F + (0.55F * strength)};
}

/// The two shapes differ, so that a picture reads in gray.
void draw_heat_plate(Sheet& sheet, Vec center, float radius, bool is_attack) {
  const Color fill{is_attack ? palette::kAttackBacking : palette::kDefenseBacking};
  const Stroke edge{{palette::of(is_attack ? Tone::Attack : Tone::Defense)},
                    std::max(1.0F, radius / 14)};
  sheet.square(center, radius * (is_attack ? 0.92F : 1), radius * (is_attack ? 0.25F : 1), fill,
               edge);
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
  // Some AIs give every point a score, and tinting them all would only make the wood look dirty.
  constexpr std::size_t kMostTinted = 40;
  const float floor = spots.size() > kMostTinted ? std::min(spots[kMostTinted].strength, 0.9F) : 0;
  for (const HeatSpot& spot : std::views::reverse(spots)) {
    if (spot.strength <= floor && !spot.is_numbered) continue;
    const float strength = std::max(0.0F, spot.strength - floor) / (1 - floor);
    const Vec at = sheet.center(spot.point);
    const Vec far = sheet.size() - at;
    const float radius = std::min({sheet.cell() * 1.35F, at.x, at.y, far.x, far.y});
    sheet.add(Box{at, {radius, radius}, radius, tint_of(spot.is_attack, strength), {}, true});
  }
}

void draw_heat_legend(Sheet& sheet, const std::vector<HeatSpot>& spots, Heat heat,
                      bool counts_rounds) {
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
  const float keys = (text_width(attack + defense) + 5) * size;
  if (spots.empty() || right < keys) return;
  const std::string range = explain::heat_range(spots);
  if (!range.empty() && right > keys + sheet.inset() + (text_width(range) * size)) word(range);
  for (const bool is_attack : {false, true}) {
    if (heat == (is_attack ? Heat::Defense : Heat::Attack)) continue;
    if (counts_rounds && heat == Heat::Total && !is_attack) continue;
    const std::string& role = is_attack ? attack : defense;
    word(counts_rounds ? explain::rounds_name(heat) : role);
    draw_heat_plate(sheet, take(size + gap), size / 2, is_attack);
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
    draw_heat_plate(sheet, sheet.center(spot.point),
                    sheet.cell() * (sheet.has_cells() ? 0.25F : 0.43F), spot.is_attack);
    sheet.text(sheet.center(spot.point), size, figure, palette::kInk);
  }
}

void draw_win_lines(Sheet& sheet, const std::vector<WinLine>& lines) {
  for (const explain::Thread& thread : explain::line_threads(lines, sheet.say().dialect()))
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
