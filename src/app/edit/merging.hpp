#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "app/part.hpp"

namespace stonelens::app {

/// Merges the games of a file into the open study, in the background, as one step of Undo.
class Merging : Part {
 public:
  Merging(Services& services, OpenStudy& open);

  void follow();

  void start(const std::filesystem::path& path);
  void cancel() { query_.clear(); }

  bool is_running() const { return query_.is_running(); }
  /// Most merges end before a progress bar would help.
  bool is_slow() const;
  /// While it runs.
  std::string file_name() const { return query_.input()->path.filename().string(); }
  float progress() const;

 private:
  struct Request {
    std::filesystem::path path;
    std::shared_ptr<const Study> study;
    /// The document's identity and the game's index.
    std::pair<std::uint64_t, std::size_t> target;
    std::uint64_t revision = 0;
    Clock::time_point since;
  };
  struct Merged {
    Study study;
    std::size_t games = 0;
    std::vector<Problem> warnings;
  };

  static Result<Merged> merge(const Request& request, const Work<Result<Merged>>& work);
  void finish(const std::string& file, Merged merged);

  Query<Request, Result<Merged>> query_;
};

}  // namespace stonelens::app
