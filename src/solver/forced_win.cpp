#include "solver/forced_win.hpp"

#include <algorithm>
#include <thread>

#include "base/translation.hpp"
#include "rules/fouls.hpp"
#include "rules/game.hpp"
#include "rules/win_lines.hpp"
#include "solver/perfect.hpp"
#include "solver/threat/guided_search.hpp"
#include "solver/threat/win_search.hpp"

namespace stonelens::solver {

namespace {

using threat::GuidedSearch;
using threat::SharedBudget;

constexpr std::uint64_t kFirstEffort = 2'000;
constexpr std::uint64_t kMostEffort = std::uint64_t{1} << 48U;

/// Cheap proofs that there is no win of any kind.
bool cannot_win(const Position& position, SharedBudget& budget) {
  constexpr std::uint64_t kNodes = 2'000'000;
  if (std::ranges::none_of(win_lines(position),
                           [&](const WinLine& line) { return line.alive[position.turn]; }))
    return true;
  if (!can_solve_perfectly(position)) return false;
  Budget share = budget.left();
  share.nodes = std::min(kNodes, share.nodes.value_or(2 * kNodes) / 2);
  share.progress = nullptr;
  const PerfectPlay play = solve_perfectly(position, share);
  budget.add(play.effort.nodes);
  return play.worth && play.worth->value != Value::Win;
}

WinSearch proven(const Position& position, const threat::Book& book, threat::WinId win) {
  return {.verdict = Verdict::Proven,
          .proof = book.wins().proof(position, win),
          .kind = book.wins()[win].is_by_threats ? WinKind::Vct : WinKind::Any};
}

/// Tries to prove that every move of the side to move loses.
class LossSearch {
 public:
  LossSearch(const Position& position, threat::Book& book, SharedBudget& budget, Progress* progress)
      : passed_(position.after(std::nullopt)),
        book_(book),
        budget_(budget),
        search_(passed_, WinKind::Any, book, budget) {
    search_.report_to(progress);
  }

  /// Goes on from the effort of the last call.
  bool succeeds_within(std::uint64_t most_effort) {
    for (; !cover_ && effort_ <= most_effort && !budget_.is_spent() && !book_.is_full();
         effort_ *= 2)
      cover_ = search_.beat_every_move(effort_);
    return cover_.has_value();
  }

  std::optional<Proof> proof(std::optional<Point> last_move) {
    std::vector<Point> stones = passed_.board.find(stone_of(passed_.turn));
    std::ranges::stable_partition(stones, [&](Point stone) { return stone == last_move; });
    for (const Point stone : stones) {
      Position before = passed_;
      before.board.set(stone, Cell::Empty);
      if (foul_at(before, stone, before.turn)) continue;
      const threat::WinId win =
          book_.add(engine::Spot(stone), cover_->kind, cover_->answers, cover_->otherwise);
      if (win != threat::WinId::None) return book_.wins().proof(before, win);
    }
    return std::nullopt;
  }

 private:
  Position passed_;
  threat::Book& book_;
  SharedBudget& budget_;
  GuidedSearch search_;
  std::uint64_t effort_ = kFirstEffort;
  std::optional<threat::Cover> cover_;
};

/// What the engine's opinion, after a turn of this effort, makes it worth to look for a loss.
std::uint64_t effort_for_loss(const std::optional<engine::Line>& opinion, std::uint64_t effort) {
  constexpr std::uint64_t kEffortToTrust = 1'000'000;
  constexpr double kBleak = 0.15;
  if (!opinion) return 0;
  if (opinion->plies_to_end().value_or(0) < 0) return kMostEffort;
  return effort >= kEffortToTrust && opinion->win_rate <= kBleak ? effort / 4 : 0;
}

WinSearch search_on_one_thread(const Position& position, WinKind kind, const Budget& budget,
                               threat::Book& book, std::optional<Point> last_move) {
  constexpr std::uint64_t kNodesForFoursFirst = 20'000;
  SharedBudget shared(budget);
  GuidedSearch search(position, kind, book, shared);
  search.report_to(budget.progress);
  WinSearch result;
  // The wider searches find a win by fours too, but not the shortest, which is the better answer.
  shared.start_turn(kNodesForFoursFirst);
  const threat::Finding fours = search.prover().fours().shortest();
  shared.end_turns();
  if (fours.is_win()) {
    result = {
        Verdict::Proven, search.prover().wins().proof(position, fours.win), {}, fours.is_final};
  } else if (kind == WinKind::Any && cannot_win(position, shared)) {
    result.verdict = Verdict::None;
  }
  const bool is_wide = kind == WinKind::Any && engine::can_play(position.rules);
  std::optional<LossSearch> loss;
  for (std::uint64_t effort = kFirstEffort;
       result.verdict == Verdict::OutOfBudget && !shared.is_spent() && effort < kMostEffort;
       effort *= 2) {
    const threat::Finding found = search.take_turn(effort);
    const std::uint64_t for_loss = is_wide ? effort_for_loss(search.opinion(), effort) : 0;
    if (found.is_win()) {
      result = proven(position, book, found.win);
    } else if (found.is_final && !is_wide) {
      if (kind == WinKind::Vct) result.verdict = Verdict::None;
      break;
    } else if (book.is_full() || (search.is_out_of_memory() && !is_wide)) {
      result.is_out_of_memory = true;
      break;
    } else if (for_loss > 0) {
      search.prover().forget();
      if (!loss) loss.emplace(position, book, shared, budget.progress);
      if (loss->succeeds_within(for_loss))
        result = {.verdict = Verdict::None, .loss = loss->proof(last_move)};
    }
  }
  result.effort = shared.effort();
  return result;
}

/// They all walk the same way, and share out the replies through the book.
WinSearch search_on_threads(const Position& position, WinKind kind, Budget budget,
                            threat::Book& book, std::optional<Point> last_move) {
  const auto count = static_cast<std::size_t>(budget.threads);
  std::stop_source done;
  const std::stop_callback relay(budget.stop, [&] { done.request_stop(); });
  budget.stop = done.get_token();
  budget.memory /= count;
  if (budget.nodes) *budget.nodes /= count;
  std::vector<WinSearch> results(count);
  const auto work = [&](std::size_t index) {
    Budget own = budget;
    if (index > 0) own.progress = nullptr;
    results[index] = search_on_one_thread(position, kind, own, book, last_move);
    if (results[index].verdict != Verdict::OutOfBudget) done.request_stop();
  };
  {
    std::vector<std::jthread> helpers;
    for (std::size_t index = 1; index < count; ++index) helpers.emplace_back(work, index);
    work(0);
  }
  WinSearch best = std::ranges::min(results, {}, &WinSearch::verdict);
  best.effort = {};
  for (const WinSearch& each : results)
    best.effort = {best.effort.nodes + each.effort.nodes,
                   std::max(best.effort.time, each.effort.time)};
  return best;
}

}  // namespace

Result<void> can_search_wins(const RuleSet& rules) {
  if (rules.connect == kFive) return {};
  return fail(
      tr("wins by fours and threats need five in a row, and this game is {length} in a row; use a "
         "five-in-a-row rule, or perfect play on a small board",
         "length"_a = rules.connect));
}

WinSearch find_win(const Position& position, WinKind kind, const Budget& budget) {
  if (!can_search_wins(position.rules)) return {};
  if (outcome_of(position).is_over()) return {.verdict = Verdict::None};
  if (kind == WinKind::Vcf) {
    SharedBudget shared(budget);
    threat::Prover prover(position, kind, shared);
    return search_win(position, kind, prover, shared);
  }
  const std::size_t for_table = table_memory(kind, budget.memory);
  ProofTable table(position.rules, for_table);
  Budget rest = budget;
  rest.memory -= for_table;
  return find_win(position, kind, rest, table);
}

WinSearch find_win(const Position& position, WinKind kind, const Budget& budget, ProofTable& table,
                   std::optional<Point> last_move) {
  if (kind == WinKind::Vcf || !can_search_wins(position.rules) || outcome_of(position).is_over())
    return find_win(position, WinKind::Vcf, budget);
  return budget.threads > 1 ? search_on_threads(position, kind, budget, table.book(), last_move)
                            : search_on_one_thread(position, kind, budget, table.book(), last_move);
}

WinSearch known_win(const Position& position, ProofTable table) {
  const threat::WinId win =
      table.book().find(threat::Book::key_of(engine::PatternBoard(position).hash(), position.turn));
  return win == threat::WinId::None ? WinSearch() : proven(position, table.book(), win);
}

bool is_lost(const Position& position, const Budget& budget, ProofTable& table) {
  if (!can_search_wins(position.rules) || outcome_of(position).is_over()) return false;
  SharedBudget shared(budget);
  return LossSearch(position, table.book(), shared, nullptr).succeeds_within(kMostEffort);
}

}  // namespace stonelens::solver
