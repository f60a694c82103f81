#include "os/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace stonelens::os {

// The user's umask narrows the permissions of a new file.
Descriptor::Descriptor(const std::filesystem::path& path, int flags)
    : number_(::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666)) {}

Descriptor::~Descriptor() {
  if (number_ != kClosed) ::close(number_);
}

}  // namespace stonelens::os
