#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>

#include "ai/search_trace.hpp"
#include "app/job.hpp"

namespace stonelens::app {

/// The searches that are compared by their node counts.
inline constexpr std::array<ai::SearchSettings, 5> kSearchVariants = {{
    {},
    {.prunes = true},
    {.prunes = true, .orders_moves = true},
    {.prunes = true, .uses_table = true},
    {.prunes = true, .orders_moves = true, .uses_table = true},
}};

/// A textbook search of the position shown, recorded for stepping through.
class SearchWatch {
 public:
  using Counts = std::array<ai::SearchResult, kSearchVariants.size()>;

  explicit SearchWatch(std::function<void()> wake) : wake_(std::move(wake)) {}

  /// Returns whether that is another search than before. Nothing frees the trace.
  bool follow(const std::optional<Position>& position, const ai::SearchSettings& settings);
  void collect(std::chrono::milliseconds patience = {});

  bool is_active() const { return position_.has_value(); }
  /// Both are empty until they are ready.
  const std::optional<ai::SearchTrace>& trace() const { return trace_; }
  const std::optional<Counts>& counts() const { return counts_; }
  /// Differs for each trace.
  int serial() const { return serial_; }

 private:
  std::function<void()> wake_;
  std::optional<Position> position_;
  ai::SearchSettings settings_;
  std::optional<ai::SearchTrace> trace_;
  std::optional<Counts> counts_;
  int serial_ = 0;
  Job<ai::SearchTrace> tracing_;
  Job<Counts> counting_;
};

}  // namespace stonelens::app
