#include "base/text.hpp"
#include "explain/decision/mcts_words.hpp"
#include "explain/decision/menace_words.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

using ai::CellScore;
using explain::Heat;

/// The table's columns. `Heat::None` is that of the points.
constexpr std::array<std::pair<Heat, Message>, 4> kColumns = {{{Heat::None, msg("point")},
                                                               {Heat::Attack, msg("attack")},
                                                               {Heat::Defense, msg("defense")},
                                                               {Heat::Total, msg("total")}}};

Color color_of(const Theme& theme, Heat heat) {
  if (heat == Heat::Attack) return theme.tones.attack;
  return heat == Heat::Defense ? theme.tones.defense : theme.text;
}

Rect column_box(const Rect& line, float width, Heat column) {
  const float each = width / static_cast<float>(kColumns.size());
  return Rect::at(line.min + ImVec2(each * static_cast<float>(column), 0), {each, line.height()});
}

void draw_heat_choice(Context& ui, bool counts_rounds) {
  panel_title(
      ui, tr("SCORES"),
      counts_rounds
          ? tr("How the simulated games after each move ended for the mover. Each game is a visit.")
          : tr("Attack is what the mover's stone would make on a point; defense is what the "
               "opponent's would."));
  if (ui.open.voice().dialect() != explain::Dialect::Stones) return;
  std::vector<Label> names = {msg("Attack"), msg("Defense"), msg("Total")};
  for (std::size_t i = 0; counts_rounds && i < names.size(); ++i)
    names[i].text = capitalized(explain::rounds_name(kColumns[i + 1].first));
  float width = ui.px(2);
  for (const Label& name : names) width += button_width(ui, name.text, Font::Small);
  same_line_at_right(width);
  if (const auto picked = segmented(ui, "Heat", names,
                                    static_cast<std::size_t>(ui.settings.heat) - 1, Font::Small)) {
    app::Settings settings = ui.settings;
    ui.view.sort = {settings.heat = kColumns[*picked + 1].first};
    settings.show_scores = true;
    ui.send({&app::Services::set_settings, settings});
  }
}

/// Empty for a column that this AI has no use for.
std::string head_of(const ai::Decision& decision, Heat column) {
  if (column != Heat::None && explain::counts_rounds(decision)) return explain::rounds_name(column);
  if (column != Heat::None && explain::counts_beads(decision))
    return column == Heat::Total ? tr("beads") : "";
  return tr(kColumns[static_cast<std::size_t>(column)].second);
}

void draw_column_heads(Context& ui, float width, const ai::Decision& decision) {
  const Rect line = take_strip(ui.px(17));
  const ImVec2 next_line = ImGui::GetCursorScreenPos();
  ScoreSort& sort = ui.view.sort;
  for (const auto& [column, name] : kColumns) {
    const std::string head = head_of(decision, column);
    if (head.empty()) continue;
    const Rect box = column_box(line, width, column);
    const IdScope id(name.english);
    ImGui::SetCursorScreenPos(box.min);
    if (ImGui::InvisibleButton("##", box.size()))
      sort = {column, sort.column == column && !sort.reversed};
    ui.record(fmt::format("Sort by {}", name.english), box);
    const bool descending = sort.reversed == (column == Heat::None);
    const char* arrow = descending ? " ↓" : " ↑";
    const Color color = faded(color_of(ui.theme, column), ImGui::IsItemHovered() ? 1 : 0.85F);
    draw_fitted(ui, box.narrowed(ui.px(4)), head + (sort.column == column ? arrow : ""),
                {Font::Caption, color}, column == Heat::None ? Align::Left : Align::Right);
  }
  ImGui::SetCursorScreenPos(next_line);
}

bool is_known(const app::Knowledge& known, Heat column) {
  return column == Heat::None ||
         ((known.attack || column == Heat::Defense) && (known.defense || column == Heat::Attack));
}

std::vector<const CellScore*> sorted_cells(const app::Thought& thought, const app::Knowledge& known,
                                           ScoreSort sort) {
  if (!is_known(known, sort.column)) sort = {known.attack ? Heat::Attack : Heat::None};
  auto cells = mapped<const CellScore*>(thought.decision.cells, [](auto& cell) { return &cell; });
  std::ranges::sort(cells, {}, [&](const CellScore* cell) {
    const Point point = cell->point();
    const bool passed_over =
        sort.column != Heat::None && known.move && point != thought.decision.move;
    return std::tuple(-explain::heat_of(*cell, sort.column), passed_over, thought.say.rank(point));
  });
  if (sort.reversed) std::ranges::reverse(cells);
  return cells;
}

void draw_cell_row(Context& ui, const app::Thought& thought, const app::Knowledge& known,
                   const CellScore& cell, float width) {
  const Point point = cell.point();
  const std::string name = thought.say(point);
  const Row line =
      row(ui, "Score " + name, ui.px(18),
          {.selected = point == ui.open.chosen_point(), .lit = point == ui.view.hovered_point});
  if (line.clicked) ui.ask_about(point);
  if (line.hovered) {
    ui.view.preview = explain::light_cell(cell);
    ui.view.preview->points.push_back({point, explain::Tone::Neutral});
  }
  const bool chosen = known.move && point == thought.decision.move;
  const bool is_foul = known.fouls && cell.foul();
  const Font font = chosen ? Font::Caption : Font::Small;
  for (const auto& [column, title] : kColumns) {
    const Rect box = column_box(line.rect, width, column).narrowed(ui.px(4));
    if (!is_known(known, column) || head_of(thought.decision, column).empty()) continue;
    if (column != Heat::None) {
      const int value = explain::heat_of(cell, column);
      const Color color = value == 0 || is_foul ? ui.theme.faint : color_of(ui.theme, column);
      draw_fitted(ui, box, std::to_string(value), {font, color}, Align::Right);
    } else if (is_foul) {
      draw_fitted(ui, box, tr("{point} ✗ foul", "point"_a = name),
                  {Font::Small, ui.theme.tones.foul});
    } else {
      draw_fitted(ui, box, chosen ? name + " ✓" : name, {font, chosen ? ui.theme.tones.chosen : 0});
    }
  }
}

void draw_arithmetic(Context& ui, const app::Thought& thought, const CellScore& cell) {
  Rect title = take_strip(ui.px(17)).narrowed(ui.px(4));
  const auto part = [&](const std::string& text, Color color) {
    draw_fitted(ui, title.cut_left(measure(ui, text, Font::Caption).x), text,
                {Font::Caption, color});
  };
  const int bonus = cell.sum(ai::Role::Bonus);
  const std::string name = thought.say(cell.point());
  part((thought.say.rules().size == kTicTacToe.size ? tr("Cell {point}:", "point"_a = name)
                                                    : tr("Point {point}:", "point"_a = name)) +
           "  ",
       ui.theme.text);
  part(std::to_string(cell.attack()), ui.theme.tones.attack);
  if (!explain::counts_beads(thought.decision)) {
    part(" + ", ui.theme.dim);
    part(std::to_string(cell.defense()), ui.theme.tones.defense);
    part(fmt::format("{} = {}", bonus == 0 ? "" : fmt::format(" + {}", bonus), cell.total()), 0);
  }
  const Tones& tones = ui.theme.tones;
  for (int index = 0; const auto& line : explain::arithmetic(thought.subject(), cell)) {
    const IdScope id(index++);
    draw_summands(ui, line.where, line.attack, tones.attack, line.defense, tones.defense);
  }
  if (const ai::Tally* tally = explain::tally_of(cell); tally != nullptr && tally->visits > 0)
    draw_fitted(ui, take_strip(ui.px(18)).narrowed(ui.px(4)), explain::win_rate_in_words(*tally),
                {Font::Small});
}

}  // namespace

void draw_scores_panel(Context& ui, const app::Explain& explain, const Rect& area) {
  const Region panel("scores", draw_card(ui, area), kNoScrolling);
  const app::Thought* thought = explain.thought();
  const bool counts_rounds = thought != nullptr && explain::counts_rounds(thought->decision);
  draw_heat_choice(ui, counts_rounds);
  if (thought == nullptr) {
    hint_no_decision(ui);
    return;
  }
  const float width =
      std::max(4.0F, ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize);
  const auto is_rung = [](const ai::Step& step) {
    return std::holds_alternative<ai::step::RungTried>(step);
  };
  if (std::ranges::any_of(thought->decision.steps, is_rung))
    hint(ui, tr("Only evidence: the rungs choose the move."));
  const app::Knowledge known = explain.known();
  draw_column_heads(ui, width, thought->decision);
  {
    // Room for a title, four directions and one more term, whichever cell is shown. The engine's
    // surroundings are a second.
    const auto has_surroundings = [](const CellScore& cell) {
      return cell.find<ai::cause::Surroundings>(ai::Role::Attack) != nullptr;
    };
    const float rows = std::ranges::any_of(thought->decision.cells, has_surroundings) ? 7 : 6;
    const float row_height = ui.px(18);
    const float room = ImGui::GetContentRegionAvail().y - (rows * row_height) - ui.px(14);
    const Region table(
        "table",
        ImVec2(0, std::max(2.0F, std::min(std::floor(room / row_height),
                                          static_cast<float>(thought->decision.cells.size()))) *
                      row_height));
    const auto cells = sorted_cells(*thought, known, ui.view.sort);
    for_visible_rows(cells.size(),
                     [&](auto i) { draw_cell_row(ui, *thought, known, *cells[i], width); });
  }
  ImGui::Separator();
  const Region details("arithmetic", ImVec2(0, 0));
  const CellScore* cell = ui.focus() ? thought->decision.cell(*ui.focus()) : nullptr;
  if (cell == nullptr && known.move) cell = thought->subject().played();
  if (cell != nullptr && is_known(known, Heat::Total)) {
    draw_arithmetic(ui, *thought, *cell);
  } else if (is_known(known, Heat::Total)) {
    hint(ui, tr("Hover a point to see how its scores add up."));
  }
}

}  // namespace stonelens::ui
