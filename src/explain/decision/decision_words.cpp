#include "explain/decision/decision_words.hpp"

#include "base/overloaded.hpp"
#include "explain/decision/bot_words.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/decision/engine_words.hpp"
#include "explain/decision/mcts_words.hpp"
#include "explain/decision/menace_words.hpp"
#include "explain/decision/minimax_words.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/decision/rung_words.hpp"
#include "explain/decision/score_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

namespace step = ai::step;

Statement describe_step(const Subject& subject, const ai::Step& taken) {
  return std::visit(
      Overloaded{
          [&](const step::LinesCounted& it) { return describe_alive_lines(subject, it); },
          [&](const step::RungTried& it) { return describe_rung(subject, it); },
          [&](const step::NoRungApplied&) { return summarize(subject); },
          [&](const step::TreeSearched&) { return describe_searched(subject); },
          [&](const step::ValuesCompared&) { return describe_values(subject); },
          [&](const step::ValueTried& it) { return describe_value_test(subject, it); },
          [&](const step::CoinTossed& it) { return describe_coin(subject, it); },
          [&](const step::CellsScored& it) {
            return counts_rounds(subject.decision) ? describe_rounds_counted(subject, it)
                                                   : describe_scored(subject, it);
          },
          [&](const step::FoulsDropped& it) { return describe_dropped(subject, it); },
          [&](const step::HighestTaken& it) { return describe_highest(subject, it); },
          [&](const step::BranchTried& it) { return describe_score_test(subject, it); },
          [&](const step::GameSolved& it) { return describe_solved(subject, it.play); },
          [&](const step::WorthTried& it) { return describe_worth_test(subject, it); },
          [&](const step::BestTaken& it) { return describe_best_taken(subject, it); },
          [&](const step::LineForeseen& it) { return describe_best_line(it.line, subject.say); },
          [&](const step::Evaluated& it) { return describe_evaluation(subject, it); },
          [&](const step::MovesNoticed& it) { return describe_noticed(subject, it); },
          [&](const step::Deepened& it) { return describe_depth(subject, it); },
          [&](const step::PurposeTried& it) { return describe_purpose(subject, it); },
          [&](const step::RoundsPlayed& it) { return describe_rounds(subject, it.search); },
          [&](const step::VisitsCompared& it) { return describe_visits(subject, it); },
          [&](const step::WinRateTried& it) { return describe_win_rate_test(subject, it); },
          [&](const step::ChanceTaken&) {
            return Statement{tr("Weigh nothing: all legal moves are alike, and there are {count}.",
                                "count"_a = subject.decision.choices.size())};
          },
          [&](const step::BoxOpened&) { return describe_box(subject); },
          [&](const step::BeadDrawn&) { return describe_draw(subject); },
          [&](const step::Reported& it) { return describe_reported(subject, it); },
          [&](const step::NoLegalPoint&) { return summarize(subject); },
          [&](const step::MoveChosen&) {
            return Statement{about(subject, msg("Play {move}.")), summarize(subject).highlight};
          },
      },
      taken);
}

}  // namespace

Statement summarize(const Subject& subject) {
  const ai::Decision& decision = subject.decision;
  const ai::CellScore* played = subject.played();
  if (decision.resigns) return describe_draw(subject);
  Statement statement;
  if (played == nullptr) {
    if (const auto* said = decision.last<step::Reported>())
      return describe_reported(subject, *said);
    statement.text =
        decision.cells.empty()
            ? tr("The board is full, so there is no move.")
            : tr("Every empty point is forbidden to Black, so the only move is to pass.");
    for (const ai::CellScore& cell : subject.decision.cells)
      statement.highlight.points.push_back({cell.point(), Tone::Foul});
    return statement;
  }
  if (decision.last<step::ChanceTaken>() != nullptr) {
    statement.text = about(subject, msg("{mover} plays {move} by pure chance."));
  } else if (counts_beads(decision)) {
    statement.text = describe_draw(subject).text;
  } else if (decision.last<step::Reported>() != nullptr) {
    statement = summarize_bot(subject);
  } else if (decision.last<step::NoRungApplied>() != nullptr) {
    statement = describe_no_rung(subject);
  } else if (decision.last<step::TreeSearched>() != nullptr &&
             forbidden_block(subject) == nullptr) {
    statement = summarize_minimax(subject);
  } else if (decision.last<step::Deepened>() != nullptr && forbidden_block(subject) == nullptr) {
    statement = summarize_engine(subject);
  } else if (counts_rounds(decision) && forbidden_block(subject) == nullptr) {
    statement = summarize_mcts(subject);
  } else if (const auto* rung = decision.last<step::RungTried>()) {
    statement = {summarize_rung(subject, *rung, played->point()),
                 describe_rung(subject, *rung).highlight};
    std::erase_if(statement.highlight.points,
                  [&](LitPoint lit) { return std::ranges::count(rung->moves, lit.point) > 0; });
  } else if (const auto* solved = decision.last<step::GameSolved>()) {
    statement = summarize_perfect(subject, solved->play);
  } else {
    statement = summarize_scores(subject);
  }
  statement.highlight.points.push_back({played->point(), Tone::Chosen});
  statement.tone = tone_of(subject.decision.branch);
  return statement;
}

std::vector<Statement> describe_steps(const Subject& subject) {
  std::vector<Statement> statements;
  statements.reserve(subject.decision.steps.size());
  for (const ai::Step& each : subject.decision.steps)
    statements.push_back(describe_step(subject, each));
  return statements;
}

}  // namespace stonelens::explain
