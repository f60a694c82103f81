#include "ui/lab/tournament_panel.hpp"

#include "coach/tournament_words.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

constexpr std::array kGamesForAPair = {2, 4, 10, 20};
constexpr std::array kMoveMilliseconds = {100, 1'000, 5'000};

void draw_adders(Context& ui, const app::Tournament& tournament) {
  if (!ui.is_browser()) {
    if (button(ui, msg("Add a folder"),
               {.primary = tournament.field().entries.empty(),
                .tip = tr("Bots and custom AIs' files, also in a folder for each student")}))
      ui.view.dialog = folder_dialog(ui, msg("Add a folder of bots"), msg("Add"),
                                     with_file(&app::Tournament::add_place));
    ImGui::SameLine();
  }
  std::vector<Choice> choices = ai_choices(ui.open.roster());
  std::ranges::move(ai_choices(ui.open.bots()), std::back_inserter(choices));
  const std::string title = tr("Add an AI");
  const float width = button_width(ui, title) + ui.px(24);
  const Rect place = Rect::at(ImGui::GetCursorScreenPos(), {width, ImGui::GetFrameHeight()});
  if (const auto picked = dropdown(ui, "Add an AI", choices, choices.size(), width))
    ui.send({&app::Tournament::add_ai, choices[*picked].label.name});
  draw_fitted(ui, place.narrowed(ui.px(8)), title);
  const coach::Field& field = tournament.field();
  ImGui::SameLine();
  if (button(ui, {"Remove all players", tr("Remove all")},
             {.enabled = !field.entries.empty() || !field.left_out.empty()}))
    ui.send(&app::Tournament::clear);
}

void draw_entry(Context& ui, const coach::Entry& entry, std::size_t index) {
  if (icon_button(ui, {fmt::format("Remove player {}", index + 1), tr("Remove")}, Icon::Close,
                  {.flat = true}))
    ui.send({&app::Tournament::remove, index});
  ImGui::SameLine();
  Rect line = take_strip(ImGui::GetFrameHeight());
  draw_fitted(ui, line.cut_left(line.width() / 2), entry.entrant.name);
  draw_fitted(ui, line, entry.source, quiet(ui));
}

void draw_field(Context& ui, const app::Tournament& tournament) {
  const coach::Field& field = tournament.field();
  draw_adders(ui, tournament);
  if (!ui.is_browser()) warn(ui, coach::rights_warning());
  const Region list("field", ImVec2(0, 0));
  if (tournament.is_reading()) {
    hint(ui, tr("Reading the folder"));
  } else if (field.entries.size() < 2) {
    hint(ui, tr("Add two players or more. Each meets every other, with both colors, in the game "
                "that is on the board: {game}.",
                "game"_a = to_string(ui.open.position().rules)));
  }
  if (!field.entries.empty()) {
    const auto players = std::ssize(field.entries);
    caption(ui, field.left_out.empty() ? trn("{n} player", "{n} players", players)
                                       : trn("{n} player, and below it {count} left out",
                                             "{n} players, and below them {count} left out",
                                             players, "count"_a = field.left_out.size()));
  }
  for_visible_rows(field.entries.size(),
                   [&](std::size_t index) { draw_entry(ui, field.entries[index], index); });
  if (!field.left_out.empty()) caption(ui, tr("Left out"));
  for_visible_rows(field.left_out.size(), [&](std::size_t index) {
    const auto& [source, reason] = field.left_out[index];
    draw_fitted(ui, take_strip(ui.px(16)),
                tr("{source}: {problem}", "source"_a = source, "problem"_a = reason), quiet(ui));
  });
}

void draw_complaints(Context& ui, const coach::TournamentPlan& plan,
                     const coach::TournamentResult& result) {
  const Region list("complaints", ImVec2(0, 0));
  int number = 0;
  for (const coach::Placing& placing : result.ranking) {
    for (const coach::Complaint& complaint : placing.complaints) {
      const Row line = statement_row(
          ui, fmt::format("Forfeit {}", ++number),
          {coach::complaint_in_words(plan.entrants[placing.entrant].name, complaint)});
      if (line.clicked) ui.send({app::open_tournament_game, complaint.game});
      ImGui::Indent(ui.px(16));
      if (!complaint.first.errors.empty())
        paragraph(ui, complaint.first.errors, {Font::Tiny, ui.theme.dim});
      ImGui::Unindent(ui.px(16));
      ImGui::Spacing();
    }
  }
  if (number == 0) hint(ui, tr("Nobody has forfeited a game."));
}

/// Those that the row's player began come first.
std::vector<std::size_t> games_in(const coach::TournamentResult& result, TableCell cell) {
  std::vector<std::size_t> games;
  for (const auto& [black, white] : {cell, TableCell{cell.column, cell.row}}) {
    for (std::size_t index = 0; index < result.games.size(); ++index) {
      const auto& players = result.games[index].players;
      if (players.black == black && players.white == white) games.push_back(index);
    }
  }
  return games;
}

std::string game_in_words(const coach::TournamentPlan& plan, const coach::TournamentGame& game) {
  const auto name = [&](Side side) { return plan.entrants[game.players[side]].name; };
  const auto& winner = game.record.winner;
  std::string result = winner ? trn("{name} won in {n} move", "{name} won in {n} moves",
                                    std::ssize(game.record.game.moves()), "name"_a = name(*winner))
                              : tr("drawn");
  if (game.forfeits.black || game.forfeits.white)
    result =
        winner ? tr("{name} forfeited", "name"_a = name(opponent(*winner))) : tr("both forfeited");
  return tr("{black} against {white}: {result}", "black"_a = name(Side::Black),
            "white"_a = name(Side::White), "result"_a = result);
}

void draw_pairing(Context& ui, const coach::TournamentPlan& plan,
                  const coach::TournamentResult& result, TableCell cell) {
  const Region list("pairing", ImVec2(0, 0));
  for (int number = 0; const std::size_t index : games_in(result, cell)) {
    const Row line = row(ui, fmt::format("Pairing game {}", ++number), ui.px(18));
    Rect inside = line.rect;
    draw_icon(*ImGui::GetWindowDrawList(), Icon::Play, inside.cut_left(ui.px(16)).center(),
              3 * ui.scale, ui.theme.dim);
    draw_fitted(ui, inside, game_in_words(plan, result.games[index]), {Font::Small});
    if (line.clicked) ui.send({app::open_tournament_game, index});
  }
}

}  // namespace

void TournamentPanel::draw_start(Context& ui, const app::Tournament& tournament) {
  const auto& rounds = tournament.rounds();
  if (rounds.is_running()) {
    if (button(ui, {"Tournament", tr("Stop")})) ui.send(&app::Tournament::stop);
    const int done = rounds.output() == nullptr ? 0 : static_cast<int>(rounds.output()->played);
    const int games = static_cast<int>(rounds.input()->games());
    ImGui::SameLine();
    progress_bar(ui, done, games,
                 trn("{done} of {n} game", "{done} of {n} games", games, "done"_a = done));
    return;
  }
  const bool can_start = tournament.field().entries.size() >= 2 && !tournament.is_reading();
  if (button(ui, {"Tournament", tr("Start")}, {.enabled = can_start, .primary = can_start})) {
    ui.send({&app::Tournament::start, kGamesForAPair[length_],
             std::chrono::milliseconds(kMoveMilliseconds[pace_])});
    tab_ = Tab::Table;
    chosen_.reset();
  }
  const auto choose = [&](std::string_view name, const std::vector<Choice>& choices,
                          std::size_t& chosen) {
    const float width = dropdown_width(ui, choices);
    same_line_if_room(width);
    chosen = dropdown(ui, name, choices, chosen, width).value_or(chosen);
  };
  choose("Games for a pair",
         mapped<Choice>(kGamesForAPair,
                        [](int games) {
                          return Choice{{std::to_string(games),
                                         trn("{n} game a pair", "{n} games a pair", games)}};
                        }),
         length_);
  if (!ui.is_browser())
    choose("Time for a move",
           mapped<Choice>(kMoveMilliseconds,
                          [](int time) {
                            return Choice{
                                {std::to_string(time),
                                 tr("{seconds:g} s a move", "seconds"_a = time / 1'000.0)},
                                tr("A bot that is more than a second late forfeits the game")};
                          }),
           pace_);
  if (rounds.output() == nullptr || rounds.output()->played == 0) return;
  if (next_button(ui, msg("Save CSV")))
    ui.view.dialog = any_file_dialog(ui, msg("Save the table"), msg("Save"), "tournament.csv",
                                     with_file(app::export_tournament));
}

void TournamentPanel::draw_results(Context& ui, const app::Tournament& tournament) {
  const auto& rounds = tournament.rounds();
  if (rounds.output() == nullptr) {
    hint(ui, rounds.is_running() ? tr("The players are getting ready.")
                                 : tr("Add the players, and start."));
    return;
  }
  const coach::TournamentPlan& plan = *rounds.input();
  const coach::TournamentResult& result = *rounds.output();
  if (tab_ == Tab::Forfeits) {
    draw_complaints(ui, plan, result);
    return;
  }
  std::string lead = coach::leaders_in_words(plan, result);
  if (!rounds.is_running() && result.played < plan.games())
    lead = tr("Stopped after {done} of {count} games.", "done"_a = result.played,
              "count"_a = plan.games()) +
           " " + lead;
  paragraph(ui, lead, {Font::Caption});
  const float height = ImGui::GetContentRegionAvail().y - ui.px(42);
  if (const auto clicked = draw_cross_table(ui, plan, result, chosen_, height)) {
    chosen_ = clicked;
    if (const auto games = games_in(result, *clicked); !games.empty())
      ui.send({app::open_tournament_game, games.front()});
  }
  if (chosen_ && !result.games.empty()) {
    draw_pairing(ui, plan, result, *chosen_);
  } else {
    const Region legend("legend", ImVec2(0, 0));
    hint(ui, tr("A square is as full as the row's points against the column, and a cross is a "
                "forfeit. Once the games are over, click one to see them."));
  }
}

void TournamentPanel::draw(Context& ui, const app::Tournament& tournament, const Rect& area) {
  const Region panel("tournament", draw_card(ui, area), kNoScrolling);
  std::vector<Label> pages = {msg("PLAYERS"), msg("TABLE")};
  if (!ui.is_browser()) pages.emplace_back(msg("FORFEITS"));
  if (const auto picked = tabs(ui, pages, static_cast<std::size_t>(tab_)))
    tab_ = static_cast<Tab>(*picked);
  draw_start(ui, tournament);
  tab_ == Tab::Players ? draw_field(ui, tournament) : draw_results(ui, tournament);
}

}  // namespace stonelens::ui
