#include <algorithm>
#include <array>

#include "base/translation.hpp"
#include "explain/search/line_words.hpp"
#include "explain/search/proof_words.hpp"
#include "print/board/pieces.hpp"
#include "print/scene.hpp"

namespace stonelens::print {
namespace {

using explain::Tone;

/// It is no disc, so that it cannot pass for a numbered stone.
void draw_plate(Sheet& sheet, Vec center, float size, const std::string& text, std::uint32_t fill,
                std::uint32_t ink) {
  sheet.add(Box{center, Vec{(text_width(text) / 2) + 0.25F, 0.7F} * size, size / 4, {fill}});
  sheet.text(center, size, text, ink);
}

void draw_defenses(Sheet& sheet, const Findings& findings, const std::vector<Mark>& marks) {
  const auto disc = [&](Point point, float radius, const char* sign, std::uint32_t fill,
                        std::uint32_t ink) {
    if (is_marked(marks, point)) return;
    sheet.disc(sheet.center(point), sheet.cell() * radius, {fill});
    sheet.text(sheet.center(point), sheet.cell() * 0.46F, sign, ink);
  };
  for (const Point point : findings.defenses) {
    if (std::ranges::count(findings.delays, point) > 0) {
      disc(point, 0.36F, "4", palette::kDefenseBacking, palette::kInk);
    } else {
      disc(point, 0.36F, "✓", palette::of(Tone::Defense), palette::kPaper);
    }
  }
  if (findings.unknown.size() > Findings::kMostUnknown) return;
  for (const Point point : findings.unknown)
    disc(point, 0.28F, "?", palette::kSurface, palette::of(Tone::Neutral));
}

/// "W5"
std::string worth_in_short(const solver::Worth& worth) {
  constexpr std::array kLetters = {msg("short for loss", "L"), msg("short for draw", "D"),
                                   msg("short for win", "W")};
  return tr(kLetters[static_cast<std::size_t>(worth.value)]) +
         (worth.plies ? std::to_string(*worth.plies) : "");
}

void draw_worths(Sheet& sheet, const solver::PerfectPlay& play, const std::vector<Mark>& marks) {
  const float size = sheet.text_size(sheet.cell() * 0.15F);
  const bool is_roomy = std::ranges::all_of(play.cells, [&](const auto& cell) {
    const auto& [point, worth] = cell;
    return !worth || text_width(explain::worth_in_words(*worth)) * size < sheet.cell() * 0.85F;
  });
  for (const auto& [point, worth] : play.cells) {
    if (is_marked(marks, point)) continue;
    std::string text = "?";
    if (worth) text = is_roomy ? explain::worth_in_words(*worth) : worth_in_short(*worth);
    const std::uint32_t color = palette::of(worth ? explain::tone_of(worth->value) : Tone::Neutral);
    const bool is_best = worth && play.worth && worth->value == play.worth->value;
    draw_plate(sheet, sheet.center(point), size, text, is_best ? color : palette::kSurface,
               is_best ? palette::kPaper : color);
  }
}

/// Those that the engine rates lower are paler. Moves that lose are left out, unless all do.
void draw_candidates(Sheet& sheet, const Findings& findings, const std::vector<Mark>& marks) {
  for (const engine::Line& line : findings.candidates) {
    const bool is_best = &line == findings.candidates.data();
    const bool loses = line.plies_to_end().value_or(0) < 0;
    if (loses && !is_best) continue;
    const Point point = line.moves.front();
    const bool is_taken =
        is_marked(marks, point) || std::ranges::count(findings.defenses, point) > 0;
    const std::uint32_t strong = palette::of(loses ? Tone::Foul : Tone::Chosen);
    draw_plate(sheet, sheet.center(point) + Vec{0.55F, 0.55F} * (is_taken ? sheet.cell() : 0),
               sheet.text_size(std::min(sheet.cell() * 0.32F, sheet.extent() / 23)),
               explain::outlook_in_short(line), is_best ? strong : palette::kChosenBacking,
               is_best ? palette::kPaper : palette::kInk);
  }
}

}  // namespace

void draw_findings(Sheet& sheet, const Findings& findings, const std::vector<Mark>& marks) {
  draw_defenses(sheet, findings, marks);
  draw_worths(sheet, findings.perfect, marks);
  draw_candidates(sheet, findings, marks);
}

}  // namespace stonelens::print
