#include "print/board/pieces.hpp"
#include "print/palette.hpp"
#include "print/scene.hpp"

namespace stonelens::print {
namespace {

struct Paint {
  std::uint32_t fill;
  std::uint32_t ink;
};

/// In the order of `Merit`.
constexpr auto kMerits =
    std::to_array<Paint>({{palette::of(explain::Tone::Chosen), palette::kPaper},
                          {palette::kChosenBacking, palette::kInk},
                          {palette::kDoubtfulBacking, palette::kInk},
                          {palette::of(explain::Tone::Foul), palette::kPaper},
                          {palette::kTile, palette::kInk}});

/// A bad move has corners, so that it differs in gray too.
void draw_ranked(Sheet& sheet, const RankedMove& move) {
  const auto [fill, ink] = kMerits[static_cast<std::size_t>(move.merit)];
  const bool is_round = move.merit != RankedMove::Merit::Bad;
  const Vec center = sheet.center(move.point);
  const float cell = sheet.cell();
  const float width = std::max(text_width(move.text), 1.0F);
  const float size =
      sheet.text_size(cell * std::min(sheet.has_cells() ? 0.12F : 0.36F, 0.82F / width));
  const Stroke edge{{palette::kInk, 0.55F}, 1};
  if (sheet.has_cells()) {
    sheet.add(Box{center, {cell * 0.38F, size}, size * (is_round ? 0.95F : 0.2F), {fill}, edge});
  } else {
    sheet.square(center, cell * (is_round ? 0.46F : 0.42F), cell * (is_round ? 0.46F : 0.1F),
                 {fill}, edge);
  }
  sheet.text(center, size, move.text, ink);
  if (move.rank == 0 || sheet.has_cells()) return;
  const Vec corner = center - Vec{0.36F, 0.36F} * cell;
  const float digit = sheet.text_size(cell * 0.24F);
  sheet.disc(corner, digit * 0.62F, {palette::kInk});
  sheet.text(corner, digit, std::to_string(move.rank), palette::kPaper);
}

}  // namespace

void draw_findings(Sheet& sheet, const Findings& findings, const std::vector<Mark>& marks) {
  for (const RankedMove& move : findings.moves) {
    if (!is_marked(marks, move.point)) draw_ranked(sheet, move);
  }
}

}  // namespace stonelens::print
