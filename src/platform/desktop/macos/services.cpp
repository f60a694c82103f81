#include "platform/desktop/services.hpp"

#include "base/translation.hpp"

namespace stonelens::platform {

ui::SystemDialog ask_for_file(const ui::FileQuestion& /*question*/) {
  return [] { return ui::FileAnswer{ui::FileAnswer::Kind::Unavailable}; };
}

Result<void> copy_picture(const print::Canvas& /*canvas*/) {
  return fail(tr("on macOS the clipboard takes only text from Stonelens"));
}

}  // namespace stonelens::platform
