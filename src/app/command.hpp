#pragma once

#include <functional>
#include <type_traits>

namespace stonelens::app {

class Session;

/// The session's part of that type. The end of session.cpp lists them.
template <class Target>
Target& part_of(Session& session);

/// One thing that a user asks for: a call on one part of a session, kept until the frame has been
/// drawn. Commands are the only way in which the window changes anything.
class Command {
 public:
  /// Command(&Quiz::guess, point)
  template <class Target, class... Parameters>
  Command(void (Target::*method)(Parameters...), const std::decay_t<Parameters>&... arguments)
      : run_([method, ... kept = arguments](Session& session) {
          (part_of<Target>(session).*method)(kept...);
        }) {}

  /// For what takes several parts.
  template <class... Parameters>
  Command(void (*function)(Session&, Parameters...), const std::decay_t<Parameters>&... arguments)
      : run_([function, ... kept = arguments](Session& session) { function(session, kept...); }) {}

  void operator()(Session& session) const { run_(session); }

 private:
  std::function<void(Session&)> run_;
};

}  // namespace stonelens::app
