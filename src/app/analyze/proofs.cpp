#include "app/analyze/proofs.hpp"

#include <algorithm>

#include "explain/search/proof_words.hpp"

namespace stonelens::app {
namespace {

using solver::WinKind;

template <class Output>
solver::Budget budget_for(const Proofs::Problem& problem, const Work<Output>& work) {
  return {.time = problem.options.time, .stop = work.stop, .progress = &work.progress};
}

FoundWin look_for_win(const Proofs::Problem& problem, const Work<FoundWin>& work) {
  const auto& [position, options] = problem;
  solver::WinSearch fours = solver::find_win(position, WinKind::Vcf, budget_for(problem, work));
  if (options.kind == WinKind::Vcf || fours.verdict == solver::Verdict::Proven)
    return {std::move(fours), WinKind::Vcf, position.turn};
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
      win_(executor(), Priority::Proof, look_for_win),
      defenses_(executor(), Priority::Proof, [](const Problem& problem, const auto& work) {
        return solver::find_defenses(problem.position, problem.options.kind,
                                     budget_for(problem, work));
      }) {}

void Proofs::follow() {
  std::optional<Problem> problem;
  if (open().workspace() == Workspace::Analyze && !open().is_over())
    problem = {open().position(), options_};
  if (std::exchange(searched_, problem) == problem) return;
  walk_.clear();
  // The last first, or the end of one search would start the next.
  defenses_.clear();
  win_.clear();
  perfect_.clear();
  if (problem && solver::can_solve_perfectly(problem->position)) perfect_.ask(*problem);
  if (problem && solver::can_search_wins(problem->position.rules)) {
    win_.ask(*problem);
    defenses_.ask(*problem);
  }
}

void Proofs::search_again() {
  if (perfect_.was_stopped() || win_.was_stopped() || defenses_.was_stopped()) searched_.reset();
}

void Proofs::stop() {
  defenses_.stop();
  win_.stop();
  perfect_.stop();
}

std::optional<std::pair<Search, const Progress&>> Proofs::running() const {
  if (perfect_.is_running()) return {{Search::Perfect, perfect_.progress()}};
  if (win_.is_running()) return {{Search::Win, win_.progress()}};
  if (defenses_.is_running()) return {{Search::Defenses, defenses_.progress()}};
  return std::nullopt;
}

const solver::Proof* Proofs::proof() const {
  const FoundWin* win = win_.output();
  return win != nullptr && win->search.proof ? &*win->search.proof : nullptr;
}

std::vector<Move> Proofs::walked_line() const {
  return proof() == nullptr ? std::vector<Move>() : completed(*proof(), walk_).value_or(walk_);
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
  if (found == nullptr) return std::nullopt;
  const auto refuted = std::ranges::find(found->refuted, point, &solver::Refuted::point);
  if (refuted == found->refuted.end()) return std::nullopt;
  std::vector<Move> line = refuted->proof->main_line();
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
  const FoundWin& win = *win_.output();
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
