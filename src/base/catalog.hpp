#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace stonelens {

/// One language's messages. The C library's gettext is tied to the process's locale, and cannot
/// change language while other threads are speaking.
class Catalog {
 public:
  /// From the bytes that `msgfmt` writes.
  static Result<Catalog> read(std::string_view bytes);

  /// A key with a context is the context, byte 4 and the English.
  std::optional<std::string_view> find(std::string_view key,
                                       std::optional<std::int64_t> count = {}) const;

  friend bool operator==(const Catalog&, const Catalog&) = default;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> forms_;
  std::string plural_rule_ = "n != 1";
};

/// For all threads, from now on. An empty catalog is English.
void set_language(Catalog catalog);

/// Of the present language, such as "en".
std::string_view language_code();

}  // namespace stonelens
