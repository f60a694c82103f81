#include "app/search_watch.hpp"

namespace stonelens::app {

bool SearchWatch::follow(const std::optional<Position>& position,
                         const ai::SearchSettings& settings) {
  if (position == position_ && (!position || settings == settings_)) return false;
  const bool same_counts = position == position_ && settings.depth == settings_.depth;
  position_ = position;
  settings_ = settings;
  ++serial_;
  trace_.reset();
  tracing_.cancel();
  if (!same_counts) {
    counts_.reset();
    counting_.cancel();
  }
  if (!position) return true;
  tracing_.start(
      [root = *position, settings](const std::stop_token& stop) {
        return ai::trace_search(root, settings, stop);
      },
      wake_);
  trace_ = tracing_.take(kBlink);
  if (same_counts) return true;
  counting_.start(
      [root = *position, depth = settings.depth](const std::stop_token& stop) {
        Counts counts;
        for (std::size_t i = 0; i < counts.size(); ++i) {
          ai::SearchSettings variant = kSearchVariants[i];
          variant.depth = depth;
          counts[i] = ai::count_search(root, variant, stop);
        }
        return counts;
      },
      wake_);
  return true;
}

void SearchWatch::collect(std::chrono::milliseconds patience) {
  if (auto trace = tracing_.take(patience)) trace_ = std::move(trace);
  if (auto counts = counting_.take(patience)) counts_ = std::move(counts);
}

}  // namespace stonelens::app
