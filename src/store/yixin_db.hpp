#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

#include "rules/identity.hpp"
#include "store/records.hpp"

/// The `.db` of Yixin and Rapfi, without its LZ4 frame.
namespace stonelens::store {

/// `share` is how much of the file has been read. A failure ends the reading.
using RecordVisitor = std::function<Result<void>(const Position&, Claim, float share)>;

/// A claim's text is in the file's own encoding.
Result<void> read_records(std::string_view content, const RecordVisitor& visit,
                          const std::stop_token& stop = {});

class RecordWriter {
 public:
  RecordWriter();

  /// False if the format cannot hold the position: it has three rules, boards up to 22x22, and
  /// stones that were played by turns.
  bool add(const PositionKey& key, const Claim& claim);
  std::string finish() &&;

 private:
  void add(std::string_view key, const Claim& claim);

  std::string content_;
  std::uint32_t count_ = 0;
};

}  // namespace stonelens::store
