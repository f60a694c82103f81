#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "app/job.hpp"
#include "coach/match.hpp"

namespace stonelens::app {

/// A match that the window runs, with its standing so far.
class LabMatch {
 public:
  void start(coach::MatchPlan plan, std::function<void()> wake);
  void stop() { job_.stop(); }
  void collect(std::chrono::milliseconds patience = {});

  bool is_running() const { return job_.is_running(); }
  /// Nothing before the first match.
  const std::optional<coach::MatchPlan>& plan() const { return plan_; }
  /// After each pair of games.
  const std::vector<coach::Rating>& ratings() const { return ratings_; }
  /// Nothing until the match has ended or was stopped.
  const std::optional<Result<coach::MatchResult>>& result() const { return result_; }

 private:
  struct Mailbox {
    std::mutex mutex;
    std::vector<coach::Rating> ratings;
  };

  std::optional<coach::MatchPlan> plan_;
  std::vector<coach::Rating> ratings_;
  std::optional<Result<coach::MatchResult>> result_;
  std::shared_ptr<Mailbox> mailbox_;
  Job<Result<coach::MatchResult>> job_;
};

}  // namespace stonelens::app
