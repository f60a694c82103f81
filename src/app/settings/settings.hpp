#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "explain/statement.hpp"
#include "rules/procedure.hpp"
#include "study/page_result.hpp"

namespace stonelens::app {

/// Shares of the space that the splitters divide, each from 0 to 1.
struct Layout {
  float board = 0;  ///< 0 gives the board as much width as it has height.
  float left_column = 0.5F;
  float decision = 0.62F;
  float scores = 0.48F;
  float win_lines = 0.56F;
  float candidates = 0.38F;
  float lab = 0.5F;

  friend bool operator==(const Layout&, const Layout&) = default;
};

/// As the user left it. The size is that from before it was maximized, and 0x0 for the usual one.
struct WindowShape {
  Size size{0, 0};
  bool is_maximized = false;

  friend bool operator==(const WindowShape&, const WindowShape&) = default;
};

inline constexpr int kMostWindowPixels = 16384;
inline constexpr float kMinZoom = 0.6F;
inline constexpr float kMaxZoom = 3.0F;
inline constexpr float kMinStepsPerSecond = 0.25F;
inline constexpr float kMaxStepsPerSecond = 4.0F;
inline constexpr int kMostEngineLines = 8;
inline constexpr int kMostEngineThreads = 64;
inline constexpr int kMostEngineSeconds = 30;

/// The first three count nodes, and the others give each position one of `kReviewTimes`.
enum class ReviewDepth : std::uint8_t { Quick, Normal, Deep, TwoSeconds, TenSeconds };
inline constexpr std::array kReviewTimes = {std::chrono::seconds(2), std::chrono::seconds(10)};

enum class ClockKind : std::uint8_t { None, PerMove, Fischer };

struct TimeControl {
  ClockKind kind = ClockKind::None;
  int seconds = 0;    ///< For each move, or for the game.
  int increment = 0;  ///< Seconds gained by a move, on a Fischer clock.

  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// The user's strength at five in a row, on the scale of the levels.
struct UserRating {
  static constexpr int kFirst = 400;

  int elo = kFirst;
  int games = 0;

  friend bool operator==(const UserRating&, const UserRating&) = default;
};

struct Settings {
  /// Empty for the system's.
  std::string language;
  bool light_theme = false;
  float zoom = 1;
  Layout layout;
  WindowShape window;

  bool show_scores = true;
  bool show_lines = false;
  bool show_fouls = true;
  bool show_threats = false;
  bool show_numbers = false;
  explain::Heat heat = explain::Heat::Total;

  /// For a game that names no rule: of freestyle, standard and renju, the one last chosen.
  Rule usual_rule = Rule::Freestyle;
  bool ai_waits = false;
  bool fouls_lose = false;
  float steps_per_second = 1;

  int engine_lines = 5;
  int engine_threads = 1;
  int engine_seconds = 1;
  std::vector<std::filesystem::path> engines;

  std::vector<std::filesystem::path> recent_files;
  /// The explorer's files.
  std::vector<std::filesystem::path> collections;
  /// Progress as earlier releases kept it: for each lesson, the pages that were done, from 0.
  std::map<std::string, std::set<std::size_t>> pages_done;

  /// For each file, the lines that a drill is to bring back.
  std::map<std::string, std::set<std::string>> missed_lines;

  bool animates = true;
  bool plays_second = false;
  bool allows_take_back = true;
  TimeControl clock;
  UserRating rating;
  ReviewDepth review_depth = ReviewDepth::Normal;
  /// How a game of Play opens, under the rules that it suits. Null for free moves.
  const Procedure* procedure = nullptr;
  /// By `progress_key` and the page's key. `result_on` also knows of `pages_done`.
  std::map<std::string, std::map<std::string, PageResult>> page_results;
  std::vector<std::filesystem::path> own_lessons;
  std::string student_name;
  /// By `progress_key`, the `lesson_identity` of what a file held when it was last open.
  std::map<std::string, std::string> lessons_in_files;

  void remember(const std::filesystem::path& file);
  void remember(Rule chosen);

  friend bool operator==(const Settings&, const Settings&) = default;
};

std::string to_json(const Settings& settings);
/// The text of a sound file, with what differs between the two put in, and all else left alone.
std::string with_changes(std::string_view text, const Settings& before, const Settings& after);

/// A missing or wrong value takes its default. It fails only for text that is no JSON object.
Result<Settings> parse_settings(std::string_view text);

/// JSON holds only UTF-8, and a file's name is any bytes. One that is no UTF-8 is stored as
/// "bytes:" and a character for each byte, as Latin-1 would have it.
std::string to_stored(const std::filesystem::path& path);
std::filesystem::path from_stored(const std::string& text);

}  // namespace stonelens::app
