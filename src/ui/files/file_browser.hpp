#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/files/folder.hpp"
#include "ui/context.hpp"
#include "ui/files/preview.hpp"

namespace stonelens::ui {

/// Places, a folder's files, a preview and a name field: what Open, Save As and Export share.
class FileBrowser {
 public:
  enum class Shows : std::uint8_t { Games, Names, Folders };

  FileBrowser(const std::filesystem::path& folder, std::string name, Shows shows = Shows::Games);

  /// Returns whether a file was double-clicked.
  bool draw(Context& ui, const std::string& encoding = {});
  /// The last part of `draw`.
  void draw_name(Context& ui, const std::string& hint);

  std::filesystem::path named() const;
  /// The same, for a name that may not lead to another folder.
  std::filesystem::path named_here() const;
  bool has_name() const { return !name_.empty() || shows_ == Shows::Folders; }
  /// The file that is named. If a folder is, it goes there and returns nothing, unless one is
  /// wanted.
  std::optional<std::filesystem::path> accept();

 private:
  enum class List : std::uint8_t { Folder, Recent, Drives };

  void enter(const std::filesystem::path& folder);
  void show(List list, const std::vector<std::filesystem::path>& paths);
  void select(std::size_t index);
  void draw_places(Context& ui);
  bool draw_entries(Context& ui);

  std::filesystem::path folder_;
  List list_ = List::Folder;
  Result<std::vector<app::FolderEntry>> entries_;
  std::optional<std::size_t> selected_;
  std::string name_;
  Shows shows_;
  /// A text field keeps its own copy while it has the keyboard, so a new name needs a new field.
  int field_ = 0;
  int focused_field_ = -1;
  FilePreview preview_;
};

}  // namespace stonelens::ui
