#include <semaphore>
#include <thread>

#include <gmock/gmock.h>

#include "app/work/query.hpp"
#include "base/yield.hpp"
#include "engine/engine.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using app::Priority;

/// A thread that runs only while its owner waits, and pauses at every yield.
class ThreadFiber : public app::Fiber {
 public:
  explicit ThreadFiber(std::function<void()> body)
      : thread_([this, held = std::move(body)] {
          go_.acquire();
          held();
          has_ended_ = true;
          paused_.release();
        }) {}

  bool run_until(std::chrono::steady_clock::time_point /*end*/) override {
    running = this;
    yield_hook = [] {
      ThreadFiber& self = *running;
      self.paused_.release();
      self.go_.acquire();
    };
    go_.release();
    paused_.acquire();
    yield_hook = nullptr;
    return has_ended_;
  }

 private:
  static inline ThreadFiber* running = nullptr;

  std::binary_semaphore go_{0};
  std::binary_semaphore paused_{0};
  bool has_ended_ = false;
  std::jthread thread_;
};

class Fibers : public testing::Test {
 public:
  bool take_turn() { return executor.work_for(std::chrono::milliseconds(0)); }

  void post(char name, Priority priority, const void* strand = nullptr) {
    executor.post({.priority = priority, .strand = strand, .run = [this, name] {
                     turns += name;
                     yield();
                     turns += name;
                   }});
  }

  std::string turns;
  app::Executor executor{
      false, [] {},
      [](std::function<void()> body) { return std::make_unique<ThreadFiber>(std::move(body)); }};
};

TEST_F(Fibers, TakeTurnsWithANewJobFirst) {
  post('a', Priority::Long);
  take_turn();
  post('b', Priority::Long);
  post('q', Priority::Quick);
  while (take_turn()) {
  }
  EXPECT_EQ(turns, "aqbaqb");
}

TEST_F(Fibers, NeverOverlapInAStrandOrInProofs) {
  post('a', Priority::Quick, this);
  post('b', Priority::Quick, this);
  executor.run_until(Priority::Quick);
  post('p', Priority::Proof);
  post('r', Priority::Proof);
  executor.run_until(Priority::Proof);
  EXPECT_EQ(turns, "aabbpprr");
}

TEST_F(Fibers, PauseAnEndlessSearchAndEndItAtTheNextTurnAfterAStop) {
  app::Query<Position, int> search(
      executor, Priority::Endless, [](const Position& position, const app::Work<int>& work) {
        return engine::Engine({.memory = 1U << 20U})
            .search(position, {}, work.stop, [&](const auto& report) { work.show(report.depth); })
            .depth;
      });
  const Study study = study_of(usual(Rule::Freestyle), "h8 i9");
  search.ask(game_at(study, study.cursor()).position());
  executor.run_until(Priority::Endless,
                     [&] { return search.output() != nullptr && *search.output() >= 4; });
  ASSERT_TRUE(take_turn());

  search.stop();
  int turns_left = 3;
  while (take_turn()) ASSERT_GT(--turns_left, 0);
  executor.deliver();
  EXPECT_FALSE(search.is_running());
}

}  // namespace
}  // namespace stonelens::test
