#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "engine/engine.hpp"
#include "protocol/fault.hpp"

namespace stonelens::protocol {

class Session;

struct Program {
  std::filesystem::path path;
  std::vector<std::string> arguments;

  friend bool operator==(const Program&, const Program&) = default;
};

/// An engine that is so far past its time is taken to hang.
inline constexpr std::chrono::milliseconds kLongestOverrun{2'000};

/// Any Gomocup engine. It starts when first needed, and again after any failure, with the size, the
/// rule and the position. Calls may come from any thread, but not two at once. An error names the
/// engine and the cause, and is valid UTF-8.
class ExternalEngine {
 public:
  explicit ExternalEngine(Program program, engine::Options options = {});
  ~ExternalEngine();
  ExternalEngine(const ExternalEngine&) = delete;
  ExternalEngine& operator=(const ExternalEngine&) = delete;

  /// The history is the moves that led here, as far as they are known. The report's first move is
  /// legal. Without Rapfi's extensions it is the only one, has no score, and takes two seconds
  /// unless a time is given; such an engine may have to be killed for a stop, which is an error.
  /// `Limits::only` may hold one point at most.
  Result<engine::Report> search(const Position& position, std::span<const Move> history,
                                const engine::Limits& limits, const std::stop_token& stop = {},
                                const engine::Listener& listener = {});
  /// Starts the engine. The name is from `ABOUT`, or else the file's.
  Result<std::string> name(const std::stop_token& stop = {});
  /// Starts the engine, and has it forget earlier games.
  Result<void> new_game(const RuleSet& rules, const std::stop_token& stop = {});

  /// What lay behind the last error.
  const Fault& last_fault() const { return last_fault_; }

 private:
  OrFault<void> connect(const RuleSet& rules, const std::stop_token& stop);
  OrFault<void> go_to(const Position& position, const std::stop_token& stop);
  OrFault<engine::Report> ask(const Position& position, std::span<const Move> history,
                              const engine::Limits& limits, const std::stop_token& stop,
                              const engine::Listener& listener);
  OrFault<engine::Report> ask_about(Point move, const Position& position,
                                    std::span<const Move> history, engine::Limits limits,
                                    const std::stop_token& stop, const engine::Listener& listener);
  void disconnect();
  Problem explain(const Fault& fault);

  Program program_;
  engine::Options options_;
  std::string name_;
  bool has_answered_ = false;
  std::unique_ptr<Session> session_;
  Fault last_fault_;
};

}  // namespace stonelens::protocol
