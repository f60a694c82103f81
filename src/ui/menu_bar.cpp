#include "ui/menu_bar.hpp"

#include "app/edit/clipboard.hpp"
#include "app/home.hpp"
#include "app/settings/language.hpp"
#include "base/catalog.hpp"
#include "explain/game/game_words.hpp"
#include "formats/formats.hpp"
#include "os/language.hpp"
#include "ui/actions.hpp"
#include "ui/board/render.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using Id = ActionId;

/// Groups of items with a rule between them.
void items(Context& ui, std::initializer_list<std::initializer_list<Id>> groups) {
  for (const auto& group : groups) {
    if (&group != groups.begin()) ImGui::Separator();
    for (const Id id : group) action_item(ui, id);
  }
}

/// A menu within a menu, in line with the items' text.
/// If it is open, the caller ends it.
bool begin_submenu(Context& ui, Message title, bool enabled = true) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui.px(20));
  const bool is_open = begin_menu(ui, title, enabled);
  ui.view.menus.is_in_submenu |= is_open;
  ui.view.menus.is_on_submenu |= !is_open && ImGui::IsItemFocused();
  return is_open;
}

void file_menu(Context& ui) {
  items(ui, {{Id::NewGame, Id::NewTab, Id::Open}});
  const auto& recent = ui.settings.recent_files;
  action_item(ui, Id::Examples);
  if (!ui.is_browser() && begin_submenu(ui, msg("Open recent"), !recent.empty())) {
    for (const auto& file : recent) {
      const IdScope id(file.string());
      if (menu_item(ui, verbatim(file.filename().string()))) ui.send({&app::Files::load, {file}});
      tip(ui, file.string());
    }
    ImGui::EndMenu();
  }
  items(ui, {{Id::Merge, Id::Recover}, {Id::Save, Id::SaveAs, Id::Export}});
  items(ui, {{}, {Id::CloseTab}});
  if (!ui.is_browser()) action_item(ui, Id::Quit);
}

void edit_menu(Context& ui) {
  items(ui, {{Id::Undo, Id::Redo}, {Id::Copy, Id::CopyPicture, Id::CopyLink}});
  if (begin_submenu(ui, msg("Copy as"), ui.is_enabled(action(Id::Copy)))) {
    for (const formats::Format* format : formats::all_formats()) {
      if (format->is_text && format->write != nullptr && menu_item(ui, Message{format->title}))
        ui.send({app::copy_as, format});
    }
    ImGui::EndMenu();
  }
  items(ui, {{Id::Paste}, {Id::EditMode, Id::SwitchTurn, Id::Clear}});
  if (begin_submenu(ui, msg("Turn or shift"))) {
    items(ui, {{Id::Rotate, Id::Mirror, Id::Flip},
               {Id::ShiftLeft, Id::ShiftRight, Id::ShiftUp, Id::ShiftDown}});
    ImGui::EndMenu();
  }
  items(ui, {{}, {Id::Comment, Id::MarkMode, Id::ClearMarks}, {Id::Promote, Id::DeleteBranch}});
}

void game_menu(Context& ui) {
  items(ui, {{Id::Rules, Id::Information, Id::GameList},
             {Id::AiMove, Id::TakeBack, Id::Pass},
             {Id::DrillBlack, Id::DrillWhite},
             {Id::Review, Id::Expand, Id::Engines, Id::Memory, Id::Collections},
             {Id::AiWaits, Id::FoulsLose}});
}

void view_menu(Context& ui) {
  items(ui,
        {{Id::Predict, Id::Present, Id::RotateView, Id::MirrorView},
         {Id::ShowScores, Id::ShowLines, Id::ShowFouls, Id::ShowThreats, Id::ShowNumbers},
         {Id::LightTheme, Id::Animate, Id::ZoomIn, Id::ZoomOut, Id::ZoomReset, Id::ResetLayout}});
  // Translators: keep "Language" beside your word, for those who cannot read it.
  if (begin_submenu(ui, msg("Language"))) {
    static const std::vector<os::Language> kLanguages = os::installed_languages();
    for (const auto& [code, name] : kLanguages) {
      if (menu_item(ui, verbatim(name), {}, code == language_code()))
        ui.send({app::choose_language, code});
    }
    ImGui::EndMenu();
  }
}

struct Menu {
  Message title;
  void (*draw)(Context&);
};

constexpr auto kMenus =
    std::to_array<Menu>({{msg("File"), file_menu},
                         {msg("Edit"), edit_menu},
                         {msg("Game"), game_menu},
                         {msg("View"), view_menu},
                         {msg("Help"), [](Context& ui) { action_item(ui, Id::Help); }}});

/// As buttons if that leaves `spare` for what follows, and else as a list if that leaves `least`.
std::optional<std::size_t> choose_in_bar(Context& ui, std::string_view name,
                                         const std::vector<Label>& options, std::size_t selected,
                                         float spare, float least) {
  float width = 0;
  for (const Label& option : options) width += button_width(ui, option.text) + ui.px(1);
  const float room = ImGui::GetContentRegionAvail().x;
  if (room - spare >= width + ui.px(14)) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui.px(14));
    return segmented(ui, name, options, selected);
  }
  const auto choices = mapped<Choice>(options, [](const Label& option) { return Choice{option}; });
  if (room - least < dropdown_width(ui, choices) ||
      (selected >= options.size() && ui.open.workspace() == app::Workspace::Home))
    return std::nullopt;
  return dropdown(ui, name, choices, selected, dropdown_width(ui, choices));
}

void draw_switches(Context& ui) {
  const std::vector<Label> workspaces = {{"Home", tr(msg("workspace", "Home"))},
                                         {"Play", tr(msg("workspace", "Play"))},
                                         msg("Explain"),
                                         msg("Analyze"),
                                         msg("Lab"),
                                         msg("Learn")};
  if (const auto picked =
          choose_in_bar(ui, "Workspace", workspaces, static_cast<std::size_t>(ui.open.workspace()),
                        ui.px(250), 0))
    ui.send({&app::OpenStudy::set_workspace, static_cast<app::Workspace>(*picked)});
  const std::vector<Label> games = {msg("Tic-tac-toe"), msg("Gomoku"), msg("Renju")};
  const auto kind = ui.open.workspace() == app::Workspace::Home
                        ? std::nullopt
                        : app::kind_of(ui.open.position().rules);
  if (const auto picked =
          choose_in_bar(ui, "Switch", games, kind ? static_cast<std::size_t>(*kind) : games.size(),
                        ui.px(130), ui.px(130)))
    ui.send({app::switch_game, static_cast<app::GameKind>(*picked)});
}

void draw_status(Context& ui, const app::Session& session) {
  const explain::Voice say = ui.open.voice();
  Rect strip{{ImGui::GetCursorScreenPos().x, 0},
             {ImGui::GetIO().DisplaySize.x - ui.px(12), ImGui::GetFrameHeight()}};

  const Game game = session.game_on_board();
  const std::string turn = explain::state_in_words(game, say);
  // Play says this itself, and knows of ends that the board does not show.
  if (ui.open.workspace() != app::Workspace::Play) {
    draw_fitted(ui, strip.cut_right(measure(ui, turn, Font::Strong).x), turn, {Font::Strong});
    if (!game.outcome().is_over() && strip.width() > ui.px(24))
      draw_token(ui, strip.cut_right(ui.px(24)).center(), 8 * ui.scale, game.position().turn);
  }
  const auto status_button = [&](Id id, const Label& label) {
    const float width = button_width(ui, label.text) + ui.px(8);
    if (strip.width() < width) return;
    ImGui::SetCursorScreenPos(strip.cut_right(width).min);
    action_button(ui, id, label, {.flat = true, .color = ui.theme.text});
  };
  status_button(Id::Rules, {"Rule", to_string(ui.open.position().rules)});
  const app::Document& document = ui.open.document();
  if (document.game_count() > 1 && ui.open.page() == nullptr) {
    const std::string text = tr("Game {number} of {count}", "number"_a = document.game_index() + 1,
                                "count"_a = document.game_count());
    status_button(Id::GameList, {"Games", text});
  }
  if (strip.width() < ui.px(90)) return;
  std::string title = document.title();
  if (session.files.has_unsaved_work()) title = tr("{title}  ·  not saved", "title"_a = title);
  draw_fitted(ui, strip.narrowed(ui.px(16)), title, {Font::Small, ui.theme.dim}, Align::Center);
}

}  // namespace

bool turn_to_next_menu(MenuState& menus, Key key) {
  const bool turns =
      key == Key::Right ? !menus.is_on_submenu : key == Key::Left && !menus.is_in_submenu;
  if (!menus.open || !turns) return false;
  constexpr int kCount = kMenus.size();
  menus.wanted = (*menus.open + (key == Key::Right ? 1 : kCount - 1)) % kCount;
  return true;
}

void draw_menu_bar(Context& ui, const app::Session& session) {
  if (!ImGui::BeginMenuBar()) return;
  if (const auto wanted = std::exchange(ui.view.menus, {}).wanted) {
    ImGui::OpenPopup(("###" + Label(kMenus[*wanted].title).name).c_str());
    compat::show_focus(true);
  }
  for (int index = 0; index < std::ssize(kMenus); ++index) {
    if (!begin_menu(ui, kMenus[index].title)) continue;
    ui.view.menus.open = index;
    kMenus[index].draw(ui);
    ImGui::EndMenu();
  }
  draw_switches(ui);
  if (session.shows_board()) draw_status(ui, session);
  ImGui::EndMenuBar();
}

}  // namespace stonelens::ui
