#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

/// The system's own part of a `Converter` and an `Encoder`.
namespace stonelens::formats {

/// Null if the system has no such encoding.
void* open_decoder(const std::string& encoding);
void close_decoder(void* decoder);

/// Appends the bytes to the text as UTF-8. In place of one that starts no character, it calls
/// `on_bad_byte`.
void run_decoder(void* decoder, std::string_view bytes, std::string& text,
                 const std::function<void()>& on_bad_byte, const std::stop_token& stop);

/// From UTF-8. Empty if the system lacks the encoding, or the encoding one of the characters.
std::optional<std::string> encoded(std::string_view text, const std::string& encoding);

}  // namespace stonelens::formats
