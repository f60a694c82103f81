#include "app/settings/stored_path.hpp"

#include <string_view>

#include "base/utf8.hpp"

namespace stonelens::app {
namespace {

constexpr std::string_view kBytesPrefix = "bytes:";

}  // namespace

std::string to_stored(const std::filesystem::path& path) {
  if (utf8::is_valid(path.string())) return path.string();
  std::string text(kBytesPrefix);
  for (const char byte : path.string()) utf8::append(text, static_cast<unsigned char>(byte));
  return text;
}

std::filesystem::path from_stored(const std::string& text) {
  if (!text.starts_with(kBytesPrefix)) return text;
  std::string bytes;
  utf8::for_each(
      text.substr(kBytesPrefix.size()),
      [&](char32_t code, std::string_view /*spelling*/) { bytes += static_cast<char>(code); });
  return bytes;
}

}  // namespace stonelens::app
