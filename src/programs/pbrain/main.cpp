#include <iostream>
#include <string_view>

#include "base/translation.hpp"
#include "base/version.hpp"
#include "programs/exit.hpp"
#include "protocol/serve.hpp"

namespace stonelens::programs {
namespace {

std::string help() {
  return fmt::format(R"({}

  START 15                {}
  INFO rule 4             0 freestyle, 1 standard, 4 renju, 8 caro, 9 caro-exact
  INFO timeout_turn 1000  {}
  TURN 7,7                {}
  END
)",
                     tr(R"(Stonelens as an engine for gomoku, renju and caro.
Usage: pbrain-stonelens [--help] [--version]

It speaks the Gomocup protocol on standard input and output. Add it to a manager
such as Piskvork, Yixin-Board or c-gomoku-cli, or type the commands yourself:)"),
                     tr("a new board; it answers OK"), tr("milliseconds for a move"),
                     tr("your move, as column,row from 0; it answers with its own"));
}

int run(int argc, char** argv) {
  if (argc <= 1) {
    protocol::serve(std::cin, std::cout);
    return kAnswered;
  }
  const std::string_view flag = argv[1];
  if (flag == "--help" || flag == "-h") {
    os::write_output(help());
  } else if (flag == "--version") {
    os::write_output(fmt::format("pbrain-stonelens {}\n", version()));
  } else {
    os::write_error(fmt::format("pbrain-stonelens: {}\n\n{}",
                                tr("there is no argument {flag}", "flag"_a = flag), help()));
    return kBadUsage;
  }
  return kAnswered;
}

}  // namespace
}  // namespace stonelens::programs

int main(int argc, char** argv) {
  return stonelens::programs::run_guarded("pbrain-stonelens", stonelens::programs::run, argc, argv);
}
