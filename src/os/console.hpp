#pragma once

#include <string>
#include <string_view>
#include <vector>

/// A program's arguments and standard streams, in UTF-8.
namespace stonelens::os {

/// For `main` to call first. The standard streams then carry bytes unchanged. Returns the
/// arguments, from the program's name on.
std::vector<std::string> set_up_program(int argc, char** argv);

/// Both return whether all was written. A Windows program that has no such stream uses the console
/// that it was started from, or else a message box.
bool write_output(std::string_view text);
bool write_error(std::string_view text);

}  // namespace stonelens::os
