#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/part.hpp"
#include "study/collection.hpp"

namespace stonelens::app {

/// The files that the user added to the explorer. They are read and indexed one after another,
/// when Analyze first needs them.
class Collections {
 public:
  struct File {
    std::filesystem::path path;
    /// Both are empty until it has been read.
    std::shared_ptr<const Collection> collection;
    std::optional<Problem> failure;
    std::vector<std::string> guesses;
    /// The first thing that the reading skipped or repaired.
    std::optional<Problem> warning;
    /// Set if the reading guessed at all: the rule that it would give a game without one.
    std::optional<Rule> assumed_rule;
    std::optional<os::FileStamp> stamp;

    bool is_waiting() const { return !collection && !failure; }
  };

  explicit Collections(Services& services);

  /// The study that is shown.
  void follow(const OpenStudy& open);

  void add(const std::filesystem::path& path);
  void remove(const std::filesystem::path& path);
  void stop() { is_stopped_ = true; }
  /// Goes on after a stop, and tries again what failed.
  void resume();

  const std::vector<File>& files() const { return files_; }
  bool is_stopped() const { return is_stopped_; }
  /// The file that is being read, or null.
  const std::filesystem::path* reading() const;
  /// Of that file, from 0 to 1.
  float progress() const;

 private:
  using Request = std::pair<std::filesystem::path, Rule>;

  static File read(const Request& request, const Work<File>& work);
  /// Those of the settings, or in a browser those of this visit.
  std::vector<std::filesystem::path>& paths();
  void match_paths();
  void forget(File& file);

  Services& services_;
  std::vector<std::filesystem::path> picked_;
  std::vector<File> files_;
  bool is_stopped_ = false;
  /// For games that name no rule: that of the last five in a row on the board.
  Rule rule_ = Rule::Freestyle;
  /// When either changes, the files may have changed too.
  std::pair<Workspace, std::optional<os::FileStamp>> checked_;
  Query<Request, File> reading_;
};

}  // namespace stonelens::app
