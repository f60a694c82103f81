#include "app/files/game_search.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/files/preview.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text_input.hpp"

namespace stonelens::ui {
namespace {

struct Column {
  Message title;
  float share;
};

constexpr auto kListColumns = std::to_array<Column>({{msg("#"), 0.08F},
                                                     {msg("Black"), 0.19F},
                                                     {msg("White"), 0.19F},
                                                     {msg("Event"), 0.21F},
                                                     {msg("Opening"), 0.16F},
                                                     {msg("Result"), 0.09F},
                                                     {msg("Moves"), 0.08F}});
using Cells = std::array<std::string, kListColumns.size()>;

void draw_cells(Context& ui, Rect line, float width, const Cells& cells, TextStyle style) {
  for (std::size_t i = 0; i < cells.size(); ++i)
    draw_fitted(ui, line.cut_left(width * kListColumns[i].share).narrowed(ui.px(3)), cells[i],
                style);
}

Cells cells_of(const Study& game, std::size_t index) {
  const GameInfo& info = game.header.info;
  const std::array<std::string, 4> results = {"", "1-0", "0-1", tr("draw")};
  return {std::to_string(index + 1),
          std::string(info[InfoField::BlackPlayer]),
          std::string(info[InfoField::WhitePlayer]),
          std::string(info[info[InfoField::Event].empty() ? InfoField::Name : InfoField::Event]),
          app::opening_of(game),
          results[static_cast<std::size_t>(app::result_of(game))],
          std::to_string(main_line(game.tree).size())};
}

class GameList : public Dialog {
 public:
  explicit GameList(const app::Session& session)
      : games_(std::make_shared<const app::Snapshot>(session.open.document().snapshot())),
        search_(session.services.executor, app::Priority::Quick,
                [](const auto& input, const auto& work) {
                  return app::search_games(*input.first, input.second, work.stop);
                }) {}

  std::string title() const override { return tr("Games in this file"); }
  float width() const override { return 980; }

  bool draw(Context& ui) override {
    draw_filters(ui);
    filter_.position = by_position_ ? std::optional(ui.open.position().board) : std::nullopt;
    search_.follow(std::pair(games_, filter_));
    if (auto found = search_.take()) show(std::move(*found), ui.open.document().game_index());

    const float height = list_height(ui, 400, 200);
    bool opened = false;
    {
      const Region left("games", ImVec2(ImGui::GetContentRegionAvail().x * 0.76F, height),
                        kNoScrolling);
      opened = draw_table(ui);
    }
    ImGui::SameLine(0, ui.px(12));
    {
      const Region side("preview", ImVec2(0, height));
      hint(ui, search_.is_running() ? tr("Searching")
                                    : trn("{found} of {n} game", "{found} of {n} games",
                                          std::ssize(*games_), "found"_a = hits_.size()));
      if (selected_) {
        const Study& game = *(*games_)[hits_[*selected_].game];
        Thumbnail::of(game, hits_[*selected_].node.value_or(game.cursor())).draw(ui);
      }
    }
    const Reply reply = draw_replies(
        ui, {.accept = msg("Show"), .can_accept = selected_.has_value(), .cancel = msg("Close")});
    if ((opened || reply == Reply::Accept) && selected_)
      ui.send({&app::Editing::select_game, hits_[*selected_].game, hits_[*selected_].node});
    return reply == Reply::None && !opened;
  }

 private:
  void show(std::vector<app::GameHit> hits, std::size_t open_game) {
    hits_ = std::move(hits);
    selected_.reset();
    if (!hits_.empty()) selected_ = index_in(hits_, open_game, &app::GameHit::game) % hits_.size();
    must_scroll_ = true;
  }

  void draw_filters(Context& ui) {
    const float width = std::max(ui.px(90), ImGui::GetContentRegionAvail().x * 0.17F);
    if (std::exchange(is_new_, false)) ui.view.field_to_focus = "Player";

    text_field(ui, "Player", filter_.player, {.width = width, .hint = tr("Player").c_str()});
    ImGui::SameLine();

    text_field(ui, "Event", filter_.event, {.width = width, .hint = tr("Event").c_str()});
    ImGui::SameLine();

    text_field(ui, "Opening", filter_.opening, {.width = width, .hint = tr("Opening").c_str()});
    ImGui::SameLine();
    const std::vector<Choice> results = {
        {msg("Any result")}, {msg("Black won")}, {msg("White won")}, {msg("Draw")}};
    const auto present = static_cast<std::size_t>(filter_.result.value_or(Status::Playing));
    if (const auto picked = dropdown(ui, "Result", results, present, dropdown_width(ui, results)))
      filter_.result = *picked == 0 ? std::nullopt : std::optional(static_cast<Status>(*picked));
    const Label by_position = msg("With the position on the board");
    same_line_if_room(button_width(ui, by_position.text) + ImGui::GetFrameHeight());
    checkbox(ui, by_position, by_position_);
    tip(ui, tr("In any variation, rotated or mirrored, and by any order of moves"));
  }

  bool draw_table(Context& ui) {
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
    const float height = ui.px(22);
    Cells titles;
    std::ranges::transform(kListColumns, titles.begin(),
                           [](const Column& column) { return tr(column.title); });
    draw_cells(ui, take_strip(ui.px(16)), width, titles, {Font::Caption, ui.theme.dim});
    const Region list("rows", ImVec2(0, 0));
    if (hits_.empty() && !search_.is_running()) hint(ui, tr("No game fits. Try fewer filters."));
    const bool moved = move_selection(ui, selected_, hits_.size());
    if ((std::exchange(must_scroll_, false) || moved) && selected_)
      scroll_to_row(*selected_, height);
    bool opened = false;
    for_visible_rows(hits_.size(), [&](std::size_t index) {
      const std::size_t game = hits_[index].game;
      const Row line =
          row(ui, fmt::format("Game {}", game + 1), height, {.selected = index == selected_});
      draw_cells(ui, line.rect, width, cells_of(*(*games_)[game], game), {Font::Small});
      if (line.clicked) selected_ = index;
      opened |=
          line.hovered && index == selected_ && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    });
    return opened;
  }

  std::shared_ptr<const app::Snapshot> games_;
  app::GameFilter filter_;
  bool by_position_ = false;
  app::Query<std::pair<std::shared_ptr<const app::Snapshot>, app::GameFilter>,
             std::vector<app::GameHit>>
      search_;
  std::vector<app::GameHit> hits_;
  std::optional<std::size_t> selected_;
  bool is_new_ = true;
  bool must_scroll_ = false;
};

}  // namespace

std::unique_ptr<Dialog> game_list_dialog(const app::Session& session) {
  return std::make_unique<GameList>(session);
}

}  // namespace stonelens::ui
