#include "base/translation.hpp"
#include "os/files.hpp"
#include "os/web/host.hpp"

namespace stonelens::os {

/// The host stores what belongs in the browser's storage, and gives all else as a download.
Result<void> write_file_atomically(const std::filesystem::path& path, std::string_view bytes) {
  const auto view = emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data()));
  const auto failure = host().call<std::string>("write", path.string(), view);
  if (failure.empty()) return {};
  return fail(failure == "full" ? tr("the browser's storage is full")
                                : tr("the browser refuses this page any storage"));
}

/// A write there is whole or not at all, and needs no draft.
void remove_abandoned_drafts(const std::filesystem::path& /*folder*/) {}

}  // namespace stonelens::os
