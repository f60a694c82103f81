#pragma once

#include <string>
#include <string_view>

#include "app/notices.hpp"
#include "base/translation.hpp"
#include "explain/voice.hpp"

namespace stonelens::ui {

/// A control's identity, which is the same in every language, and the text that it shows.
struct Label {
  std::string name;
  std::string text;

  Label(std::string_view identity, std::string_view shown) : name(identity), text(shown) {}
  Label(Message message) : Label(message.english, message.text()) {  // NOLINT(*-explicit-*)
    if (!message.context.empty()) name += fmt::format(" ({})", message.context);
  }
};

/// For what is never translated, such as a number, a point or a file's name.
inline Label verbatim(std::string_view text) {
  return {text, text};
}

inline Label label_of(Side side, const explain::Voice& say) {
  if (say.dialect() != explain::Dialect::Stones) return verbatim(say(side));
  return {side == Side::Black ? "Black" : "White", say(side)};
}

using app::as_sentence;

}  // namespace stonelens::ui
