// GLFW's clipboard holds only text, so xclip offers the picture for as long as we run.

#include <memory>

#include <glib.h>

#include "base/translation.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/process.hpp"
#include "platform/desktop/services.hpp"
#include "print/raster/png_file.hpp"

namespace stonelens::platform {

Result<void> copy_picture(const print::Canvas& canvas) {
  static std::optional<os::Process> owner;
  const std::unique_ptr<char, decltype(&g_free)> program(g_find_program_in_path("xclip"), g_free);
  if (!program) return fail(tr("that takes the program xclip, which is not installed"));
  os::make_private_folders(os::state_dir());
  const std::filesystem::path file = os::state_dir() / "clipboard.png";
  const std::vector<std::string> arguments = {"-selection", "clipboard", "-target",
                                              "image/png",  "-quiet",    file.string()};
  return print::encode_png(canvas)
      .and_then([&](const std::string& png) { return os::write_file_atomically(file, png); })
      .and_then([&] { return os::Process::start(program.get(), arguments); })
      .map([](os::Process process) { owner = std::move(process); });
}

}  // namespace stonelens::platform
