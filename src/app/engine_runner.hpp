#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "app/job.hpp"
#include "base/result.hpp"
#include "engine/report.hpp"
#include "rules/position.hpp"

namespace stonelens::app {

struct EngineRequest {
  std::filesystem::path program;  ///< Empty for our own engine.
  int threads = 1;
  Position position;
  std::vector<Move> history;
  engine::Limits limits;
  /// A move to search by itself first, to show what is wrong with it.
  std::optional<Point> asked;

  friend bool operator==(const EngineRequest&, const EngineRequest&) = default;
};

struct EngineOutput {
  engine::Report report;
  std::optional<engine::Line> asked;
  std::optional<Problem> failure;
};

/// Keeps one engine, ours or another program, searching on its own thread. No call waits for it.
class EngineRunner {
 public:
  explicit EngineRunner(std::function<void()> wake) : wake_(std::move(wake)) {}

  /// Searches this, unless it does or did already. Nothing stops the search and clears the output.
  void follow(const std::optional<EngineRequest>& request);
  /// Stops, and keeps the output.
  void pause();
  /// Searches again, which starts a failed program anew.
  void resume();
  /// Ends the program, or frees our engine's memory.
  void release();

  /// Takes what the search has found since the last call.
  void collect(std::chrono::milliseconds patience = {});
  /// For screenshots and tests: waits until there is something worth showing.
  void wait_for_lines();

  bool is_running() const { return job_.is_running(); }
  /// Whether it has lines, and an answer about the move that was asked.
  bool has_answered() const;
  const std::optional<EngineRequest>& request() const { return request_; }
  const EngineOutput& output() const { return output_; }

 private:
  struct Seat;
  struct Mailbox;

  std::function<void()> wake_;
  std::optional<EngineRequest> request_;
  EngineOutput output_;
  std::shared_ptr<Seat> seat_;
  std::shared_ptr<Mailbox> mailbox_;
  Job<Result<void>> job_;
};

}  // namespace stonelens::app
