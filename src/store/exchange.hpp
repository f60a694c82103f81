#pragma once

#include <atomic>
#include <cstdint>
#include <stop_token>
#include <string>
#include <string_view>

#include "store/store.hpp"

/// Between the store and the `.db` files of Yixin and Rapfi.
namespace stonelens::store {

/// Returns how many positions it had. A malformed file adds none; a stop keeps those that are in.
Result<std::int64_t> import_db(Store& store, std::string_view bytes,
                               const std::stop_token& stop = {},
                               std::atomic<float>* progress = nullptr);

struct ExportedDb {
  std::string bytes;
  std::int64_t positions = 0;
  /// Those that the format cannot hold.
  std::int64_t left_out = 0;
};

/// "It has 12 positions."
std::string to_string(const ExportedDb& exported);

/// A position gets its proof, else a verdict, else the deepest value.
Result<ExportedDb> export_db(Store& store, const std::stop_token& stop = {});

}  // namespace stonelens::store
