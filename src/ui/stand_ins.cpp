#include "ui/stand_ins.hpp"

#include <algorithm>
#include <limits>

#include <imgui.h>

#include "base/utf8.hpp"

namespace stonelens::ui {
namespace {

// Yi to Meetei Mayek. Real text in these scripts is lent codes too, so it also comes back whole.
constexpr char32_t kFirstLent = 0xA000;
constexpr char32_t kLentCount = 0xC00;

}  // namespace

char32_t StandIns::hide(char32_t code) {
  const bool is_fragile =
      code > std::numeric_limits<ImWchar>::max() || (code >= 0xE000 && code <= 0xF8FF);
  const bool is_lent = code >= kFirstLent && code < kFirstLent + kLentCount;
  if (!is_fragile && !is_lent) return code;
  auto known = std::ranges::find(hidden_, code);
  if (known == hidden_.end()) {
    if (hidden_.size() == kLentCount) return utf8::kReplacement;
    known = hidden_.insert(known, code);
  }
  return kFirstLent + static_cast<char32_t>(known - hidden_.begin());
}

std::string StandIns::hide(std::string_view text) {
  std::string result;
  utf8::for_each(
      text, [&](char32_t code, std::string_view /*bytes*/) { utf8::append(result, hide(code)); });
  return result;
}

std::string StandIns::restore(std::string_view text) const {
  std::string result;
  utf8::for_each(text, [&](char32_t code, std::string_view /*bytes*/) {
    const bool is_lent = code >= kFirstLent && code - kFirstLent < hidden_.size();
    utf8::append(result, is_lent ? hidden_[code - kFirstLent] : code);
  });
  return result;
}

}  // namespace stonelens::ui
