#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

/// Text in a known encoding, turned into UTF-8.
namespace stonelens::formats {

inline constexpr std::string_view kUtf8 = "UTF-8";
inline constexpr std::string_view kChinese = "GB18030";
inline constexpr std::string_view kWestern = "Windows-1252";
inline constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

/// An input as UTF-8. Where it already was that, this refers to its bytes and copies nothing.
struct DecodedText {
  std::string_view original;
  std::optional<std::string> converted;

  std::string encoding;  ///< Empty where the text is all ASCII.
  bool is_guess = false;
  std::size_t bad_bytes = 0;  ///< Each has become U+FFFD.
  std::size_t first_bad = 0;  ///< An offset in the text.
  /// The encoding that the file declares, if the text was read in another that the user did not
  /// choose.
  std::string declared_instead;

  std::string_view text() const { return converted ? *converted : original; }
};

/// The name that a text in this encoding is read under: "GB18030" for "gbk".
std::string usual_name(std::string_view name);

/// From one encoding to UTF-8. Opening one costs far more than converting a short text.
class Converter {
 public:
  /// Empty if the system has no such encoding.
  static std::optional<Converter> open(std::string_view encoding);

  const std::string& encoding() const { return encoding_; }
  /// Once it is asked to stop, it gives up and returns a part.
  DecodedText convert(std::string_view bytes, const std::stop_token& stop = {});

 private:
  struct Close {
    void operator()(void* handle) const;
  };

  Converter() = default;

  std::string encoding_;
  std::unique_ptr<void, Close> handle_;  ///< Null for UTF-8.
};

/// The text with U+FFFD for every byte that is not UTF-8.
DecodedText decode_utf8(std::string_view bytes, const std::stop_token& stop = {});

/// In these encodings the second byte of a character can be that of `\` or `]`.
bool has_ascii_trail_bytes(std::string_view encoding);
bool is_lead_byte(char byte, std::string_view encoding);

}  // namespace stonelens::formats
