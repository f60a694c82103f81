#include "fit/commands.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <memory>

#include <fmt/core.h>

#include "fit/calibration.hpp"
#include "fit/duel.hpp"
#include "fit/network_files.hpp"
#include "fit/network_learner.hpp"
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

Result<engine::Model> model_for(const Version& version, Rule rule) {
  if (!version.weights.empty()) {
    return read_weights(version.weights).map([&](const auto& all) { return model_of(all, rule); });
  }
  if (version.networks.empty()) return engine::Model::with_networks(rule);
  engine::Model::Networks networks;
  for (const Side side : kSides) {
    const auto weights = read_network(version.networks, engine::network_kind(rule, side));
    if (!weights) return fail(weights.error());
    networks[side] = std::make_shared<engine::Network>(*weights);
  }
  return engine::Model(engine::Model::fitted(rule), networks);
}

Result<std::unique_ptr<Contender>> contender(const Version& version, const std::string& rule_name) {
  const Result<Rule> rule = parse_rule(rule_name);
  if (!rule || rule == Rule::TicTacToe) return fail("use a rule of five in a row");
  const engine::Tuning usual = version.weights.empty() ? engine::kNetworkTuning : engine::Tuning{};
  return tuning_with(version.changes, usual).and_then([&](const engine::Tuning& tuning) {
    return model_for(version, *rule).map([&](const engine::Model& model) {
      return std::make_unique<Contender>(model, tuning, *rule);
    });
  });
}

template <class Item>
struct Split {
  std::vector<Item> taught;
  std::vector<Item> held_out;
};

/// `add(record, items)` may refuse a game.
template <class Item>
Result<Split<Item>> read_games(const Request& request, int games_per_held_out, auto add) {
  Split<Item> items;
  for (const std::string& path : request.files) {
    std::ifstream file(path);
    if (!file) return fail(fmt::format("cannot read {}", path));
    int number = 0;
    for (std::string line; std::getline(file, line);) {
      auto& into = ++number % games_per_held_out == 0 ? items.held_out : items.taught;
      const Result<void> added =
          parse_record(line).and_then([&](const Record& record) { return add(record, into); });
      if (!added) return fail(fmt::format("{}:{}: {}", path, number, added.error().message));
    }
  }
  if (items.held_out.empty() || items.taught.empty()) return fail("there are too few games");
  return items;
}

template <class Item>
Result<Split<Item>> read_positions(const Request& request,
                                   void (*add)(const Record&, double, std::vector<Item>&)) {
  constexpr int kGamesPerHeldOut = 16;
  return read_games<Item>(request, kGamesPerHeldOut, [&](const Record& record, auto& items) {
    add(record, request.foresight, items);
    return Result<void>();
  });
}

void show(std::string_view name, std::size_t positions, const Losses& losses) {
  fmt::print("{}: {} positions, value loss {:.5f}, order loss {:.4f}\n", name, positions,
             losses.value, losses.order);
  std::fflush(stdout);
}

std::vector<Scene> of_kind(std::span<const Scene> scenes, engine::NetworkKind kind) {
  std::vector<Scene> some;
  std::ranges::copy_if(scenes, std::back_inserter(some),
                       [&](const Scene& scene) { return scene.kind == kind; });
  return some;
}

}  // namespace

Result<void> run_play(const Request& request) {
  return contender(request.version, request.rule).map([&](const auto& player) {
    std::mt19937_64 random(request.seed);
    for (int game = 0; game < request.games; ++game) {
      fmt::print("{}\n", to_string(self_play(player->rule, request.nodes, player->engine, random,
                                             request.has_detours)));
      std::fflush(stdout);
    }
  });
}

Result<void> run_learn(const Request& request) {
  return read_positions(request, add_samples).and_then([&](Split<Sample> samples) {
    std::ranges::shuffle(samples.taught, std::mt19937_64(request.seed));
    const AllWeights weights = learn(samples.taught, {request.steps, request.restraint});
    show("taught", samples.taught.size(), losses_of(weights, samples.taught));
    show("held out", samples.held_out.size(), losses_of(weights, samples.held_out));
    return write_weights(weights, request.output);
  });
}

/// All networks begin as one, and each then moves away as far as it has scenes of its own.
Result<void> run_train(const Request& request) {
  constexpr double kScenesForHalfRate = 400'000;
  const auto scenes = read_positions(request, add_scenes);
  if (!scenes) return fail(scenes.error());
  const Training first{.epochs = request.epochs};
  const auto common = train(untrained_network(request.seed), scenes->taught, first);
  show("taught", scenes->taught.size(), losses_of(common, scenes->taught));
  show("held out", scenes->held_out.size(), losses_of(common, scenes->held_out));
  for (const engine::NetworkKind kind : engine::kNetworkKinds) {
    const std::vector<Scene> own = of_kind(scenes->taught, kind);
    const auto count = static_cast<double>(own.size());
    const auto weights =
        train(common, own, {first.epochs / 2, first.rate * count / (count + kScenesForHalfRate)});
    if (const std::vector<Scene> others = of_kind(scenes->held_out, kind); !others.empty()) {
      show("held out, by lines alone", others.size(), losses_of(engine::NetworkWeights{}, others));
      show(file_name(kind), others.size(), losses_of(weights, others));
    }
    if (auto written = write_network(weights, request.output, kind); !written) return written;
  }
  return {};
}

Result<void> run_calibrate(const Request& request) {
  const auto add = [](const Record& record, std::vector<Forecast>& all) {
    return forecasts_of(record).map(
        [&](const auto& some) { all.insert(all.end(), some.begin(), some.end()); });
  };
  return read_games<Forecast>(request, 2, add).map([](const Split<Forecast>& forecasts) {
    const engine::Calibration fitted = calibrate(forecasts.taught);
    fmt::print("lead={} lead_when_full={} scale={} scale_when_full={}\n\n{}", fitted.lead,
               fitted.lead_when_full, fitted.scale, fitted.scale_when_full,
               calibration_table(fitted, forecasts.held_out));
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
      standing.add(play_pair(holder->rule, opening, {&(*challenger)->engine, request.nodes},
                             {&holder->engine, request.holder_nodes.value_or(request.nodes)}));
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
      const int lead = play_pair(second.rule, opening, {&first->engine, request.nodes},
                                 {&second.engine, request.nodes}) -
                       2;
      tuner.learn(lead * request.rate * (1 - (0.7 * games / request.games)));
      if (games % kGamesPerReport != 0 && games + 2 <= request.games) continue;
      fmt::print("{} games: {}\n", games, to_string(tuner.best()));
      std::fflush(stdout);
    }
  });
}

}  // namespace stonelens::fit
