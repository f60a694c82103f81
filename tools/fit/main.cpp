#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "fit/commands.hpp"

namespace {

using namespace stonelens;

void add_game_options(CLI::App& command, fit::Request& request) {
  command.add_option("--rule", request.rule, "Any rule of five in a row");
  command.add_option("--weights", request.version.weights,
                     "A folder that `learn` wrote, for lines alone");
  command.add_option("--networks", request.version.networks, "A folder that `train` wrote");
  command.add_option("--set", request.version.changes, "NAME=NUMBER, from engine/tuning.hpp");
  command.add_option("--nodes", request.nodes, "For each move");
  command.add_option("--games", request.games, "At most")->check(CLI::PositiveNumber);
  command.add_option("--seed", request.seed, "For the openings");
}

int run(int argc, char** argv) {
  fit::Request request;
  CLI::App app("Fits the engine's weights to its own games.");
  app.option_defaults()->always_capture_default();
  app.require_subcommand(1);

  CLI::App* play = app.add_subcommand("play", "Print games of the engine against itself");
  add_game_options(*play, request);
  play->add_flag("!--no-detours", request.has_detours, "Only best moves, as `calibrate` needs");

  CLI::App* learn = app.add_subcommand("learn", "Fit the weights of the lines to games");
  learn->add_option("files", request.files, "What `play` printed")->required();
  learn->add_option("--to", request.output, "Such as src/engine/fitted")->required();
  learn->add_option("--foresight", request.foresight, "How much later scores count, from 0 to 1");
  learn->add_option("--restraint", request.restraint, "How hard weights are pulled to zero");
  learn->add_option("--steps", request.steps, "Of 2048 positions each");

  CLI::App* train = app.add_subcommand("train", "Fit the networks to what the lines miss");
  train->add_option("files", request.files, "What `play` printed")->required();
  train->add_option("--to", request.output, "Such as src/engine/fitted")->required();
  train->add_option("--foresight", request.foresight, "How much later scores count, from 0 to 1");
  train->add_option("--epochs", request.epochs, "How often each position is seen")
      ->check(CLI::PositiveNumber);

  CLI::App* calibrate = app.add_subcommand("calibrate", "Fit win rates to the results of games");
  calibrate->add_option("files", request.files, "What `play --no-detours` printed")->required();

  CLI::App* duel = app.add_subcommand("duel", "Test a change until the result is clear");
  add_game_options(*duel, request);
  duel->add_option("--holder-weights", request.holder.weights, "The opponent's --weights");
  duel->add_option("--holder-networks", request.holder.networks, "The opponent's --networks");
  duel->add_option("--holder-nodes", request.holder_nodes, "The opponent's --nodes");
  duel->add_option("--holder-set", request.holder.changes, "The opponent's --set");
  duel->add_option("--gain", request.gain, "The Elo that the change is hoped to bring");

  CLI::App* tune = app.add_subcommand("tune", "Tune all of the search's numbers at once");
  add_game_options(*tune, request);
  tune->add_option("--rate", request.rate, "How far one pair of games moves them");

  CLI11_PARSE(app, argc, argv);
  auto* command = fit::run_duel;
  if (play->parsed()) command = fit::run_play;
  if (tune->parsed()) command = fit::run_tune;
  if (learn->parsed()) command = fit::run_learn;
  if (train->parsed()) command = fit::run_train;
  if (calibrate->parsed()) command = fit::run_calibrate;
  const Result<void> result = command(request);
  if (!result) fmt::print(stderr, "{}\n", result.error().message);
  return result ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
