#pragma once

#include <deque>
#include <memory>
#include <set>
#include <string>

#include "app/tabs.hpp"
#include "ui/context.hpp"
#include "ui/dialogs/modal.hpp"
#include "ui/host.hpp"
#include "ui/key_pointer.hpp"
#include "ui/toasts.hpp"
#include "ui/workspace.hpp"

namespace stonelens::ui {

/// The whole interface: events in, ImGui draw data and commands out. It needs no display.
class Gui {
 public:
  Gui(app::Tabs& tabs, Host host);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  void post(Event event) { events_.push_back(std::move(event)); }

  /// Builds one frame for a screen of this size, and runs the commands that it gave.
  void frame(ImVec2 size, float monitor_scale, float seconds, Probe* probe = nullptr);

  /// Whether another frame would show something new even without further input.
  bool wants_frame() const;
  bool has_events() const { return !events_.empty(); }
  /// Whether something moves by itself, such as a progress bar.
  bool is_animated() const;
  /// Whether something moves so fast that it needs every frame of the screen.
  bool is_moving() const { return view_.is_moving; }

 private:
  void feed_events(Context& ui);
  bool feed(Context& ui, const Event& event);
  bool feed_key(Context& ui, const event::Keyboard& key);
  void take_file(Context& ui, app::Command use);
  void drop_ring();
  void draw(Context& ui);

  app::Session& session() const { return tabs_.shown(); }

  app::Tabs& tabs_;
  Host host_;
  Fonts fonts_;
  // After the fonts, whose bytes it reads until it is destroyed.
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui_;
  View view_;
  Workspace workspace_;
  Modal modal_;
  KeyPointer pointer_;
  Probe shown_;
  Toasts toasts_;
  /// Only to tell when another one opens.
  const Dialog* shown_dialog_ = nullptr;
  bool has_menu_ = false;

  std::deque<Event> events_;
  ImVec2 mouse_;
  std::string clipboard_;
  int frames_to_settle_;
  int frames_to_focus_ = 0;
  std::pair<const Theme*, float> style_;
  std::uint64_t shown_document_ = 0;
  std::set<std::uint64_t> greeted_documents_;
};

}  // namespace stonelens::ui
