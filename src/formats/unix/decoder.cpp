#include "formats/decoder.hpp"

#include <array>
#include <cerrno>
#include <cstdint>

#include <iconv.h>

#include "base/yield.hpp"

namespace stonelens::formats {

void* open_decoder(const std::string& encoding) {
  iconv_t handle = iconv_open("UTF-8", encoding.c_str());
  return reinterpret_cast<std::intptr_t>(handle) == -1 ? nullptr : handle;
}

void close_decoder(void* decoder) {
  iconv_close(static_cast<iconv_t>(decoder));
}

void run_decoder(void* decoder, std::string_view bytes, std::string& text,
                 const std::function<void()>& on_bad_byte, const std::stop_token& stop) {
  // iconv only reads its input, although its signature does not say so.
  char* input = const_cast<char*>(bytes.data());
  std::array<char, 1U << 14U> buffer;
  for (std::size_t left = bytes.size(); left > 0 && !should_stop(stop);) {
    char* output = buffer.data();
    std::size_t room = buffer.size();
    const bool is_stuck =
        iconv(static_cast<iconv_t>(decoder), &input, &left, &output, &room) == SIZE_MAX &&
        errno != E2BIG;
    text.append(buffer.data(), output);
    if (is_stuck && left > 0) {
      on_bad_byte();
      ++input;
      --left;
    }
  }
  // Some encodings hold a letter back until they know that no accent follows.
  char* output = buffer.data();
  std::size_t room = buffer.size();
  iconv(static_cast<iconv_t>(decoder), nullptr, nullptr, &output, &room);
  text.append(buffer.data(), output);
}

std::optional<std::string> encoded(std::string_view text, const std::string& encoding) {
  iconv_t handle = iconv_open(encoding.c_str(), "UTF-8");
  if (reinterpret_cast<std::intptr_t>(handle) == -1) return std::nullopt;
  std::string bytes(4 * (text.size() + 2), '\0');
  char* input = const_cast<char*>(text.data());
  char* output = bytes.data();
  std::size_t left = text.size();
  std::size_t room = bytes.size();
  const bool is_exact = iconv(handle, &input, &left, &output, &room) == 0 &&
                        iconv(handle, nullptr, nullptr, &output, &room) == 0;
  iconv_close(handle);
  bytes.resize(bytes.size() - room);
  return is_exact ? std::optional(bytes) : std::nullopt;
}

}  // namespace stonelens::formats
