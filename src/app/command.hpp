#pragma once

#include <functional>
#include <utility>

namespace stonelens::app {

struct State;

/// One thing that a user asks for: any value with `void apply(State&) const`. Commands are the only
/// way in which the window changes the state.
class Command {
 public:
  template <class Request>
    requires requires(const Request& request, State& state) { request.apply(state); }
  Command(Request request)
      : apply_([held = std::move(request)](State& state) { held.apply(state); }) {}

  void operator()(State& state) const { apply_(state); }

 private:
  std::function<void(State&)> apply_;
};

}  // namespace stonelens::app
