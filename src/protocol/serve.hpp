#pragma once

#include <iosfwd>

namespace stonelens::protocol {

/// Plays as a Gomocup engine until `END` or the end of the input. The calling thread reads, and
/// another one searches and writes, so the two streams must be independent.
void serve(std::istream& input, std::ostream& output);

}  // namespace stonelens::protocol
