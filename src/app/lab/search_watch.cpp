#include "app/lab/search_watch.hpp"

namespace stonelens::app {

SearchWatch::SearchWatch(Services& services, OpenStudy& open)
    : Part(services, open),
      stepper(services, open),
      trace_(executor(), Priority::Quick,
             [](const Search& search, const auto& work) {
               return ai::trace_search(search.first, search.second, work.stop);
             }),
      counts_(executor(), Priority::Long, [](const Search& search, const auto& work) {
        Counts counts;
        for (std::size_t i = 0; i < counts.size(); ++i) {
          ai::SearchSettings variant = kSearchVariants[i];
          variant.depth = search.second.depth;
          counts[i] = ai::count_search(search.first, variant, work.stop);
        }
        return counts;
      }) {}

void SearchWatch::follow(bool is_in_sight) {
  const auto with = [&](const ai::SearchSettings& search) {
    return is_in_sight && !open().is_over() ? std::optional(Search(open().position(), search))
                                            : std::nullopt;
  };
  if (trace_.follow(with(search_))) {
    ++serial_;
    stepper.restart();
  }
  counts_.follow(with({.depth = search_.depth}));
  stepper.follow(trace() == nullptr ? std::nullopt
                                    : std::optional(static_cast<int>(trace()->events.size())));
}

}  // namespace stonelens::app
