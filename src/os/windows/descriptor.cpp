#include "os/descriptor.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

namespace stonelens::os {

Descriptor::Descriptor(const std::filesystem::path& path, int flags)
    : number_(::_wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE)) {}

Descriptor::~Descriptor() {
  if (number_ != kClosed) ::_close(number_);
}

}  // namespace stonelens::os
