#include "engine/engine.hpp"

#include <algorithm>
#include <cassert>
#include <thread>
#include <utility>

#include "engine/root_search.hpp"
#include "rules/symmetry.hpp"

namespace stonelens::engine {
namespace {

using std::chrono::milliseconds;
using Clock = StopCondition::Clock;

constexpr int kMaxDepth = 99;

const Tuning& tuning_for(const Model& model) {
  static constexpr Tuning kForLines;
  return model.network(Side::Black) != nullptr ? kNetworkTuning : kForLines;
}

/// Leaves time to write the report, even if the thread first has to wait its turn on a busy core.
Clock::duration working_time(milliseconds time) {
  constexpr milliseconds kLongest = std::chrono::hours(24 * 365);
  const Clock::duration all = std::clamp(time, milliseconds(0), kLongest);
  return all -
         std::min<Clock::duration>({all / 4, milliseconds(6) + (all / 100), milliseconds(20)});
}

std::uint64_t expected_nodes(const Limits& limits, int threads) {
  constexpr std::uint64_t kNodesPerMillisecond = 2000;
  constexpr int kShallow = 16;
  std::uint64_t nodes = limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max());
  if (limits.time) {
    const auto time = std::clamp<std::int64_t>(limits.time->count(), 0, 1'000'000);
    nodes = std::min(nodes, static_cast<std::uint64_t>(time) * threads * kNodesPerMillisecond);
  }
  if (limits.depth && *limits.depth < kShallow) {
    nodes = std::min(nodes, std::uint64_t{256} << std::max(0, *limits.depth));
  }
  return nodes;
}

/// Lazy SMP: threads that search the same position and help only by what they leave in the table.
class Helpers {
 public:
  explicit Helpers(StopCondition& condition) : condition_(condition) {}
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;
  ~Helpers() { condition_.is_reached = true; }

  void add(std::unique_ptr<RootSearch> search) {
    // Every other one skips depths, so that they do not all walk in step.
    const int stride = threads_.size() % 2 == 0 ? 2 : 1;
    threads_.emplace_back([search = std::move(search), stride] {
      for (int depth = 2; depth <= kMaxDepth && search->deepen(depth);) depth += stride;
    });
  }

 private:
  StopCondition& condition_;
  std::vector<std::jthread> threads_;
};

/// Several lines should be several ideas, so of moves that mirror each other only one is searched.
Limits without_mirror_moves(Limits limits, const Board& board) {
  if (limits.lines == 1 || !limits.only.empty()) return limits;
  std::vector<Point> points = board.find(Cell::Empty);
  for (const Symmetry symmetry : std::span(kSymmetries).subspan(1)) {
    if (symmetry(board) != board) continue;
    std::erase_if(points, [&](Point point) { return symmetry(point, board.size()) < point; });
    limits.only = points;
  }
  return limits;
}

bool is_decided(const Report& report) {
  return std::ranges::all_of(report.lines,
                             [](const Line& line) { return line.plies_to_end().has_value(); });
}

Report iterative_deepening(RootSearch& search, const Limits& limits, Clock::time_point start,
                           const Listener& listener) {
  // A win is often found before the shortest one.
  constexpr int kDepthsAfterDecision = 4;
  Report report{.lines = search.lines()};
  const auto stamp = [&] {
    report.nodes = search.nodes();
    report.time = std::chrono::duration_cast<milliseconds>(Clock::now() - start);
  };
  const int deepest = std::clamp(limits.depth.value_or(kMaxDepth), 1, kMaxDepth);
  int depths_decided = 0;
  while (report.depth < deepest && depths_decided <= kDepthsAfterDecision) {
    if (limits.hurry_when_forced && search.is_forced()) break;
    if (!search.deepen(report.depth + 1)) {
      // Several lines of different depths could not be compared.
      if (report.lines.size() == 1) report.lines = search.lines();
      break;
    }
    const int before = report.lines.front().score;
    report.lines = search.lines();
    ++report.depth;
    stamp();
    if (listener) listener(report);
    if (limits.usual_time && report.time >= *limits.usual_time) break;
    const bool is_steady = is_decided(report) && report.lines.front().score == before;
    depths_decided = is_steady ? depths_decided + 1 : 0;
  }
  stamp();
  return report;
}

}  // namespace

bool can_play(const RuleSet& rules) {
  return rules.connect == kFive;
}

void prepare(Rule rule) {
  const SearchBoard board(Position({.rule = rule}), Model::with_networks(rule));
}

struct Engine::Memory {
  Options options;
  TranspositionTable table;
  RuleSet rules;  ///< Of what the table holds.
};

Engine::Engine(Options options)
    : memory_(std::make_unique<Memory>(Memory{options, TranspositionTable(options.memory), {}})) {}

Engine::~Engine() = default;

void Engine::forget() {
  memory_->table.clear();
}

Report Engine::search(const Position& position, const Limits& asked, const std::stop_token& stop,
                      const Listener& listener) {
  assert(can_play(position.rules));
  const Clock::time_point start = Clock::now();
  const Limits limits = without_mirror_moves(asked, position.board);
  auto& [options, table, rules] = *memory_;
  if (std::exchange(rules, position.rules) != position.rules) forget();
  table.begin_search(expected_nodes(limits, std::max(1, options.threads)));

  StopCondition condition{.stop = stop};
  if (limits.time) condition.deadline = start + working_time(*limits.time);
  if (limits.nodes) condition.most_nodes = *limits.nodes;
  const SearchBoard board(
      position, options.model != nullptr ? *options.model : Model::with_networks(rules.rule));
  const Tuning& tuning = options.tuning != nullptr ? *options.tuning : tuning_for(board.model());
  const auto search = std::make_unique<RootSearch>(board, limits, table, tuning, condition);
  if (!search->has_moves()) return {};

  Helpers helpers(condition);
  for (int i = 1; i < options.threads; ++i) {
    helpers.add(std::make_unique<RootSearch>(board, limits, table, tuning, condition));
  }
  return iterative_deepening(*search, limits, start, listener);
}

}  // namespace stonelens::engine
