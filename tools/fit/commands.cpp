#include "fit/commands.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <memory>

#include <fmt/core.h>

#include "fit/duel.hpp"
#include "fit/learner.hpp"
#include "fit/tuner.hpp"

namespace stonelens::fit {
namespace {

/// How even the opening of a test game must look.
constexpr int kBalance = 100;

struct Contender {
  Contender(engine::Model its_model, const engine::Tuning& its_tuning, Rule its_rule)
      : model(std::move(its_model)), tuning(its_tuning), rule(its_rule) {}

  engine::Model model;
  engine::Tuning tuning;
  Rule rule;
  engine::Engine engine{{.model = &model, .tuning = &tuning}};
};

Result<std::unique_ptr<Contender>> contender(const Version& version, const std::string& rule_name) {
  const Result<Rule> rule = parse_rule(rule_name);
  if (rule != Rule::Freestyle && rule != Rule::Renju) return fail("use freestyle or renju");
  return tuning_with(version.changes).and_then([&](const engine::Tuning& tuning) {
    const Result<engine::Model> model =
        version.weights.empty() ? engine::Model::fitted(*rule)
                                : read_weights(version.weights).map([&](const AllWeights& weights) {
                                    return model_of(weights, *rule);
                                  });
    return model.map(
        [&](const auto& it) { return std::make_unique<Contender>(it, tuning, *rule); });
  });
}

struct Samples {
  std::vector<Sample> taught;
  std::vector<Sample> held_out;
};

Result<Samples> read_samples(const Request& request) {
  constexpr int kGamesPerHeldOut = 16;
  Samples samples;
  for (const std::string& path : request.files) {
    std::ifstream file(path);
    if (!file) return fail(fmt::format("cannot read {}", path));
    int number = 0;
    for (std::string line; std::getline(file, line);) {
      ++number;
      const Result<Record> record = parse_record(line);
      if (!record) return fail(fmt::format("{}:{}: {}", path, number, record.error().message));
      add_samples(*record, request.foresight,
                  number % kGamesPerHeldOut == 0 ? samples.held_out : samples.taught);
    }
  }
  if (samples.held_out.empty() || samples.taught.empty()) return fail("there are too few games");
  std::ranges::shuffle(samples.taught, std::mt19937_64(request.seed));
  return samples;
}

}  // namespace

Result<void> run_play(const Request& request) {
  return contender(request.version, request.rule).map([&](const auto& player) {
    std::mt19937_64 random(request.seed);
    for (int game = 0; game < request.games; ++game) {
      fmt::print("{}\n", to_string(self_play(player->rule, request.nodes, player->engine, random)));
      std::fflush(stdout);
    }
  });
}

Result<void> run_learn(const Request& request) {
  return read_samples(request).and_then([&](const Samples& samples) {
    const AllWeights weights = learn(samples.taught, {request.steps, request.restraint});
    const auto show = [&](std::string_view name, const std::vector<Sample>& some) {
      const Losses losses = losses_of(weights, some);
      fmt::print("{}: {} positions, value loss {:.5f}, order loss {:.4f}\n", name, some.size(),
                 losses.value, losses.order);
    };
    show("taught", samples.taught);
    show("held out", samples.held_out);
    return write_weights(weights, request.output);
  });
}

Result<void> run_duel(const Request& request) {
  const auto challenger = contender(request.version, request.rule);
  if (!challenger) return fail(challenger.error());
  return contender(request.holder, request.rule).map([&](const auto& holder) {
    std::mt19937_64 random(request.seed);
    Standing standing;
    while (standing.games() < request.games && !standing.is_better(request.gain)) {
      const auto opening = random_opening(holder->rule, kBalance, holder->engine, random);
      standing.add(
          play_pair(holder->rule, opening, request.nodes, (*challenger)->engine, holder->engine));
    }
    const std::optional<bool> is_better = standing.is_better(request.gain);
    const std::string_view verdict = is_better == true ? "better" : "no better";
    fmt::print("{} games, {:+.0f} ± {:.0f} Elo: {}\n", standing.games(), standing.elo(),
               standing.margin(), is_better ? verdict : "undecided");
  });
}

Result<void> run_tune(const Request& request) {
  constexpr int kGamesPerReport = 500;
  return contender(request.version, request.rule).map([&](const auto& first) {
    Contender second(first->model, first->tuning, first->rule);
    std::mt19937_64 random(request.seed);
    Tuner tuner(first->tuning);
    for (int games = 2; games <= request.games; games += 2) {
      std::tie(first->tuning, second.tuning) = tuner.propose(random);
      const auto opening = random_opening(second.rule, kBalance, second.engine, random);
      const int lead =
          play_pair(second.rule, opening, request.nodes, first->engine, second.engine) - 2;
      tuner.learn(lead * request.rate * (1 - (0.7 * games / request.games)));
      if (games % kGamesPerReport != 0 && games + 2 <= request.games) continue;
      fmt::print("{} games: {}\n", games, to_string(tuner.best()));
      std::fflush(stdout);
    }
  });
}

}  // namespace stonelens::fit
