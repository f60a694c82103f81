#include "ui/board/findings.hpp"

#include <fmt/core.h>

#include "app/analysis_commands.hpp"
#include "explain/line_words.hpp"
#include "explain/proof_words.hpp"
#include "ui/board/highlights.hpp"
#include "ui/board/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using app::Search;
using explain::Tone;

void draw_proof(Context& ui, const Grid& grid) {
  const app::State& state = ui.state;
  const auto tried =
      ui.view.hovered_point ? app::line_if_defended(state, ui.view.hovered_point) : std::nullopt;
  const std::vector<Move> line = tried ? *tried : app::walked_line(state);
  // What has been walked is solid, and only what is still to come is a ghost.
  for (const Move& move : state.walk) {
    if (move.point) draw_piece(grid.dialect, grid.center(*move.point), grid.cell, move.side);
  }
  explain::Highlight highlight = explain::light_line(line);
  if (!line.empty() && line.back().side != line.front().side && line.back().point)
    highlight.points.push_back({*line.back().point, Tone::Foul});
  if (!line.empty() && state.walk.empty() && line.front().point)
    highlight.points.push_back({*line.front().point, Tone::Chosen});
  draw_highlight(ui, grid, highlight);
}

void draw_defenses(Context& ui, const Grid& grid, const solver::Defenses& defenses) {
  const Font font = ui.fonts.fitting(grid.cell * 0.5F);
  for (const Point point : defenses.defenses) {
    const bool delays = std::ranges::count(defenses.delays, point) > 0;
    ImGui::GetWindowDrawList()->AddCircleFilled(
        grid.center(point), grid.cell * 0.36F,
        delays ? wood::kDefenseBacking : wood::kTones.defense);
    draw_centered(ui, grid.center(point), delays ? "4" : "✓",
                  {font, delays ? wood::kInk : wood::kPaper});
  }
  if (defenses.unknown.size() > kMostUnknownShown) return;
  for (const Point point : defenses.unknown) {
    ImGui::GetWindowDrawList()->AddCircleFilled(grid.center(point), grid.cell * 0.28F,
                                                wood::kSurface);
    draw_centered(ui, grid.center(point), "?", {font, wood::kTones.neutral});
  }
}

/// Those that the engine rates lower are paler. Moves that lose are left out, unless all do. A tag
/// is no disc, so that it cannot pass for a numbered stone.
void draw_candidates(Context& ui, const Grid& grid, std::span<const Point> marked) {
  const auto& lines = ui.state.analyst.output().report.lines;
  const Font font = ui.fonts.fitting(grid.cell * 0.36F);
  for (const engine::Line& line : lines) {
    const bool best = &line == lines.data();
    const bool loses = line.plies_to_end().value_or(0) < 0;
    if (loses && !best) continue;
    const Point point = line.moves.front();
    const bool is_marked = std::ranges::count(marked, point) > 0;
    const ImVec2 center = grid.center(point) + ImVec2(0.55F, 0.55F) * (is_marked ? grid.cell : 0);
    const std::string text = explain::outlook_in_short(line);
    const ImVec2 reach = (measure(ui, text, font) * 0.5F) + ImVec2(ui.px(3), ui.px(2));
    const Color strong = loses ? wood::kTones.foul : wood::kTones.chosen;
    ImGui::GetWindowDrawList()->AddRectFilled(center - reach, center + reach,
                                              best ? strong : wood::kChosenBacking, ui.px(4));
    draw_centered(ui, center, text, {font, best ? wood::kPaper : wood::kInk});
  }
}

/// What follows a move on the point under the mouse: by a proof if there is one, else by the
/// engine.
std::optional<std::vector<Move>> line_under_mouse(const Context& ui, bool with_proofs) {
  const auto point = ui.view.hovered_point;
  if (!point) return std::nullopt;
  if (auto refutation = with_proofs ? refutation_of(ui.state, *point) : std::nullopt)
    return refutation;
  for (const engine::Line& line : ui.state.analyst.output().report.lines) {
    if (line.moves.front() == *point) return explain::moves_of(line, ui.state.position().turn);
  }
  return std::nullopt;
}

void draw_worths(Context& ui, const Grid& grid, const solver::PerfectPlay& play) {
  const Font font = ui.fonts.fitting(grid.cell * 0.17F);
  const bool roomy = measure(ui, "loss in 20", font).x < grid.cell * 0.85F;
  for (const auto& [point, worth] : play.cells) {
    std::string text = worth ? explain::worth_in_words(*worth) : "?";
    if (worth && !roomy)
      text = fmt::format("{}{}", "LDW"[static_cast<std::size_t>(worth->value)],
                         worth -> plies ? std::to_string(*worth->plies) : "");
    const Color color = wood::kTones[worth ? explain::tone_of(worth->value) : Tone::Neutral];
    const bool best = worth && play.worth && worth->value == play.worth->value;
    const ImVec2 reach = (measure(ui, text, font) * 0.5F) + ImVec2(ui.px(7), ui.px(4));
    ImGui::GetWindowDrawList()->AddRectFilled(grid.center(point) - reach,
                                              grid.center(point) + reach,
                                              best ? color : wood::kSurface, ui.px(6));
    draw_centered(ui, grid.center(point), text, {font, best ? wood::kPaper : color});
  }
}

}  // namespace

bool can_show_on_board(const app::State& state, Search search) {
  const app::Findings& found = state.analysis.findings();
  switch (search) {
    case Search::Perfect: return found.perfect.has_value();
    case Search::Win: return app::proof_of(state) != nullptr;
    case Search::Defenses:
      if (app::proof_of(state) != nullptr && !state.search_options.for_opponent) return false;
      return found.defenses && found.defenses->result.threat.verdict == solver::Verdict::Proven;
    case Search::Audit: break;
  }
  return false;
}

std::optional<Search> search_on_board(const Context& ui) {
  if (!ui.state.walk.empty()) return Search::Win;
  if (ui.view.hides_findings) return std::nullopt;
  for (const Search search :
       {ui.view.search_on_board, Search::Perfect, Search::Win, Search::Defenses}) {
    if (can_show_on_board(ui.state, search)) return search;
  }
  return std::nullopt;
}

std::optional<std::vector<Move>> refutation_of(const app::State& state, Point point) {
  const auto& found = state.analysis.findings().defenses;
  if (!found) return std::nullopt;
  const auto refuted = std::ranges::find(found->result.refuted, point, &solver::Refuted::point);
  if (refuted == found->result.refuted.end()) return std::nullopt;
  std::vector<Move> line = refuted->proof->main_line();
  line.insert(line.begin(), Move{state.position().turn, point});
  return line;
}

void draw_findings(Context& ui, const Grid& grid) {
  const app::Findings& found = ui.state.analysis.findings();
  const auto shown = search_on_board(ui);
  if (shown == Search::Win) {
    draw_proof(ui, grid);
  } else if (shown == Search::Perfect) {
    draw_worths(ui, grid, found.perfect->result);
  } else if (const auto line = line_under_mouse(ui, shown == Search::Defenses)) {
    draw_highlight(ui, grid, explain::light_line(*line));
  } else {
    std::vector<Point> marked;
    for (const Mark& mark : ui.state.study().tree.notes(ui.state.study().cursor()).marks)
      marked.push_back(mark.at);
    if (shown == Search::Defenses) {
      draw_defenses(ui, grid, found.defenses->result);
      std::ranges::copy(found.defenses->result.defenses, std::back_inserter(marked));
    }
    draw_candidates(ui, grid, marked);
  }
}

}  // namespace stonelens::ui
