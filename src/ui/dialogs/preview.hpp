#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/job.hpp"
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
  void show(const app::State& state, const std::filesystem::path& path,
            const std::string& encoding = {});
  void draw(Context& ui);
  bool is_waiting() const { return job_.is_running(); }

 private:
  std::pair<std::filesystem::path, std::string> shown_;
  app::Job<Result<Thumbnail>> job_;
  std::optional<Result<Thumbnail>> result_;
};

}  // namespace stonelens::ui
