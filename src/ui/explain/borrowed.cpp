#include "app/edit/editing.hpp"
#include "app/explain/bots.hpp"
#include "base/text.hpp"
#include "coach/tournament_words.hpp"
#include "explain/game/game_words.hpp"
#include "ui/actions.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

void draw_speed(Context& ui, float width) {
  constexpr std::array kSpeeds = {app::kMinStepsPerSecond, 0.5F, 1.0F, 2.0F,
                                  app::kMaxStepsPerSecond};
  const std::string meaning = tr("The pace of the steps, and of a game between two AIs");
  const auto choices = mapped<Choice>(
      kSpeeds, [&](float speed) { return Choice{verbatim(fmt::format("{}×", speed)), meaning}; });
  const std::size_t present =
      std::ranges::lower_bound(kSpeeds, ui.settings.steps_per_second) - kSpeeds.begin();
  if (const auto picked = dropdown(ui, "Speed", choices, present, width))
    ui.set(&app::Settings::steps_per_second, kSpeeds[*picked]);
}

std::string bot_tip(const Context& ui) {
  return tr("A Python script, or any program that speaks the Gomocup protocol. Start from a copy "
            "of {file}.",
            "file"_a = (ui.services.environment.examples_dir / "bots" / "starter.py").string()) +
         "\n\n" + coach::rights_warning();
}

}  // namespace

std::vector<Choice> ai_choices(const std::vector<ai::SharedPlayer>& players) {
  return mapped<Choice>(players, [](const ai::SharedPlayer& player) {
    return Choice{verbatim(player->name), tr(Message{player->summary})};
  });
}

std::optional<std::string> choose_ai(Context& ui, std::string_view name, const ai::Player& present,
                                     float width) {
  // A lesson's AI is kept in the study, where no bot may be.
  const bool takes_bots = !ui.is_browser() && ui.open.workspace() != app::Workspace::Learn;
  const bool is_for_board = takes_bots && &present == ui.open.shown_ai().get();
  std::vector<ai::SharedPlayer> players = ui.open.roster();
  if (takes_bots) players.insert(players.end(), ui.open.bots().begin(), ui.open.bots().end());
  const std::size_t offered = players.size();
  std::size_t shown = index_in(players, present.name, &ai::Player::name);
  // The player of a tournament's game may be in neither list.
  if (is_for_board && std::ranges::count(players, ui.open.shown_ai()) == 0 &&
      ui.open.guests()[ui.open.position().turn] == ui.open.shown_ai()) {
    shown = offered;
    players.push_back(ui.open.shown_ai());
  }
  std::vector<Choice> choices = ai_choices(players);
  if (is_for_board) choices.push_back({msg("Add a bot…"), bot_tip(ui)});
  const auto picked = dropdown(ui, name, choices, shown, width);
  if (!picked) return std::nullopt;
  if (*picked == players.size()) {
    ui.view.dialog =
        any_file_dialog(ui, msg("Add a bot"), msg("Add"), "", with_file(&app::Bots::add));
    return std::nullopt;
  }
  if (*picked == offered) return std::nullopt;
  const std::string& chosen = choices[*picked].label.name;
  if (!is_for_board) return chosen;
  const bool is_bot = *picked >= ui.open.roster().size();
  ui.send({&app::OpenStudy::choose_bot, is_bot ? chosen : ""});
  return is_bot ? std::nullopt : std::optional(chosen);
}

void hint_no_decision(Context& ui) {
  const Outcome& outcome = ui.open.game().outcome();
  const std::size_t last = outcome.after_moves;
  if (!outcome.is_over()) {
    hint(ui, tr("Thinking"));
  } else if (last == ui.open.game().moves().size() || last == 0) {
    hint(ui, tr("The game is over. Go back a move."));
  } else if (outcome.foul) {
    hint(ui,
         tr("The game ended by a foul at move {number}. Go back before it.", "number"_a = last));
  } else {
    hint(ui, tr("The game ended at move {number}. Go back before it.", "number"_a = last));
  }
}

void draw_unreachable(Context& ui) {
  if (const auto why = explain::unreachable_in_words(ui.open.game(), ui.open.voice()))
    warn(ui, sentences({tr("No game reaches this position."), *why}));
}

bool offer_rule(Context& ui, Rule rule) {
  Header header = ui.open.study().header;
  const auto rules = make_rule_set(rule, header.rules.size, header.rules.connect);
  if (!rules) return false;
  const std::string name(traits(rule).name);
  const Label label("Switch to " + name, tr("Switch to {rule}", "rule"_a = name));
  if (button(ui, label, {.font = Font::Small})) {
    header.rules = *rules;
    ui.send({&app::Editing::set_header, header, false});
  }
  return true;
}

void draw_step_controls(Context& ui, const app::Stepper& stepper, int count) {
  const std::optional<int> step = stepper.step();
  const float gap = ui.px(3);
  const float speed_width = ui.px(ui.settings.steps_per_second < 1 ? 68 : 48);
  if (icon_button(ui, msg("First step"), Icon::First)) ui.send({&app::Stepper::show, 0});
  ImGui::SameLine(0, gap);
  action_button(ui, ActionId::PreviousStep, Icon::Previous);
  ImGui::SameLine(0, gap);
  const float width =
      ImGui::GetContentRegionAvail().x - (3 * (ImGui::GetFrameHeight() + gap)) - speed_width - gap;
  const std::string text =
      step ? tr("step {number} / {count}", "number"_a = *step + 1, "count"_a = count)
           : trn("{n} step", "{n} steps", count);
  if (const auto wanted =
          scrubber(ui, "Step scrubber", text, step.value_or(count - 1), count - 1, width))
    ui.send({&app::Stepper::show, wanted});
  ImGui::SameLine(0, gap);
  action_button(ui, ActionId::NextStep, Icon::Next);
  ImGui::SameLine(0, gap);
  if (icon_button(ui, msg("Finished decision"), Icon::Last,
                  {.enabled = step.has_value(), .tip = tr("Back to the result (Esc)")}))
    ui.send({&app::Stepper::show, {}});
  ImGui::SameLine(0, gap);
  action_button(ui, ActionId::PlaySteps, stepper.is_playing() ? Icon::Pause : Icon::Play);
  ImGui::SameLine(0, gap);
  draw_speed(ui, speed_width);
}

}  // namespace stonelens::ui
