#include "os/failure.hpp"

#include <cerrno>
#include <system_error>

#include "base/text.hpp"

namespace stonelens::os {

tl::unexpected<Problem> fail_with(int error) {
  switch (error) {
    case ENOENT: return fail("there is no such file");
    case EISDIR: return fail("it is a folder, not a file");
    case ENOTDIR: return fail("a part of the path is not a folder");
    case EACCES:
    case EPERM: return fail("permission is denied");
    case EROFS: return fail("the disk is read-only");
    case ENOSPC: return fail("the disk is full");
    case EDQUOT: return fail("the disk quota is used up");
    case EFBIG: return fail("the file would be larger than the system's file size limit");
    case ENAMETOOLONG: return fail("the name is too long");
    case ELOOP: return fail("its symbolic links form a loop");
    default: return fail(lowercase(std::generic_category().message(error)));
  }
}

}  // namespace stonelens::os
