#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace stonelens {

/// How a learner did on a page.
enum class PageResult : std::uint8_t {
  None,
  Read,   ///< It has no task.
  Tried,  ///< Still unsolved, after a hint or a wrong answer.
  FirstTry,
  Helped,  ///< Solved after a hint or a wrong answer.
  Revealed,
  Earlier,  ///< Done in a release that did not record how.
};

constexpr bool is_finished(PageResult result) {
  return result != PageResult::None && result != PageResult::Tried;
}

/// What stands after another visit. The first end of a task is final, so starting over gains
/// nothing.
constexpr PageResult combined(PageResult before, PageResult now) {
  using enum PageResult;
  if (now == None || (is_finished(before) && before != Read)) return before;
  return before == Tried && now == FirstTry ? Helped : now;
}

/// Its name in a file, such as "first-try".
std::string_view to_string(PageResult result);
std::optional<PageResult> page_result_named(std::string_view name);

}  // namespace stonelens
