// A Gomocup engine for tests. It plays the first empty point of the top rows, and like PentaZen it
// does not empty its board for BOARD.
//
//   mock_engine LOG [TRIGGER ACTION]...
//
// With no arguments, it takes them from the file "arguments" in its folder.
// Every line that it reads is added to the file LOG. A line that starts with a TRIGGER gets that
// ACTION in place of the usual reply; the trigger MOVE is any request for a move. An action is
// "hang", "crash", "flood", "flood-line", "mute", or text to print, with ";" between its lines,
// "*" for the usual reply, and "pause" for a short one.

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

namespace {

class Mock {
 public:
  /// Empty for none.
  std::string usual_reply(const std::string& line) {
    const std::string word = line.substr(0, line.find(' '));
    if (word == "START" || word == "RECTSTART" || word == "RESTART") {
      stones_.clear();
      if (word == "START") width_ = std::stoi(line.substr(word.size()));
      return "OK";
    }
    if (word == "END") std::exit(0);
    if (word == "ABOUT") return R"(name="Mock", version="1")";
    if (word == "INFO" || word == "BOARD") return "";
    if (word == "TURN" || word == "PLAY") stones_.insert(line.substr(word.size() + 1));
    if (word == "PLAY") return line.substr(word.size() + 1);
    if (asks_for_move(line)) return first_empty();
    if (line.find(',') == std::string::npos) return "UNKNOWN " + word;
    stones_.insert(line.substr(0, line.rfind(',')));
    return "";
  }

  static bool asks_for_move(const std::string& line) {
    return line == "BEGIN" || line == "DONE" || line.starts_with("TURN");
  }

 private:
  std::string first_empty() {
    for (int index = 0;; ++index) {
      const std::string point =
          std::to_string(index % width_) + "," + std::to_string(index / width_);
      if (stones_.insert(point).second) return point;
    }
  }

  std::set<std::string> stones_;
  int width_ = 15;
};

void act(const std::string& action, const std::string& usual) {
  if (action == "crash") {
    std::cerr << "starting\nout of \xFF cheese\n";
    std::exit(3);
  }
  if (action == "hang") std::this_thread::sleep_for(std::chrono::minutes(1));
  if (action.starts_with("flood")) {
    const std::string chunk = "DEBUG " + std::string(1'000, 'x') + (action == "flood" ? "\n" : "");
    while (std::cout << chunk) std::cerr << chunk;
  }
  std::istringstream lines(action == "mute" ? "" : action);
  for (std::string line; std::getline(lines, line, ';');) {
    if (line == "pause") std::this_thread::sleep_for(std::chrono::milliseconds(100));
    std::cout << (line == "*" ? usual : line) << '\r' << std::flush;
  }
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.empty()) {
    std::ifstream file("arguments");
    for (std::string word; file >> word;) arguments.push_back(word);
  }
  std::ofstream log(arguments.at(0), std::ios::app | std::ios::binary);
  Mock mock;
  for (std::string line; std::getline(std::cin, line);) {
    if (line.ends_with('\r')) line.pop_back();
    log << line << '\n' << std::flush;
    std::string action = "*";
    for (std::size_t at = 1; at + 1 < arguments.size(); at += 2) {
      if (arguments[at] == "MOVE" ? Mock::asks_for_move(line) : line.starts_with(arguments[at]))
        action = arguments[at + 1];
    }
    act(action, mock.usual_reply(line));
  }
}
