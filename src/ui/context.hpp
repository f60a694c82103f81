#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/command.hpp"
#include "app/open_study.hpp"
#include "app/play/contest.hpp"
#include "app/services.hpp"
#include "ui/fonts.hpp"
#include "ui/input.hpp"
#include "ui/label.hpp"
#include "ui/probe.hpp"
#include "ui/rect.hpp"
#include "ui/stand_ins.hpp"
#include "ui/theme.hpp"
#include "ui/widgets/text_lines.hpp"

namespace stonelens::ui {

enum class StudyTab : std::uint8_t { Moves, Why, Threats, Compare };

enum class PanelId : std::uint8_t { Study, Review, Candidates, Recipe, Trial, Page, Training };
enum class StoneTool : std::uint8_t { Black, White, Alternate, Erase };
/// The one panel of Present.
enum class PresentedPanel : std::uint8_t { Decision, Scores, WinLines, Forbidden };

/// Where the keyboard is in the menu bar.
struct MenuState {
  std::optional<int> open;
  std::optional<int> wanted;
  bool is_on_submenu = false;
  bool is_in_submenu = false;
};

struct ScoreSort {
  explain::Heat column = explain::Heat::Total;  ///< `None` sorts by point.
  bool reversed = false;
};

/// The one tooltip. It waits until the mouse rests, and a click hides it until it has something new
/// to say, so it does not cover what the click did.
struct Tooltip {
  std::string wanted;
  std::string last;
  std::string clicked;
  std::optional<double> wanted_since;
  bool is_shown = false;

  bool is_waiting() const { return wanted_since && !is_shown && last != clicked; }
};

class Context;

using FileUse = std::function<app::Command(const std::filesystem::path&)>;

/// For a command that takes only the file.
template <class Call>
FileUse with_file(Call call) {
  return [call](const std::filesystem::path& path) { return app::Command(call, path); };
}

/// The content of the one modal window.
class Dialog {
 public:
  virtual ~Dialog() = default;

  virtual std::string title() const = 0;
  /// At scale 1.
  virtual float width() const = 0;
  /// Returns false to close.
  virtual bool draw(Context& ui) = 0;

  /// The text field that takes the keyboard as the dialog opens. Empty once it has.
  std::string first_field;
};

/// What the interface remembers by itself. None of it is worth saving.
struct View {
  StudyTab tab = StudyTab::Moves;
  StoneTool stone_tool = StoneTool::Black;
  MarkKind mark_tool = MarkKind::Triangle;
  std::optional<Point> arrow_start;
  ScoreSort sort;
  bool compares_foul_rules = false;
  /// The candidate whose proof is open.
  std::optional<std::pair<Position, Point>> open_proof;
  /// For the next game of Play. Empty for the suggested one.
  std::optional<app::Opponent> opponent;
  PresentedPanel presented = PresentedPanel::Decision;
  /// What the panels that fit their content would need, as of the last frame.
  std::map<PanelId, float> heights;
  /// Something is on its way to its place.
  bool is_moving = false;
  /// The system's file dialog is open, and must be asked for its answer.
  bool awaits_system = false;
  /// The name of the text field that is to take the keyboard.
  std::string field_to_focus;
  /// In a window so small that the panels scroll, the one that must come into view.
  std::optional<PanelId> panel_to_show;
  /// The control that the ring has just reached, for its panel to scroll to.
  std::optional<Probe::Entry> reached;
  MenuState menus;
  /// A dropdown is open.
  bool has_list = false;
  std::unique_ptr<Dialog> dialog;
  /// What to do with the file that the system's picker gives.
  FileUse use_of_picked_file;
  /// Where the dialog is, if one is open.
  std::optional<Rect> modal;
  std::string shown_feedback;
  StandIns stand_ins;
  /// What a text field has copied in this frame.
  std::optional<std::string> copied;
  LineCache line_cache;
  /// Of the short text that was last measured or drawn.
  std::vector<std::string_view> lines;
  Tooltip tooltip;

  /// The board's point under the mouse, for the panels to light.
  std::optional<Point> hovered_point;
  /// What a panel wants lit on the board: for as long as the mouse is there, and else by default.
  std::optional<explain::Highlight> preview;
  std::optional<explain::Highlight> resting_preview;
};

struct Action;

/// What every widget and panel gets for one frame. Of the session it shows only the open study: a
/// panel is handed the part that it draws.
class Context {
 public:
  Context(const app::Session& session, View& remembered, Fonts& baked, const Host& system,
          float zoom, Probe& recorder);

  const app::Services& services;
  const app::Settings& settings = services.settings;
  const app::OpenStudy& open;
  /// For a dialog's own queries.
  app::Executor& executor;
  View& view;
  Fonts& fonts;
  const Host& host;
  const Theme& theme = theme_for(settings.light_theme);
  float scale;
  Probe* probe;

  /// The keys pressed and the text typed in this frame.
  std::vector<Chord> chords;
  std::u32string typed;
  std::vector<app::Command> commands;

  void send(app::Command command) { commands.push_back(std::move(command)); }
  /// Sends a copy of the settings with one field changed.
  template <class T>
  void set(T app::Settings::* field, T value) {
    app::Settings changed = settings;
    changed.*field = std::move(value);
    send({&app::Services::set_settings, changed});
  }
  void tell(const std::string& text) { send({&app::Services::tell, text, app::Severity::Info}); }

  bool is_browser() const { return services.environment.is_browser(); }
  void pick_file(FileUse use) {
    view.use_of_picked_file = std::move(use);
    host.pick_file();
  }

  bool is_enabled(const Action& action) const;
  bool is_checked(const Action& action) const;
  bool is_presenting() const;
  void run(const Action& action);
  void show_dialog(std::unique_ptr<Dialog> (*make)(const app::Session&)) {
    view.dialog = make(session_);
  }

  /// Whether the chord was pressed; then nobody else gets it.
  bool take(const Chord& chord) { return std::erase(chords, chord) > 0; }

  /// A length in scaled pixels.
  float px(float length) const { return std::max(1.0F, std::round(length * scale)); }

  /// The point that the panels should detail: under the mouse, or else the one chosen.
  std::optional<Point> focus() const {
    return view.hovered_point ? view.hovered_point : open.chosen_point();
  }
  void show_tab(StudyTab tab);
  /// Chooses a point and shows the questions about it.
  void ask_about(Point point);

  void record(std::string_view name, const Rect& rect, Probe::Kind kind = Probe::Kind::Plain) const;

 private:
  const app::Session& session_;
};

}  // namespace stonelens::ui
