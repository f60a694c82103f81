#pragma once

#include <filesystem>
#include <utility>

namespace stonelens::os {

/// An open file that closes itself. Programs that we start do not inherit it.
class Descriptor {
 public:
  /// On failure the result is false, and `errno` says why.
  Descriptor(const std::filesystem::path& path, int flags);
  /// Takes over one that is open already.
  explicit Descriptor(int number = kClosed) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, kClosed)) {}
  Descriptor& operator=(const Descriptor&) = delete;
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  explicit operator bool() const { return number_ != kClosed; }
  int number() const { return number_; }

 private:
  static constexpr int kClosed = -1;

  int number_;
};

}  // namespace stonelens::os
