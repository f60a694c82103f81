#include "ui/files/file_browser.hpp"

#include "os/folders.hpp"
#include "os/paths.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text_input.hpp"

namespace stonelens::ui {

namespace fs = std::filesystem;

FileBrowser::FileBrowser(const fs::path& folder, std::string name, Shows shows)
    : name_(std::move(name)), shows_(shows) {
  enter(folder);
}

void FileBrowser::enter(const fs::path& folder) {
  folder_ = os::resolved(folder);
  entries_ = app::list_folder(folder_);
  list_ = List::Folder;
  selected_.reset();
  ++field_;
}

void FileBrowser::show(List list, const std::vector<fs::path>& paths) {
  entries_ = mapped<app::FolderEntry>(
      paths, [&](const fs::path& path) { return app::FolderEntry{path, list == List::Drives}; });
  list_ = list;
  selected_.reset();
}

void FileBrowser::select(std::size_t index) {
  const fs::path& path = (*entries_)[index].path;
  selected_ = index;
  name_ = (list_ == List::Folder ? path.filename() : path).string();
  ++field_;
}

fs::path FileBrowser::named() const {
  if (name_ == "~" || name_.starts_with("~/"))
    return os::home_dir() / name_.substr(std::min<std::size_t>(2, name_.size()));
  return folder_ / name_;
}

fs::path FileBrowser::named_here() const {
  std::string name = name_;
  std::ranges::replace(name, '/', '-');
  return folder_ / name;
}

std::optional<fs::path> FileBrowser::accept() {
  fs::path path = named();
  std::error_code ignored;
  if (shows_ == Shows::Folders || !fs::is_directory(path, ignored)) return path;
  name_.clear();
  enter(path);
  return std::nullopt;
}

void FileBrowser::draw_places(Context& ui) {
  const app::Environment& environment = ui.services.environment;
  const bool in_folder = list_ == List::Folder;
  // A page has no files but the examples.
  const fs::path top = ui.is_browser() ? environment.examples_dir : folder_.root_path();
  if (button(ui, {"Folder above", "↑"},
             {.enabled = in_folder && folder_ != top, .tip = tr("The folder above")}))
    enter(folder_.parent_path());
  if (ui.is_browser()) return;
  ImGui::SameLine();
  if (button(ui, msg("Recent"), {.on = list_ == List::Recent, .flat = true}))
    show(List::Recent, ui.settings.recent_files);
  for (const auto& [name, folder] :
       {std::pair(msg("Examples"), environment.examples_dir),
        std::pair(msg("Home"), os::home_dir()), std::pair(msg("Documents"), os::documents_dir())}) {
    if (folder.empty() || (shows_ != Shows::Games && folder == environment.examples_dir)) continue;
    ImGui::SameLine(0, ui.px(2));
    if (button(ui, name, {.on = in_folder && folder == folder_, .flat = true})) enter(folder);
  }
  if (const std::vector<fs::path> drives = os::drives(); !drives.empty()) {
    ImGui::SameLine(0, ui.px(2));
    if (button(ui, msg("Drives"), {.on = list_ == List::Drives, .flat = true}))
      show(List::Drives, drives);
  }
  ImGui::SameLine();
  draw_fitted(ui, take_strip(ImGui::GetFrameHeight()), in_folder ? folder_.string() : "", quiet(ui),
              Align::Right);
}

bool FileBrowser::draw_entries(Context& ui) {
  if (!entries_) {
    warn(ui, tr("This folder cannot be read: {problem}.", "problem"_a = entries_.error().message));
    return false;
  }
  if (entries_->empty())
    hint(ui, list_ == List::Recent ? tr("No file has been opened or saved yet.")
                                   : tr("This folder is empty."));
  const float height = ui.px(22);
  if (move_selection(ui, selected_, entries_->size()) && selected_) {
    select(*selected_);
    scroll_to_row(*selected_, height);
  }
  std::optional<fs::path> opened_folder;
  bool opened_file = false;
  for_visible_rows(entries_->size(), [&](std::size_t index) {
    const app::FolderEntry& entry = (*entries_)[index];
    const std::string name = (list_ == List::Drives ? entry.path : entry.path.filename()).string();
    const Row line = row(ui, "File " + name, height, {.selected = index == selected_});
    Rect inside = line.rect;
    const ImVec2 icon = inside.cut_left(ui.px(26)).center();
    if (entry.is_folder)
      draw_icon(*ImGui::GetWindowDrawList(), Icon::Folder, icon, 5 * ui.scale, ui.theme.dim);
    draw_fitted(ui, inside, name);
    if (line.clicked && entry.is_folder) opened_folder = entry.path;
    if (line.clicked && !entry.is_folder) select(index);
    opened_file |= line.hovered && index == selected_ && !entry.is_folder &&
                   ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  });
  if (opened_folder) enter(*opened_folder);
  return opened_file;
}

bool FileBrowser::draw(Context& ui, const std::string& encoding) {
  draw_places(ui);
  Rect area = take_strip(list_height(ui, 340, 240));
  const ImVec2 next_line = ImGui::GetCursorScreenPos();
  Rect side =
      area.cut_right(shows_ == Shows::Games ? std::floor(area.width() * 0.36F) + ui.px(12) : 0);
  side.cut_left(ui.px(12));
  ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, ui.theme.sunken, ui.px(4));
  bool opened = false;
  {
    const IdScope id(folder_.string());
    const Region list("entries", area.grown(-ui.px(4)));
    opened = draw_entries(ui);
  }
  if (shows_ == Shows::Games) {
    const Region region("preview", side);
    std::error_code ignored;
    preview_.draw(ui, fs::is_regular_file(named(), ignored) ? named() : fs::path(), encoding);
  }
  ImGui::SetCursorScreenPos(next_line);
  if (!ui.is_browser()) draw_name(ui, tr("A name or a whole path"));
  return opened;
}

void FileBrowser::draw_name(Context& ui, const std::string& hint) {
  form_label(ui, tr("Name"));
  const IdScope id(field_);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && std::exchange(focused_field_, field_) != field_)
    ui.view.field_to_focus = "File name";
  if (text_field(ui, "File name", name_, {.hint = hint.c_str(), .selects_all = true}))
    selected_.reset();
}

}  // namespace stonelens::ui
