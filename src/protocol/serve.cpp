#include "protocol/serve.hpp"

#include <istream>
#include <thread>

#include "protocol/brain/brain.hpp"

namespace stonelens::protocol {
namespace {

/// Reads no byte past the line, since that could wait for ever.
std::optional<std::string> read_line(std::streambuf& input) {
  using Traits = std::streambuf::traits_type;
  LineCutter cutter;
  for (auto byte = input.sbumpc(); byte != Traits::eof(); byte = input.sbumpc()) {
    if (auto line = cutter.add(Traits::to_char_type(byte))) return line;
  }
  return cutter.add('\n');
}

}  // namespace

void serve(std::istream& input, std::ostream& output) {
  Inbox inbox;
  const std::jthread worker([&] {
    Brain brain(inbox, output);
    while (const auto next = inbox.take()) brain.obey(*next);
  });
  bool by_end = false;
  while (auto line = read_line(*input.rdbuf())) {
    const std::string word = split_first(*line).first;
    by_end = word == "end";
    if (by_end) break;
    inbox.put({std::move(*line), Brain::urgency_of(word), Clock::now()});
  }
  inbox.close(by_end);
}

}  // namespace stonelens::protocol
