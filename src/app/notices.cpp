#include "app/notices.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

namespace stonelens::app {
namespace {

constexpr std::size_t kMostShown = 3;
constexpr auto kGlance = std::chrono::seconds(2);
constexpr auto kReadingTimePerByte = std::chrono::milliseconds(55);

}  // namespace

std::string as_sentence(std::string_view message) {
  return tr("{message}.", "message"_a = capitalized(message));
}

void Notices::post(Severity severity, std::string text, Clock::time_point now) {
  // News replaces older news; only warnings and errors stack up.
  std::erase_if(shown_, [&](const Notice& old) {
    return old.text == text || old.severity == Severity::Info;
  });
  if (shown_.size() == kMostShown) shown_.erase(shown_.begin());
  Deadline until;
  if (severity != Severity::Error) until = now + kGlance + kReadingTimePerByte * std::ssize(text);
  shown_.push_back({++last_id_, severity, std::move(text), until});
}

void Notices::drop_news() {
  std::erase_if(shown_, [](const Notice& notice) { return notice.severity == Severity::Info; });
}

void Notices::dismiss(int id) {
  std::erase_if(shown_, [&](const Notice& notice) { return notice.id == id; });
}

void Notices::expire(Clock::time_point now) {
  std::erase_if(shown_, [&](const Notice& notice) { return notice.until && *notice.until <= now; });
}

}  // namespace stonelens::app
