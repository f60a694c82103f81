#include <fmt/core.h>

#include "app/analyze/engine_runner.hpp"
#include "engine/engine.hpp"
#include "ui/compat.hpp"
#include "ui/explain/panels.hpp"
#include "ui/lab/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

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
  draw_fitted(ui, axis, tr("0 Elo"), {Font::Tiny, ui.theme.dim});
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
      tr("{ai} scores {percent:.0f}% against {opponent}: {elo} Elo (95%: {low} to {high}).",
         "ai"_a = plan.entrants[0].name, "percent"_a = 100 * rating.score,
         "opponent"_a = plan.entrants[1].name, "elo"_a = signed_elo(rating.elo, ""),
         "low"_a = signed_elo(rating.elo_low, "-∞"), "high"_a = signed_elo(rating.elo_high, "+∞")) +
          (is_clear ? "" : " " + tr("That is no clear difference.")),
      {Font::Caption});
}

std::string outcome_in_words(const coach::MatchGame& game, const std::string& side) {
  const auto moves = std::ssize(game.game.moves());
  if (!game.winner)
    return trn("drew as {side} in {n} move", "drew as {side} in {n} moves", moves, "side"_a = side);
  if (game.winner == game.first_entrant)
    return trn("won as {side} in {n} move", "won as {side} in {n} moves", moves, "side"_a = side);
  return trn("lost as {side} in {n} move", "lost as {side} in {n} moves", moves, "side"_a = side);
}

void draw_games(Context& ui, const coach::MatchResult& result) {
  hint(ui, tr("{won} won, {drawn} drawn, {lost} lost. Click a game to open it.",
              "won"_a = result.standings[0].won, "drawn"_a = result.drawn,
              "lost"_a = result.standings[1].won));
  const explain::Voice say = ui.open.voice();
  for_visible_rows(result.games.size(), [&](std::size_t index) {
    const coach::MatchGame& game = result.games[index];
    const Row line = row(ui, fmt::format("Match game {}", index + 1), ui.px(19));
    const bool lost = game.winner == opponent(game.first_entrant);
    draw_fitted(ui, line.rect.narrowed(ui.px(4)),
                fmt::format("{}. {}", index + 1, outcome_in_words(game, say(game.first_entrant))),
                {Font::Small, lost ? ui.theme.tones.foul : 0});
    if (line.clicked) ui.send({app::open_match_game, index});
  });
}

}  // namespace

void MatchTab::draw_setup(Context& ui, const app::Trials& trials) {
  std::vector<Choice> rivals;
  add_ai_choices(rivals, ui.open.roster());
  for (const auto& program : ui.settings.engines) {
    const std::string name = app::engine_name(program);
    if (engine::can_play(ui.open.position().rules))
      rivals.push_back({{name + " (added)", tr("{engine} (added)", "engine"_a = name)}});
  }
  const ai::Recipe* recipe = ui.open.shown_ai()->decide.recipe();
  const auto name_of = [](const Choice& choice) { return choice.label.name; };
  auto rival = std::ranges::find(rivals, opponent_, name_of);
  if (rival == rivals.end())
    rival = std::ranges::find(rivals, recipe == nullptr ? rivals.front().label.name : recipe->base,
                              name_of);
  const std::size_t chosen = rival - rivals.begin();

  const std::string verb = trials.match().is_running() ? tr("Stop") : tr("Start");
  const float fixed = ui.px(72) + button_width(ui, verb) + ui.px(6);
  if (const auto picked =
          dropdown(ui, "Opponent", rivals, chosen, ImGui::GetContentRegionAvail().x - fixed))
    opponent_ = rivals[*picked].label.name;
  std::vector<Choice> lengths;
  lengths.reserve(kLengths.size());
  for (const int games : kLengths)
    lengths.push_back({verbatim(std::to_string(games)),
                       tr("Games: each random opening is played with both colors")});
  ImGui::SameLine(0, ui.px(3));
  length_ = dropdown(ui, "Match games", lengths, length_, ui.px(72)).value_or(length_);
  ImGui::SameLine(0, ui.px(3));
  if (!button(ui, {"Match", verb}, {.primary = true})) return;
  if (trials.match().is_running()) {
    ui.send(&app::Trials::stop);
  } else {
    ui.send({&app::Trials::start_match, rival->label.name,
             chosen < ui.open.roster().size()
                 ? ""
                 : ui.settings.engines[chosen - ui.open.roster().size()],
             kLengths[length_]});
  }
}

void MatchTab::draw(Context& ui, const app::Trials& trials) {
  const auto& match = trials.match();
  draw_setup(ui, trials);
  const Region body("standing", ImVec2(0, 0));
  if (!match.input() || (match.input()->rules != ui.open.position().rules && !match.is_running())) {
    hint(ui, tr("Choose an opponent for {ai}, and the number of games.",
                "ai"_a = ui.open.shown_ai()->name));
    return;
  }
  const auto& [ratings, result] = *match.output();
  if (match.is_running()) {
    const int done = 2 * static_cast<int>(ratings.size());
    const int games = 2 * match.input()->pairs;
    progress_bar(ui, done, games,
                 trn("{done} of {n} game", "{done} of {n} games", games, "done"_a = done));
  }
  if (!ratings.empty()) {
    draw_standing(ui, *match.input(), ratings.back());
    draw_chart(ui, ratings, match.input()->pairs);
  }
  if (!result) return;
  if (*result) {
    draw_games(ui, **result);
  } else {
    paragraph(ui, as_sentence(result->error().message), {Font::Small, ui.theme.warning});
  }
}

}  // namespace stonelens::ui
