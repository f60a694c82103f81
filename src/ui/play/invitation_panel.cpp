#include "ai/searchers.hpp"
#include "app/analyze/engine_runner.hpp"
#include "app/home.hpp"
#include "app/play/opponents.hpp"
#include "engine/engine.hpp"
#include "ui/board/render.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/play/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

using app::ClockKind;
using app::TimeControl;

/// At scale 1. Such a row has room to say how the opponent plays.
constexpr float kTallestRow = 60;

constexpr auto kTimeControls = std::to_array<TimeControl>({{},
                                                           {ClockKind::PerMove, 10},
                                                           {ClockKind::PerMove, 30},
                                                           {ClockKind::PerMove, 60},
                                                           {ClockKind::Fischer, 180, 2},
                                                           {ClockKind::Fischer, 300, 3},
                                                           {ClockKind::Fischer, 600, 5},
                                                           {ClockKind::Fischer, 1800, 30}});

Choice choice_of(const TimeControl& control) {
  const auto [kind, seconds, increment] = control;
  if (kind == ClockKind::None) return {msg("No clock")};
  if (kind == ClockKind::PerMove)
    return {{fmt::format("{} s", seconds), tr("{seconds} s for each move", "seconds"_a = seconds)}};
  return {{fmt::format("{}+{}", seconds / 60, increment),
           tr("Fischer: {minutes} min + {seconds} s a move", "minutes"_a = seconds / 60,
              "seconds"_a = increment)}};
}

/// Absent under rules that have no procedure. Returns whether one is chosen.
bool draw_procedure(Context& ui) {
  std::vector<const Procedure*> procedures = {nullptr};
  std::vector<Choice> choices = {{msg("Free moves")}};
  for (const Procedure& procedure : all_procedures()) {
    if (!procedure.suits(ui.open.position().rules)) continue;
    procedures.push_back(&procedure);
    choices.push_back({verbatim(procedure.name), tr(Message{procedure.summary})});
  }
  if (procedures.size() == 1) return false;
  const std::size_t chosen = index_in(procedures, ui.settings.procedure) % procedures.size();
  form_label(ui, tr(msg("procedure", "Opening")));
  if (const auto picked =
          dropdown(ui, "Opening", choices, chosen, ImGui::GetContentRegionAvail().x))
    ui.set(&app::Settings::procedure, procedures[*picked]);
  return chosen > 0;
}

void draw_terms(Context& ui) {
  const RuleSet& rules = ui.open.position().rules;
  const auto games = mapped<Choice>(all_rules(), [](const RuleTraits& rule) {
    return Choice{Message{rule.title}, tr(Message{rule.summary})};
  });
  form_label(ui, tr("Game"));
  if (const auto picked =
          dropdown(ui, "Game to play", games, index_in(all_rules(), rules.rule, &RuleTraits::rule),
                   ImGui::GetContentRegionAvail().x))
    ui.send({app::show_empty_board, app::Workspace::Play,
             make_rule_set(all_rules()[*picked].rule).value()});

  const explain::Voice say = ui.open.voice();
  const bool has_procedure = draw_procedure(ui);
  form_label(ui, tr("You play"));
  std::vector<Label> sides = {{"First", tr("{side}, first", "side"_a = say(Side::Black))},
                              {"Second", tr("{side}, second", "side"_a = say(Side::White))}};
  // The colors may yet be exchanged.
  if (has_procedure) sides = {msg("First"), msg("Second")};
  if (const auto picked = segmented(ui, "Side", sides, ui.settings.plays_second ? 1 : 0))
    ui.set(&app::Settings::plays_second, *picked == 1);

  form_label(ui, tr("Clock"));
  if (const auto picked =
          dropdown(ui, "Clock", mapped<Choice>(kTimeControls, choice_of),
                   index_in(kTimeControls, ui.settings.clock), ImGui::GetContentRegionAvail().x))
    ui.set(&app::Settings::clock, kTimeControls[*picked]);

  form_label(ui, "");
  if (bool allows = ui.settings.allows_take_back;
      checkbox(ui, msg("Moves may be taken back"), allows))
    ui.set(&app::Settings::allows_take_back, allows);
}

/// Returns the room beside the name.
Rect draw_opponent(Context& ui, const app::Opponent& opponent, const Label& name, float height,
                   std::string_view about) {
  const bool is_chosen = opponent == next_opponent(ui);
  const Row line = row(ui, "Opponent " + name.name, height, {.selected = is_chosen});
  if (line.clicked) ui.view.opponent = opponent;
  Rect inside = line.rect.narrowed(ui.px(6));
  draw_fitted(ui, inside.cut_left(ui.px(18)), is_chosen ? "✓" : "",
              {Font::Body, ui.theme.tones.chosen});
  if (height >= ui.px(kTallestRow) && !about.empty()) {
    const Rect below = inside.cut_bottom(ui.px(38));
    if (measure(ui, about, Font::Small, below.width()).y <= below.height())
      draw_text(ui, below.min, about, quiet(ui), below.width());
  } else {
    tip(ui, about);
  }
  draw_fitted(
      ui, inside.cut_left(std::max(ui.px(100), measure(ui, name.text, Font::Strong).x + ui.px(8))),
      name.text, {is_chosen ? Font::Strong : Font::Body});
  return inside;
}

void draw_strength(Context& ui, Rect room, int rating, int highest, bool is_suggested) {
  draw_fitted(ui, room.cut_right(ui.px(42)), std::to_string(rating), quiet(ui), Align::Right);
  const std::string suggested = tr("suggested");
  const Rect remark = room.cut_right(measure(ui, suggested, Font::Caption).x + ui.px(6));
  if (is_suggested)
    draw_fitted(ui, remark, suggested, {Font::Caption, ui.theme.tones.chosen}, Align::Right);
  const Rect bar =
      room.cut_left(room.width() * static_cast<float>(rating) / static_cast<float>(highest));
  ImGui::GetWindowDrawList()->AddRectFilled(
      {bar.min.x, bar.center().y - ui.px(3)}, {bar.max.x, bar.center().y + ui.px(3)},
      is_suggested ? ui.theme.tones.chosen : ui.theme.faint, ui.px(3));
}

void draw_opponents(Context& ui) {
  const RuleSet& rules = ui.open.position().rules;
  const auto players = app::by_strength(ui.open.roster(), rules);
  const ai::SharedPlayer suggested = app::suggested_opponent(players, rules, ui.settings.rating);
  int highest = 1;
  for (const ai::SharedPlayer& player : players)
    highest = std::max(highest, app::rating_of(*player, rules).value_or(0));
  auto programs = ui.settings.engines;
  std::erase_if(programs,
                [&](const auto& program) { return !app::can_take_a_side(program, rules); });
  const std::size_t count = 1 + players.size() + programs.size();
  const float height = std::floor(std::clamp(
      ImGui::GetContentRegionAvail().y / static_cast<float>(count), ui.px(18), ui.px(kTallestRow)));
  draw_opponent(ui, {}, msg("A friend at this board"), height, tr("Two people take turns."));
  for (const ai::SharedPlayer& player : players) {
    const Rect room = draw_opponent(ui, {std::string(player->name)}, verbatim(player->name), height,
                                    tr(Message{player->summary}));
    if (const auto rating = app::rating_of(*player, rules)) {
      draw_strength(ui, room, *rating, highest, player == suggested);
    } else if (rules.is_tic_tac_toe() && player->decide.recipe() == nullptr &&
               !ai::mcts_settings_of(*player)) {
      draw_fitted(ui, room, app::never_loses(*player) ? tr("never loses") : tr("can be beaten"),
                  quiet(ui), Align::Right);
    } else {
      draw_fitted(ui, room, tr("not rated"), quiet(ui), Align::Right);
    }
  }
  for (const auto& program : programs) {
    const IdScope id(program.string());
    draw_opponent(ui, {.program = program}, verbatim(app::engine_name(program)), height,
                  tr("A Gomocup engine that you added"));
  }
}

}  // namespace

app::Opponent next_opponent(const Context& ui) {
  const RuleSet& rules = ui.open.position().rules;
  if (const auto& picked = ui.view.opponent) {
    const bool has_ai = std::ranges::count(ui.open.roster(), picked->ai, &ai::Player::name) > 0;
    const bool has_program = app::can_take_a_side(picked->program, rules) &&
                             std::ranges::count(ui.settings.engines, picked->program) > 0;
    if (picked->is_person() || has_ai || has_program) return *picked;
  }
  return {std::string(app::suggested_opponent(ui.open.roster(), rules, ui.settings.rating)->name)};
}

void draw_invitation_panel(Context& ui, const Rect& area) {
  const Region panel("invitation", draw_card(ui, area), kNoScrolling);
  const app::Opponent chosen = next_opponent(ui);
  {
    const Region body("terms", ImVec2(0, -ImGui::GetFrameHeightWithSpacing()));
    draw_terms(ui);
    ImGui::Separator();
    panel_title(ui, tr("OPPONENT"),
                tr("Weakest first. Of two that are 200 apart, the stronger wins about three games "
                   "in four."));
    if (engine::can_play(ui.open.position().rules)) {
      const auto [elo, games] = ui.settings.rating;
      const std::string yours =
          games == 0 ? tr("You have no rating yet")
                     : trn("Your rating: {elo}, from {n} game",
                           "Your rating: {elo}, from {n} games", games, "elo"_a = elo);
      same_line_at_right(measure(ui, yours, Font::Small).x + ui.px(6));
      label(ui, yours, quiet(ui));
    }
    draw_opponents(ui);
  }
  const std::string name = chosen.program.empty() ? chosen.ai : app::engine_name(chosen.program);
  const Label start("Start the game", chosen.is_person()
                                          ? tr("Start the game")
                                          : tr("Play against {opponent}", "opponent"_a = name));
  ImGui::Dummy({0, ImGui::GetFrameHeight()});
  if (right_button(ui, start, {.primary = true})) ui.send({app::start_contest, chosen, {}});
}

}  // namespace stonelens::ui
