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

Chord usual_form(Chord chord) {
  if (chord == Chord{key_for('Z'), true, true}) return action(ActionId::Redo).chord;
  // On many layouts "+" is a shifted key.
  if (chord.key == key_for('+')) chord.shift = false;
  return chord;
}

std::string tip_of(const Context& ui, const Action& action) {
  const Chord chord = chord_of(action, ui.is_browser());
  if (chord.key == Key::None) return tr(action.text);
  return fmt::format("{} ({})", action.text.text(), to_string(chord));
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

bool is_holding_back(const app::Session& session) {
  return session.stepper().step() &&
         (session.learn.is_presenting() ||
          (session.lab.watch.is_active() && session.learn.prediction() != TaskKind::None));
}

bool is_at_hand(ActionId id, const app::Session& session) {
  using enum ActionId;
  constexpr std::array kAnywhere = {
      NewGame,   Open,    Examples,   Recover,       Save,     SaveAs,    Quit,        Paste,
      Engines,   Dismiss, Home,       Play,          Explain,  Analyze,   Lab,         Learn,
      FoulsLose, Animate, LightTheme, ZoomIn,        ZoomOut,  ZoomReset, ResetLayout, Help,
      Menu,      NewTab,  CloseTab,   PreviousStudy, NextStudy};
  constexpr std::array kInAGame = {Export,      Copy,      CopyLink,     CopyPicture, TakeBack,
                                   Information, FirstMove, PreviousMove, NextMove,    LastMove,
                                   Review,      Present,   ShowNumbers,  RotateView,  MirrorView};
  if (std::ranges::count(kAnywhere, id) > 0 || (id == Present && session.learn.is_presenting()))
    return true;
  if (session.open.workspace() != app::Workspace::Play) return session.shows_board();
  if (session.is_drilling()) return id == ShowNumbers || id == RotateView || id == MirrorView;
  const app::Contest& contest = session.contest;
  if (id == Rules) return !contest.is_running();
  if (id == Pass)
    return contest.takes_move() && !contest.awaits_opponent() && !contest.is_opening();
  // A program that has failed is started again by it.
  if (id == AiMove)
    return contest.takes_move() && !session.play.programs()[contest.turn()].empty() &&
           !session.play.is_ai_playing() && !contest.is_opening();
  return contest.terms() && std::ranges::count(kInAGame, id) > 0;
}

Chord chord_of(const Action& action, bool is_browser) {
  using enum ActionId;
  constexpr std::array kWithAlt = {NewGame,   SwitchTurn, Rotate,      AiWaits,       GameList,
                                   Review,    Present,    ShowThreats, ZoomIn,        ZoomOut,
                                   ZoomReset, NewTab,     CloseTab,    PreviousStudy, NextStudy};
  if (!is_browser) return action.chord;
  if (action.id == Quit || action.id == NextTool) return {};
  if (std::ranges::count(kWithAlt, action.id) == 0) return action.chord;
  return {.key = action.chord.key, .shift = action.chord.shift, .alt = true};
}

bool is_taken_from_browser(const Chord& chord) {
  const auto is_its = [&](const Action& each) { return chord_of(each, true) == usual_form(chord); };
  if (chord.key == Key::None || chord.key == Key::Space) return false;
  if (chord.key >= Key::F1 || chord.alt)
    return chord == Chord{key_for('X'), true} || std::ranges::any_of(all_actions(), is_its);
  return !chord.ctrl ||
         (chord.key != Key::Tab && chord.key != Key::PageUp && chord.key != Key::PageDown);
}

std::string to_string(const Chord& chord) {
  std::string keys = name_of(chord.key);
  if (chord.shift) keys = tr("Shift+{key}", "key"_a = keys);
  if (chord.alt) keys = tr("Alt+{key}", "key"_a = keys);
  return chord.ctrl ? tr("Ctrl+{key}", "key"_a = keys) : keys;
}

void run_shortcuts(Context& ui, bool typing) {
  constexpr std::array kWhileTyping = {ActionId::NewGame, ActionId::Open,   ActionId::Save,
                                       ActionId::SaveAs,  ActionId::Export, ActionId::Quit,
                                       ActionId::Help,    ActionId::Play,   ActionId::Explain,
                                       ActionId::Analyze, ActionId::Lab,    ActionId::Learn};
  std::ranges::transform(ui.chords, ui.chords.begin(), usual_form);
  for (const Action& each : all_actions()) {
    const Chord chord = chord_of(each, ui.is_browser());
    if (chord.key == Key::None || (typing && std::ranges::count(kWhileTyping, each.id) == 0))
      continue;
    if (ui.take(chord) && ui.is_enabled(each)) ui.run(each);
  }
}

void action_item(Context& ui, ActionId id) {
  const Action& item = action(id);
  if (menu_item(ui, item.text, to_string(chord_of(item, ui.is_browser())), ui.is_checked(item),
                ui.is_enabled(item)))
    ui.run(item);
}

void action_button(Context& ui, ActionId id, const Label& label, ButtonStyle style) {
  const Action& item = action(id);
  const std::string tip = tip_of(ui, item);
  style.enabled = ui.is_enabled(item);
  style.on = ui.is_checked(item);
  style.tip = tip;
  if (button(ui, label, style)) ui.run(item);
}

void action_button(Context& ui, ActionId id, Icon icon) {
  const Action& item = action(id);
  if (icon_button(
          ui, item.text, icon,
          {.enabled = ui.is_enabled(item), .on = ui.is_checked(item), .tip = tip_of(ui, item)}))
    ui.run(item);
}

}  // namespace stonelens::ui
