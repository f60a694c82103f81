#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/environment.hpp"

namespace stonelens::app {

enum class Severity : std::uint8_t { Info, Warning, Error };

struct Notice {
  int id = 0;
  Severity severity = Severity::Info;
  std::string text;
  /// Empty for an error, which stays until it is dismissed.
  Deadline until;
};

/// A problem's message, standing alone.
std::string as_sentence(std::string_view message);

/// Messages that do not block.
class Notices {
 public:
  void post(Severity severity, std::string text, Clock::time_point now);
  void dismiss(int id);
  void expire(Clock::time_point now);
  /// What was said about one position means nothing on the next.
  void drop_news();
  void clear() { shown_.clear(); }

  const std::vector<Notice>& shown() const { return shown_; }

 private:
  std::vector<Notice> shown_;
  int last_id_ = 0;
};

}  // namespace stonelens::app
