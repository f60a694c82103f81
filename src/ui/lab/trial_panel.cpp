#include "base/text.hpp"
#include "ui/compat.hpp"
#include "ui/explain/panels.hpp"
#include "ui/lab/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_side(Context& ui, const coach::Audit& audit, const explain::Voice& say, Side side) {
  const coach::SideAudit& results = audit.as[side];
  const IdScope id(static_cast<int>(side));
  if (audit.exhaustive) {
    caption(ui, trn("As {side}, {n} game: {won} won, {drawn} drawn, {lost} lost",
                    "As {side}, {n} games: {won} won, {drawn} drawn, {lost} lost", results.games,
                    "side"_a = say(side), "won"_a = results.won, "drawn"_a = results.drawn,
                    "lost"_a = results.lost));
  } else {
    caption(ui, results.groups.empty()
                    ? tr("As {side}: no lost game was found", "side"_a = say(side))
                    : tr("As {side}", "side"_a = say(side)));
  }
  // A weak AI loses in thousands of ways.
  constexpr std::size_t kMostListed = 12;
  for (std::size_t index = 0; index < std::min(kMostListed, results.groups.size()); ++index) {
    const coach::LostGame& game = results.groups[index];
    std::string moves = audit.exhaustive
                            ? explain::line_in_words(game.moves, say)
                            : trn("Lost in {n} move", "Lost in {n} moves", std::ssize(game.moves));
    if (game.copies > 1)
      moves = trn("{game} (+{n} mirrored)", "{game} (+{n} mirrored)", game.copies - 1,
                  "game"_a = moves);
    const Row line = statement_row(
        ui, fmt::format("Lost game {}", index + 1),
        {tr("{game}: wrong at move {number}", "game"_a = moves, "number"_a = game.mistake + 1)},
        {.indent = ui.px(12)});
    draw_icon(*ImGui::GetWindowDrawList(), Icon::Play, line.rect.min + ImVec2(ui.px(8), ui.px(10)),
              3 * ui.scale, ui.theme.dim);

    if (line.hovered) {
      ui.view.preview.reset();
      tooltip(ui, game.blind_spot + "\n\n" + tr("Click to open the game at that move."));
    }
    if (line.clicked) ui.send({app::open_lost_game, side, index});
    if (!audit.exhaustive) hint(ui, game.blind_spot);
  }
  if (const auto more = std::ssize(results.groups) - std::int64_t{kMostListed}; more > 0)
    hint(ui,
         trn("And {n} more, which is no shorter.", "And {n} more, none of them shorter.", more));
  ImGui::Spacing();
}

std::string_view base_of(const ai::Player& player) {
  const ai::Recipe* recipe = player.decide.recipe();
  return recipe == nullptr ? std::string_view(player.name) : std::string_view(recipe->base);
}

/// Whether an AI can be beaten, and the games that beat it.
void draw_audit_tab(Context& ui, const app::Trials& trials) {
  const ai::Player& player = *ui.open.shown_ai();
  const auto& plan = trials.audit().input();
  const coach::Audit* found = trials.audit().output();
  const bool pending = trials.audit().is_running();
  const bool fits = found != nullptr && plan->say.rules() == ui.open.position().rules;
  const bool answered = fits && plan->player.get() == &player;

  if (button(ui, {"Audit", pending ? tr("Stop") : tr("Can {ai} be beaten?", "ai"_a = player.name)},
             {.primary = !answered}))
    ui.send(pending ? app::Command(&app::Trials::stop) : app::Command(app::start_audit));
  if (pending) {
    hint(ui, trn("Playing: {n} decision so far.", "Playing: {n} decisions so far.",
                 static_cast<std::int64_t>(trials.audit().progress().nodes.load())));
  } else if (answered) {
    const std::string chances = coach::chances_in_words(*found, player, plan->say);
    const std::string verdict = coach::verdict_in_words(*found, player);
    paragraph(ui, chances.empty() ? verdict : chances, {Font::Strong});
    if (!chances.empty() && found->exhaustive)
      hint(ui, tr("{verdict} In that count, a rare bead weighs as much as a common one.",
                  "verdict"_a = verdict));
    if (found->failure.empty()) {
      for (const Side side : kSides) draw_side(ui, *found, plan->say, side);
    } else {
      warn(ui, found->failure);
    }
  } else if (fits && base_of(*plan->player) == base_of(player)) {
    const std::string chances = coach::chances_in_words(*found, *plan->player, plan->say);
    hint(ui, tr("Before: {verdict}",
                "verdict"_a =
                    chances.empty() ? coach::verdict_in_words(*found, *plan->player) : chances));
  } else {
    hint(ui, tr("In tic-tac-toe the audit plays every opponent and every coin. On a large board it "
                "searches for a short game that beats the AI."));
  }
}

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
  const std::string text =
      tr("{ai} scores {percent:.0f}% against {opponent}: {elo} Elo (95%: {low} to {high}).",
         "ai"_a = plan.entrants[0].name, "percent"_a = 100 * rating.score,
         "opponent"_a = plan.entrants[1].name, "elo"_a = signed_elo(rating.elo, ""),
         "low"_a = signed_elo(rating.elo_low, "-∞"), "high"_a = signed_elo(rating.elo_high, "+∞"));
  paragraph(ui, is_clear ? text : sentences({text, tr("That is no clear difference.")}),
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

void draw_match(Context& ui, const app::Trials& trials) {
  const auto& match = trials.match();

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
    warn(ui, as_sentence(result->error().message));
  }
}

}  // namespace

void TrialPanel::draw_match_setup(Context& ui, const app::Trials& trials) {
  std::vector<Choice> rivals = ai_choices(ui.open.roster());
  const std::size_t ais = rivals.size();
  for (const ai::SharedPlayer& bot : ui.open.bots())
    rivals.push_back(
        {{fmt::format("{} (added)", bot->name), tr("{engine} (added)", "engine"_a = bot->name)}});
  const ai::Recipe* recipe = ui.open.shown_ai()->decide.recipe();
  const auto name_of = [](const Choice& choice) { return choice.label.name; };
  std::size_t chosen = index_in(rivals, opponent_, name_of);
  if (chosen == rivals.size())
    chosen = recipe == nullptr ? 0 : index_in(rivals, recipe->base, name_of);

  const std::string verb = trials.match().is_running() ? tr("Stop") : tr("Start");
  const float fixed = ui.px(72) + button_width(ui, verb) + ui.px(6);
  if (const auto picked =
          dropdown(ui, "Opponent", rivals, chosen, ImGui::GetContentRegionAvail().x - fixed))
    opponent_ = rivals[*picked].label.name;
  const std::string meaning = tr("Games: each random opening is played with both colors");
  const auto lengths =
      mapped<Choice>(kLengths, [&](int n) { return Choice{verbatim(std::to_string(n)), meaning}; });
  ImGui::SameLine(0, ui.px(3));
  length_ = dropdown(ui, "Match games", lengths, length_, ui.px(72)).value_or(length_);
  ImGui::SameLine(0, ui.px(3));
  if (!button(ui, {"Match", verb}, {.primary = true})) return;
  if (trials.match().is_running()) {
    ui.send(&app::Trials::stop);
  } else {
    ui.send({&app::Trials::start_match, rivals[chosen].label.name,
             chosen < ais ? "" : ui.settings.engines[chosen - ais], kLengths[length_]});
  }
}

void TrialPanel::draw(Context& ui, const app::Trials& trials, const Rect& area) {
  const Region panel("trial", draw_card(ui, area), kNoScrolling);
  if (const auto picked = tabs(ui, {msg("AUDIT"), msg("MATCH")}, shows_match_ ? 1 : 0))
    shows_match_ = *picked == 1;
  if (shows_match_) draw_match_setup(ui, trials);
  const Region body(shows_match_ ? "standing" : "report", ImVec2(0, 0));
  shows_match_ ? draw_match(ui, trials) : draw_audit_tab(ui, trials);
  fit_to_content(ui, PanelId::Trial, area);
}

}  // namespace stonelens::ui
