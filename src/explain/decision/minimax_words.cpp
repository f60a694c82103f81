#include "explain/decision/minimax_words.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/search/trace_words.hpp"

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

std::string prospect(const ai::SearchResult& search) {
  const int number = best_number(search);
  if (const auto plies = search.scale.plies_to_end(number))
    return result_in_words(number > 0, plies);
  if (search.to_the_end && number == 0) return "draws with best play";
  return fmt::format("has the value {} after {}", value_text({number}, search.scale),
                     counted(search.settings.depth, "move"));
}

std::string defend_test(const Subject& subject, const ai::step::ValueTried& test) {
  if (test.blocks)
    return fmt::format("Defend? Yes: {} would win there.", subject.say(subject.other()));
  if (!test.fired) return "Defend? No: no move was seen to lose.";
  return fmt::format("Defend? Yes: {} would lose.", a_few(subject.say, test.losing));
}

}  // namespace

Statement describe_searched(const Subject& subject) {
  const ai::SearchResult& search = search_of(subject);
  const std::string how_far =
      search.to_the_end
          ? "to the end of the game"
          : fmt::format("to depth {}, and value the open lines there", search.settings.depth);
  Statement statement{fmt::format("Search {} {}. {}", counted(std::ssize(search.moves), "move"),
                                  how_far, effort_in_words(search))};
  for (const ai::RootMove& move : search.moves) statement.highlight.points.push_back({move.point});
  return statement;
}

Statement describe_values(const Subject& subject) {
  constexpr std::size_t kMostNamed = 9;
  const ai::SearchResult& search = search_of(subject);
  if (!search.value) return {"No move has a value yet, so take the first."};
  std::vector<ai::RootMove> moves = search.moves;
  std::erase_if(moves, [](const ai::RootMove& move) { return !move.value; });
  std::ranges::stable_sort(moves, std::greater{},
                           [](const ai::RootMove& move) { return move.value->number; });
  std::vector<std::string> values;
  for (const auto& [point, value] : std::span(moves).first(std::min(moves.size(), kMostNamed))) {
    values.push_back(fmt::format("{} ({})", subject.say(point), value_text(*value, search.scale)));
  }
  if (moves.size() > kMostNamed)
    values.push_back(fmt::format("{} more", moves.size() - kMostNamed));
  return {fmt::format("Back up the values and take the first of the highest: {}.", listed(values)),
          {.points = {{*search.best, Tone::Chosen}}, .heat = Heat::Total}};
}

Statement describe_value_test(const Subject& subject, const ai::step::ValueTried& test) {
  const ai::SearchResult& search = search_of(subject);
  Statement statement;
  switch (test.branch) {
    case Branch::First: statement.text = first_move_test(test.fired); break;
    case Branch::Attack:
      statement.text = test.fired ? fmt::format("Attack? Yes: it {}.", prospect(search))
                                  : "Attack? No: no move was seen to win.";
      break;
    case Branch::Special:
      statement.text = test.fired ? "Special? Yes: every move that it tried loses."
                                  : "Special? No: the game was not seen to be lost.";
      break;
    case Branch::Defend: statement.text = defend_test(subject, test); break;
    case Branch::Other: statement.text = "Other: the value alone decides."; break;
  }
  statement.highlight.add(test.losing, Tone::Defense);
  statement.highlight.points.push_back({*search.best, Tone::Chosen});
  return statement;
}

Statement summarize_minimax(const Subject& subject) {
  const ai::SearchResult& search = search_of(subject);
  const std::string plays =
      fmt::format("{} plays {}", subject.say(subject.mover()), subject.say(*search.best));
  if (!search.value)
    return {plays + ", its first move, as the search ended before any had a value."};
  const auto* test = subject.decision.last<ai::step::ValueTried>();
  std::string remark;
  if (search.end != ai::SearchEnd::Complete) {
    remark = "; the search ended before it had tried every move";
  } else if (subject.decision.branch == Branch::Special) {
    remark = "; no move that it tried holds out longer";
  } else if (!test->losing.empty()) {
    remark = fmt::format("; {} would lose", a_few(subject.say, test->losing));
  }
  Statement statement{fmt::format("{}, which {}{}{}.", plays,
                                  test->blocks ? "blocks a win and " : "", prospect(search),
                                  remark)};
  statement.highlight.add(test->losing, Tone::Defense);
  return statement;
}

std::string minimax_verdict(const Subject& subject, Point asked) {
  const ai::SearchResult& search = search_of(subject);
  const std::string here = subject.say(asked);
  const std::string there = subject.say(*search.best);
  const auto move = std::ranges::find(search.moves, asked, &ai::RootMove::point);
  if (move == search.moves.end()) {
    return fmt::format("{} was not tried: on this board the search takes only {}.", here,
                       subject.position.board.is_blank() ? "the center" : "points next to a stone");
  }
  if (!move->value) return fmt::format("The search ended before {} had a value.", here);
  const std::string best = value_text({best_number(search)}, search.scale);
  const std::string value = value_text(*move->value, search.scale);
  if (move->value->bound != ai::Bound::Exact) {
    return fmt::format(
        "{} has the value {}, so it cannot beat the {} of {}. Cut-offs left its exact value "
        "unread.",
        here, value, best, there);
  }
  if (move->value->number == best_number(search))
    return fmt::format("{} ties with {} at {}, and {} was tried first.", here, there, best, there);
  return fmt::format("{} has the value {}, below the {} of {}.", here, value, best, there);
}

std::string minimax_blind_spot(const Subject& subject) {
  const ai::SearchResult& search = search_of(subject);
  std::string summary = summarize_minimax(subject).text;
  if (search.to_the_end || subject.decision.branch == Branch::Special) return summary;
  return fmt::format("It looks {} ahead, and saw no loss. {}",
                     counted(search.settings.depth, "move"), summary);
}

}  // namespace stonelens::explain
