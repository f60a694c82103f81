#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "store/database.hpp"
#include "store/packing.hpp"
#include "store/records.hpp"

namespace stonelens::store {

/// Its name in the folder of the program's state.
inline constexpr const char* kFileName = "memory.sqlite";

struct Contents {
  std::int64_t evaluations = 0;
  std::int64_t proofs = 0;
  std::int64_t claims = 0;
  std::int64_t bytes = 0;
};

/// "12 evaluations, 1 proof and 0 imported positions, in 0.1 MB"
std::string to_string(const Contents& contents);

using KeyedClaim = std::pair<Key, Claim>;

/// What is known of positions, whatever their orientation and order of moves. Any threads and
/// programs may use one file at once. Every call may wait for the disk, and its message gives the
/// cause alone.
class Store {
 public:
  /// The first call opens or makes the file. With an empty path nothing outlives the object.
  explicit Store(std::filesystem::path path) : path_(std::move(path)) {}

  /// Each engine has its own, which stays if it outranks this one.
  Result<void> keep(const Position& position, const Evaluation& evaluation);
  /// Without an engine, the one that outranks the others.
  Result<std::optional<Evaluation>> evaluation(const Position& position,
                                               const std::optional<std::string>& engine = {});

  /// A win stays unless the new one is of a narrower kind, or known to be the shortest.
  Result<void> keep(std::span<const Win> wins);
  /// For the side to move, and just verified. One that fails is dropped, and is an error.
  Result<std::optional<Win>> win(const Position& position, const std::stop_token& stop = {});

  /// A verdict replaces a value, and else the deeper stays. They go in fastest when sorted.
  Result<void> keep(std::span<const KeyedClaim> claims);
  Result<std::optional<Claim>> claim(const Position& position);
  /// The next ones in the order of the keys. None at the end.
  Result<std::vector<KeyedClaim>> claims_after(const Key& key);

  /// Of the positions with an evaluation or a win.
  Result<std::vector<Key>> searched_keys();
  Result<Contents> contents();
  /// It also mends a damaged file.
  Result<void> clear();

 private:
  using Work = std::function<Result<void>(Database&)>;

  Result<void> connect();
  Result<void> use(const Work& work);
  Result<void> change(const Work& work);
  Result<void> run(const char* sql, std::initializer_list<Database::Value> values,
                   const std::function<void(const Database::Row&)>& visit = {});

  std::filesystem::path path_;
  std::mutex mutex_;
  std::optional<Database> database_;
  bool has_schema_ = false;
};

}  // namespace stonelens::store
