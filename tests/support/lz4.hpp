#pragma once

#include <string>
#include <string_view>

#include <lz4frame.h>

namespace stonelens::test {

/// With a checksum, as Rapfi saves it.
inline std::string lz4_frame_of(std::string_view bytes) {
  LZ4F_preferences_t preferences{};
  preferences.frameInfo.contentChecksumFlag = LZ4F_contentChecksumEnabled;
  std::string frame(LZ4F_compressFrameBound(bytes.size(), &preferences), '\0');
  frame.resize(
      LZ4F_compressFrame(frame.data(), frame.size(), bytes.data(), bytes.size(), &preferences));
  return frame;
}

}  // namespace stonelens::test
