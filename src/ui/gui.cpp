#include "ui/gui.hpp"

#include <cfloat>

#include "app/learn/commands.hpp"
#include "base/overloaded.hpp"
#include "ui/actions.hpp"
#include "ui/compat.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/menu_bar.hpp"
#include "ui/tab_strip.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

/// ImGui sizes and scrolls from the frame before, and the board lights what the panels asked then.
constexpr int kFramesToSettle = 4;
/// A field may have to scroll into view, and ImGui then takes two frames to give it the keyboard.
constexpr int kFramesToFocus = 5;
constexpr float kPresentationZoom = 1.25F;

}  // namespace

Gui::Gui(app::Tabs& tabs, Host host)
    : tabs_(tabs),
      host_(std::move(host)),
      fonts_(host_),
      imgui_(ImGui::CreateContext(), ImGui::DestroyContext),
      frames_to_settle_(kFramesToSettle) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // A blinking cursor would keep an idle window drawing.
  io.ConfigInputTextCursorBlink = false;
  // The window gives Command as Ctrl already.
  io.ConfigMacOSXBehaviors = false;
  if (sizeof(ImDrawIdx) == 2) io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  compat::set_up(
      this,
      [](void* user) {
        Gui& self = *static_cast<Gui*>(user);
        self.clipboard_ = self.view_.stand_ins.hide(self.host_.read_clipboard().value_or(""));
        return self.clipboard_.c_str();
      },
      [](void* user, const char* text) { static_cast<Gui*>(user)->view_.copied = text; });
}

void Gui::drop_ring() {
  if (pointer_.is_shown()) events_.emplace_front(event::MouseLeft{});
  pointer_.leave();
}

/// Returns whether the frame can take more events.
bool Gui::feed_key(Context& ui, const event::Keyboard& key) {
  // Menus and lists have ImGui's own keys.
  const bool may_point = key.down && !has_menu_ && (!view_.modal || key.chord.key != Key::Escape);
  if (const auto events = may_point ? pointer_.translate(key.chord, shown_) : std::nullopt) {
    events_.insert(events_.begin(), events->begin(), events->end());
    compat::show_focus(false);
    return true;
  }
  if (key.down && turn_to_next_menu(view_.menus, key.chord.key)) return false;
  // ImGui would close the list before it is drawn, and the dialog behind it would get the key too.
  if (!view_.has_list || !key.down || key.chord.key != Key::Escape)
    compat::set_key(key.chord, key.down);
  const bool is_for_list =
      view_.has_list && key.chord.key != Key::Escape && key.chord.key != Key::Enter;
  if (key.down && !is_for_list) ui.chords.push_back(key.chord);
  return false;
}

void Gui::take_file(Context& ui, app::Command use) {
  if (session().files.is_asking()) return;
  view_.dialog.reset();
  ui.send(std::move(use));
}

/// Returns whether the frame can take more events.
bool Gui::feed(Context& ui, const Event& event) {
  bool takes_more = false;
  const Overloaded handlers{
      [&](const event::MouseMoved& moved) {
        pointer_.leave();
        compat::move_mouse(mouse_ = {moved.x, moved.y});
        takes_more = events_.empty() || std::holds_alternative<event::MouseMoved>(events_.front());
      },
      [&](const event::Pointed& pointed) { compat::move_mouse(mouse_ = {pointed.x, pointed.y}); },
      [&](const event::MouseLeft& /*left*/) {
        compat::move_mouse({-FLT_MAX, -FLT_MAX});
        takes_more = true;
      },
      [&](const event::Button& press) {
        if (const auto toast = press.down ? toasts_.at(mouse_) : std::nullopt) {
          ui.send({&app::Notices::dismiss, *toast});
        } else {
          compat::set_button(press.button, press.down);
        }
      },
      [&](const event::Wheel& wheel) { compat::turn_wheel(wheel.right, wheel.up); },
      [&](const event::Swiped& swiped) { compat::scroll_hovered(-swiped.down); },
      [&](const event::Keyboard& key) { takes_more = feed_key(ui, key); },
      [&](const event::Focused& focused) {
        compat::leave_field();
        view_.reached = pointer_.control();
        view_.field_to_focus = focused.field;
        frames_to_focus_ = kFramesToFocus;
      },
      [&](const event::Text& text) {
        // A typed point must get the Enter that follows it.
        if (!ImGui::GetIO().WantTextInput && !view_.modal) drop_ring();
        ImGui::GetIO().AddInputCharacter(view_.stand_ins.hide(text.code));
        ui.typed += text.code;
        // An input method gives many at once, and each frame with a new one bakes the fonts again.
        takes_more = ImGui::GetIO().WantTextInput && !events_.empty() &&
                     std::holds_alternative<event::Text>(events_.front());
      },
      [&](const event::FileDropped& drop) { take_file(ui, {app::take_dropped_file, drop.path}); },
      [&](const event::FilePicked& picked) {
        if (view_.use_of_picked_file) take_file(ui, view_.use_of_picked_file(picked.path));
      },
      [&](const event::CloseRequested& /*close*/) { ui.send(&app::Tabs::quit); }};
  std::visit(handlers, event);
  return takes_more;
}

/// One press or release a frame, because ImGui 1.86 would miss a click that fits between two.
void Gui::feed_events(Context& ui) {
  // Keys that come meanwhile must not fall on the board.
  if (frames_to_focus_ > 0) {
    if (--frames_to_focus_ == 0) view_.field_to_focus.clear();
    return;
  }
  for (bool more = true; more && !events_.empty();) {
    const Event event = std::move(events_.front());
    events_.pop_front();
    more = feed(ui, event);
    frames_to_settle_ = kFramesToSettle;
  }
}

void Gui::draw(Context& ui) {
  ImGuiIO& io = ImGui::GetIO();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin("Stonelens", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  const bool had_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  const bool free = !had_popup && modal_.shown(view_) == nullptr;
  if (free && !io.WantTextInput && session().shows_board())
    workspace_.board().read_keys(ui, session());
  view_.has_list = false;
  draw_menu_bar(ui, session());
  Rect area = Rect{{0, ImGui::GetFrameHeight()}, io.DisplaySize}.grown(-ui.px(6));
  area.min.y -= ui.px(2);
  draw_tab_strip(ui, tabs_, area);
  workspace_.draw(ui, session(), area);
  if (free) run_shortcuts(ui, io.WantTextInput);
  modal_.draw(ui, session());
  if (std::exchange(shown_dialog_, modal_.shown(view_)) != modal_.shown(view_)) drop_ring();
  toasts_.draw(ui);
  if (!view_.modal) draw_tooltip(ui);
  view_.reached.reset();
  const bool has_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  const bool had_menu = has_menu_;
  has_menu_ = has_popup && (!view_.modal || view_.has_list);
  if (const auto target = has_menu_ ? std::nullopt : pointer_.target(*ui.probe)) {
    compat::stroke_rect(*ImGui::GetForegroundDrawList(), target->grown(ui.px(2)), ui.theme.text,
                        ui.px(5), ui.px(2));
    compat::move_mouse(mouse_ = target->center());
  }
  if (has_menu_ && !had_menu && pointer_.is_shown()) compat::show_focus(true);
  // Arrows and Space belong to the game, except in a menu or a dialog.
  if (has_menu_ || (has_popup && !pointer_.is_shown())) {
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  } else {
    io.ConfigFlags &= ~ImGuiConfigFlags_NavEnableKeyboard;
  }
  ImGui::End();
}

void Gui::frame(ImVec2 size, float monitor_scale, float seconds, Probe* probe) {
  const app::Settings& settings = session().services.settings;
  const float scale =
      monitor_scale * settings.zoom * (session().learn.is_presenting() ? kPresentationZoom : 1);
  const Theme& theme = theme_for(settings.light_theme);
  if (fonts_.has_news() || style_.second != scale) view_.line_cache = {};
  fonts_.update(scale);
  if (const std::pair style(&theme, scale); std::exchange(style_, style) != style)
    apply_style(theme, scale);
  const auto document = session().open.document().identity();
  if (std::exchange(shown_document_, document) != document) {
    view_.tab = StudyTab::Moves;
    const bool offers = session().open.loaded().offers_game_list &&
                        session().learn.pages().empty() &&
                        greeted_documents_.insert(document).second;
    view_.dialog = offers ? game_list_dialog(session()) : nullptr;
  }

  ImGuiIO& io = ImGui::GetIO();
  const bool resized = io.DisplaySize.x != size.x || io.DisplaySize.y != size.y;
  // A frame that background work asked for is followed by one, in which the board lights its news.
  frames_to_settle_ = frames_to_settle_ == 0 ? 1 : frames_to_settle_ - 1;
  if (resized) frames_to_settle_ = kFramesToSettle;
  io.DisplaySize = size;
  io.DeltaTime = std::max(seconds, 1e-4F);

  Probe recorded{.is_complete = probe != nullptr || !session().services.notices.shown().empty()};
  Context ui(session(), view_, fonts_, host_, scale, recorded);
  feed_events(ui);
  const bool wanted_field = !view_.field_to_focus.empty();
  const auto heights = view_.heights;
  view_.awaits_system = false;
  ImGui::NewFrame();
  compat::push_font(fonts_.face(Font::Body), fonts_.size(Font::Body));
  draw(ui);
  ImGui::PopFont();
  compat::render();
  if (const auto text = std::exchange(view_.copied, std::nullopt))
    session().services.environment.set_clipboard(view_.stand_ins.restore(*text));
  if (!wanted_field && !view_.field_to_focus.empty()) frames_to_focus_ = kFramesToFocus;
  if (view_.heights != heights) frames_to_settle_ = std::max(frames_to_settle_, 2);
  shown_ = std::move(recorded);
  if (probe != nullptr) *probe = shown_;

  app::Session& drawn = session();
  for (const app::Command& command : ui.commands) drawn.execute(command);
  if (!ui.commands.empty()) {
    tabs_.follow();
    // What was lit belongs to the position before.
    view_.preview.reset();
    view_.resting_preview.reset();
    frames_to_settle_ = kFramesToSettle;
  }
}

bool Gui::wants_frame() const {
  return frames_to_settle_ > 0 || frames_to_focus_ > 0 || !events_.empty() || fonts_.has_news() ||
         modal_.is_fading_in();
}

bool Gui::is_animated() const {
  const ImGuiIO& io = ImGui::GetIO();
  return session().is_working() || view_.tooltip.is_waiting() || view_.awaits_system ||
         (io.WantTextInput && std::ranges::any_of(io.MouseDown, std::identity{}));
}

}  // namespace stonelens::ui
