#include <iostream>
#include <string_view>

#include "base/version.hpp"
#include "programs/exit.hpp"
#include "protocol/serve.hpp"

namespace stonelens::programs {
namespace {

constexpr std::string_view kHelp = R"(Stonelens as an engine for gomoku, renju and caro.
Usage: pbrain-stonelens [--help] [--version]

It speaks the Gomocup protocol on standard input and output. Add it to a manager
such as Piskvork, Yixin-Board or c-gomoku-cli, or type the commands yourself:

  START 15                a new board; it answers OK
  INFO rule 4             0 freestyle, 1 standard, 4 renju, 8 caro, 9 caro-exact
  INFO timeout_turn 1000  milliseconds for a move
  TURN 7,7                your move, as column,row from 0; it answers with its own
  END
)";

int run(int argc, char** argv) {
  if (argc <= 1) {
    protocol::serve(std::cin, std::cout);
    return kAnswered;
  }
  const std::string_view flag = argv[1];
  if (flag == "--help" || flag == "-h") {
    std::cout << kHelp;
  } else if (flag == "--version") {
    std::cout << "pbrain-stonelens " << version() << '\n';
  } else {
    std::cerr << "pbrain-stonelens: there is no argument " << flag << "\n\n" << kHelp;
    return kBadUsage;
  }
  return kAnswered;
}

}  // namespace
}  // namespace stonelens::programs

int main(int argc, char** argv) {
  return stonelens::programs::run_guarded("pbrain-stonelens", stonelens::programs::run, argc, argv);
}
