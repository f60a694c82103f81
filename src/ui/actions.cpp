#include "ui/actions.hpp"

#include <fmt/core.h>

#include "ui/action_list/parts.hpp"

namespace stonelens::ui {
namespace {

std::string name_of(Key key) {
  // In the order of `Key`.
  constexpr std::array kNames = {"",          "Tab",       "←",     "→",   "↑",      "↓",
                                 "Page Up",   "Page Down", "Home",  "End", "Insert", "Delete",
                                 "Backspace", "Space",     "Enter", "Esc", "+",      "-",
                                 "0",         "1",         "2",     "3",   "4"};
  if (is_letter(key)) return {static_cast<char>(key)};
  if (key >= Key::F1)
    return fmt::format("F{}", static_cast<int>(key) - static_cast<int>(Key::F1) + 1);
  return kNames[static_cast<std::size_t>(key)];
}

std::string tip_of(const Action& action) {
  return action.chord.key == Key::None
             ? std::string(action.text)
             : fmt::format("{} ({})", action.text, to_string(action.chord));
}

}  // namespace

std::span<const ActionGroup> action_groups() {
  using namespace action_list;
  static const std::vector<ActionGroup> kGroups = {{"Game", game_actions()},
                                                   {"View", view_actions()},
                                                   {"File", file_actions()},
                                                   {"Edit", edit_actions()}};
  return kGroups;
}

std::span<const Action> all_actions() {
  static const std::vector<Action> kActions = [] {
    std::vector<Action> all;
    for (const ActionGroup& group : action_groups())
      std::ranges::copy(group.actions, std::back_inserter(all));
    return all;
  }();
  return kActions;
}

const Action& action(ActionId id) {
  return *std::ranges::find(all_actions(), id, &Action::id);
}

std::string to_string(const Chord& chord) {
  return fmt::format("{}{}{}", chord.ctrl ? "Ctrl+" : "", chord.shift ? "Shift+" : "",
                     name_of(chord.key));
}

void run_shortcuts(Context& ui, bool typing) {
  constexpr std::array kWhileTyping = {ActionId::NewGame, ActionId::Open,    ActionId::Save,
                                       ActionId::SaveAs,  ActionId::Export,  ActionId::Quit,
                                       ActionId::Help,    ActionId::Explain, ActionId::Analyze,
                                       ActionId::Lab,     ActionId::Learn};
  for (Chord& chord : ui.chords) {
    if (chord == Chord{letter_key('Z'), true, true}) chord = action(ActionId::Redo).chord;
    // On many layouts "+" is a shifted key.
    if (chord.key == Key::Plus) chord.shift = false;
  }
  for (const Action& each : all_actions()) {
    if (each.chord.key == Key::None || (typing && std::ranges::count(kWhileTyping, each.id) == 0))
      continue;
    if (ui.take(each.chord) && each.enabled(ui.state)) each.run(ui);
  }
}

void action_item(Context& ui, ActionId id) {
  const Action& item = action(id);
  if (menu_item(ui, item.text, to_string(item.chord), item.checked(ui.state),
                item.enabled(ui.state)))
    item.run(ui);
}

void action_button(Context& ui, ActionId id, std::string_view text, ButtonStyle style) {
  const Action& item = action(id);
  const std::string tip = tip_of(item);
  style.enabled = item.enabled(ui.state);
  style.on = item.checked(ui.state);
  style.tip = tip;
  if (button(ui, text, style)) item.run(ui);
}

void action_button(Context& ui, ActionId id, Icon icon) {
  const Action& item = action(id);
  if (icon_button(ui, item.text, icon, {.enabled = item.enabled(ui.state), .tip = tip_of(item)}))
    item.run(ui);
}

}  // namespace stonelens::ui
