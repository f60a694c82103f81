#pragma once

#include <string>

#include "app/open_study.hpp"
#include "app/services.hpp"
#include "app/work/query.hpp"
#include "base/translation.hpp"

namespace stonelens::app {

/// A part of a session. It keeps its own invariants: its public methods are what a user can ask of
/// it, and `follow` is the one call by which it learns that anything else has changed.
class Part {
 public:
  Part(Services& services, OpenStudy& open) : services_(services), open_(open) {}

 protected:
  Services& services() const { return services_; }
  OpenStudy& open() const { return open_; }
  Executor& executor() const { return services_.executor; }
  Settings& settings() const { return services_.settings; }

  void tell(std::string text, Severity severity = Severity::Info) const {
    services_.tell(std::move(text), severity);
  }
  bool is_due(const Deadline& deadline) const { return deadline && *deadline <= services_.now; }

 private:
  Services& services_;
  OpenStudy& open_;
};

}  // namespace stonelens::app
