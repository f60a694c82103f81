#include "os/gather.hpp"

#include <array>
#include <cerrno>
#include <new>
#include <utility>

#include "base/gathered_bytes.hpp"
#include "base/translation.hpp"
#include "base/yield.hpp"
#include "os/failure.hpp"

namespace stonelens::os {
namespace {

tl::unexpected<Problem> too_large(std::size_t max_bytes) {
  constexpr std::size_t kMebibyte = 1U << 20U;
  if (max_bytes >= kMebibyte)
    return fail(
        tr("it is larger than the limit of {limit} MiB", "limit"_a = max_bytes / kMebibyte));
  return fail(trn("it is larger than the limit of {n} byte",
                  "it is larger than the limit of {n} bytes",
                  static_cast<std::int64_t>(max_bytes)));
}

}  // namespace

Result<std::string> gather(std::uint64_t known_size, std::size_t max_bytes,
                           const ReadSome& read_some) try {
  if (known_size > max_bytes) return too_large(max_bytes);
  GatheredBytes gathered;
  gathered.bytes->reserve(static_cast<std::size_t>(known_size));
  std::array<char, 1U << 16U> buffer;
  for (auto count = read_some(buffer); count != std::size_t{0}; count = read_some(buffer)) {
    if (!count) return fail(count.error());
    if (gathered.count + *count > max_bytes) return too_large(max_bytes);
    gathered.add({buffer.data(), *count});
    yield();
  }
  if (!gathered.bytes) return fail_with(ENOMEM);
  return *std::move(gathered.bytes);
} catch (const std::bad_alloc&) {
  return fail_with(ENOMEM);
}

}  // namespace stonelens::os
