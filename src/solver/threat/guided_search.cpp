#include "solver/threat/guided_search.hpp"

#include <algorithm>
#include <stop_token>

#include "engine/fives.hpp"
#include "engine/model.hpp"
#include "solver/threat/zone.hpp"

namespace stonelens::solver::threat {
namespace {

using engine::stone_key;
using engine::TrialStone;

constexpr std::size_t kMostEngineMemory = std::size_t{64} << 20U;
constexpr std::uint64_t kReplayNodes = 100'000;
/// A move that the engine only likes is followed if it has looked so long, and likes it so much.
constexpr std::uint64_t kNodesToTrust = 250'000;
constexpr double kRateToTrust = 0.85;

bool claims_win(const engine::Line& line) {
  return line.plies_to_end().value_or(0) > 0;
}

std::optional<Spot> reply_in(const engine::Line& line) {
  return line.moves.size() > 1 ? std::optional(Spot(line.moves[1])) : std::nullopt;
}

std::vector<Symmetry> symmetries_of(const Board& board) {
  std::vector<Symmetry> found;
  for (const Symmetry symmetry : std::span(kSymmetries).subspan(1)) {
    if (symmetry(board) == board) found.push_back(symmetry);
  }
  return found;
}

}  // namespace

GuidedSearch::GuidedSearch(const Position& position, WinKind kind, Book& book, SharedBudget& budget)
    : position_(position),
      attacker_(position.turn),
      defender_(opponent(position.turn)),
      kind_(kind),
      book_(book),
      budget_(budget),
      prover_(position, WinKind::Vct, budget),
      engine_memory_(std::min(kMostEngineMemory, budget.free_memory() / 4)),
      last_answers_(Spot::kCount, WinId::None) {}

void GuidedSearch::place(Spot spot, Side side) {
  prover_.place(spot, side);
  position_.board.set(spot.point(), stone_of(side));
  path_.push_back(spot);
}

void GuidedSearch::take_back() {
  prover_.take_back();
  position_.board.set(path_.back().point(), Cell::Empty);
  path_.pop_back();
}

void GuidedSearch::start_turn(std::uint64_t effort) {
  constexpr std::uint64_t kPositionsPerTurn = 64;
  most_per_position_ = std::max(std::min(effort, kNodesToTrust), effort / kPositionsPerTurn);
  // An engine's win nearly always stands, but it may not be one by threats.
  give_up_at_ = budget_.nodes() + (effort * (kind_ == WinKind::Any ? 16 : 6));
}

Finding GuidedSearch::take_turn(std::uint64_t effort, Prover::Extra extra) {
  opinion_.reset();
  if (const WinId known = known_win(); known != WinId::None) return {known};
  const bool is_wide = kind_ == WinKind::Any && engine::can_play(position_.rules);
  const Finding found = by_threats(is_wide ? std::min(effort, kNodesToTrust) : effort, extra);
  if (found.is_win() || (found.is_final && !is_wide)) return found;

  start_turn(effort);
  WinId win = try_plan();
  if (win == WinId::None && !is_over()) {
    const std::uint64_t nodes = is_wide ? 4 * effort : effort / 2;
    opinion_ = ask_engine(nodes, {});
    if (opinion_ && is_worth_trying(*opinion_, nodes))
      win = try_move(Spot(opinion_->moves.front()), reply_in(*opinion_));
  }
  return {win, found.is_final};
}

std::optional<Cover> GuidedSearch::beat_every_move(std::uint64_t effort) {
  progress_depth_ = path_.size();
  start_turn(effort);
  // In a long search a hard move must not keep the easy ones waiting.
  return defend({}, effort >= kNodesToTrust ? effort : 0);
}

bool GuidedSearch::still_wins(WinId win) {
  budget_.start_turn(kReplayNodes);
  const bool wins = threat::still_wins(prover_.board(), attacker_, book_.wins(), win, budget_);
  budget_.end_turns();
  return wins;
}

WinId GuidedSearch::known_win() {
  const WinId win = book_.find(key());
  return win != WinId::None && (kind_ == WinKind::Any || book_.wins()[win].is_by_threats)
             ? win
             : WinId::None;
}

Finding GuidedSearch::by_threats(std::uint64_t nodes, Prover::Extra extra) {
  const bool is_fresh = budget_.is_full();
  if (is_fresh) prover_.forget();
  budget_.start_turn(nodes);
  const Finding found = prover_.prove(extra);
  budget_.end_turns();
  if (!found.is_win()) {
    is_out_of_memory_ = budget_.is_full() && is_fresh;
    return found;
  }
  const WinId win = book_.adopt(prover_.wins(), found.win);
  book_.remember(key(), win);
  return {win, win != WinId::None};
}

/// Empty for any move.
std::optional<std::vector<Point>> GuidedSearch::moves_to_try(std::span<const Spot> tried) {
  if (kind_ == WinKind::Any && tried.empty()) return std::nullopt;
  engine::PatternBoard& board = prover_.board();
  const auto is_threat = [&](Spot spot) {
    if (board.patterns(spot, attacker_).count_from(engine::Pattern::BlockedTwo) == 0) return false;
    const TrialStone stone(board, spot, attacker_);
    return prover_.fours().quick().is_win();
  };
  const bool takes_any = kind_ == WinKind::Any || !board.fives(defender_).empty();
  std::vector<Point> moves;
  for (const Spot spot : board.empty_spots()) {
    if (std::ranges::count(tried, spot) == 0 && (takes_any || is_threat(spot)))
      moves.push_back(spot.point());
  }
  return moves;
}

std::optional<engine::Line> GuidedSearch::ask_engine(std::uint64_t nodes,
                                                     std::span<const Spot> tried) {
  if (!engine::can_play(position_.rules) || is_over()) return std::nullopt;
  if (!engine_) {
    // By lines alone, so that fitting the networks anew changes no puzzle's verdicts.
    engine_ = std::make_unique<engine::Engine>(engine::Options{
        .memory = engine_memory_, .model = &engine::Model::fitted(position_.rules.rule)});
    budget_.hold(engine_memory_);
  }
  if (budget_.is_full()) prover_.forget();
  const auto only = moves_to_try(tried);
  if (only && only->empty()) return std::nullopt;
  const Budget left = budget_.left();
  std::stop_source enough;
  const std::stop_callback relay(left.stop, [&] { enough.request_stop(); });
  int claims = 0;
  const engine::Report report =
      engine_->search(position_,
                      {.time = left.time,
                       .nodes = std::min(nodes, left.nodes.value_or(nodes)),
                       .only = only.value_or(std::vector<Point>())},
                      enough.get_token(), [&](const engine::Report& sofar) {
                        // One more depth often finds a shorter win, which has a smaller proof.
                        if (sofar.lines.front().plies_to_end() && ++claims > 1)
                          enough.request_stop();
                      });
  constexpr std::uint64_t kNodesToStart = 100;
  budget_.add(report.nodes + kNodesToStart);
  return report.lines.empty() ? std::nullopt : std::optional(report.lines.front());
}

bool GuidedSearch::is_worth_trying(const engine::Line& line, std::uint64_t nodes) const {
  return claims_win(line) ||
         (kind_ == WinKind::Any && nodes >= kNodesToTrust && line.win_rate >= kRateToTrust);
}

WinId GuidedSearch::attack(Prover::Extra extra) {
  constexpr std::uint64_t kFirstEffort = 1'000;
  constexpr std::uint64_t kGrowth = 4;
  constexpr std::size_t kMostTries = 2;
  std::vector<Spot> tried;
  for (std::uint64_t effort = kFirstEffort; !is_over() && tried.size() < kMostTries;
       effort *= kGrowth) {
    if (const WinId known = known_win(); known != WinId::None) return known;
    effort = std::min(effort, most_per_position_);
    const Finding found = by_threats(effort, extra);
    if (found.is_win() || (found.is_final && kind_ != WinKind::Any)) return found.win;
    if (const WinId win = try_plan(); win != WinId::None) return win;

    const std::uint64_t nodes = 2 * effort;
    const auto line = ask_engine(nodes, tried);
    const bool is_last = effort == most_per_position_;
    if (line && is_worth_trying(*line, nodes)) {
      tried.emplace_back(line->moves.front());
      if (const WinId win = try_move(tried.back(), reply_in(*line)); win != WinId::None) return win;
    } else if (is_last || (line && line->plies_to_end())) {
      break;
    }
  }
  return WinId::None;
}

WinId GuidedSearch::try_plan() {
  const auto move = book_.plan(key());
  engine::PatternBoard& board = prover_.board();
  return move && board.is_empty(*move) && is_legal(board, *move, attacker_) ? try_move(*move, {})
                                                                            : WinId::None;
}

WinId GuidedSearch::try_move(Spot move, std::optional<Spot> reply) {
  const Book::Key here = key();
  const bool is_block = winning_spot(prover_.board(), defender_).has_value();
  book_.set_plan(here, move);
  const TrialStone stone(*this, move, attacker_);
  std::optional<Cover> cover = defend(reply);
  if (!cover) {
    if (!is_over()) book_.set_plan(here, std::nullopt);
    return WinId::None;
  }
  if (is_block && cover->kind == AttackKind::Forcing && cover->otherwise != WinId::None)
    cover->kind = AttackKind::QuietBlock;
  const WinId win = book_.add(move, cover->kind, cover->answers, cover->otherwise);
  book_.remember(here, win);
  return win;
}

/// Those that may matter, the likeliest to hold first. Empty if the move is no try of this kind.
std::optional<std::vector<Spot>> GuidedSearch::list_replies(Cover& cover,
                                                            std::optional<Spot> strongest) {
  engine::PatternBoard& board = prover_.board();
  if (winning_spot(board, defender_)) return std::nullopt;
  if (const auto five = winning_spot(board, attacker_)) {
    const engine::Blocks blocks = blocks_of(board, *five, defender_);
    return std::vector(blocks.begin(), blocks.end());
  }
  if (budget_.is_full()) prover_.forget();
  budget_.start_turn(kReplayNodes);
  Finding threat = prover_.fours().quick();
  if (!threat.is_win()) threat = prover_.fours().any();
  budget_.end_turns();
  engine::SpotSet zone = board.empty_spots();
  if (threat.is_win()) {
    zone = zone_of(board, attacker_, prover_.wins(), threat.win, budget_);
    cover.otherwise = book_.adopt(prover_.wins(), threat.win);
    if (cover.otherwise == WinId::None) return std::nullopt;
  } else if (kind_ == WinKind::Any) {
    cover.kind = AttackKind::Quiet;
    cover.otherwise = by_threats(most_per_position_ / 8, 0).win;
  } else {
    return std::nullopt;
  }

  std::vector<Edge> edges;
  for (const Spot spot : zone) {
    if (board.is_empty(spot) && is_legal(board, spot, defender_)) edges.push_back({spot});
  }
  prover_.guide()->weigh_defenses(edges, defender_);
  // Fours come last, when the answers to the other replies are there to be tried after the block.
  std::ranges::stable_sort(edges, {}, [&](const Edge& edge) {
    return std::tuple(edge.move != strongest, board.fours(defender_).contains(edge.move),
                      edge.cost);
  });
  std::vector<Spot> replies;
  replies.reserve(edges.size());
  for (const Edge& edge : edges) replies.push_back(edge.move);
  return replies;
}

std::optional<Cover> GuidedSearch::defend(std::optional<Spot> strongest,
                                          std::uint64_t effort_for_each) {
  Cover cover;
  std::optional<std::vector<Spot>> replies = list_replies(cover, strongest);
  if (!replies || !answer_all(std::move(*replies), cover, effort_for_each)) return std::nullopt;
  if (cover.kind == AttackKind::Quiet && cover.otherwise == WinId::None) {
    cover.otherwise = attack(0);
    if (cover.otherwise == WinId::None) return std::nullopt;
  }
  return cover;
}

/// With an effort for each, a reply that is not settled in its own turn does not end the round.
bool GuidedSearch::answer_all(std::vector<Spot> replies, Cover& cover,
                              std::uint64_t effort_for_each) {
  const auto symmetries =
      cover.kind == AttackKind::Quiet ? symmetries_of(position_.board) : std::vector<Symmetry>();
  const std::size_t count = replies.size();
  Progress* progress = path_.size() == progress_depth_ ? progress_ : nullptr;
  if (progress != nullptr) progress->parts = static_cast<int>(count);

  std::size_t answered = 0;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const Spot reply = replies[i];
    const Book::Key after =
        Book::key_of(prover_.board().hash() ^ stone_key(reply, defender_), attacker_);
    // A reply that another thread has is put off to the end, and then helped with.
    const bool is_mine = book_.claim(after);
    if (!is_mine && i < count) {
      replies.push_back(reply);
      continue;
    }
    if (effort_for_each > 0) start_turn(effort_for_each);
    const bool is_answered = answer(reply, cover, symmetries);
    if (is_mine) book_.release(after);
    if (!is_answered && (effort_for_each == 0 || !is_over() || budget_.is_spent())) return false;
    answered += is_answered ? 1 : 0;
    if (progress != nullptr)
      progress->parts_done = std::max(progress->parts_done.load(), static_cast<int>(answered));
  }
  return answered == count;
}

bool GuidedSearch::answer(Spot reply, Cover& cover, std::span<const Symmetry> symmetries) {
  const auto is_listed = [&](Spot spot) {
    return std::ranges::count(cover.answers, spot, &Answer::defense) > 0;
  };
  if (is_listed(reply)) return true;
  const TrialStone stone(*this, reply, defender_);
  WinId win = familiar_win(reply, cover);
  if (win != WinId::None && win == cover.otherwise) return true;
  if (win == WinId::None) win = attack(stone_key(reply, defender_));
  if (win == WinId::None) return false;

  cover.answers.push_back({reply, win});
  if (book_.wins()[win].is_by_threats) {
    last_answers_[reply.index()] = win;
    const auto place = std::ranges::find(killers_.begin(), killers_.end() - 1, win);
    std::rotate(killers_.begin(), place, place + 1);
    killers_.front() = win;
  }
  for (const Symmetry symmetry : symmetries) {
    const Spot twin(symmetry(reply.point(), position_.rules.size));
    if (!is_listed(twin)) cover.answers.push_back({twin, book_.adopt(book_.wins(), win, symmetry)});
  }
  return true;
}

/// The board has the reply.
WinId GuidedSearch::familiar_win(Spot reply, const Cover& cover) {
  if (const WinId known = known_win(); known != WinId::None) return known;
  if (budget_.is_full()) prover_.forget();
  if (still_wins(cover.otherwise)) return cover.otherwise;
  if (cover.kind != AttackKind::Quiet) return WinId::None;
  for (const WinId win : {last_answers_[reply.index()], killers_[0], killers_[1], killers_[2]}) {
    if (still_wins(win)) return win;
  }
  return WinId::None;
}

}  // namespace stonelens::solver::threat
