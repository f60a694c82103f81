#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace stonelens::protocol {

/// The end of a text of any length.
class Tail {
 public:
  void add(std::string_view bytes);
  /// Its last lines, as valid UTF-8 without control characters. "..." stands for the others.
  std::string text() const;

 private:
  std::string bytes_;
  bool is_cut_ = false;
};

/// What a bot says beside its replies, in bounded memory.
struct Transcript {
  static constexpr std::size_t kMostMessages = 5'000;

  /// Of its last search, without the word `MESSAGE`.
  std::vector<std::string> messages;
  std::size_t dropped_messages = 0;
  Tail errors;
  Tail chatter;  ///< `DEBUG` lines, and those that are not of the protocol.
};

}  // namespace stonelens::protocol
