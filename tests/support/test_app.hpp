#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {

app::Document document_of(const RuleSet& rules, std::string_view moves);

/// What a test starts with unless it brings a document.
app::Document casual_sample();

/// Another window on these folders, once it has started.
std::unique_ptr<app::App> start(const app::Environment& environment);

/// On one thread all happens in a fixed order, and only in `settle` and `finish_searches`.
enum class Threads : std::uint8_t { One, Many };

enum class System : std::uint8_t { Desktop, Browser };

/// The application with folders, a clipboard and a clock of its own.
class TestApp {
 public:
  explicit TestApp(std::optional<app::Document> start = {}, Threads threads = Threads::One,
                   System system = System::Desktop);

  app::App& app() { return *app_; }
  const app::Session& session() const { return app_->session(); }
  const TempFolder& folder() const { return folder_; }
  std::string& clipboard() { return clipboard_; }
  app::Environment environment();

  /// Runs a command and waits for whatever it starts.
  void run(const app::Command& command);
  void play(std::string_view moves);
  void new_game(const RuleSet& rules, std::string black = "", std::string white = "");
  void pass_time(std::chrono::milliseconds time);
  /// Lets the time pass at once, and waits for nothing.
  void skip_time(std::chrono::milliseconds time) { app_->tick(now_ += time); }
  /// Closes the application and starts it again on the same folders.
  void restart();

  /// The moves to the position shown, and the main line.
  std::string moves() const;
  std::string main_line() const;
  /// The text of all the notices that are shown.
  std::string notices() const;

 private:
  Threads threads_;
  System system_;
  TempFolder folder_;
  std::string clipboard_;
  app::Clock::time_point now_;
  std::unique_ptr<app::App> app_;
};

}  // namespace stonelens::test
