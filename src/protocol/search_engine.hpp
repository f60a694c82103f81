#pragma once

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

struct Program {
  std::filesystem::path path;
  std::vector<std::string> arguments;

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
