#include "explain/decision/minimax_words.hpp"

#include "explain/decision/branch_words.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/search/trace_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

using ai::Branch;

const ai::SearchResult& search_of(const Subject& subject) {
  return subject.decision.last<ai::step::TreeSearched>()->search;
}

/// The value of the move. It is exact even if the search ended early and left the root a bound.
int best_number(const ai::SearchResult& search) {
  return search.value.value_or(ai::SearchValue{}).number;
}

std::string move_and_value(const Subject& subject, bool blocks) {
  const ai::SearchResult& search = search_of(subject);
  const int number = best_number(search);
  if (const auto plies = search.scale.plies_to_end(number)) {
    return sentences({play_and_result(subject, decided(number > 0, *plies)),
                      blocks ? tr("It blocks a win.") : ""});
  }
  if (search.to_the_end && number == 0) {
    return about(subject,
                 blocks ? msg("{mover} plays {move}, which blocks a win and draws with best play.")
                        : msg("{mover} plays {move}, which draws with best play."));
  }
  const Message message =
      blocks
          ? msg("{mover} plays {move}, which blocks a win and has the value {value} after {moves}.")
          : msg("{mover} plays {move}, which has the value {value} after {moves}.");
  return about(subject, message, "value"_a = value_text({number}, search.scale),
               "moves"_a = trn("{n} move", "{n} moves", search.settings.depth));
}

std::string value_answer(const Subject& subject, const ai::step::ValueTried& test) {
  const ai::SearchResult& search = search_of(subject);
  switch (test.branch) {
    case Branch::First: return first_move_test(test.fired);
    case Branch::Attack:
      return test.fired ? winning_move_test(*search.scale.plies_to_end(best_number(search)))
                        : tr("Attack? No: no move was seen to win.");
    case Branch::Special:
      return test.fired ? tr("Special? Yes: every move that it tried loses.")
                        : tr("Special? No: the game was not seen to be lost.");
    case Branch::Defend:
      if (test.blocks) return about(subject, msg("Defend? Yes: {other} would win there."));
      if (!test.fired) return tr("Defend? No: no move was seen to lose.");
      return trn("Defend? Yes: {points} would lose.", "Defend? Yes: {points} would lose.",
                 std::ssize(test.losing), "points"_a = a_few(subject.say, test.losing));
    case Branch::Other: break;
  }
  return tr("Other: the value alone decides.");
}

}  // namespace

Statement describe_searched(const Subject& subject) {
  const ai::SearchResult& search = search_of(subject);
  const auto moves = std::ssize(search.moves);
  const std::string how_far =
      search.to_the_end ? trn("Search {n} move to the end of the game.",
                              "Search {n} moves to the end of the game.", moves)
                        : trn("Search {n} move to depth {depth}, and value the open lines there.",
                              "Search {n} moves to depth {depth}, and value the open lines there.",
                              moves, "depth"_a = search.settings.depth);
  Statement statement{sentences({how_far, effort_in_words(search)})};
  for (const ai::RootMove& move : search.moves) statement.highlight.points.push_back({move.point});
  return statement;
}

Statement describe_values(const Subject& subject) {
  constexpr std::size_t kMostNamed = 9;
  const ai::SearchResult& search = search_of(subject);
  if (!search.value) return {tr("No move has a value yet, so take the first.")};
  std::vector<ai::RootMove> moves = search.moves;
  std::erase_if(moves, [](const ai::RootMove& move) { return !move.value; });
  std::ranges::stable_sort(moves, std::greater{},
                           [](const ai::RootMove& move) { return move.value->number; });
  std::vector<std::string> values;
  values.reserve(moves.size());
  for (const auto& [point, value] : moves)
    values.push_back(fmt::format("{} ({})", subject.say(point), value_text(*value, search.scale)));
  return {tr("Back up the values and take the first of the highest: {values}.",
             "values"_a = listed_up_to(kMostNamed, values)),
          {.points = {{*search.best, Tone::Chosen}}, .heat = Heat::Total}};
}

Statement describe_value_test(const Subject& subject, const ai::step::ValueTried& test) {
  return {value_answer(subject, test), light_points(test.losing, Tone::Defense) +
                                           light_point(*search_of(subject).best, Tone::Chosen)};
}

Statement summarize_minimax(const Subject& subject) {
  const ai::SearchResult& search = search_of(subject);
  constexpr Message kUnvalued =
      msg("{mover} plays {move}, its first move, as the search ended before any had a value.");
  if (!search.value) return {about(subject, kUnvalued)};
  const auto* test = subject.decision.last<ai::step::ValueTried>();
  std::string remark;
  if (search.end != ai::SearchEnd::Complete) {
    remark = tr("The search ended before it had tried every move.");
  } else if (subject.decision.branch == Branch::Special) {
    remark = tr("The search saw no move that holds out longer.");
  } else if (!test->losing.empty()) {
    remark = trn("The move {points} would lose.", "The moves {points} would lose.",
                 std::ssize(test->losing), "points"_a = a_few(subject.say, test->losing));
  }
  return {sentences({move_and_value(subject, test->blocks), remark}),
          light_points(test->losing, Tone::Defense)};
}

std::string minimax_verdict(const Subject& subject, Point asked) {
  const ai::SearchResult& search = search_of(subject);
  const auto move = std::ranges::find(search.moves, asked, &ai::RootMove::point);
  const auto value = move == search.moves.end() ? std::nullopt : move->value;
  Message message = msg("{asked} has the value {value}, below the {best} of {move}.");
  if (move == search.moves.end()) {
    message = subject.position.board.is_blank()
                  ? msg("{asked} was not tried: on this board the search takes only the center.")
                  : msg("{asked} was not tried: on this board the search takes only points next to "
                        "a stone.");
  } else if (!value) {
    message = msg("The search ended before {asked} had a value.");
  } else if (value->bound != ai::Bound::Exact) {
    message =
        msg("{asked} has the value {value}, so it cannot beat the {best} of {move}. Cut-offs left "
            "its exact value unread.");
  } else if (value->number == best_number(search)) {
    message = msg("{asked} ties with {move} at {best}, and {move} was tried first.");
  }
  return about(subject, message, "asked"_a = subject.say(asked),
               "value"_a = value ? value_text(*value, search.scale) : "",
               "best"_a = value_text({best_number(search)}, search.scale));
}

std::string minimax_blind_spot(const Subject& subject) {
  const ai::SearchResult& search = search_of(subject);
  std::string summary = summarize_minimax(subject).text;
  if (search.to_the_end || subject.decision.branch == Branch::Special) return summary;
  return sentences({trn("It looks {n} move ahead, and saw no loss.",
                        "It looks {n} moves ahead, and saw no loss.", search.settings.depth),
                    summary});
}

}  // namespace stonelens::explain
