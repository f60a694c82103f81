#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

/// The system's own part of a `Converter`.
namespace stonelens::formats {

/// Null if the system has no such encoding.
void* open_decoder(const std::string& encoding);
void close_decoder(void* decoder);

/// Appends the bytes to the text as UTF-8. In place of one that starts no character, it calls
/// `on_bad_byte`.
void run_decoder(void* decoder, std::string_view bytes, std::string& text,
                 const std::function<void()>& on_bad_byte, const std::stop_token& stop);

}  // namespace stonelens::formats
