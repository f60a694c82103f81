#include "explain/decision/mcts_words.hpp"

#include "explain/decision/branch_words.hpp"
#include "explain/wording.hpp"
#include "rules/run.hpp"

namespace stonelens::explain {
namespace {

const ai::MctsResult& sampling_of(const Subject& subject) {
  return subject.decision.last<ai::step::RoundsPlayed>()->search;
}

/// Without commas, at which a narrow panel would break the number.
std::string count_rounds(int count) {
  return trn("{n} round", "{n} rounds", count);
}

std::string count_visits(int count) {
  return trn("{n} visit", "{n} visits", count);
}

bool ends_the_game(const Subject& subject, Side side) {
  return completes_a_line(subject.position, *subject.decision.move, side);
}

Phrase win_rate_answer(const Subject& subject, const ai::step::WinRateTried& test) {
  switch (test.branch) {
    case ai::Branch::Attack:
      return test.fired ? msg("Attack? Yes: its win rate of {percent}% is at least {sure}%.")
                        : msg("Attack? No: its win rate of {percent}% is below {sure}%.");
    case ai::Branch::Special:
      return test.fired ? msg("Special? Yes: at {hopeless}% or less, the game looks lost.")
                        : msg("Special? No: above {hopeless}%, the game does not look lost.");
    case ai::Branch::Defend:
      if (!test.fired)
        return msg("Defend? No: {other} would neither win there nor make a double threat.");
      return ends_the_game(subject, subject.other())
                 ? msg("Defend? Yes: {other} would win there.")
                 : msg("Defend? Yes: {other} would make a double threat there.");
    default: return msg("Other: the visits alone decide.");
  }
}

}  // namespace

bool counts_rounds(const ai::Decision& decision) {
  return std::ranges::any_of(decision.cells, tally_of);
}

const ai::Tally* tally_of(const ai::CellScore& cell) {
  const ai::Term* term = cell.find<ai::cause::Sampled>(ai::Role::Attack);
  return term == nullptr ? nullptr : &std::get<ai::cause::Sampled>(term->cause).tally;
}

std::string rounds_name(Heat heat) {
  if (heat == Heat::Attack) return tr(msg("rounds", "won"));
  return tr(heat == Heat::Defense ? msg("rounds", "drawn") : msg("visits"));
}

std::string wins_text(const ai::Tally& tally) {
  return fmt::format("{}/{}", tally.wins(), tally.visits);
}

std::string win_rate_in_words(const ai::Tally& tally) {
  return tr("win rate ({won} + {drawn}/2) / {visits} = {percent}%", "won"_a = tally.won,
            "drawn"_a = tally.drawn, "visits"_a = tally.visits, "percent"_a = tally.percent());
}

std::string settings_in_words(const ai::MctsSettings& settings) {
  Message message = msg("c = {c}, and rollouts are uniformly random.");
  if (settings.rollout == ai::Rollout::Tactical)
    message = msg("c = {c}, and rollouts take wins and block them.");
  if (settings.rollout == ai::Rollout::Lines)
    message = msg("c = {c}, and rollouts play on the fullest open lines.");
  return filled(message, "c"_a = settings.exploration);
}

Statement describe_rounds(const Subject& subject, const ai::MctsResult& search) {
  const auto all = std::ssize(search.moves);
  const auto tried =
      std::ranges::count_if(search.moves, [](const auto& move) { return move.tally.visits > 0; });
  const Phrase phrase =
      tried == all
          ? msgn("Try {n} move in {rounds} of select, expand, simulate and back up.",
                 "Try {n} moves in {rounds} of select, expand, simulate and back up.", all)
          : msgn(
                "Try {tried} of the {n} move in {rounds} of select, expand, simulate and back up.",
                "Try {tried} of the {n} moves in {rounds} of select, expand, simulate and back up.",
                all);
  Statement statement{
      sentences({filled(phrase, "tried"_a = tried, "rounds"_a = count_rounds(search.rounds)),
                 settings_in_words(search.settings),
                 search.rounds < search.settings.rounds ? tr("It was stopped before the end.") : "",
                 search.is_tree_full ? tr("The tree stopped growing at its cap of {nodes} nodes.",
                                          "nodes"_a = ai::kMaxMctsNodes)
                                     : ""})};
  for (const ai::CellScore& cell : subject.decision.cells) {
    if (const ai::Tally* tally = tally_of(cell); tally != nullptr && tally->visits > 0)
      statement.highlight.points.push_back({cell.point()});
  }
  return statement;
}

Statement describe_visits(const Subject& subject, const ai::step::VisitsCompared& compared) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> leaders;
  Highlight lit;
  for (const auto& [point, tally] : compared.moves) {
    if (tally.visits == 0 || leaders.size() == kMostNamed) break;
    leaders.push_back(fmt::format("{} ({})", subject.say(point), tally.visits));
    lit.points.push_back({point});
  }
  const bool is_last = compared.rounds == sampling_of(subject).rounds;
  if (is_last) lit = {.points = {{*subject.decision.move, Tone::Chosen}}, .heat = Heat::Total};
  const bool is_tied = is_last && leaders.size() > 1 &&
                       compared.moves[0].tally.visits == compared.moves[1].tally.visits;
  return {
      sentences(
          {filled(is_last
                      ? msg("Take the most visited move. After {rounds}, the leaders are {moves}.")
                      : msg("After {rounds}, the most visited are {moves}."),
                  "rounds"_a = count_rounds(compared.rounds), "moves"_a = listed(leaders)),
           is_tied ? tr("A tie goes to more wins, and then to the first tried.") : ""}),
      lit};
}

Statement describe_rounds_counted(const Subject& subject, const ai::step::CellsScored& counted) {
  const bool wins = counted.role == ai::Role::Attack;
  const int most = subject.decision.cell(counted.best)->sum(counted.role);
  Message message = wins
                        ? msg("Count the rounds that each move won: {point} has the most, {count}.")
                        : msg("Count the draws, each half a win: {point} has the most, {count}.");
  if (most == 0)
    message = wins ? msg("Count the rounds that each move won: there are none.")
                   : msg("Count the draws: there are none.");
  return {filled(message, "point"_a = subject.say(counted.best), "count"_a = most),
          {.heat = wins ? Heat::Attack : Heat::Defense}};
}

Statement describe_win_rate_test(const Subject& subject, const ai::step::WinRateTried& test) {
  return {test.branch == ai::Branch::First
              ? first_move_test(test.fired)
              : about(subject, win_rate_answer(subject, test),
                      "percent"_a = tally_of(*subject.played())->percent(),
                      "sure"_a = ai::kSurePercent, "hopeless"_a = 100 - ai::kSurePercent),
          light_point(*subject.decision.move, Tone::Chosen)};
}

Statement summarize_mcts(const Subject& subject) {
  const ai::MctsResult& search = sampling_of(subject);
  const ai::Tally& tally = search.moves.front().tally;
  std::string remark;
  if (ends_the_game(subject, subject.mover())) {
    remark = tr("That wins the game.");
  } else if (ends_the_game(subject, subject.other())) {
    remark = tr("It blocks a win.");
  }
  constexpr Message kChoice =
      msg("{mover} plays {move}, the most visited: {visits} of {rounds}, with a win rate of "
          "{percent}%.");
  return {sentences({about(subject, kChoice, "visits"_a = tally.visits,
                           "rounds"_a = count_rounds(search.rounds), "percent"_a = tally.percent()),
                     remark})};
}

std::string mcts_verdict(const Subject& subject, Point asked) {
  const ai::Tally* found = tally_of(*subject.decision.cell(asked));
  const ai::Tally tally = found == nullptr ? ai::Tally{} : *found;
  const ai::Tally& best = *tally_of(*subject.played());
  Message message =
      msg("{asked} got {visits} with a win rate of {percent}%, and {move} got {best_visits} with "
          "{best_percent}%. The most visited is played.");
  if (found == nullptr) {
    message = subject.position.board.is_blank()
                  ? msg("{asked} was not tried: on this board the search takes only the center.")
                  : msg("{asked} was not tried: on this board the search takes only points next to "
                        "a stone.");
  } else if (tally.visits == 0) {
    message = msg("The rounds ran out before {asked} had a visit.");
  } else if (tally.visits == best.visits) {
    message = tally.wins() < best.wins()
                  ? msg("{asked} ties with {move} at {visits}, but its win rate is {percent}% "
                        "against {best_percent}%.")
                  : msg("{asked} ties with {move} at {visits} and {percent}%, and {move} was tried "
                        "first.");
  }
  return about(subject, message, "asked"_a = subject.say(asked),
               "visits"_a = count_visits(tally.visits), "percent"_a = tally.percent(),
               "best_visits"_a = count_visits(best.visits), "best_percent"_a = best.percent());
}

std::string mcts_blind_spot(const Subject& subject, const Move& reply) {
  const std::vector<Move>& line = sampling_of(subject).line;
  Message message = msg("Its rounds were too few to find {other}'s answer {reply}.");
  if (line.size() > 1) {
    message = line[1] == reply
                  ? msg("It expected {other}'s answer {reply}, but a win rate is no proof.")
                  : msg("It expected the answer {expected}, and {other} played {reply}.");
  }
  return sentences({summarize_mcts(subject).text,
                    about(subject, message, "reply"_a = subject.say(reply),
                          "expected"_a = line.size() > 1 ? subject.say(line[1]) : "")});
}

}  // namespace stonelens::explain
