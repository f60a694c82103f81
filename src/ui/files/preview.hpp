#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/work/query.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// A small picture of a game, with a few words on it.
struct Thumbnail {
  explain::Voice say;
  Board board;
  std::string caption;
  std::string note;

  static Thumbnail of(const Study& study, NodeId node);
  void draw(Context& ui) const;
};

/// The thumbnail of a file, read in the background.
class FilePreview {
 public:
  /// An empty path shows nothing.
  void draw(Context& ui, const std::filesystem::path& path, const std::string& encoding = {});

 private:
  std::optional<app::Query<std::tuple<std::filesystem::path, std::string, Rule>, Result<Thumbnail>>>
      reading_;
};

}  // namespace stonelens::ui
