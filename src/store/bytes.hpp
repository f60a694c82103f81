#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "rules/geometry.hpp"

/// Little-endian numbers, and points as two bytes.
namespace stonelens::store {

template <class Number>
void put(std::string& bytes, Number number) {
  for (std::size_t i = 0; i < sizeof(Number); ++i)
    bytes.push_back(static_cast<char>(static_cast<std::uint64_t>(number) >> (8 * i)));
}

inline void put(std::string& bytes, Point point) {
  put(bytes, point.x);
  put(bytes, point.y);
}

/// Past the end it gives zeros, so one look at `is_cut_short` serves many reads.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

  std::string_view take(std::size_t count) {
    is_cut_short_ = is_cut_short_ || count > left();
    const std::string_view taken = bytes_.substr(offset_, count);
    offset_ += taken.size();
    return taken;
  }

  template <class Number>
  Number number() {
    const std::string_view taken = take(sizeof(Number));
    if (taken.size() < sizeof(Number)) return {};
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < sizeof(Number); ++i)
      value |= std::uint64_t{static_cast<unsigned char>(taken[i])} << (8 * i);
    return static_cast<Number>(value);
  }

  Point point() { return {number<std::uint8_t>(), number<std::uint8_t>()}; }

  std::size_t offset() const { return offset_; }
  std::size_t left() const { return bytes_.size() - offset_; }
  bool is_cut_short() const { return is_cut_short_; }

 private:
  std::string_view bytes_;
  std::size_t offset_ = 0;
  bool is_cut_short_ = false;
};

}  // namespace stonelens::store
