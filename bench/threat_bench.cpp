// The solver on tests/data/wins.tsv, alone or beside quintet on the renju rows.
// Usage: threat_bench [PATH-OF-QUINTET'S-SOLVE-EXAMPLE]

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <stdexcept>
#include <thread>

#include <fmt/core.h>

#include "base/text.hpp"
#include "os/process.hpp"
#include "programs/exit.hpp"
#include "solver/defenses.hpp"
#include "solver/perfect.hpp"
#include "solver/verify.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using Clock = std::chrono::steady_clock;
using solver::WinKind;

constexpr std::chrono::milliseconds kTime(1000);
constexpr double kTimeInMs = kTime.count();

struct Attempt {
  bool wins = false;
  double ms = kTimeInMs;
};

struct Tally {
  std::vector<double> ms;
  int right = 0;

  void add(const Attempt& attempt, bool should_win) {
    ms.push_back(attempt.ms);
    right += attempt.wins == should_win && attempt.ms < kTimeInMs ? 1 : 0;
  }

  void print(std::string_view title) {
    if (ms.empty()) return;
    std::ranges::sort(ms);
    fmt::print("{:<24}{:>4} of {:<4} right, median {:>8.3f} ms, total {:>9.1f} ms\n", title, right,
               ms.size(), ms[ms.size() / 2], std::accumulate(ms.begin(), ms.end(), 0.0));
  }
};

Attempt ask_solver(const Position& position, WinKind kind) {
  const solver::WinSearch search = solver::find_win(position, kind, {.time = kTime});
  if (search.proof && solver::verify(*search.proof)) throw std::runtime_error("a proof is false");
  return {search.proof.has_value(),
          std::chrono::duration<double, std::milli>(search.effort.time).count()};
}

/// From the line "Elapsed: 12.5ms", which leaves out the start of the process.
double elapsed_in(const std::string& output) {
  constexpr std::string_view kLabel = "Elapsed: ";
  const std::size_t at = output.find(kLabel);
  if (at == std::string::npos) return kTimeInMs;
  char* unit = nullptr;
  const double number = std::strtod(&output[at + kLabel.size()], &unit);
  if (*unit == 's') return number * 1e3;
  if (*unit == 'm') return number;
  return number * (*unit == 'n' ? 1e-6 : 1e-3);
}

Attempt ask_quintet(const std::string& program, const Row& row, Side turn, WinKind kind) {
  std::string moves = joined(split(row.at("moves")), ",");
  for (char& letter : moves) letter = static_cast<char>(std::toupper(letter));
  const std::vector<std::string> arguments = {kind == WinKind::Vcf ? "vcf" : "vct_dfpns", "255",
                                              "3", turn == Side::Black ? "o" : "x", moves};
  auto process = os::Process::start(program, arguments);
  if (!process) throw std::runtime_error(program + ": " + process.error().message);
  std::string output;
  // A little more than its time, for the start of the process.
  for (const auto deadline = Clock::now() + kTime + (kTime / 20); Clock::now() < deadline;) {
    const auto bytes = process->receive(std::chrono::milliseconds(5));
    if (!bytes) break;
    output += *bytes;
  }
  return {output.find("Moves: ") != std::string::npos, std::min(elapsed_in(output), kTimeInMs)};
}

void measure(WinKind kind, const std::string& quintet) {
  Tally all;
  Tally renju;
  Tally peer;
  for (const Row& row : read_table(data_file("wins.tsv"))) {
    const std::string& answer = row.at("answer");
    if (kind == WinKind::Vcf ? !answer.ends_with("vcf") : answer != "vct") continue;
    const Rule rule = parse_rule(row.at("rule")).value();
    const Position position = play(usual(rule), row.at("moves")).position();
    const Attempt attempt = ask_solver(position, kind);
    all.add(attempt, answer != "novcf");
    if (rule != Rule::Renju) continue;
    renju.add(attempt, answer != "novcf");
    if (!quintet.empty())
      peer.add(ask_quintet(quintet, row, position.turn, kind), answer != "novcf");
  }
  fmt::print("{}\n", kind == WinKind::Vcf ? "VCF" : "VCT");
  all.print("  all rows");
  renju.print("  renju rows");
  peer.print("  renju rows, quintet");
}

/// The slowest answer to a stop, over ten searches that were well under way.
void measure_stops() {
  const Position open = play(usual(Rule::Renju), "h8 h9 h6 i10 i6 i9").position();
  const std::array<std::function<void(const solver::Budget&)>, 2> searches = {
      [&](const solver::Budget& budget) { solver::find_defenses(open, WinKind::Vct, budget); },
      [](const solver::Budget& budget) {
        solver::solve_perfectly(Position({Rule::Freestyle, {5, 5}, 4}), budget);
      }};
  std::chrono::duration<double, std::milli> slowest{};
  for (int round = 0; round < 10; ++round) {
    std::jthread search([&](const std::stop_token& stop) { searches[round % 2]({.stop = stop}); });
    std::this_thread::sleep_for(round % 2 == 0 ? kTime : kTime / 10);
    const auto start = Clock::now();
    search = {};
    slowest = std::max<decltype(slowest)>(slowest, Clock::now() - start);
  }
  fmt::print("Slowest stop: {:.1f} ms\n", slowest.count());
}

int run(int argc, char** argv) {
  // A rule's pattern table is derived once, at its first use, and is not counted.
  for (const Rule rule : {Rule::Freestyle, Rule::Standard, Rule::Renju})
    solver::find_win(Position(usual(rule)), WinKind::Vcf, {});
  for (const auto kind : {WinKind::Vcf, WinKind::Vct}) measure(kind, argc > 1 ? argv[1] : "");
  measure_stops();
  return programs::kAnswered;
}

}  // namespace
}  // namespace stonelens::test

int main(int argc, char** argv) {
  return stonelens::programs::run_guarded("threat_bench", stonelens::test::run, argc, argv);
}
