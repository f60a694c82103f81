#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <type_traits>
#include <utility>

#include "store/store.hpp"

namespace stonelens::app {

/// The store as background work holds it. Analysis goes on without a store that fails.
class Keeper {
 public:
  /// `on_failure` hears only of the first, on the worker that met it.
  Keeper(std::filesystem::path file, std::function<void(const Problem&)> on_failure)
      : store(std::move(file)), on_failure_(std::move(on_failure)) {}

  /// The value, or after a failure an empty one.
  template <class T>
  T checked(Result<T> result) {
    if (!result && !has_failed_.exchange(true)) on_failure_(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(result).value_or(T());
  }

  store::Store store;

 private:
  std::function<void(const Problem&)> on_failure_;
  std::atomic<bool> has_failed_ = false;
};

}  // namespace stonelens::app
