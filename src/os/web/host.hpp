#pragma once

#include <emscripten/val.h>

namespace stonelens::os {

/// The page's script, as `Host` in platform/web/page/program.d.ts describes it.
inline emscripten::val host() {
  return emscripten::val::module_property("host");
}

}  // namespace stonelens::os
