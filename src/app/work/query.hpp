#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>

#include "app/work/executor.hpp"
#include "solver/budget.hpp"

namespace stonelens::app {

struct Progress : solver::Progress {
  /// From 0 to 1, for work that has no countable parts.
  std::atomic<float> share = 0;
};

/// What a query's work gets beside its input.
template <class Output>
struct Work {
  std::stop_token stop;
  Progress& progress;
  /// Publishes a partial result.
  std::function<void(Output)> show;
};

/// A function of an input, worked out in the background. The latest input wins: what was found for
/// an earlier one is never seen. Its runs never overlap, no call waits for one, and the output
/// changes only in `Executor::deliver` or by the owner's own calls.
template <class Input, class Output>
class Query {
 public:
  using Function = Output (*)(const Input&, const Work<Output>&);

  Query(Executor& executor, Priority priority, Function function)
      : executor_(executor), priority_(priority), function_(function) {}
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;
  ~Query() { clear(); }

  /// Asks this unless it is the present input, and clears if it is empty. Returns whether it did.
  bool follow(const std::optional<Input>& input) {
    if (input == input_) return false;
    input ? ask(*input) : clear();
    return true;
  }

  /// `interim` is the output until the work shows one.
  void ask(Input input, std::optional<Output> interim = {}) {
    clear();
    input_ = input;
    run_ = std::make_shared<Run>();
    run_->output = std::move(interim);
    run_->is_running = true;
    auto job = [&executor = executor_, function = function_, held = std::move(input), run = run_] {
      run->has_begun = true;
      const auto send = [&](Output output, bool is_last) {
        executor.send([run, is_last, sent = std::make_shared<Output>(std::move(output))] {
          if (!run->is_running) return;
          run->output = std::move(*sent);
          run->is_running = !is_last;
        });
      };
      const auto show = [&](Output partial) { send(std::move(partial), false); };
      send(function(held, {run->stop.get_token(), run->progress, show}), true);
    };
    executor_.post({priority_, this, run_->stop, std::move(job)});
  }

  /// Takes an output that was worked out before.
  void know(Input input, Output output) {
    clear();
    input_ = std::move(input);
    run_->output = std::move(output);
  }

  /// The work ends early and gives what it has. If it has not begun, it never does.
  void stop() {
    if (!is_running()) return;
    run_->stop.request_stop();
    run_->is_running = run_->has_begun;
  }

  /// Ends the work, and keeps the output as it is.
  void cancel() {
    stop();
    run_->is_running = false;
  }

  void clear() {
    if (!input_) return;
    cancel();
    executor_.dispose(
        std::pair(std::exchange(input_, {}), std::exchange(run_, std::make_shared<Run>())));
  }

  /// The output, once the work has ended. The input stays.
  std::optional<Output> take() {
    return is_running() ? std::nullopt : std::exchange(run_->output, std::nullopt);
  }

  const std::optional<Input>& input() const { return input_; }
  /// Null until there is one. It is partial while the query runs.
  const Output* output() const { return run_->output ? &*run_->output : nullptr; }
  /// From the asking until the last output is delivered.
  bool is_running() const { return run_->is_running; }
  /// Whether it is running, and no longer waits for its turn.
  bool is_at_work() const { return is_running() && run_->has_begun; }
  bool was_stopped() const { return run_->stop.stop_requested(); }
  const Progress& progress() const { return run_->progress; }

 private:
  /// A worker touches only the first three.
  struct Run {
    std::stop_source stop;
    Progress progress;
    std::atomic<bool> has_begun = false;
    bool is_running = false;
    std::optional<Output> output;
  };

  Executor& executor_;
  Priority priority_;
  Function function_;
  std::optional<Input> input_;
  std::shared_ptr<Run> run_ = std::make_shared<Run>();
};

}  // namespace stonelens::app
