// MinGW's `std::filesystem::path` gives its text as UTF-8, but in GCC 12 it takes a `string` as
// Latin-1. The linker sends that conversion here, so that paths are UTF-8 both ways as on other
// systems.

#include <algorithm>
#include <locale>

#include "os/windows/win32.hpp"

namespace stonelens::os {

// NOLINTNEXTLINE(misc-use-internal-linkage)
std::codecvt_base::result widen_path(const void* facet, std::mbstate_t& state, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to,
                                     const wchar_t* to_end, wchar_t*& to_next) asm(STONELENS_WIDEN);

std::codecvt_base::result widen_path(const void* /*facet*/, std::mbstate_t& /*state*/,
                                     const char* from, const char* from_end, const char*& from_next,
                                     wchar_t* to, const wchar_t* to_end, wchar_t*& to_next) {
  const std::wstring wide = to_utf16({from, from_end});
  const bool fits = std::ssize(wide) <= to_end - to;
  from_next = fits ? from_end : from;
  to_next = fits ? std::ranges::copy(wide, to).out : to;
  return fits ? std::codecvt_base::ok : std::codecvt_base::partial;
}

}  // namespace stonelens::os
