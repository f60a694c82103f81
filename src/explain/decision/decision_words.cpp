#include "explain/decision/decision_words.hpp"

#include <fmt/core.h>

#include "explain/decision/branch_words.hpp"
#include "explain/decision/engine_words.hpp"
#include "explain/decision/minimax_words.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/decision/rung_words.hpp"
#include "explain/decision/score_words.hpp"

namespace stonelens::explain {
namespace {

namespace step = ai::step;

std::string no_legal_point(const Subject& subject) {
  if (subject.decision.cells.empty()) return "The board is full, so there is no move.";
  return "Every empty point is forbidden to Black, so the only move is to pass.";
}

class StepDescriber {
 public:
  explicit StepDescriber(const Subject& subject) : subject_(subject), say_(subject.say) {}

  Statement operator()(const step::LinesCounted& lines) const {
    return describe_alive_lines(subject_, lines);
  }

  Statement operator()(const step::RungTried& tried) const {
    return describe_rung(subject_, tried);
  }

  Statement operator()(const step::NoRungApplied&) const { return summarize(subject_); }
  Statement operator()(const step::TreeSearched&) const { return describe_searched(subject_); }
  Statement operator()(const step::ValuesCompared&) const { return describe_values(subject_); }

  Statement operator()(const step::ValueTried& test) const {
    return describe_value_test(subject_, test);
  }

  Statement operator()(const step::CoinTossed& coin) const { return describe_coin(subject_, coin); }

  Statement operator()(const step::CellsScored& scored) const {
    return describe_scored(subject_, scored);
  }

  Statement operator()(const step::FoulsDropped& dropped) const {
    return describe_dropped(subject_, dropped);
  }

  Statement operator()(const step::HighestTaken& highest) const {
    return describe_highest(subject_, highest);
  }

  Statement operator()(const step::BranchTried& test) const {
    return describe_score_test(subject_, test);
  }

  Statement operator()(const step::GameSolved& solved) const {
    return describe_solved(subject_, solved.play);
  }

  Statement operator()(const step::WorthTried& test) const {
    return describe_worth_test(subject_, test);
  }

  Statement operator()(const step::BestTaken& best) const {
    return describe_best_taken(subject_, best);
  }

  Statement operator()(const step::LineForeseen& foreseen) const {
    return describe_best_line(foreseen.line, say_);
  }

  Statement operator()(const step::Evaluated& sums) const {
    return describe_evaluation(subject_, sums);
  }
  Statement operator()(const step::MovesNoticed& few) const {
    return describe_noticed(subject_, few);
  }
  Statement operator()(const step::Deepened& depth) const {
    return describe_depth(subject_, depth);
  }
  Statement operator()(const step::PurposeTried& test) const {
    return describe_purpose(subject_, test);
  }

  Statement operator()(const step::NoLegalPoint& /*none*/) const { return summarize(subject_); }

  Statement operator()(const step::MoveChosen& /*chosen*/) const {
    return {fmt::format("Play {}.", say_(subject_.played()->point())),
            summarize(subject_).highlight};
  }

 private:
  const Subject& subject_;
  const Voice& say_;
};

}  // namespace

Statement summarize(const Subject& subject) {
  const ai::CellScore* played = subject.played();
  Statement statement;
  if (played == nullptr) {
    statement.text = no_legal_point(subject);
    for (const ai::CellScore& cell : subject.decision.cells)
      statement.highlight.points.push_back({cell.point(), Tone::Foul});
    return statement;
  }
  if (subject.decision.last<step::NoRungApplied>() != nullptr) {
    statement = describe_no_rung(subject);
  } else if (subject.decision.last<step::TreeSearched>() != nullptr &&
             forbidden_block(subject) == nullptr) {
    statement = summarize_minimax(subject);
  } else if (subject.decision.last<step::Deepened>() != nullptr &&
             forbidden_block(subject) == nullptr) {
    statement = summarize_engine(subject);
  } else if (const auto* rung = subject.decision.last<step::RungTried>()) {
    statement = {summarize_rung(subject, *rung, played->point()),
                 describe_rung(subject, *rung).highlight};
    std::erase_if(statement.highlight.points, [&](const LitPoint& lit) {
      return std::ranges::count(rung->moves, lit.point) > 0;
    });
  } else if (const auto* solved = subject.decision.last<step::GameSolved>()) {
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
    statements.push_back(std::visit(StepDescriber(subject), each));
  return statements;
}

}  // namespace stonelens::explain
