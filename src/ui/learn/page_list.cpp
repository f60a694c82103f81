#include "ui/learn/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {

namespace {

void draw_page_row(Context& ui, const app::Learn& learn, std::size_t number, bool is_selected) {
  const auto [game, node] = learn.pages()[number];
  const Study& study = ui.open.document().game(game);
  const Row page =
      row(ui, fmt::format("Page {}", number + 1), ui.px(20), {.selected = is_selected});
  if (page.clicked) ui.send({&app::Learn::go_to_page, number});
  Rect line = page.rect.narrowed(ui.px(4));
  draw_fitted(ui, line.cut_left(ui.px(26)), std::to_string(number + 1), quiet(ui));
  const std::string_view rule = Message{traits(study.header.rules.rule).title}.text();
  draw_fitted(ui, line.cut_right(measure(ui, rule, Font::Small).x + ui.px(6)), rule, quiet(ui),
              Align::Right);
  draw_fitted(ui, line, study.tree.page(node)->title, {Font::Small});
}

void draw_new_game(Context& ui) {
  const auto games =
      std::to_array<RuleSet>({kTicTacToe, {.rule = Rule::Freestyle}, {.rule = Rule::Renju}});
  const std::string text = tr("New board");
  const float width = button_width(ui, text) + ui.px(18);
  same_line_at_right(width);
  const Rect place = Rect::at(ImGui::GetCursorScreenPos(), {width, ImGui::GetFrameHeight()});
  const std::string tip = tr("A last page, in a game of its own");
  if (const auto picked = dropdown(
          ui, "New board", {{msg("Tic-tac-toe"), tip}, {msg("Gomoku"), tip}, {msg("Renju"), tip}},
          games.size(), width))
    ui.send({&app::Learn::add_game, games.at(*picked)});
  draw_fitted(ui, place.narrowed(ui.px(8)), text);
}

}  // namespace

void draw_page_list(Context& ui, const app::Learn& learn, const Rect& area) {
  const Region panel("page list", draw_card(ui, area), kNoScrolling);
  const std::size_t count = learn.pages().size();
  const std::size_t number = learn.page_number().value_or(count);
  panel_title(ui, tr("PAGES"), tr("In the order in which they are read"));
  ImGui::SameLine();
  if (button(ui, {"Page earlier", "↑"},
             {.enabled = number > 0 && number < count, .tip = tr("Move this page earlier")}))
    ui.send({&app::Learn::move_page, number, number - 1});
  ImGui::SameLine(0, ui.px(3));
  if (button(ui, {"Page later", "↓"},
             {.enabled = number + 1 < count, .tip = tr("Move this page later")}))
    ui.send({&app::Learn::move_page, number, number + 1});
  draw_new_game(ui);
  const Region list("rows", ImVec2(0, 0));
  int& scrolled_to = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("scrolled to"), -1);
  if (std::cmp_not_equal(std::exchange(scrolled_to, static_cast<int>(number)), number) &&
      number < count)
    scroll_to_row(number, ui.px(20));
  for_visible_rows(count,
                   [&](std::size_t each) { draw_page_row(ui, learn, each, each == number); });
}

}  // namespace stonelens::ui
