#include "explain/game/game_words.hpp"
#include "explain/search/line_words.hpp"
#include "explain/search/proof_words.hpp"
#include "explain/wording.hpp"
#include "ui/analyze/panels.hpp"

namespace stonelens::ui {
namespace {

using app::Candidate;
using explain::short_of_certain;
using Merit = print::RankedMove::Merit;
using solver::Value;

double blacks_percent(const Context& ui, double movers_rate) {
  return 100 * (ui.open.position().turn == Side::Black ? movers_rate : 1 - movers_rate);
}

/// Positive if the engine claims a win, negative for a loss, and else 0.
int claim_of(const Candidate& candidate) {
  return candidate.estimate ? candidate.estimate->plies_to_end().value_or(0) : 0;
}

std::string proof_in_words(const solver::Worth& worth) {
  if (worth.value == Value::Draw) return tr("draws, proven");
  const bool wins = worth.value == Value::Win;
  if (!worth.plies) return wins ? tr("wins, proven") : tr("loses, proven");
  return explain::filled(wins ? msg("wins in {moves}, proven") : msg("loses in {moves}, proven"),
                         "moves"_a = *worth.plies);
}

Merit merit_of(const Candidate& candidate, const app::Assessment& all) {
  constexpr double kAlike = 0.05;
  constexpr double kBlunder = 0.3;
  const Candidate& best = all.candidates.front();
  if (candidate.is_proven(Value::Loss) || claim_of(candidate) < 0) return Merit::Bad;
  if (!candidate.rate() || !best.rate())
    return candidate.defense == Candidate::Defense::Holds ? Merit::Good : Merit::Unknown;
  if (&candidate == &best || (candidate.proven && candidate.proven == best.proven))
    return Merit::Best;
  const double loss = all.seeks_balance ? candidate.imbalance() - best.imbalance()
                                        : *best.rate() - *candidate.rate();
  if (loss < kAlike) return Merit::Good;
  return loss < kBlunder || candidate.proven ? Merit::Doubtful : Merit::Bad;
}

std::string mark_of(const Context& ui, const Candidate& candidate) {
  if (candidate.proven && ui.open.voice().dialect() != explain::Dialect::Stones)
    return explain::worth_in_words(*candidate.proven);
  if (candidate.proven) return explain::worth_in_words({candidate.proven->value});
  if (claim_of(candidate) != 0)
    return explain::worth_in_words({claim_of(candidate) > 0 ? Value::Win : Value::Loss}) + "?";
  if (const auto rate = candidate.rate())
    return fmt::format("{:.0f}%", short_of_certain(blacks_percent(ui, *rate)));
  if (candidate.defense == Candidate::Defense::Delays) return "4";
  return candidate.defense == Candidate::Defense::Holds ? "✓" : "?";
}

explain::Statement verdict_on_threat(const Context& ui, const app::Proofs& proofs,
                                     const app::Assessment& all) {
  const solver::Defenses found = proofs.known_defenses();
  const explain::Voice say = ui.open.voice();
  const Side mover = ui.open.position().turn;
  explain::Statement verdict =
      explain::describe_defenses(found, mover, proofs.defenses().was_stopped(), say);
  const auto is_open = [&](Point point) { return found.refutation_of(point) == nullptr; };
  if (const auto holding = found.holding(); holding.size() == 1 &&
                                            std::ranges::none_of(found.unknown, is_open) &&
                                            claim_of(all.candidates.front()) >= 0) {
    verdict.text =
        explain::filled(found.threat.main_line().size() == 1
                            ? msg("Only {move} holds. {side} threatens to make five.")
                            : msg("Only {move} holds. {side} threatens to win by force."),
                        "move"_a = say(holding.front()), "side"_a = say(opponent(mover)));
  }
  return verdict;
}

}  // namespace

std::string percent_in_words(const Context& ui, double percent) {
  return tr("{side} {percent:.0f}%", "side"_a = ui.open.voice()(Side::Black),
            "percent"_a = short_of_certain(percent));
}

std::string claimed_in_words(const solver::Worth& worth) {
  if (worth.value == Value::Draw) return tr("claimed to draw");
  const bool wins = worth.value == Value::Win;
  if (!worth.plies) return wins ? tr("claimed to win") : tr("claimed to lose");
  return explain::filled(
      wins ? msg("claimed to win in {moves}") : msg("claimed to lose in {moves}"),
      "moves"_a = *worth.plies);
}

std::string standing_of(const Context& ui, const app::Assessment& all) {
  if (!all.black_rate) return "";
  if (!all.is_proven) return percent_in_words(ui, 100 * *all.black_rate);
  if (*all.black_rate == 0.5) return tr("Draw");
  return tr("{side} wins",
            "side"_a = ui.open.voice()(*all.black_rate > 0.5 ? Side::Black : Side::White));
}

explain::Statement verdict_of(const Context& ui, const app::Analyze& analyze,
                              const app::Assessment& all) {
  const explain::Voice say = ui.open.voice();
  const app::Proofs& proofs = analyze.proofs;
  if (ui.open.is_over()) return explain::describe_outcome(ui.open.game(), say);
  if (all.seeks_balance) {
    const Candidate& even = all.candidates.front();
    return {tr("{move} would leave the most even game: {verdict}.", "move"_a = say(even.move),
               "verdict"_a = verdict_of(ui, even)),
            explain::light_line(even.line)};
  }
  if (const app::FoundWin* win = proofs.found_win())
    return explain::describe_win(win->search, win->kind, win->attacker, false, say);
  if (const solver::PerfectPlay* play = proofs.perfect().output())
    return explain::describe_perfect_play(*play, ui.open.position().turn,
                                          proofs.perfect().was_stopped(), say);
  if (const solver::Defenses* found = proofs.defenses().output();
      found != nullptr && found->threat.verdict == solver::Verdict::Proven &&
      (all.candidates.empty() || claim_of(all.candidates.front()) <= 0))
    return verdict_on_threat(ui, proofs, all);
  if (all.is_proven) return {tr("The review has proven this.")};
  if (all.candidates.empty()) {
    if (analyze.review.is_running()) return {tr("The engine is busy with the review.")};
    return {analyze.is_working() ? tr("Searching") : tr("No move has been judged.")};
  }
  const Candidate& best = all.candidates.front();
  Message message = msg("{move} looks best for {side}.");
  if (claim_of(best) > 0)
    message = msg("The engine claims that {move} wins for {side}. That is not proven.");
  if (claim_of(best) < 0) message = msg("The engine claims that {side} loses. That is not proven.");
  std::string text =
      explain::filled(message, "move"_a = say(best.move), "side"_a = say(ui.open.position().turn));
  if (best.estimate && claim_of(best) == 0 && analyze.analyst.program().empty())
    text = explain::sentences(
        {text, explain::draws_in_words(*best.estimate, ui.open.position().board)});
  return {text, explain::light_line(best.line)};
}

std::string verdict_of(const Context& ui, const Candidate& candidate) {
  if (candidate.is_proven(Value::Loss) && candidate.defense == Candidate::Defense::Holds)
    return tr("stops the threat, but {verdict}", "verdict"_a = proof_in_words(*candidate.proven));
  if (candidate.proven) return proof_in_words(*candidate.proven);
  if (const int plies = claim_of(candidate); plies != 0)
    return claimed_in_words({plies > 0 ? Value::Win : Value::Loss, std::abs(plies)});
  if (const auto rate = candidate.rate()) {
    std::string percent = percent_in_words(ui, blacks_percent(ui, *rate));
    if (candidate.defense != Candidate::Defense::Delays) return percent;
    return tr("only delays; {rate}", "rate"_a = percent);
  }
  if (candidate.defense == Candidate::Defense::Holds) return tr("stops the threat");
  if (candidate.defense == Candidate::Defense::Delays) return tr("a four that only delays");
  return candidate.estimate ? tr("no score") : tr("unknown");
}

print::RankedMove ranked_move(const Context& ui, const app::Assessment& all, std::size_t index) {
  const Candidate& candidate = all.candidates[index];
  return {candidate.move, mark_of(ui, candidate), merit_of(candidate, all),
          candidate.estimate || index == 0 ? static_cast<int>(index) + 1 : 0};
}

std::vector<print::RankedMove> ranked_moves(const Context& ui, const app::Assessment& all) {
  constexpr std::size_t kMostOnBoard = 16;
  const bool is_small = ui.open.position().rules.size.area() <= solver::kMostEmptyPoints;
  std::vector<print::RankedMove> moves;
  for (std::size_t i = 0; i < all.candidates.size(); ++i) {
    const Candidate& candidate = all.candidates[i];
    const bool loses = candidate.is_proven(Value::Loss) || claim_of(candidate) < 0;
    if (i == 0 || is_small || (!loses && i < kMostOnBoard) ||
        candidate.move == ui.open.chosen_point())
      moves.push_back(ranked_move(ui, all, i));
  }
  return moves;
}

}  // namespace stonelens::ui
