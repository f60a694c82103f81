#include "ui/actions.hpp"

#include <ranges>

namespace stonelens::ui {
namespace {

std::string name_of(Key key) {
  // In the order of `Key`, from Tab on.
  constexpr std::array kNames = {msg("key", "Tab"),
                                 Message{"←"},
                                 Message{"→"},
                                 Message{"↑"},
                                 Message{"↓"},
                                 msg("key", "Page Up"),
                                 msg("key", "Page Down"),
                                 msg("key", "Home"),
                                 msg("key", "End"),
                                 msg("key", "Insert"),
                                 msg("key", "Delete"),
                                 msg("key", "Backspace"),
                                 msg("key", "Space"),
                                 msg("key", "Enter"),
                                 msg("key", "Esc")};
  if (key == Key::None) return "";
  if (key > Key::F10) return {static_cast<char>(key)};
  if (key >= Key::F1)
    return fmt::format("F{}", static_cast<int>(key) - static_cast<int>(Key::F1) + 1);
  return tr(kNames[static_cast<std::size_t>(key) - 1]);
}

std::string tip_of(const Action& action) {
  if (action.chord.key == Key::None) return tr(action.text);
  return fmt::format("{} ({})", action.text.text(), to_string(action.chord));
}

}  // namespace

std::span<const Action> all_actions() {
  auto all = action_groups() | std::views::transform(&ActionGroup::actions) | std::views::join;
  static const std::vector<Action> kActions(all.begin(), all.end());
  return kActions;
}

const Action& action(ActionId id) {
  return *std::ranges::find(all_actions(), id, &Action::id);
}

std::string to_string(const Chord& chord) {
  std::string keys = name_of(chord.key);
  if (chord.shift) keys = tr("Shift+{key}", "key"_a = keys);
  return chord.ctrl ? tr("Ctrl+{key}", "key"_a = keys) : keys;
}

void run_shortcuts(Context& ui, bool typing) {
  constexpr std::array kWhileTyping = {ActionId::NewGame, ActionId::Open,    ActionId::Save,
                                       ActionId::SaveAs,  ActionId::Export,  ActionId::Quit,
                                       ActionId::Help,    ActionId::Explain, ActionId::Analyze,
                                       ActionId::Lab,     ActionId::Learn};
  for (Chord& chord : ui.chords) {
    if (chord == Chord{key_for('Z'), true, true}) chord = action(ActionId::Redo).chord;
    // On many layouts "+" is a shifted key.
    if (chord.key == key_for('+')) chord.shift = false;
  }
  for (const Action& each : all_actions()) {
    if (each.chord.key == Key::None || (typing && std::ranges::count(kWhileTyping, each.id) == 0))
      continue;
    if (ui.take(each.chord) && ui.is_enabled(each)) ui.run(each);
  }
}

void action_item(Context& ui, ActionId id) {
  const Action& item = action(id);
  if (menu_item(ui, item.text, to_string(item.chord), ui.is_checked(item), ui.is_enabled(item)))
    ui.run(item);
}

void action_button(Context& ui, ActionId id, const Label& label, ButtonStyle style) {
  const Action& item = action(id);
  const std::string tip = tip_of(item);
  style.enabled = ui.is_enabled(item);
  style.on = ui.is_checked(item);
  style.tip = tip;
  if (button(ui, label, style)) ui.run(item);
}

void action_button(Context& ui, ActionId id, Icon icon) {
  const Action& item = action(id);
  if (icon_button(ui, item.text, icon, {.enabled = ui.is_enabled(item), .tip = tip_of(item)}))
    ui.run(item);
}

}  // namespace stonelens::ui
