#include "explain/decision_words.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/engine_words.hpp"
#include "explain/minimax_words.hpp"
#include "explain/perfect_words.hpp"
#include "explain/rung_words.hpp"
#include "explain/terms.hpp"
#include "rules/run.hpp"

namespace stonelens::explain {
namespace {

using ai::Branch;
using ai::Role;
namespace step = ai::step;

std::string no_legal_point(const Subject& subject) {
  if (subject.decision.cells.empty()) return "The board is full, so there is no move.";
  return "Every empty point is forbidden to Black, so the only move is to pass.";
}

/// A forbidden point on which the opponent wins next move, unless the move wins first. Or null.
const ai::CellScore* forbidden_block(const Subject& subject) {
  if (completes_a_line(subject.position, *subject.decision.move, subject.mover())) return nullptr;
  for (const ai::CellScore& cell : subject.decision.cells) {
    if (cell.foul() && completes_a_line(subject.position, cell.point(), subject.other()))
      return &cell;
  }
  return nullptr;
}

std::string foul_in_words(const ai::CellScore& cell) {
  const auto foul = cell.foul();
  return foul ? with_article(in_words(*foul)) : "legal";
}

Statement summarize_scores(const Subject& subject, const ai::CellScore& played) {
  const Voice& say = subject.say;
  const std::string move = say(played.point());
  Statement statement;
  if (const auto* block = forbidden_block(subject)) {
    statement.text = fmt::format(
        "The only block of White's four, {}, is forbidden ({}), so Black plays {} and cannot stop "
        "the five.",
        say(block->point()), foul_in_words(*block), move);
    statement.highlight = light_cell(*block, Heat::Defense);
    statement.highlight.points.push_back({block->point(), Tone::Foul});
    return statement;
  }
  const Branch branch = subject.decision.branch;
  const bool defends =
      branch == Branch::Defend || (branch != Branch::Attack && played.defense() > played.attack());
  const std::string does = deed(subject, played, defends ? Role::Defense : Role::Attack);
  const auto* test = subject.decision.last<step::BranchTried>();
  statement.highlight = light_deed(subject, played, defends ? Role::Defense : Role::Attack);
  if (branch == Branch::First) {
    statement.text = fmt::format("{} opens the game, as the board is empty.", move);
  } else if (branch == Branch::Special && test != nullptr && test->rival) {
    statement.text =
        fmt::format("{} scores higher but is forbidden ({}), so Black plays {}{}.",
                    say(*test->rival), foul_in_words(*subject.decision.cell(*test->rival)), move,
                    does.empty() ? "" : ", which " + does);
    statement.highlight.points.push_back({*test->rival, Tone::Foul});
  } else if (does.empty()) {
    statement.text = fmt::format("{} is played because no {} scores more.", move, say.place());
  } else {
    statement.text = fmt::format("{}{}{}.", move,
                                 branch == Branch::Other ? " is a quiet move that " : " ", does);
  }
  if (say.dialect() != Dialect::Stones) statement.text.insert(0, "Cell ");
  return statement;
}

class StepDescriber {
 public:
  explicit StepDescriber(const Subject& subject) : subject_(subject), say_(subject.say) {}

  Statement operator()(const step::LinesCounted& lines) const {
    const auto& mine = lines.alive[subject_.mover()];
    const auto& theirs = lines.alive[subject_.other()];
    Statement statement{fmt::format("List the alive lines: {} for {}, {} for {}.", mine.size(),
                                    say_(subject_.mover()), theirs.size(), say_(subject_.other()))};
    statement.highlight.add(mine, Tone::Attack);
    statement.highlight.add(theirs, Tone::Defense);
    return statement;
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

  Statement operator()(const step::CoinTossed& coin) const {
    Statement statement{fmt::format("Toss a coin: {} {}.",
                                    coin.picked_by_user ? "it is turned to" : "it falls on",
                                    say_(coin.result))};
    statement.highlight.add(subject_.decision.choices, Tone::Neutral);
    statement.highlight.ghosts.push_back({coin.result, subject_.mover()});
    return statement;
  }

  Statement operator()(const step::CellsScored& scored) const {
    const ai::CellScore& best = *subject_.decision.cell(scored.best);
    const bool attack = scored.role == Role::Attack;
    const Heat heat = attack ? Heat::Attack : Heat::Defense;
    const int value = best.sum(scored.role);
    Statement statement{
        fmt::format("Score {}: {}.", attack ? "attack" : "defense",
                    value == 0 ? "0 everywhere"
                               : fmt::format("{} leads with {}", say_(scored.best), value)),
        light_cell(best, heat)};
    statement.highlight.heat = heat;
    return statement;
  }

  Statement operator()(const step::FoulsDropped& dropped) const {
    Statement statement{
        dropped.points.empty()
            ? fmt::format("Drop forbidden points: {} has none.", say_(subject_.mover()))
            : fmt::format("Drop forbidden points: {}.", a_few(say_, dropped.points))};
    statement.highlight.add(dropped.points, Tone::Foul);
    return statement;
  }

  Statement operator()(const step::HighestTaken& highest) const {
    const Point winner = highest.tied.front();
    Statement statement{fmt::format("Take the highest total: {}, on {}.",
                                    subject_.decision.cell(winner)->total(),
                                    a_few(say_, highest.tied))};
    if (highest.tied.size() > 1) {
      statement.text += highest.tie_break == ai::TieBreak::Leftmost ? " Ties go left, then up."
                                                                    : " Ties go toward the center.";
      statement.highlight.add(highest.tied, Tone::Neutral);
    }
    statement.highlight.points.push_back({winner, Tone::Chosen});
    statement.highlight.heat = Heat::Total;
    return statement;
  }

  Statement operator()(const step::BranchTried& test) const {
    const ai::CellScore& played = *subject_.played();
    Statement statement;
    switch (test.branch) {
      case Branch::First:
        statement.text =
            test.fired ? "First move? Yes: the board is empty." : "First move? No: play has begun.";
        break;
      case Branch::Special: statement = special(test, played); break;
      case Branch::Attack:
        statement = {attack(test, played), light_cell(played, Heat::Attack)};
        break;
      case Branch::Defend:
        statement = {
            fmt::format("Defend? {}: defense {} {} {}.", test.fired ? "Yes" : "No",
                        played.defense(), test.fired ? "reaches" : "is below", test.threshold),
            light_cell(played, Heat::Defense)};
        break;
      case Branch::Other: statement = {"Other: a quiet, building move.", light_cell(played)}; break;
    }
    statement.highlight.points.push_back({played.point(), Tone::Chosen});
    return statement;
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
  Statement special(const step::BranchTried& test, const ai::CellScore& played) const {
    if (!test.rival && !test.fired) return {"Special? No: no foul plays a part."};
    if (!test.rival)
      return {fmt::format("Special? Yes: it {}.", deed(subject_, played, Role::Attack)),
              light_cell(played, Heat::Attack)};
    const ai::CellScore& rival = *subject_.decision.cell(*test.rival);
    Statement statement{fmt::format("Special? {}: forbidden {} has {}, {} {}.",
                                    test.fired ? "Yes" : "No", say_(rival.point()), rival.total(),
                                    test.fired ? "more than" : "no more than", played.total()),
                        light_cell(rival)};
    statement.highlight.points.push_back({rival.point(), Tone::Foul});
    return statement;
  }

  static std::string attack(const step::BranchTried& test, const ai::CellScore& played) {
    if (test.fired) {
      return fmt::format("Attack? Yes: attack {} reaches {} and is not below defense {}.",
                         played.attack(), test.threshold, played.defense());
    }
    if (played.attack() < test.threshold)
      return fmt::format("Attack? No: attack {} is below {}.", played.attack(), test.threshold);
    return fmt::format("Attack? No: attack {} is below defense {}.", played.attack(),
                       played.defense());
  }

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
    statement = summarize_scores(subject, *played);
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

Tone tone_of(Branch branch) {
  if (branch == Branch::Attack) return Tone::Attack;
  return branch == Branch::Defend ? Tone::Defense : Tone::Chosen;
}

std::string_view meaning_of(Branch branch) {
  switch (branch) {
    case Branch::Attack: return "The move wins, or makes a threat of its own.";
    case Branch::Defend: return "The move stops a threat of the opponent's.";
    case Branch::First: return "The board is empty, so the opening move is played.";
    case Branch::Special:
      return "An exception decides: opposite corners in tic-tac-toe, a forbidden point in five in "
             "a row, a lost game in a search.";
    case Branch::Other: break;
  }
  return "Nothing is urgent, so a quiet move is played.";
}

}  // namespace stonelens::explain
