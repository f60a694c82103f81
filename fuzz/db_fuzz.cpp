// Feeds the reader of Yixin's databases, with or without an LZ4 frame.

#include <cstdint>
#include <cstdlib>

#include "store/exchange.hpp"

namespace stonelens::store {
namespace {

/// What is imported can be exported, and that comes back the same.
bool holds_for(std::string_view bytes) {
  Store first("");
  if (!import_db(first, bytes)) return first.contents().value().claims == 0;
  const ExportedDb exported = export_db(first).value();
  Store second("");
  return import_db(second, exported.bytes) == exported.positions &&
         export_db(second).value().bytes == exported.bytes;
}

}  // namespace
}  // namespace stonelens::store

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!stonelens::store::holds_for({reinterpret_cast<const char*>(data), size})) std::abort();
  return 0;
}
