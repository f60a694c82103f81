#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/files/game_table.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/text_input.hpp"

namespace stonelens::ui {
namespace {

class GameList : public Dialog {
 public:
  explicit GameList(const app::Session& session)
      : games_(std::make_shared<const app::Snapshot>(session.open.document().snapshot())),
        search_(session.services.executor, app::Priority::Quick,
                [](const auto& input, const auto& work) {
                  return search_games(*input.first, input.second, work.stop);
                }) {
    first_field = "Player";
  }

  std::string title() const override { return tr("Games in this file"); }
  float width() const override { return 980; }

  bool draw(Context& ui) override {
    draw_filters(ui);
    filter_.position = by_position_ ? std::optional(ui.open.position().board) : std::nullopt;
    search_.follow(std::pair(games_, filter_));
    if (auto found = search_.take())
      table_.show(std::move(*found), ui.open.document().game_index());

    const std::string count = trn("{found} of {n} game", "{found} of {n} games",
                                  std::ssize(*games_), "found"_a = table_.size());
    const bool opened = table_.draw(
        ui, search_.is_running() ? tr(msg("for games", "Searching")) : count, search_.is_running());
    const GameHit* hit = table_.selected();
    const Reply reply = draw_replies(
        ui, {.accept = msg("Show"), .can_accept = hit != nullptr, .cancel = msg("Close")});
    if ((opened || reply == Reply::Accept) && hit != nullptr)
      ui.send({&app::Editing::select_game, hit->game, hit->node});
    return reply == Reply::None && !opened;
  }

 private:
  void draw_filters(Context& ui) {
    const float width = std::max(ui.px(90), ImGui::GetContentRegionAvail().x * 0.17F);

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

  std::shared_ptr<const app::Snapshot> games_;
  GameFilter filter_;
  bool by_position_ = false;
  app::Query<std::pair<std::shared_ptr<const app::Snapshot>, GameFilter>, std::vector<GameHit>>
      search_;
  GameTable table_;
};

}  // namespace

std::unique_ptr<Dialog> game_list_dialog(const app::Session& session) {
  return std::make_unique<GameList>(session);
}

}  // namespace stonelens::ui
