#include "protocol/fault.hpp"

#include <utility>

namespace stonelens::protocol {
namespace {

std::string with_name(std::string message, std::string_view engine) {
  const std::size_t place = message.find(kEngineName);
  if (place != std::string::npos) message.replace(place, kEngineName.size(), engine);
  return message;
}

}  // namespace

Problem Fault::naming(std::string_view engine) const {
  return {with_name(message, engine)};
}

tl::unexpected<Fault> fault(Fault::Kind kind, std::string message, std::optional<Point> move) {
  constexpr std::string_view kSubject = "the engine \"\" ";
  std::string words = with_name(message, "");
  if (words.starts_with(kSubject)) words.erase(0, kSubject.size());
  return tl::unexpected<Fault>(Fault{kind, std::move(words), move, std::move(message)});
}

}  // namespace stonelens::protocol
