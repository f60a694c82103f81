#include "os/failure.hpp"

#include <cerrno>
#include <system_error>

#include "base/text.hpp"
#include "base/translation.hpp"

namespace stonelens::os {

tl::unexpected<Problem> fail_with(int error) {
  switch (error) {
    case ENOENT: return fail(tr("there is no such file"));
    case EISDIR: return fail(tr("it is a folder, not a file"));
    case ENOTDIR: return fail(tr("a part of the path is not a folder"));
    case EACCES:
    case EPERM: return fail(tr("permission is denied"));
    case EROFS: return fail(tr("the disk is read-only"));
    case ENOSPC: return fail(tr("the disk is full"));
    case EDQUOT: return fail(tr("the disk quota is used up"));
    case EFBIG: return fail(tr("the file would be larger than the system's file size limit"));
    case ENOMEM: return fail(tr("there is too little memory"));
    case ENAMETOOLONG: return fail(tr("the name is too long"));
    case ELOOP: return fail(tr("its symbolic links form a loop"));
    default: return fail(lowercase(std::generic_category().message(error)));
  }
}

}  // namespace stonelens::os
