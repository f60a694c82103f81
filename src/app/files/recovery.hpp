#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include "app/environment.hpp"
#include "app/open_study.hpp"
#include "app/work/query.hpp"
#include "os/file_lock.hpp"

namespace stonelens::app {

/// Where a study stood among a window's tabs. A window with one tab has no name.
struct TabPlace {
  std::string window;
  std::size_t index = 0;
  std::uint64_t visit = 0;  ///< The tab that was shown has the highest.
};

/// For `Keepsake::Tab`.
std::string to_string(const TabPlace& place);

/// Unsaved work that no running window owns.
struct Leftover {
  enum class Fate : std::uint8_t {
    Killed,     ///< Its window was.
    Discarded,  ///< The user chose not to save it.
    Suspect,    ///< A window ended right after opening it.
    Saved,      ///< It has no unsaved work, and is kept only to be shown again at the next start.
    Damaged,    ///< It was a suspect or could not be read, and the user has been told.
  };

  std::filesystem::path folder;
  Origin origin;
  std::size_t game_index = 0;
  std::optional<Workspace> workspace;
  Fate fate = Fate::Killed;
  std::filesystem::file_time_type written;
  Keepsakes kept;
  /// Set if it has no copy, as the file of its origin holds it all: the way to the cursor.
  std::optional<std::vector<std::size_t>> line_in_file;

  std::filesystem::path file() const;
  TabPlace tab() const;
  /// From now on it is listed, and no start opens it or speaks of it.
  void set_aside() const;
  void remove() const;
};

/// Newest first.
std::vector<Leftover> find_leftovers(const Environment& environment);
/// What a start shows: the newest work from before that time, and then the other tabs of its
/// window.
std::vector<Leftover> leftovers_to_resume(
    const Environment& environment,
    std::filesystem::file_time_type before = std::filesystem::file_time_type::max());

/// The folder of one document's copy, locked while that is open, so that windows never overwrite or
/// recover each other's.
struct Claim {
  std::filesystem::path folder;
  std::optional<os::FileLock> lock;
  bool is_inherited = false;
};

/// It has no lock if another window was quicker.
std::shared_ptr<Claim> claim_of(const Leftover& leftover);

/// Reads the leftover that was claimed. It is a suspect until `Autosave` has seen it shown.
Result<Loaded> recover_leftover(const Leftover& leftover, Claim& claim,
                                formats::ReadOptions options);

/// Keeps the open document's unsaved work, and whatever else it takes to show it again.
class Autosave {
 public:
  Autosave(const Environment& environment, Executor& executor);

  /// Writes soon after a change. A failure is reported once, and the write is tried again.
  Result<void> follow(const OpenStudy& open, Clock::time_point now);
  Deadline due() const { return due_; }
  /// Has the next `follow` write, with the cursor and the workspace as they are then.
  void hurry() { is_hurried_ = true; }
  /// Whether an end at this moment would lose nothing.
  bool has_copied(const Document& document) const;

  /// Ends the care of a document that is being closed, whose unsaved work stays as a leftover.
  /// `next` is the claim of a recovered one that takes its place.
  void close(const OpenStudy& open, bool is_discarded, std::shared_ptr<Claim> next = {});

 private:
  struct Copy {
    std::filesystem::path root;
    std::shared_ptr<Claim> claim;
    Snapshot games;     ///< Empty if a file has them.
    std::string about;  ///< Empty to remove the copy.
    /// The document has been shown, so it is no suspect.
    bool is_sound = true;
    /// A browser's locks do not reach other tabs, one of which may still use an inherited folder.
    bool needs_own_folder = false;
  };

  /// A change of any of this calls for another copy.
  struct State {
    std::uint64_t revision = 0;
    bool is_modified = false;
    Workspace workspace{};
    Keepsakes kept;

    friend bool operator==(const State&, const State&) = default;
  };

  static Result<void> write(const Copy& copy);
  Copy copy_of(const OpenStudy& open, bool is_discarded) const;

  const Environment& environment_;
  Executor& executor_;
  /// Only the jobs touch what it points to, and they run one after another.
  std::shared_ptr<Claim> claim_ = std::make_shared<Claim>();
  Deadline due_;
  State copied_;
  bool is_failing_ = false;
  bool is_hurried_ = false;
  Query<Copy, Result<void>> writing_;
};

}  // namespace stonelens::app
