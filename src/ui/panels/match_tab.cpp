#include "ui/panels/match_tab.hpp"

#include <fmt/core.h>

#include "app/analysis_commands.hpp"
#include "app/engine_commands.hpp"
#include "app/lab_commands.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

namespace cmd = app::cmd;

constexpr std::array kLengths = {20, 100, 400, 2000};

std::string signed_elo(std::optional<double> elo, std::string_view unbounded) {
  return elo ? fmt::format("{:+d}", std::lround(*elo)) : std::string(unbounded);
}

/// The lead after each pair of games, within its interval.
void draw_chart(Context& ui, const std::vector<coach::Rating>& ratings, int pairs) {
  Rect plot = take_strip(ui.px(70));
  ui.record("Elo chart", plot);
  const double reach = 100 * std::ceil((std::abs(ratings.back().elo) + 150) / 100);
  Rect axis = plot.cut_left(ui.px(42));
  draw_fitted(ui, axis.cut_top(ui.px(14)), signed_elo(reach, ""), {Font::Tiny, ui.theme.dim});
  draw_fitted(ui, axis.cut_bottom(ui.px(14)), signed_elo(-reach, ""), {Font::Tiny, ui.theme.dim});
  draw_fitted(ui, axis, "0 Elo", {Font::Tiny, ui.theme.dim});
  const auto level = [&](double elo) {
    return plot.center().y -
           (static_cast<float>(std::clamp(elo / reach, -1.0, 1.0)) * plot.height() / 2);
  };
  const auto edge = [&](std::size_t done) {
    return plot.min.x + (plot.width() * static_cast<float>(done) / static_cast<float>(pairs));
  };

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(plot.min, plot.max, ui.theme.sunken);
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    draw.AddRectFilled({edge(i), level(ratings[i].elo_high.value_or(reach))},
                       {edge(i + 1), level(ratings[i].elo_low.value_or(-reach))},
                       faded(ui.theme.tones.chosen, 0.25F));
  }
  draw.AddLine({plot.min.x, level(0)}, {plot.max.x, level(0)}, ui.theme.faint);
  for (std::size_t i = 0; i < ratings.size(); ++i)
    draw.PathLineTo({edge(i + 1), level(ratings[i].elo)});
  compat::stroke_path(draw, ui.theme.tones.chosen, 1.5F * ui.scale);
}

void draw_standing(Context& ui, const coach::MatchPlan& plan, const coach::Rating& rating) {
  const bool is_clear = rating.elo_low.value_or(0) > 0 || rating.elo_high.value_or(0) < 0;
  paragraph(
      ui,
      fmt::format("{} scores {:.0f}% against {}: {} Elo (95%: {} to {}).{}", plan.entrants[0].name,
                  100 * rating.score, plan.entrants[1].name, signed_elo(rating.elo, ""),
                  signed_elo(rating.elo_low, "-∞"), signed_elo(rating.elo_high, "+∞"),
                  is_clear ? "" : " That is no clear difference."),
      {Font::Caption});
}

void draw_games(Context& ui, const coach::MatchResult& result) {
  hint(ui, fmt::format("{} won, {} drawn, {} lost. Click a game to open it.",
                       result.standings[0].won, result.drawn, result.standings[1].won));
  const explain::Voice say = ui.state.voice();
  for_visible_rows(result.games.size(), [&](std::size_t index) {
    const coach::MatchGame& game = result.games[index];
    const Row line = row(ui, fmt::format("Match game {}", index + 1), ui.px(19));
    const bool lost = game.winner == opponent(game.first_entrant);
    std::string_view outcome = lost ? "lost" : "won";
    if (!game.winner) outcome = "drew";
    draw_fitted(ui, line.rect.narrowed(ui.px(4)),
                fmt::format("{}. {} as {} in {}", index + 1, outcome, say(game.first_entrant),
                            counted(std::ssize(game.game.moves()), "move")),
                {Font::Small, lost ? ui.theme.tones.foul : 0});
    if (line.clicked) ui.send(cmd::OpenMatchGame{index});
  });
}

}  // namespace

void MatchTab::draw_setup(Context& ui) {
  const app::State& state = ui.state;
  std::vector<Choice> rivals;
  rivals.reserve(state.roster.size() + state.settings.engines.size());
  for (const ai::SharedPlayer& player : state.roster)
    rivals.push_back({std::string(player->name), player->summary});
  for (const auto& program : state.settings.engines) {
    if (engine::can_play(state.position().rules))
      rivals.push_back({app::engine_name(program) + " (added)"});
  }
  const ai::Recipe* recipe = state.shown_ai()->decide.recipe();
  auto rival = std::ranges::find(rivals, opponent_, &Choice::text);
  if (rival == rivals.end())
    rival = std::ranges::find(rivals, recipe == nullptr ? rivals.front().text : recipe->base,
                              &Choice::text);
  const std::size_t chosen = rival - rivals.begin();

  const float fixed = ui.px(72) + button_width(ui, "Start") + ui.px(6);
  if (const auto picked =
          dropdown(ui, "Opponent", rivals, chosen, ImGui::GetContentRegionAvail().x - fixed))
    opponent_ = rivals[*picked].text;
  std::vector<Choice> lengths;
  lengths.reserve(kLengths.size());
  for (const int games : kLengths)
    lengths.push_back(
        {std::to_string(games), "Games: each random opening is played with both colors"});
  ImGui::SameLine(0, ui.px(3));
  length_ = dropdown(ui, "Match games", lengths, length_, ui.px(72)).value_or(length_);
  ImGui::SameLine(0, ui.px(3));
  if (!button(ui, state.match.is_running() ? "Stop" : "Start", {.primary = true, .name = "Match"}))
    return;
  if (state.match.is_running()) {
    ui.send(cmd::StopSearching{});
  } else {
    ui.send(cmd::StartMatch{
        rival->text,
        chosen < state.roster.size() ? "" : state.settings.engines[chosen - state.roster.size()],
        kLengths[length_]});
  }
}

void MatchTab::draw(Context& ui) {
  const app::LabMatch& match = ui.state.match;
  draw_setup(ui);
  const Region body("standing", ImVec2(0, 0));
  if (!match.plan() || (match.plan()->rules != ui.state.position().rules && !match.is_running())) {
    hint(ui, fmt::format("Choose an opponent for {}, and the number of games.",
                         ui.state.shown_ai()->name));
    return;
  }
  if (match.is_running())
    progress_bar(ui, 2 * static_cast<int>(match.ratings().size()), 2 * match.plan()->pairs,
                 "games");
  if (!match.ratings().empty()) {
    draw_standing(ui, *match.plan(), match.ratings().back());
    draw_chart(ui, match.ratings(), match.plan()->pairs);
  }
  if (!match.result()) return;
  if (*match.result()) {
    draw_games(ui, **match.result());
  } else {
    paragraph(ui, capitalized(match.result()->error().message) + ".",
              {Font::Small, ui.theme.warning});
  }
}

}  // namespace stonelens::ui
