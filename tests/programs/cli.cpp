#include "programs/cli.hpp"

#include <fstream>

#include "support/cases.hpp"
#include "support/shell.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {

Answer cli(const std::string& arguments, const std::string& input) {
  const TempFolder folder;
  std::ofstream(folder / "in", std::ios::binary) << input;
  const int code =
      run_in_shell(folder.path(), "'" STONELENS_CLI "' " + arguments + " <in >out 2>err");
  return {code, file_bytes(folder / "out"), file_bytes(folder / "err")};
}

}  // namespace stonelens::test
