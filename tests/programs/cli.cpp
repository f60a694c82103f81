#include "programs/cli.hpp"

#include <cstdlib>
#include <fstream>

#include <sys/wait.h>

#include "support/cases.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {

Answer cli(const std::string& arguments, const std::string& input) {
  const TempFolder folder;
  std::ofstream(folder / "in") << input;
  const std::string command =
      "cd '" + folder.path().string() + "' && '" STONELENS_CLI "' " + arguments + " <in >out 2>err";
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), file_bytes(folder / "out"), file_bytes(folder / "err")};
}

}  // namespace stonelens::test
