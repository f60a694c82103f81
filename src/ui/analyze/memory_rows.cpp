#include "explain/search/line_words.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/memory.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

/// Of the move that this side has just made. Empty if it has no verdict and no rate.
std::string claim_in_words(const Context& ui, const store::Claim& claim, Side mover) {
  if (const auto verdict = claim.verdict()) return claimed_in_words(*verdict);
  const auto rate = claim.rate();
  return rate ? percent_in_words(ui, 100 * (mover == Side::Black ? *rate : 1 - *rate)) : "";
}

void draw_imported_position(Context& ui, const store::Claim& claim) {
  const Side last = opponent(ui.open.position().turn);
  if (const std::string words = claim_in_words(ui, claim, last); !words.empty()) {
    const std::string text = claim.verdict()
                                 ? tr("Imported, of {side}'s last move: {claim}",
                                      "side"_a = ui.open.voice()(last), "claim"_a = words)
                                 : tr("Imported, of this position: {claim}", "claim"_a = words);
    draw_fitted(ui, take_strip(ui.px(20)).narrowed(ui.px(4)), text, quiet(ui));
  }
  if (const std::string comment = claim.comment(); !comment.empty())
    draw_fitted(ui, take_strip(ui.px(20)).narrowed(ui.px(4)),
                tr("Imported comment: {text}", "text"_a = comment), quiet(ui));
}

}  // namespace

void draw_imported_note(Context& ui, const app::Imported& imported, Point move, Rect& row) {
  const auto known = std::ranges::find_if(
      imported.moves, [&](const auto& each) { return std::ranges::count(each.points, move) > 0; });
  if (known == imported.moves.end()) return;
  const std::string text = tr(
      "imported: {claim}", "claim"_a = claim_in_words(ui, known->claim, ui.open.position().turn));
  const float width = std::min(measure(ui, text, Font::Small).x + ui.px(12), row.width());
  if (width >= ui.px(40)) draw_fitted(ui, row.cut_right(width).narrowed(ui.px(4)), text, quiet(ui));
}

void draw_imported(Context& ui, const app::Imported& imported, const app::Assessment& all) {
  if (imported.here) draw_imported_position(ui, *imported.here);
  const auto is_listed = [&](Point point) {
    return std::ranges::count(all.candidates, point, &app::Candidate::move) > 0 ||
           std::ranges::count(all.refuted, point) > 0;
  };
  for (const auto& [points, claim] : imported.moves) {
    if (std::ranges::any_of(points, is_listed)) continue;
    const Point point = points.front();
    const Move move{ui.open.position().turn, point};
    const std::string name = ui.open.voice()(move);
    const Row line = row(ui, "Imported " + name, ImGui::GetFrameHeight(),
                         {.lit = std::ranges::count(points, ui.view.hovered_point) > 0});
    if (!ImGui::IsItemVisible()) continue;
    Rect inside = line.rect.narrowed(ui.px(4));
    inside.cut_left(ui.px(24));
    draw_fitted(ui, inside.cut_left(ui.px(40)), name, {Font::Strong});
    draw_fitted(ui, inside,
                tr("imported: {claim}", "claim"_a = claim_in_words(ui, claim, move.side)),
                {Font::Body, ui.theme.dim});
    if (line.hovered) ui.view.preview = explain::light_line({&move, 1});
    if (line.clicked) ui.send({&app::Play::move, point});
  }
}

bool has_memory_line(const app::Analyze& analyze) {
  return analyze.expander.is_running() || analyze.recollection.remembered() != nullptr;
}

void draw_memory_line(Context& ui, const app::Analyze& analyze) {
  if (const app::Expander& expander = analyze.expander; expander.is_running()) {
    const std::string text = trn("Expanding: {n} position, {seconds} s left",
                                 "Expanding: {n} positions, {seconds} s left", expander.positions(),
                                 "seconds"_a = expander.time_left().count());
    if (status_line(ui, text, msg("Stop expanding"), Font::Small))
      ui.send(&app::Analyze::stop_expansion);
  } else if (const store::Evaluation* remembered = analyze.recollection.remembered()) {
    std::string text = tr("Remembered from {engine}, depth {depth}",
                          "engine"_a = remembered->engine, "depth"_a = remembered->report.depth);
    if (remembered->positions_below > 0) {
      text = trn("Remembered from {engine}, expanded by {n} position",
                 "Remembered from {engine}, expanded by {n} positions", remembered->positions_below,
                 "engine"_a = remembered->engine);
    }
    draw_fitted(ui, take_strip(ImGui::GetFrameHeight()).narrowed(ui.px(4)), text, quiet(ui));
  }
}

}  // namespace stonelens::ui
