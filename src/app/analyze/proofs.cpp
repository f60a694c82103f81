#include "app/analyze/proofs.hpp"

#include <algorithm>

#include "app/analyze/remembered_proofs.hpp"
#include "explain/search/proof_words.hpp"

namespace stonelens::app {
namespace {

using solver::WinKind;

constexpr std::size_t kClaimsTable = solver::table_memory(WinKind::Any, solver::kUsualMemory);

template <class Output>
solver::Budget budget_for(const Proofs::Problem& problem, const Work<Output>& work) {
  return {.time = problem.options.time, .stop = work.stop, .progress = &work.progress};
}

std::optional<solver::WinSearch> known_win(const Proofs::Problem& problem, const Position& position,
                                           const std::stop_token& stop) {
  for (const solver::ProofTable& table : problem.known) {
    if (solver::WinSearch known = solver::known_win(position, table); known.proof) return known;
  }
  return recall_win(*problem.keeper, position, WinKind::Any, stop);
}

FoundWin look_for_win(const Proofs::Problem& problem, const Work<FoundWin>& work) {
  const Position& position = problem.position;
  const SearchOptions& options = problem.options;
  solver::WinSearch fours = solver::find_win(position, WinKind::Vcf, budget_for(problem, work));
  if (options.kind == WinKind::Vcf || fours.verdict == solver::Verdict::Proven)
    return {std::move(fours), WinKind::Vcf, position.turn};
  if (const auto known = known_win(problem, position, work.stop))
    return {*known, known->kind, position.turn};
  return {solver::find_win(position, options.kind, budget_for(problem, work)), options.kind,
          position.turn};
}

std::optional<std::vector<Move>> completed(const solver::Proof& proof, std::vector<Move> played) {
  const auto rest = proof.continuation(played);
  if (!rest) return std::nullopt;
  played.insert(played.end(), rest->begin(), rest->end());
  return played;
}

}  // namespace

Proofs::Proofs(Services& services, OpenStudy& open)
    : Part(services, open),
      perfect_(executor(), Priority::Proof,
               [](const Problem& problem, const auto& work) {
                 return solver::solve_perfectly(problem.position, budget_for(problem, work));
               }),
      win_(executor(), Priority::Proof,
           [](const Problem& problem, const auto& work) {
             FoundWin win = look_for_win(problem, work);
             keep_win(*problem.keeper, win.search);
             return win;
           }),
      defenses_(executor(), Priority::Proof,
                [](const Problem& problem, const auto& work) {
                  const solver::Budget budget = budget_for(problem, work);
                  solver::Defenses found =
                      solver::find_defenses(problem.position, problem.options.kind, budget);
                  if (found.threat.proof) work.show(found);
                  keep_defenses(*problem.keeper, found);
                  solver::find_losing(found, budget);
                  keep_refuted(*problem.keeper, found.losing, WinKind::Any);
                  return found;
                }),
      claims_(executor(), Priority::Proof, check),
      remembered_(executor(), Priority::Long, [](const Problem& problem, const auto& work) {
        return recall_defenses(*problem.keeper, problem.position, problem.options.kind, work.stop);
      }) {}

CheckedClaims Proofs::check(const Claims& claims, const Work<CheckedClaims>& work) {
  const Position& position = claims.problem.position;
  solver::ProofTable table = claims.table;
  solver::Budget budget = budget_for(claims.problem, work);
  budget.memory -= kClaimsTable;
  CheckedClaims checked;
  for (const engine::Line& line : claims.lines) {
    const bool wins = line.plies_to_end() > 0;
    const Position start = wins ? position : position.after(line.moves.front());
    table.suggest(start, std::span(line.moves).subspan(wins ? 0 : 1));
    const auto known = known_win(claims.problem, start, work.stop);
    solver::WinSearch search =
        known ? *known : solver::find_win(start, WinKind::Any, budget, table);
    if (!search.proof) continue;
    keep_win(*claims.problem.keeper, search);
    if (wins) return {FoundWin{search, search.kind, position.turn}, std::move(checked.losing)};
    checked.losing.push_back(
        {line.moves.front(), std::make_shared<const solver::Proof>(*search.proof)});
    work.show(checked);
  }
  return checked;
}

/// Where every move is remembered to lose, there are no defenses left to seek.
void Proofs::follow_memory() {
  const solver::Defenses* remembered = remembered_.output();
  if (remembered != nullptr && remembered->threat.proof && defenses_.is_running())
    defenses_.know(*searched_, *remembered);
}

/// A claim that is new starts the check again, which the table makes cheap for the earlier ones.
void Proofs::follow_claims(std::span<const engine::Line> lines) {
  if (!searched_ || proof() != nullptr || claims_.was_stopped() || win_.was_stopped() ||
      defenses_.was_stopped() || solver::can_solve_perfectly(searched_->position))
    return;
  const std::optional<Claims>& asked = claims_.input();
  std::vector<engine::Line> open;
  bool has_news = false;
  for (const engine::Line& line : lines) {
    const Point move = line.moves.front();
    const solver::Defenses* found = defenses_.output();
    if (!line.plies_to_end() || (found != nullptr && found->refutation_of(move) != nullptr))
      continue;
    open.push_back(line);
    has_news |= !asked || std::ranges::none_of(asked->lines, [&](const engine::Line& known) {
      return known.moves.front() == move;
    });
    // One win is enough.
    if (line.plies_to_end() > 0) break;
  }
  if (!has_news) return;
  const CheckedClaims* known = claims_.output();
  claims_.ask({*searched_, std::move(open),
               asked ? asked->table : solver::ProofTable(searched_->position.rules, kClaimsTable)},
              known != nullptr ? std::optional(*known) : std::nullopt);
}

void Proofs::follow(std::span<const engine::Line> lines, const coach::Review* review) {
  std::optional<Problem> problem;
  if (open().is_in_sight(Workspace::Analyze) && !open().is_over())
    problem = {open().position(), options_, services().memory.keeper()};
  if (problem && review != nullptr) problem->known = review->proofs;
  if (std::exchange(searched_, problem) == problem) {
    follow_memory();
    follow_claims(lines);
    return;
  }
  walk_.clear();
  // The last first, or the end of one search would start the next.
  remembered_.clear();
  claims_.clear();
  defenses_.clear();
  win_.clear();
  perfect_.clear();
  if (problem && solver::can_solve_perfectly(problem->position)) perfect_.ask(*problem);
  if (problem && solver::can_search_wins(problem->position.rules)) {
    remembered_.ask(*problem);
    win_.ask(*problem);
    defenses_.ask(*problem);
  }
}

void Proofs::search_again() {
  if (perfect_.was_stopped() || win_.was_stopped() || defenses_.was_stopped() ||
      claims_.was_stopped())
    searched_.reset();
}

void Proofs::stop() {
  claims_.stop();
  defenses_.stop();
  win_.stop();
  perfect_.stop();
}

std::optional<std::pair<Search, const Progress&>> Proofs::running() const {
  if (perfect_.is_running()) return {{Search::Perfect, perfect_.progress()}};
  if (win_.is_running()) return {{Search::Win, win_.progress()}};
  if (defenses_.is_running()) return {{Search::Defenses, defenses_.progress()}};
  if (claims_.is_running()) return {{Search::Claims, claims_.progress()}};
  return std::nullopt;
}

solver::Defenses Proofs::known_defenses() const {
  solver::Defenses found = *defenses_.output();
  if (const CheckedClaims* checked = claims_.output())
    found.losing.insert(found.losing.end(), checked->losing.begin(), checked->losing.end());
  for (const solver::Refuted& refuted : remembered_losses()) {
    if (found.threat.proof && found.refutation_of(refuted.point) == nullptr)
      found.losing.push_back(refuted);
  }
  return found;
}

std::span<const solver::Refuted> Proofs::remembered_losses() const {
  if (remembered_.output() == nullptr) return {};
  return remembered_.output()->refuted;
}

const FoundWin* Proofs::found_win() const {
  if (const FoundWin* win = win_.output(); win != nullptr && win->search.proof) return win;
  const CheckedClaims* checked = claims_.output();
  return checked != nullptr && checked->win ? &*checked->win : nullptr;
}

const solver::Proof* Proofs::proof() const {
  const FoundWin* win = found_win();
  return win != nullptr ? &*win->search.proof : nullptr;
}

std::vector<Move> Proofs::walked_line() const {
  if (proof() == nullptr) return {};
  return walk_.empty() ? proof()->main_line() : completed(*proof(), walk_).value_or(walk_);
}

std::optional<std::vector<Move>> Proofs::line_if_defended(std::optional<Point> defense) const {
  if (walk_.empty()) return std::nullopt;
  const bool taken = defense && (!proof()->position().board.is_empty(*defense) ||
                                 std::ranges::count(walk_, defense, &Move::point) > 0);
  if (taken) return std::nullopt;
  std::vector<Move> played = walk_;
  played.push_back({opponent(played.back().side), defense});
  return completed(*proof(), std::move(played));
}

std::optional<std::vector<Move>> Proofs::refutation_of(Point point) const {
  const solver::Defenses* found = defenses_.output();
  const solver::Proof* refutation = found != nullptr ? found->refutation_of(point) : nullptr;
  if (const CheckedClaims* checked = claims_.output();
      refutation == nullptr && checked != nullptr) {
    const auto losing = std::ranges::find(checked->losing, point, &solver::Refuted::point);
    if (losing != checked->losing.end()) refutation = losing->proof.get();
  }
  if (refutation == nullptr && remembered_.output() != nullptr)
    refutation = remembered_.output()->refutation_of(point);
  if (refutation == nullptr) return std::nullopt;
  std::vector<Move> line = refutation->main_line();
  line.insert(line.begin(), Move{open().position().turn, point});
  return line;
}

void Proofs::walk_to(std::size_t moves) {
  std::vector<Move> line = moves > 0 && moves <= walk_.size() ? walk_ : walked_line();
  // The attacker has the odd moves, and a line may end on Black's forced foul.
  const std::size_t last = line.empty() ? 0 : line.size() - 1 + (line.size() % 2);
  line.resize(moves == 0 ? 0 : std::min(moves | 1U, last));
  walk_ = std::move(line);
}

void Proofs::try_defense(std::optional<Point> point) {
  auto line = line_if_defended(point);
  if (line && line->size() >= walk_.size() + 2) {
    line->resize(walk_.size() + 2);
    walk_ = std::move(*line);
  } else if (walked_line().size() == walk_.size()) {
    tell(tr("The game is over here. Step back to try another defense."));
  } else if (point) {
    tell(tr("{point} is no defense here: it is taken or forbidden.",
            "point"_a = open().voice()(*point)));
  }
}

void Proofs::add_to_study() {
  constexpr std::size_t kMostVariationsAdded = 40;
  if (proof() == nullptr) return;
  const FoundWin& win = *found_win();
  std::vector<std::vector<Move>> lines = proof()->variations(kMostVariationsAdded + 1);
  const bool cut = lines.size() > kMostVariationsAdded;
  if (cut) lines.pop_back();
  if (std::vector<Move> tried = walked_line(); std::ranges::count(lines, tried) == 0)
    lines.push_back(std::move(tried));
  const std::string verdict =
      explain::describe_win(win.search, win.kind, win.attacker, false, open().voice()).text;
  open().document().edit().add_lines(lines, tr("Proven: {verdict}", "verdict"_a = verdict));
  tell(cut ? trn("Added {n} line of the proof; it has more.",
                 "Added {n} lines of the proof; it has more.", std::ssize(lines))
           : trn("Added {n} line of the proof.", "Added {n} lines of the proof.",
                 std::ssize(lines)));
}

}  // namespace stonelens::app
