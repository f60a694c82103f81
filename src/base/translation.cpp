#include "base/translation.hpp"

#include <algorithm>
#include <atomic>
#include <forward_list>
#include <mutex>

#include "base/catalog.hpp"

namespace stonelens {
namespace {

std::atomic<const Catalog*> present_catalog = nullptr;

std::optional<std::string_view> look_up(std::string_view key,
                                        std::optional<std::int64_t> count = {}) {
  const Catalog* catalog = present_catalog;
  return catalog == nullptr ? std::nullopt : catalog->find(key, count);
}

std::string format_either(std::optional<std::string_view> translation, fmt::string_view english,
                          fmt::format_args arguments) {
  try {
    return fmt::vformat(translation ? fmt::string_view(*translation) : english, arguments);
  } catch (const fmt::format_error&) {
    return fmt::vformat(english, arguments);
  }
}

}  // namespace

void set_language(Catalog catalog) {
  // None is ever dropped, since another thread may be reading it.
  static std::forward_list<Catalog> catalogs;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  const auto known = std::ranges::find(catalogs, catalog);
  present_catalog = known != catalogs.end() ? &*known : &catalogs.emplace_front(std::move(catalog));
}

std::string_view language_code() {
  // Translators: the name of this file, without ".po".
  return msg("the code of this language", "en").text();
}

std::string_view Message::text() const {
  return (context.empty() ? look_up(english) : look_up(fmt::format("{}\4{}", context, english)))
      .value_or(english);
}

std::string format_message(fmt::string_view english, fmt::format_args arguments) {
  return format_either(look_up({english.data(), english.size()}), english, arguments);
}

std::string format_message(fmt::string_view one, fmt::string_view many, std::int64_t count,
                           fmt::format_args arguments) {
  return format_either(look_up({one.data(), one.size()}, count), count == 1 ? one : many,
                       arguments);
}

}  // namespace stonelens
