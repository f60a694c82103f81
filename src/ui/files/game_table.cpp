#include "ui/files/game_table.hpp"

#include "ui/dialogs/form.hpp"
#include "ui/files/preview.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

struct Column {
  Message title;
  float share;
};

constexpr auto kListColumns = std::to_array<Column>({{msg("#"), 0.08F},
                                                     {msg("Black"), 0.17F},
                                                     {msg("White"), 0.17F},
                                                     {msg("Event"), 0.165F},
                                                     {msg("Date"), 0.125F},
                                                     {msg("Opening"), 0.14F},
                                                     {msg("Result"), 0.08F},
                                                     {msg("Moves"), 0.07F}});
using Cells = std::array<std::string, kListColumns.size()>;

void draw_cells(Context& ui, Rect line, float width, const Cells& cells, TextStyle style) {
  for (std::size_t i = 0; i < cells.size(); ++i)
    draw_fitted(ui, line.cut_left(width * kListColumns[i].share).narrowed(ui.px(3)), cells[i],
                style);
}

Cells cells_of(const Study& game, std::size_t index) {
  const GameInfo& info = game.header.info;
  constexpr std::array kResults = {"", "1-0", "0-1", "½-½"};
  return {std::to_string(index + 1),
          std::string(info[InfoField::BlackPlayer]),
          std::string(info[InfoField::WhitePlayer]),
          std::string(info[info[InfoField::Event].empty() ? InfoField::Name : InfoField::Event]),
          std::string(info[InfoField::Date]),
          opening_of(game),
          kResults[static_cast<std::size_t>(result_of(game))],
          std::to_string(main_line(game.tree).size())};
}

}  // namespace

void GameTable::show(std::vector<GameHit> hits, std::optional<std::size_t> game) {
  hits_ = std::move(hits);
  selected_.reset();
  if (!hits_.empty()) selected_ = game ? index_in(hits_, *game, &GameHit::game) % hits_.size() : 0;
  must_scroll_ = true;
}

bool GameTable::draw(Context& ui, std::string_view status, bool is_searching) {
  const float height = list_height(ui, 400, 200);
  bool opened = false;
  {
    const Region left("games", ImVec2(ImGui::GetContentRegionAvail().x * 0.76F, height),
                      kNoScrolling);
    opened = draw_rows(ui, is_searching);
  }
  ImGui::SameLine(0, ui.px(12));
  const Region side("preview", ImVec2(0, height));
  hint(ui, status);
  if (const GameHit* hit = selected()) {
    const Study& game = *hit->study;
    const NodeId node = hit->node.value_or(game.cursor());
    Thumbnail::of(game, picture_ == Picture::OfEnd ? game.tree.line_end(node) : node).draw(ui);
  }
  return opened;
}

bool GameTable::draw_rows(Context& ui, bool is_searching) {
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
  const float height = ui.px(22);
  Cells titles;
  std::ranges::transform(kListColumns, titles.begin(),
                         [](const Column& column) { return tr(column.title); });
  draw_cells(ui, take_strip(ui.px(16)), width, titles, {Font::Caption, ui.theme.dim});
  const Region list("rows", ImVec2(0, 0));
  if (hits_.empty() && !is_searching) hint(ui, tr("No game fits. Try fewer filters."));
  const bool moved = move_selection(ui, selected_, hits_.size());
  if ((std::exchange(must_scroll_, false) || moved) && selected_) scroll_to_row(*selected_, height);
  bool opened = false;
  for_visible_rows(hits_.size(), [&](std::size_t index) {
    const std::size_t game = hits_[index].game;
    const Row line =
        row(ui, fmt::format("Game {}", game + 1), height, {.selected = index == selected_});
    draw_cells(ui, line.rect, width, cells_of(*hits_[index].study, game), {Font::Small});
    if (line.clicked) selected_ = index;
    opened |=
        line.hovered && index == selected_ && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  });
  return opened;
}

}  // namespace stonelens::ui
