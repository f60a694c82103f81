#include "base/text.hpp"
#include "ui/analyze/explorer.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/files/game_table.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/text_input.hpp"

namespace stonelens::ui {
namespace {

/// Its filter is the explorer's, and so holds for the candidates too.
class ExploredGames : public Dialog {
 public:
  ExploredGames(Context& ui, const app::Explorer& explorer, std::optional<Move> next)
      : explorer_(explorer),
        position_(ui.open.position()),
        next_(next),
        move_name_(next ? ui.open.voice()(*next) : ""),
        filter_(explorer.filter()),
        years_(filter_.years ? to_string(*filter_.years) : ""),
        search_(ui.executor, app::Priority::Quick, [](const Search& search, const auto& /*work*/) {
          const auto& [selections, position, move] = search;
          return games_at(*selections, position, move);
        }) {
    first_field = "Player";
  }

  std::string title() const override {
    return next_ ? tr("Games that go on with {move}", "move"_a = move_name_)
                 : tr("Games with this position");
  }
  float width() const override { return 980; }

  bool draw(Context& ui) override {
    draw_filters(ui);
    const auto selections = explorer_.selections();
    if (selections) search_.follow(Search(selections, position_, next_));
    if (auto found = search_.take()) table_.show(std::move(*found));

    const bool is_searching = !selections || search_.is_running();
    const std::string count = trn("{n} game", "{n} games", std::ssize(table_));
    const bool opened =
        table_.draw(ui, is_searching ? tr(msg("for games", "Searching")) : count, is_searching);
    const GameHit* hit = table_.selected();
    const Reply reply = draw_replies(
        ui, {.accept = msg("Open"), .can_accept = hit != nullptr, .cancel = msg("Close")});
    if ((opened || reply == Reply::Accept) && hit != nullptr)
      ui.send({app::open_explored_game, *hit});
    return reply == Reply::None && !opened;
  }

 private:
  using Search = std::tuple<app::Explorer::Selections, Position, std::optional<Move>>;

  void draw_filters(Context& ui) {
    const float width = std::max(ui.px(90), ImGui::GetContentRegionAvail().x * 0.17F);
    text_field(ui, "Player", filter_.player, {.width = width, .hint = tr("Player").c_str()});
    ImGui::SameLine();
    text_field(ui, "Year", years_, {.width = width, .hint = tr("Year, or 2015-2019").c_str()});
    ImGui::SameLine();
    text_field(ui, "Opening", filter_.opening, {.width = width, .hint = tr("Opening").c_str()});
    ImGui::SameLine();

    const auto years = parse_years(years_);
    filter_.years = years ? std::optional(*years) : std::nullopt;
    const bool is_wrong = !years && !trimmed(years_).empty();
    wide_label(ui,
               is_wrong ? as_sentence(years.error().message)
                        : tr("The filters also hold for the counts in Analyze."),
               0, {Font::Small, is_wrong ? ui.theme.warning : ui.theme.dim});
    if (filter_ != explorer_.filter()) ui.send({&app::Explorer::set_filter, filter_});
  }

  const app::Explorer& explorer_;
  Position position_;
  std::optional<Move> next_;
  std::string move_name_;
  GameFilter filter_;
  std::string years_;
  app::Query<Search, std::vector<GameHit>> search_;
  // At the hit they all look alike.
  GameTable table_{GameTable::Picture::OfEnd};
};

}  // namespace

std::unique_ptr<Dialog> explored_games_dialog(Context& ui, const app::Explorer& explorer,
                                              std::optional<Move> next) {
  return std::make_unique<ExploredGames>(ui, explorer, next);
}

}  // namespace stonelens::ui
