#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "app/files/recovery.hpp"
#include "app/part.hpp"

namespace stonelens::app {

/// What the user was about to do when a question came.
using Then = std::function<void()>;

/// Questions that block, because the wrong guess would lose work.
namespace prompt {

struct Unsaved {
  Then then;
  bool ends_game = false;
};

struct SavePath {
  Then then;
};

struct Overwrite {
  std::string question;
  Then confirmed;
  /// If the save could go under another name.
  std::optional<SavePath> elsewhere;
};

}  // namespace prompt

using Prompt = std::variant<std::monostate, prompt::Unsaved, prompt::SavePath, prompt::Overwrite>;

enum class Answer : std::uint8_t { Yes, No, Cancel };

struct FileToOpen {
  std::filesystem::path path;
  std::string encoding;      ///< Empty to detect it.
  std::optional<Rule> rule;  ///< For all its games, in place of the file's.
};

struct Exported {
  std::string bytes;
  std::string remark;
  Severity severity = Severity::Info;
};

/// Makes the bytes of an export, in the background.
using Exporter = std::function<Result<Exported>(const std::stop_token&)>;

/// Opens, saves and closes the session's document, so that no work is ever lost unasked.
class Files : Part {
 public:
  /// Whether the next start shows a study that is closed.
  enum class Return : std::uint8_t { Never, UnlessDiscarded };

  struct Load {
    FileToOpen file;
    Rule usual_rule{};
    std::optional<Leftover> leftover;
    std::shared_ptr<Claim> claim;
    /// Of the open document, when the user agreed to leave it.
    std::uint64_t revision = 0;
    Clock::time_point since;
    bool is_at_start = false;
  };

  Files(Services& services, OpenStudy& open);
  Files(const Files&) = delete;
  Files& operator=(const Files&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory, and the last copy stays.
  ~Files() { autosave_.close(open(), is_discarded_); }

  /// An empty board behind Home.
  static Loaded home(const RuleSet& rules);
  /// A window starts with one of these. Without a document the first shows Home.
  void begin(std::optional<Loaded> start);
  void resume(const Leftover& leftover, std::shared_ptr<Claim> claim,
              std::optional<Workspace> workspace);
  void follow();
  void set_game_running(bool is_running) { is_game_running_ = is_running; }
  /// Whether something would be lost with the study: unsaved work, or a game that is being played.
  bool has_work_at_stake() const { return has_unsaved_work() || is_game_running_; }

  /// Does it now, or after asking what to do with the work at stake.
  void unless_unsaved(Then then);
  /// The same, but a finished game that is only its moves goes to File > Recover unasked.
  void unless_annotated(Then then);
  void answer(Answer answer);
  void show(Loaded loaded);
  /// Both read in the background. The open study stays until the new one is whole.
  void load(const FileToOpen& file);
  void recover(const Leftover& leftover);
  void cancel_loading() { loading_.clear(); }
  void discard(const Leftover& leftover);
  /// It asks nothing. Unsaved work goes to File > Recover.
  void close(Return comes_back);

  /// Writes to the document's file, or asks for a name.
  void save() { save_then({}); }
  void save_as() { prompt_ = prompt::SavePath{}; }
  /// The answer to Save As.
  void save_to(const std::filesystem::path& path);
  /// The system's dialog has asked already whether to replace this file.
  void agree_to_replace(const std::filesystem::path& path) { agreed_ = path; }
  /// Never writes over the open file, and asks before it replaces another.
  void export_to(const std::filesystem::path& path, std::string_view extension, Exporter exporter);

  const Prompt& prompt() const { return prompt_; }
  bool is_asking() const { return !std::holds_alternative<std::monostate>(prompt_); }
  bool is_closed() const { return is_closed_; }
  /// Whether the open file came with the program.
  bool is_example() const;
  /// Whether leaving the study would ask first. A game of Play does not, nor does a shipped file
  /// in which only the AI was changed.
  bool has_unsaved_work() const;
  const Query<Load, Result<Loaded>>& loading() const { return loading_; }
  /// Most files are read before a progress bar would help.
  bool is_loading_slowly() const;
  /// A file that Save As can offer: beside the original, and not there yet if that must be kept.
  std::filesystem::path suggested_save_path() const;
  /// Copies the open study aside without the usual delay.
  void keep_now() { autosave_.hurry(); }
  bool is_kept() const { return autosave_.has_copied(open().document()); }
  Deadline deadline() const { return autosave_.due(); }

 private:
  struct Export {
    std::filesystem::path path;
    Exporter exporter;
  };

  void replace(Loaded loaded, std::shared_ptr<Claim> claim);
  void start_loading(Load load);
  void finish_loading(const Load& load, Result<Loaded> loaded);
  bool recover_older(const Leftover& failed);
  void mention_leftovers();
  void mention_left_work();

  static Result<Exported> write_export(const Export& request, const Work<Result<Exported>>& work);
  void finish_export(const Result<Exported>& exported);
  void save_then(const Then& then);
  void save_in_place(const Then& then);
  void write_save(const std::filesystem::path& path, const Then& then);
  void unless_it_exists(const std::filesystem::path& path, Then write);

  Prompt prompt_;
  bool is_game_running_ = false;
  bool is_closed_ = false;
  bool is_discarded_ = false;
  std::optional<Workspace> first_workspace_;
  std::filesystem::path agreed_;
  /// A shipped file's games as they were read.
  Snapshot shipped_;
  Autosave autosave_;
  Query<Load, Result<Loaded>> loading_;
  Query<Export, Result<Exported>> exporting_;
};

}  // namespace stonelens::app
