#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/document.hpp"
#include "app/environment.hpp"
#include "app/job.hpp"
#include "os/file_lock.hpp"

namespace stonelens::app {

/// Unsaved work that no running window owns.
struct Leftover {
  std::filesystem::path folder;
  Origin origin;
  std::size_t game_index = 0;
  /// The user chose not to save it. Otherwise its window was killed.
  bool discarded = false;
  std::filesystem::file_time_type written;

  std::filesystem::path file() const;
};

/// Keeps a copy of unsaved work. Each document has a folder of its own, locked while it is open, so
/// windows never overwrite or recover each other's.
class Recovery {
 public:
  explicit Recovery(const Environment& environment);

  /// Writes in the background soon after a change, and drops the copy once there is nothing
  /// unsaved. A failure is reported once, and the write is tried again.
  Result<void> update(const Document& document, Clock::time_point now);
  std::optional<Clock::time_point> due() const { return due_; }
  /// Lets a write finish. The next `update` reports on it.
  void wait() const { writing_.wait(); }

  /// Ends the care of a document that is being closed. Unsaved work stays as a leftover.
  void close(const Document& document, bool discarded);

  /// Newest first.
  std::vector<Leftover> leftovers() const;
  /// Takes over a leftover's folder, so its copy lasts until the work is saved.
  Result<Document> adopt(const Leftover& leftover);

 private:
  Result<void> claim_folder();
  Result<void> settle(const std::optional<Result<void>>& outcome);
  void drop_copy();

  std::filesystem::path root_;
  std::function<void()> wake_;
  bool enabled_;

  std::filesystem::path folder_;
  std::optional<os::FileLock> lock_;
  std::optional<Clock::time_point> due_;
  std::uint64_t copied_revision_ = 0;
  bool failing_ = false;
  Job<Result<void>> writing_;
};

}  // namespace stonelens::app
