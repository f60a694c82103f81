#include "app/work/query.hpp"

#include <atomic>
#include <latch>
#include <stdexcept>
#include <string>
#include <thread>

#include <gmock/gmock.h>

namespace stonelens::test {
namespace {

using app::Executor;
using app::Priority;
using app::Query;
using app::Work;
using testing::ElementsAre;
using testing::Pointee;

/// Lets a test hold a job in the middle of its work.
struct Gate {
  std::latch entered{1};
  std::latch opened{1};

  void pass() {
    entered.count_down();
    opened.wait();
  }
};

using Gated = std::pair<int, Gate*>;

/// It shows the number's negative, and ends with the number, or with 0 if it is stopped.
int echo(const Gated& input, const Work<int>& work) {
  work.progress.parts_done = 1;
  work.show(-input.first);
  if (input.second != nullptr) input.second->pass();
  return work.stop.stop_requested() ? 0 : input.first;
}

int until_stopped(std::latch* const& begun, const Work<int>& work) {
  begun->count_down();
  int rounds = 0;
  while (!work.stop.stop_requested()) {
    work.show(++rounds);
    std::this_thread::yield();
  }
  return rounds;
}

TEST(Query, NeverShowsWhatWasFoundForAnEarlierInput) {
  Gate gate;
  Executor executor(true, [] {});
  Query<Gated, int> query(executor, Priority::Quick, echo);
  query.ask({1, &gate});
  gate.entered.wait();
  query.ask({2, nullptr});
  executor.deliver();
  EXPECT_EQ(query.output(), nullptr);
  EXPECT_FALSE(query.is_at_work()) << "its runs must not overlap";

  gate.opened.count_down();
  executor.run_until(Priority::Quick, [&] {
    if (query.output() != nullptr) {
      EXPECT_EQ(std::abs(*query.output()), 2);
    }
    return false;
  });
  EXPECT_THAT(query.output(), Pointee(2));
}

TEST(Query, DropsAResultThatWasFinishedButNotYetDelivered) {
  Executor executor(true, [] {});
  Query<Gated, int> query(executor, Priority::Quick, echo);
  query.ask({1, nullptr});
  std::latch ended(1);
  executor.post({.strand = &query, .run = [&] { ended.count_down(); }});
  ended.wait();
  query.clear();
  executor.run_until(Priority::Quick);
  EXPECT_EQ(query.output(), nullptr);
}

TEST(Query, ShowsProgressAndPartialResultsAndGivesWhatItHasOnAStop) {
  Gate gate;
  Executor executor(true, [] {});
  Query<Gated, int> query(executor, Priority::Long, echo);
  query.ask({7, &gate});
  gate.entered.wait();
  EXPECT_EQ(query.output(), nullptr);
  executor.deliver();
  EXPECT_THAT(query.output(), Pointee(-7));
  EXPECT_EQ(query.progress().parts_done, 1);
  EXPECT_EQ(query.take(), std::nullopt);

  query.stop();
  EXPECT_TRUE(query.is_running());
  gate.opened.count_down();
  executor.run_until(Priority::Long);
  EXPECT_THAT(query.output(), Pointee(0));
  EXPECT_TRUE(query.was_stopped());
  EXPECT_FALSE(query.is_running());
}

TEST(Query, KeepsThePartialResultWhenCancelled) {
  Gate gate;
  Executor executor(true, [] {});
  Query<Gated, int> query(executor, Priority::Long, echo);
  query.ask({7, &gate});
  gate.entered.wait();
  executor.deliver();
  query.cancel();
  EXPECT_FALSE(query.is_running());
  gate.opened.count_down();
  executor.run_until(Priority::Long);
  EXPECT_THAT(query.output(), Pointee(-7));
}

TEST(Query, WorksOnlyOnTheLatestOfManyInputsAndNotTwiceOnOne) {
  Executor executor(false, [] {});
  Query<std::pair<int, std::vector<int>*>, int> query(executor, Priority::Quick,
                                                      [](const auto& input, const auto&) {
                                                        input.second->push_back(input.first);
                                                        return input.first;
                                                      });
  std::vector<int> worked;
  for (const int number : {1, 2, 3}) EXPECT_TRUE(query.follow(std::pair(number, &worked)));
  executor.run_until(Priority::Quick);
  EXPECT_FALSE(query.follow(std::pair(3, &worked)));
  query.ask({4, &worked});
  query.stop();
  executor.run_until(Priority::Quick);
  EXPECT_THAT(worked, ElementsAre(3));
  EXPECT_FALSE(query.is_running());
}

TEST(Executor, OnOneThreadRunsByPriorityAndThenInOrder) {
  Executor executor(false, [] {});
  std::string order;
  for (const auto& [priority, name] : {std::pair(Priority::Endless, 'e'),
                                       {Priority::Proof, 'c'},
                                       {Priority::Quick, 'a'},
                                       {Priority::Proof, 'd'},
                                       {Priority::Quick, 'b'}}) {
    executor.post(
        {.priority = priority, .run = [&order, letter = name, owner = std::this_thread::get_id()] {
           order += std::this_thread::get_id() == owner ? letter : '!';
         }});
  }
  EXPECT_EQ(order, "");
  executor.run_until(Priority::Quick);
  EXPECT_EQ(order, "ab");
  executor.run_until(Priority::Endless);
  EXPECT_EQ(order, "abcde");
}

TEST(Executor, OnOneThreadEndsAnEndlessJobWhenItHasDoneEnough) {
  Executor executor(false, [] {});
  std::latch begun(1);
  Query<std::latch*, int> query(executor, Priority::Endless, until_stopped);
  query.ask(&begun);
  executor.run_until(Priority::Endless,
                     [&] { return query.output() != nullptr && *query.output() >= 5; });
  EXPECT_THAT(query.output(), Pointee(5));
}

TEST(Executor, RunsOneProofAtATimeWhileQuickWorkGoesOn) {
  Gate gate;
  Executor executor(true, [] {});
  Query<Gated, int> first(executor, Priority::Proof, echo);
  Query<Gated, int> second(executor, Priority::Proof, echo);
  Query<Gated, int> quick(executor, Priority::Quick, echo);
  first.ask({1, &gate});
  second.ask({2, nullptr});
  gate.entered.wait();
  quick.ask({3, nullptr});
  executor.run_until(Priority::Quick);
  EXPECT_THAT(quick.output(), Pointee(3));
  EXPECT_FALSE(second.is_at_work());
  EXPECT_EQ(second.output(), nullptr);

  gate.opened.count_down();
  executor.run_until(Priority::Proof);
  EXPECT_THAT(second.output(), Pointee(2));
}

TEST(Executor, AtShutdownStopsTheQueriesAndFinishesWhatWasPosted) {
  for (const bool has_threads : {false, true}) {
    std::latch begun(1);
    std::atomic<bool> is_saved = false;
    {
      Executor executor(has_threads, [] {});
      Query<std::latch*, int> query(executor, Priority::Endless, until_stopped);
      query.ask(&begun);
      if (has_threads) begun.wait();
      executor.post({.strand = &query, .run = [&] { is_saved = true; }});
    }
    EXPECT_TRUE(is_saved);
    EXPECT_EQ(begun.try_wait(), has_threads);
  }
}

TEST(Executor, WakesItsOwnerAndHandsItAJobsException) {
  std::atomic<int> wakes = 0;
  Executor executor(true, [&] { ++wakes; });
  executor.post({.run = [] { throw std::length_error("too long"); }});
  EXPECT_THROW(executor.run_until(Priority::Quick), std::length_error);
  while (wakes == 0) std::this_thread::yield();
}

}  // namespace

}  // namespace stonelens::test
