#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/session.hpp"

namespace stonelens::app {

/// The open studies of a window, of which one is shown. There is always at least one.
class Tabs {
 public:
  /// Each may hold an engine's table.
  static constexpr std::size_t kMost = 12;

  explicit Tabs(Services& services);

  /// Without a document it brings back what the last window had, or else shows Home.
  void begin(std::optional<Loaded> start, std::optional<Workspace> workspace);
  /// After commands. A tab that was closed goes only here, since one of its own may have closed it.
  void follow();
  void tick();
  Deadline next_deadline() const;

  /// Shows a new tab, on Home and with the same rules. It says so and returns null if there are too
  /// many.
  Session* add();
  void open_new() { add(); }
  void show(std::size_t index);
  void show_next(int step);
  /// Both ask about each study with unsaved work. The last tab stays.
  void close(std::size_t index);
  void quit() { quit_from(0); }

  const std::vector<std::unique_ptr<Session>>& all() const { return sessions_; }
  std::size_t shown_index() const { return shown_; }
  Session& shown() const { return *sessions_[shown_]; }
  bool is_closed() const { return is_closed_; }

  /// They are too large for each tab to index.
  Collections collections;

 private:
  Session& insert(std::size_t index);
  void quit_from(std::size_t index);

  Services& services_;
  /// By this a later start knows which copies were tabs of one window.
  std::string window_;
  std::vector<std::unique_ptr<Session>> sessions_;
  std::size_t shown_ = 0;
  std::uint64_t visits_ = 0;
  bool is_closed_ = false;
};

}  // namespace stonelens::app
