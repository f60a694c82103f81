#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "engine/engine.hpp"
#include "protocol/fault.hpp"

namespace stonelens::protocol {

/// An engine that is so far past its time is taken to hang.
inline constexpr std::chrono::milliseconds kLongestOverrun{2'000};

/// Whether it is run by Python.
bool is_script(const std::filesystem::path& path);

struct Program {
  std::filesystem::path path;
  std::vector<std::string> arguments;
  /// A bot is also asked to play other lengths than five, goes by its file's name, and has what it
  /// says kept. A script is always one.
  bool is_bot = is_script(path);
  std::chrono::milliseconds overrun = kLongestOverrun;

  friend bool operator==(const Program&, const Program&) = default;
};

/// Our engine or another's. Calls may come from any thread, but not two at once. An error names the
/// engine and the cause, and is valid UTF-8.
class SearchEngine {
 public:
  SearchEngine() = default;
  SearchEngine(const SearchEngine&) = delete;
  SearchEngine& operator=(const SearchEngine&) = delete;
  virtual ~SearchEngine() = default;

  /// The history is the moves that led here, as far as they are known. The report's first move is
  /// legal. A game that is over, or that the engine cannot play, is an error.
  virtual Result<engine::Report> search(const Position& position, std::span<const Move> history,
                                        const engine::Limits& limits,
                                        const std::stop_token& stop = {},
                                        const engine::Listener& listener = {}) = 0;
  virtual Result<std::string> name(const std::stop_token& stop = {}) = 0;
  /// Gets the engine ready, and has it forget earlier games.
  virtual Result<void> new_game(const RuleSet& rules, const std::stop_token& stop = {}) = 0;
  /// What lay behind the last error.
  virtual const Fault& last_fault() const = 0;
};

/// Our own engine if the path is empty. No memory is taken or program started until it is used.
std::unique_ptr<SearchEngine> make_engine(const Program& program, engine::Options options = {});

}  // namespace stonelens::protocol
