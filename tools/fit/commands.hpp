#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"

namespace stonelens::fit {

/// A version of the engine.
struct Version {
  std::string weights;   ///< A folder. With it the engine knows only lines.
  std::string networks;  ///< A folder, or empty for those built in.
  std::vector<std::string> changes;
};

struct Request {
  std::string rule = "freestyle";
  Version version;
  Version holder;
  std::uint64_t nodes = 5000;
  std::optional<std::uint64_t> holder_nodes;
  bool has_detours = true;
  std::uint64_t seed = 1;
  int games = 1000;
  double gain = 20;
  double rate = 0.02;

  std::vector<std::string> files;
  std::string output;
  double foresight = 0.7;
  double restraint = 1;
  int steps = 3000;
  double epochs = 6;
};

Result<void> run_play(const Request& request);
Result<void> run_learn(const Request& request);
Result<void> run_train(const Request& request);
Result<void> run_calibrate(const Request& request);
Result<void> run_duel(const Request& request);
Result<void> run_tune(const Request& request);

}  // namespace stonelens::fit
