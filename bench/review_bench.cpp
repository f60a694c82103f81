// Reviews of people's games: their time, how many blames stand, and how many wins get a proof.
// Usage: review_bench GAMES-OF-DASIMAGIN-RENJU HOW-MANY [PATH-OF-THE-ENGINE-THAT-SEES-THE-WINS]

#include <fmt/core.h>

#include "coach/review.hpp"
#include "engine/engine.hpp"
#include "os/cores.hpp"
#include "programs/exit.hpp"
#include "rules/notation.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

constexpr std::uint64_t kNodesOfJudge = 3'000'000;
constexpr std::uint64_t kNodesOfPeer = 300'000;
constexpr double kLeastLoss = 0.08;

struct Share {
  int met = 0;
  int all = 0;
};

struct Counts {
  std::chrono::duration<double> time{};
  std::size_t moves = 0;
  Share blames;
  Share proofs;
};

void count(Share& share, bool is_met, std::string_view otherwise, const Game& game) {
  ++share.all;
  if (is_met) {
    ++share.met;
    return;
  }
  fmt::print("{}:", otherwise);
  for (const Move& move : game.moves()) fmt::print(" {}", to_string(*move.point, Size()));
  fmt::print("\n");
}

bool blame_stands(const Position& position, const coach::ReviewedMove& move) {
  const auto rate = [&](std::vector<Point> only) {
    return engine::Engine()
        .search(position, {.nodes = kNodesOfJudge, .only = std::move(only)})
        .lines.front()
        .win_rate;
  };
  const double best = rate({});
  return best - rate({*move.move.point}) >= std::min(kLeastLoss, best / 2);
}

void measure(const Study& study, protocol::SearchEngine& peer, Counts& counts) {
  const auto start = std::chrono::steady_clock::now();
  const coach::Review review = coach::review(study, study.cursor(), {.threads = os::core_count()});
  counts.time += std::chrono::steady_clock::now() - start;
  counts.moves += review.moves.size();
  for (const coach::ReviewedMove& move : review.moves) {
    const Game game = game_at(study, move.node);
    if (move.is_turning_point() && !move.is_proven()) {
      const Position before = game_at(study, study.tree.parent(move.node)).position();
      count(counts.blames, blame_stands(before, move), "blame falls", game);
    }
    if (game.outcome().is_over()) continue;
    const auto report = peer.search(game.position(), game.moves(), {.nodes = kNodesOfPeer});
    if (!report) throw std::runtime_error(report.error().message);
    if (report->lines.front().plies_to_end().value_or(0) <= 0) continue;
    const bool is_proven =
        move.rate_is_proven && move.black_rate == (move.move.side == Side::White ? 1 : 0);
    count(counts.proofs, is_proven, "no proof", game);
  }
}

int run(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto peer = protocol::make_engine({words.size() > 2 ? words[2] : ""});
  const std::vector<std::string> games = split(file_bytes(words.at(0)), '\n');
  const std::size_t wanted = std::stoul(words.at(1));
  Counts counts;
  for (std::size_t i = 0; i < wanted; ++i) {
    // Each line starts with the winner.
    const std::string& line = games.at((2 * i + 1) * games.size() / (2 * wanted));
    measure(study_of(usual(Rule::Renju), line.substr(line.find(' ') + 1)), *peer, counts);
  }
  fmt::print("{} moves, at {:.1f} s for 60\n", counts.moves,
             60 * counts.time.count() / static_cast<double>(counts.moves));
  fmt::print("Estimated blames that stand: {} of {}\n", counts.blames.met, counts.blames.all);
  fmt::print("Wins that {} sees, with a proof: {} of {}\n", peer->name().value(), counts.proofs.met,
             counts.proofs.all);
  return programs::kAnswered;
}

}  // namespace
}  // namespace stonelens::test

int main(int argc, char** argv) {
  return stonelens::programs::run_guarded("review_bench", stonelens::test::run, argc, argv);
}
