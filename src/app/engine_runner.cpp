#include "app/engine_runner.hpp"

#include <mutex>

#include "engine/engine.hpp"
#include "protocol/external_engine.hpp"

namespace stonelens::app {
namespace {

constexpr std::chrono::milliseconds kTimeForAskedMove(800);
constexpr std::size_t kMemory = std::size_t{128} << 20U;

}  // namespace

/// An engine, which an abandoned search may still be leaving when the next one comes.
struct EngineRunner::Seat {
  Seat(std::filesystem::path path, int thread_count)
      : program(std::move(path)), threads(thread_count) {}

  Result<engine::Report> search(const EngineRequest& request, const engine::Limits& limits,
                                const std::stop_token& stop, const engine::Listener& listener) {
    const std::scoped_lock lock(in_use);
    if (stop.stop_requested()) return {};
    const engine::Options options{.threads = threads, .memory = kMemory};
    if (program.empty()) {
      if (!own) own.emplace(options);
      return own->search(request.position, limits, stop, listener);
    }
    if (!external) external.emplace(protocol::Program{program}, options);
    return external->search(request.position, request.history, limits, stop, listener);
  }

  const std::filesystem::path program;
  const int threads;
  std::mutex in_use;
  std::optional<engine::Engine> own;
  std::optional<protocol::ExternalEngine> external;
};

struct EngineRunner::Mailbox {
  void post(const engine::Report& latest) {
    const std::scoped_lock lock(mutex);
    if (!latest.lines.empty()) report = latest;
  }

  void post(const engine::Line& line) {
    const std::scoped_lock lock(mutex);
    asked = line;
  }

  std::mutex mutex;
  std::optional<engine::Report> report;
  std::optional<engine::Line> asked;
};

void EngineRunner::follow(const std::optional<EngineRequest>& request) {
  if (request == request_) return;
  EngineOutput kept;
  if (request && request_) {
    // A question about one move leaves the lines as they are.
    request_->asked = request->asked;
    if (request == request_) kept.report = std::move(output_.report);
  }
  output_ = std::move(kept);
  request_ = request;
  resume();
}

void EngineRunner::pause() {
  collect();
  job_.cancel();
  mailbox_.reset();
}

void EngineRunner::release() {
  follow(std::nullopt);
  if (!seat_) return;
  // Ending a program can take a moment, which the window must not wait for.
  job_.start(
      [seat = std::move(seat_)](const std::stop_token&) mutable {
        seat.reset();
        return Result<void>();
      },
      [] {});
  job_.cancel();
}

void EngineRunner::resume() {
  job_.cancel();
  mailbox_.reset();
  output_.failure.reset();
  if (!request_) return;
  std::shared_ptr<Seat> retired;
  if (!seat_ || seat_->program != request_->program || seat_->threads != request_->threads)
    retired = std::exchange(seat_, std::make_shared<Seat>(request_->program, request_->threads));
  mailbox_ = std::make_shared<Mailbox>();
  job_.start(
      [request = *request_, seat = seat_, retired = std::move(retired), mailbox = mailbox_,
       wake = wake_](const std::stop_token& stop) mutable -> Result<void> {
        retired.reset();
        if (request.asked) {
          const auto answer = seat->search(
              request, {.time = kTimeForAskedMove, .only = {*request.asked}}, stop, {});
          if (!answer) return fail(answer.error());
          if (!answer->lines.empty()) mailbox->post(answer->lines.front());
          wake();
        }
        return seat
            ->search(request, request.limits, stop,
                     [&](const engine::Report& report) { mailbox->post(report); })
            .map([&](const engine::Report& report) { mailbox->post(report); });
      },
      wake_);
}

void EngineRunner::collect(std::chrono::milliseconds patience) {
  const auto ended = job_.take(patience);
  if (ended && !*ended) output_.failure = ended->error();
  if (!mailbox_) return;
  const std::scoped_lock lock(mailbox_->mutex);
  if (mailbox_->asked) output_.asked = std::exchange(mailbox_->asked, std::nullopt);
  // A search that starts again does not replace deeper lines on its way back to them.
  const auto report = std::exchange(mailbox_->report, std::nullopt);
  if (report && (ended || report->depth >= output_.report.depth)) output_.report = *report;
}

bool EngineRunner::has_answered() const {
  return request_ && !output_.report.lines.empty() && (!request_->asked || output_.asked);
}

void EngineRunner::wait_for_lines() {
  constexpr int kDepthWorthShowing = 6;
  while (is_running() && (output_.report.depth < kDepthWorthShowing || !has_answered()))
    collect(kBlink);
}

}  // namespace stonelens::app
