#pragma once

#include <algorithm>
#include <vector>

#include "app/session.hpp"
#include "ui/actions.hpp"

/// The actions of each menu, and what they are written with.
namespace stonelens::ui::action_list {

using app::Session;
using app::Settings;
using Id = ActionId;
using Run = std::function<void(Context&, const Session&)>;

std::vector<Action> file_actions();
std::vector<Action> edit_actions();
std::vector<Action> game_actions();
std::vector<Action> view_actions();

constexpr Chord ctrl(Key key) {
  return {key, true};
}
constexpr Chord ctrl(char letter) {
  return {letter_key(letter), true};
}
constexpr Chord ctrl_shift(char letter) {
  return {letter_key(letter), true, true};
}

inline Run sends(app::Command command) {
  return [held = std::move(command)](Context& ui, const Session&) { ui.send(held); };
}

inline Run opens(std::unique_ptr<Dialog> (*make)(const Session&)) {
  return [make](Context& ui, const Session& session) { ui.view.dialog = make(session); };
}

inline Action toggle(Id id, Message text, Chord chord, bool Settings::* flag) {
  return {.id = id,
          .text = text,
          .chord = chord,
          .run = [flag](Context& ui, const Session&) { ui.set(flag, !(ui.settings.*flag)); },
          .checked = [flag](const Session& session) { return session.services.settings.*flag; }};
}

template <class Enum>
Enum next_of(Enum value, std::initializer_list<Enum> cycle) {
  const auto* found = std::ranges::find(cycle, value);
  return found + 1 < cycle.end() ? *(found + 1) : *cycle.begin();
}

}  // namespace stonelens::ui::action_list
