#include "base/text.hpp"
#include "base/translation.hpp"
#include "explain/decision/bot_words.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/mcts_words.hpp"
#include "explain/decision/why_not.hpp"
#include "explain/game/game_words.hpp"
#include "print/csv.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/explain_search.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"
#include "programs/input.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

using explain::Subject;

/// JSON has the English.
Message name_of(ai::Role role) {
  return role == ai::Role::Defense ? msg("score", "defense") : msg("score", "attack");
}

Json cells_json(const Subject& subject) {
  // Appended directly: looking each new key up first would take longer than the decision.
  Json::object_t cells;
  for (const ai::CellScore& cell : subject.decision.cells) {
    Json scores = {{"attack", cell.attack()}, {"defense", cell.defense()}, {"total", cell.total()}};
    if (const ai::Tally* tally = explain::tally_of(cell))
      scores.update({{"visits", tally->visits}, {"wins", tally->wins()}});
    if (cell.foul()) scores["forbidden"] = to_json(cell.foul());
    cells.emplace_back(subject.say(cell.point()), std::move(scores));
  }
  return cells;
}

/// All lines on 3x3; elsewhere the alive ones that hold a stone.
Json lines_json(const Position& position) {
  Json lines = Json::array();
  for (const WinLine& line : win_lines(position)) {
    Json alive = Json::array();
    for (const Side side : kSides) {
      if (line.alive[side]) alive.push_back(to_string(side));
    }
    if (position.rules.size != kTicTacToe.size &&
        (alive.empty() || line.stones.black + line.stones.white == 0))
      continue;
    lines.push_back({{"points", to_json(line.span.points(), position.rules.size)},
                     {"black", line.stones.black},
                     {"white", line.stones.white},
                     {"alive", alive}});
  }
  return lines;
}

Json steps_json(const Subject& subject, bool in_full) {
  Json steps = Json::array();
  for (const std::string& event : search_events(subject, in_full))
    steps.push_back({{"text", event}});
  const auto statements = explain::describe_steps(subject);
  for (std::size_t i = 0; i < statements.size(); ++i) {
    Json step = {{"text", statements[i].text}};
    if (const auto verdict = ai::verdict_of(subject.decision.steps[i]))
      step.update({{"branch", to_string(verdict->branch)}, {"fired", verdict->fired}});
    steps.push_back(std::move(step));
  }
  return steps;
}

Json why_not_json(const Subject& subject, Point point) {
  const explain::WhyNot answer = explain::why_not(subject, point);
  const Json terms = array_of(answer.terms, [](const explain::ComparedTerm& term) {
    return Json{{"score", name_of(term.role).english},
                {"where", term.where},
                {"asked", {{"what", term.asked.what}, {"value", term.asked.value}}},
                {"chosen", {{"what", term.chosen.what}, {"value", term.chosen.value}}}};
  });
  return {{"point", subject.say(point)}, {"text", answer.verdict.text}, {"terms", terms}};
}

Json verdict_json(const ai::Player& player, const Subject& subject) {
  const ai::Decision& decision = subject.decision;
  const Size size = subject.position.rules.size;
  return {{"ai", player.name},
          {"move", to_json(decision.move, size)},
          {"branch", decision.move ? Json(to_string(decision.branch)) : Json()},
          {"summary", explain::summarize(subject).text},
          {"choices", to_json(decision.choices, size)}};
}

std::string verdict_text(const ai::Player& player, const Subject& subject) {
  const auto move = subject.decision.move;
  const std::string plays = move ? tr("{ai} plays {move} ({branch}).", "ai"_a = player.name,
                                      "move"_a = subject.say(*move),
                                      "branch"_a = explain::in_words(subject.decision.branch))
                                 : tr("{ai} has no move.", "ai"_a = player.name);
  return fmt::format("{} {}\n", plays, explain::summarize(subject).text);
}

std::string details_text(const Subject& subject, bool in_full) {
  constexpr std::size_t kMostCells = 9;
  std::string text = "\n" + tr("Steps") + "\n";
  int number = 0;
  for (const std::string& event : search_events(subject, in_full))
    text += fmt::format("{:>4}. {}\n", ++number, event);
  for (const explain::Statement& step : explain::describe_steps(subject))
    text += fmt::format("{:>4}. {}\n", ++number, step.text);
  std::vector<ai::CellScore> cells = subject.decision.cells;
  std::ranges::stable_sort(cells, std::greater{}, &ai::CellScore::total);
  std::array heads = {tr(name_of(ai::Role::Attack)), tr(name_of(ai::Role::Defense)), tr("total")};
  if (explain::counts_rounds(subject.decision)) {
    using enum explain::Heat;
    heads = {explain::rounds_name(Attack), explain::rounds_name(Defense),
             explain::rounds_name(Total)};
  }
  text += fmt::format("\n{:<8}{:>10}{:>10}{:>10}\n", tr("Point"), heads[0], heads[1], heads[2]);
  for (const ai::CellScore& cell : std::span(cells).first(std::min(cells.size(), kMostCells))) {
    text += fmt::format("{:<8}{:>10}{:>10}{:>10}{}\n", subject.say(cell.point()), cell.attack(),
                        cell.defense(), cell.total(), cell.foul() ? "  " + tr("forbidden") : "");
  }
  return text;
}

std::string why_not_text(const Subject& subject, Point point) {
  const explain::WhyNot answer = explain::why_not(subject, point);
  const std::string name = subject.say(point);
  std::string text =
      "\n" + tr("Why not {point}? {answer}", "point"_a = name, "answer"_a = answer.verdict.text) +
      "\n";
  if (answer.terms.empty()) return text;
  constexpr std::size_t kValueWidth = 9;
  std::size_t width = 21;
  for (const explain::ComparedTerm& term : answer.terms)
    width = std::max({width, term.asked.what.size() + 2, term.chosen.what.size() + 2});
  text += fmt::format("{:<22}{:>{}}{:>{}}\n", "", name, width + kValueWidth,
                      subject.say(subject.played()->point()), width + kValueWidth);
  for (const explain::ComparedTerm& term : answer.terms) {
    text += fmt::format("  {:<8}{:<12}{:>{}}{:>{}}{:>{}}{:>{}}\n", tr(name_of(term.role)),
                        term.where, term.asked.what, width, term.asked.value, kValueWidth,
                        term.chosen.what, width, term.chosen.value, kValueWidth);
  }
  return text;
}

std::string finished_answer(const Request& request, const Game& game, const ai::Player& player) {
  if (!request.json)
    return board_text(game) + tr("The game is over, so there is no move to explain.") + "\n";
  const auto outcome = explain::describe_outcome(game, explain::Voice(game.position().rules));
  return to_text(
      position_fields(game, {{"ai", player.name},
                             {"move", nullptr},
                             {"branch", nullptr},
                             {"summary", sentences({tr("The game is over."), outcome.text})},
                             {"choices", Json::array()},
                             {"cells", Json::object()},
                             {"lines", lines_json(game.position())},
                             {"steps", Json::array()}}));
}

}  // namespace

Result<std::string> explain_move(const Request& request, const PositionInput& input) {
  const Header& header = input.study().header;
  const ExplainRequest& asked = request.explain;
  const auto player = chosen_player(request, header);
  if (!player) return fail(player.error());
  const auto rival = asked.versus ? load_player_or_bot(*asked.versus, header) : ai::SharedPlayer();
  if (!rival) return fail(rival.error());
  const auto why_not = point_in("--why-not", request.why_not, header.rules.size);
  if (!why_not) return fail(why_not.error());
  const Game game = game_at(input.study(), input.node);
  if (const auto sound = check_search_flags(request, **player, game); !sound)
    return fail(sound.error());
  if (game.outcome().is_over() && asked.csv)
    return fail(tr("the game is over, so no cell has a score; --ply names an earlier position"));
  if (game.outcome().is_over()) return finished_answer(request, game, **player);

  const Position& position = game.position();
  const explain::Voice say(position.rules);
  const ai::Limits limits = {.seed = request.seed.value_or(header.seed),
                             .depth = asked.depth,
                             .orders_moves = asked.orders_moves,
                             .uses_table = asked.uses_table,
                             .nodes = asked.nodes};
  const ai::Decision decision = (*player)->decide(position, limits, {});
  const ai::Decision other = asked.versus ? (*rival)->decide(position, limits, {}) : ai::Decision{};
  for (const ai::Decision* each : {&decision, &other}) {
    if (const auto failure = explain::failure_of(*each)) return fail(*failure);
  }
  const Subject subject{position, decision, say};
  if (const auto saved = save_search_tree(subject, asked.tree_out); !saved)
    return fail(saved.error());
  if (asked.csv) return print::scores_csv(subject, (*player)->name);
  if (request.json) {
    Json answer = position_fields(game, verdict_json(**player, subject));
    answer.update(search_fields(subject));
    answer["cells"] = cells_json(subject);
    answer["lines"] = lines_json(position);
    answer["steps"] = steps_json(subject, asked.all_steps);
    if (*why_not) answer["why_not"] = why_not_json(subject, **why_not);
    if (asked.versus) answer["versus"] = verdict_json(**rival, {position, other, say});
    return to_text(answer);
  }
  std::map<Point, char> signs;
  if (decision.move) signs[*decision.move] = '*';
  std::string text = board_text(game, signs) + verdict_text(**player, subject) +
                     details_text(subject, asked.all_steps);
  if (*why_not) text += why_not_text(subject, **why_not);
  if (asked.versus) text += "\n" + verdict_text(**rival, {position, other, say});
  return text;
}

}  // namespace stonelens::programs
