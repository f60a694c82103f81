#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace stonelens::test {

struct Answer {
  int code = 0;
  std::string out;
  std::string err;

  nlohmann::json object() const { return nlohmann::json::parse(out); }
};

/// The arguments are shell words.
Answer cli(const std::string& arguments, const std::string& input = "");

}  // namespace stonelens::test
