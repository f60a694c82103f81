#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "app/analyze/engine_runner.hpp"
#include "app/part.hpp"

namespace stonelens::app {

/// "Expand from here". It goes on wherever the user goes meanwhile, and all that it finds is in the
/// memory at once.
class Expander : Part {
 public:
  using Part::Part;

  void follow();

  /// From the position shown. An empty program is our own engine.
  void start(const std::filesystem::path& program, std::chrono::seconds time);
  void stop() { expanding_.stop(); }

  bool can_start() const;
  bool is_running() const { return expanding_.is_running(); }
  /// How many it has searched.
  std::int64_t positions() const;
  std::chrono::seconds time_left() const;

 private:
  struct Order {
    std::shared_ptr<Keeper> keeper;
    EngineRequest request;
    std::chrono::milliseconds time;
  };
  struct Growth {
    std::int64_t positions = 0;
    bool is_complete = false;
    std::optional<Problem> failure;
  };

  static Growth expand(const Order& order, const Work<Growth>& work);

  Clock::time_point ends_at_;
  std::int64_t noted_ = 0;
  Query<Order, Growth> expanding_{executor(), Priority::Long, expand};
};

}  // namespace stonelens::app
