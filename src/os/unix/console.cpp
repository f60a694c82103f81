#include "os/console.hpp"

#include <cstdio>

namespace stonelens::os {
namespace {

bool write_to(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
         std::fflush(stream) == 0;
}

}  // namespace

std::vector<std::string> set_up_program(int argc, char** argv) {
  return {argv, argv + argc};
}

bool write_output(std::string_view text) {
  return write_to(stdout, text);
}

bool write_error(std::string_view text) {
  return write_to(stderr, text);
}

}  // namespace stonelens::os
