#include "app/analyze/expander.hpp"

#include <algorithm>

#include "app/analyze/keeper.hpp"
#include "app/analyze/recollection.hpp"
#include "base/yield.hpp"
#include "store/expansion.hpp"

namespace stonelens::app {

Expander::Growth Expander::expand(const Order& order, const Work<Growth>& work) {
  const EngineRequest& request = order.request;
  const auto engine = protocol::make_engine({request.program}, {.threads = request.threads});
  const store::Expansion expansion{order.keeper->store, *engine, remembered_name(request.program),
                                   request.limits, work.stop};
  const Clock::time_point end = Clock::now() + order.time;
  Growth growth;
  do {
    const Result<bool> grown = expansion.grow(request.position);
    if (!grown) return {.failure = grown.error()};
    if (!*grown) return {growth.positions, !work.stop.stop_requested()};
    ++growth.positions;
    work.show(growth);
  } while (!should_stop(work.stop) && Clock::now() < end);
  return growth;
}

bool Expander::can_start() const {
  return open().workspace() == Workspace::Analyze && !open().is_over() &&
         engine::can_play(open().position().rules);
}

void Expander::start(const std::filesystem::path& program, std::chrono::seconds time) {
  using namespace std::chrono_literals;
  constexpr int kFewestLines = 3;
  if (!can_start()) return;
  EngineRequest request(program, open());
  request.threads = std::min(settings().engine_threads, executor().cores());
  // More time goes to more positions, and to longer searches of each.
  request.limits = {.time = std::clamp(std::chrono::milliseconds(time) / 200, 100ms, 1'000ms),
                    .lines = std::max(settings().engine_lines, kFewestLines)};
  ends_at_ = services().now + time;
  expanding_.ask({services().memory.keeper(), request, time});
  services().memory.note_change();
}

void Expander::follow() {
  if (std::exchange(noted_, positions()) != positions()) services().memory.note_change();
  const std::optional<Growth> growth = expanding_.take();
  if (!growth) return;
  if (growth->failure) {
    tell(tr("The expansion ended: {cause}.", "cause"_a = growth->failure->message),
         Severity::Warning);
  } else if (growth->is_complete) {
    tell(tr("The engine sees the end from there, so nothing is left to expand."));
  } else {
    tell(trn("Expanded by {n} position.", "Expanded by {n} positions.", growth->positions));
  }
}

std::int64_t Expander::positions() const {
  return expanding_.output() == nullptr ? 0 : expanding_.output()->positions;
}

std::chrono::seconds Expander::time_left() const {
  return std::max(std::chrono::ceil<std::chrono::seconds>(ends_at_ - services().now), {});
}

}  // namespace stonelens::app
