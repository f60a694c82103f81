#include "explain/search/mcts_view.hpp"

#include "explain/decision/mcts_words.hpp"
#include "explain/search/trace_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

using ai::MctsPhase;

std::string decimals(double number) {
  return fmt::format("{:.3f}", number);
}

/// The root's child on the way to the node, or the root.
ai::NodeIndex first_on_the_way(const ai::MctsTrace& trace, ai::NodeIndex node) {
  while (trace.nodes[node].ply > 1) node = trace.nodes[node].parent;
  return node;
}

}  // namespace

bool MctsView::is_in_tree(ai::NodeIndex index) const {
  return index == ai::kRootNode || tallies_[index].visits > 0 || index == event_.node;
}

ai::Uct MctsView::uct_below(ai::NodeIndex parent) const {
  return {trace_.result.settings.exploration, tallies_[parent].visits};
}

std::string MctsView::name_of(ai::NodeIndex index) const {
  return index == ai::kRootNode ? tr("now") : say_(Move{.point = trace_.nodes[index].move});
}

SearchView::Landmarks MctsView::landmarks() const {
  Landmarks marks{index_, event_.node, event_.node, event_.node};
  if (event_.phase == MctsPhase::BackUp) marks.followed = ai::kRootNode;
  if (event_.phase != MctsPhase::Finish) return marks;
  for (const ai::NodeIndex child : trace_.nodes[ai::kRootNode].children()) {
    if (trace_.nodes[child].move == trace_.result.moves.front().point) marks.choice = child;
  }
  return marks;
}

SearchView::Shape MctsView::shape(ai::NodeIndex index) const {
  const ai::MctsNode& node = trace_.nodes[index];
  Shape shape{
      .parent = node.parent, .first_child = node.first_child, .ply = node.ply, .move = node.move};
  if (index == ai::kRootNode || (node.child_count > 0 && is_in_tree(node.first_child)))
    shape.child_count = node.child_count;
  if (is_in_tree(index)) shape.phase = ai::NodePhase::Done;
  if (index != ai::kRootNode && tallies_[index].visits > 0) {
    shape.share = static_cast<float>(tallies_[index].visits) /
                  static_cast<float>(tallies_[node.parent].visits);
  }
  return shape;
}

SearchView::Look MctsView::look(ai::NodeIndex index) const {
  if (index == ai::kRootNode) return {name_of(index), std::to_string(tallies_[index].visits)};
  const ai::Tally& tally = tallies_[index];
  return {.name = name_of(index),
          .value = is_in_tree(index) ? wins_text(tally) : "",
          .brief = tally.visits > 0 ? fmt::format("{}%", tally.percent()) : ""};
}

std::string MctsView::uct_in_words(ai::NodeIndex index) const {
  const ai::NodeIndex parent = trace_.nodes[index].parent;
  const ai::Tally& tally = tallies_[index];
  return tr("{tally} + {c} × √(ln {total} / {visits}) = {sum}", "tally"_a = wins_text(tally),
            "c"_a = trace_.result.settings.exploration, "total"_a = tallies_[parent].visits,
            "visits"_a = tally.visits, "sum"_a = decimals(uct_below(parent)(tally)));
}

std::string MctsView::words(ai::NodeIndex index) const {
  if (index == ai::kRootNode) return tr("The position on the board.");
  const std::string place = tr("After {moves}.", "moves"_a = line_in_words(line_to(index), say_));
  const ai::Tally& tally = tallies_[index];
  if (tally.visits == 0) return sentences({place, tr("It has no visit yet.")});
  return sentences({place, tr("{side} won {won}, drew {drawn} and lost {lost}.",
                              "side"_a = say_(trace_.mover_of(index)), "won"_a = tally.won,
                              "drawn"_a = tally.drawn, "lost"_a = tally.lost())}) +
         "\n" + tr("UCT = {sum}", "sum"_a = uct_in_words(index));
}

std::optional<ai::EventIndex> MctsView::event_of(ai::NodeIndex index) const {
  const auto round = std::ranges::find(trace_.rounds, index, &ai::MctsTrace::Round::leaf);
  return round == trace_.rounds.end() ? std::nullopt : std::optional(round->back_up - 2);
}

std::string MctsView::ply_name(int ply) const {
  return say_(ply % 2 == 1 ? trace_.root.turn : opponent(trace_.root.turn));
}

Tone MctsView::ply_tone(int ply) const {
  return tone_of(ply % 2 == 1 ? trace_.root.turn : opponent(trace_.root.turn), say_.dialect());
}

std::string MctsView::legend() const {
  return sentences({tr("A node has wins/visits, or that in %, for the side that moved."),
                    settings_in_words(trace_.result.settings)});
}

std::string MctsView::selection_in_words() const {
  if (event_.node == ai::kRootNode) return tr("Select: stay at the root, which has untried moves.");
  // On a line of its own, since a panel would break it at a decimal point.
  return tr("Select: {side} takes {move}, which has the highest UCT:\n{sum}.",
            "side"_a = say_(trace_.mover_of(event_.node)), "move"_a = name_of(event_.node),
            "sum"_a = uct_in_words(event_.node));
}

std::string MctsView::expansion_in_words() const {
  if (trace_.rounds[event_.round].expands) {
    return tr("Expand: add {side}'s untried move {move} to the tree.",
              "side"_a = say_(trace_.mover_of(event_.node)), "move"_a = name_of(event_.node));
  }
  return trace_.simulation_of(event_.round).empty()
             ? tr("Expand: the game ends here, so there is nothing to add.")
             : tr("Expand: the tree is full, so nothing is added.");
}

std::string MctsView::simulation_in_words() const {
  const std::optional<Side> winner = trace_.rounds[event_.round].winner;
  const auto moves = std::ssize(trace_.simulation_of(event_.round));
  Phrase phrase =
      winner ? msgn("Simulate: play on to the end. {winner} wins after {n} more move.",
                    "Simulate: play on to the end. {winner} wins after {n} more moves.", moves)
             : msgn("Simulate: play on to the end. It is a draw after {n} more move.",
                    "Simulate: play on to the end. It is a draw after {n} more moves.", moves);
  if (moves == 0) {
    phrase = winner ? msg("Simulate: {winner} has won already.")
                    : msg("Simulate: it is a draw already.");
  }
  return filled(phrase, "winner"_a = winner ? say_(*winner) : "");
}

Statement MctsView::describe_back_up() const {
  const std::optional<Side> winner = trace_.rounds[event_.round].winner;
  const ai::NodeIndex first = first_on_the_way(trace_, event_.node);
  return {filled(winner ? msg("Back up: {move} is now at {tally}. Each node on the way gains a "
                              "visit. Those where {winner} moved also gain a win.")
                        : msg("Back up: {move} is now at {tally}. Each node on the way gains a "
                              "visit, and half a win for the draw."),
                 "winner"_a = winner ? say_(*winner) : "", "move"_a = name_of(first),
                 "tally"_a = wins_text(tallies_[first])),
          light_point(*trace_.nodes[first].move, Tone::Neutral)};
}

Statement MctsView::describe_choice() const {
  if (trace_.rounds.empty()) return {tr("Finish: there is no move to search.")};
  const auto& [point, tally] = trace_.result.moves.front();
  return {tr("Finish: {side} plays {move}, the most visited: {visits} of {rounds}, with a win rate "
             "of {percent}%.",
             "side"_a = say_(trace_.root.turn), "move"_a = say_(point),
             "visits"_a = with_commas(tally.visits), "rounds"_a = with_commas(event_.round),
             "percent"_a = tally.percent()),
          light_point(point, Tone::Chosen), Tone::Chosen};
}

Statement MctsView::statement() const {
  std::vector<Move> line = line_to(event_.node);
  Statement statement{.highlight = light_line(line)};
  switch (event_.phase) {
    case MctsPhase::Select: statement.text = selection_in_words(); break;
    case MctsPhase::Expand: statement.text = expansion_in_words(); break;
    case MctsPhase::Simulate:
      std::ranges::copy(trace_.simulation_of(event_.round), std::back_inserter(line));
      statement = {simulation_in_words(), light_line(line)};
      break;
    case MctsPhase::BackUp: statement = describe_back_up(); break;
    case MctsPhase::Finish: return describe_choice();
  }
  // A ring tells the tree's last move from the rollout's.
  if (const auto move = trace_.nodes[event_.node].move; move && event_.phase != MctsPhase::BackUp)
    statement.highlight.points.push_back({*move, Tone::Chosen});
  statement.text = sentences(
      {tr("Round {number}.", "number"_a = with_commas(event_.round + 1)), statement.text});
  return statement;
}

UctTable MctsView::table() const {
  constexpr std::size_t kMostInTreeOrder = 9;
  ai::NodeIndex marked = event_.node;
  if (event_.phase == MctsPhase::BackUp) marked = first_on_the_way(trace_, marked);
  if (event_.phase == MctsPhase::Finish && !trace_.rounds.empty()) marked = landmarks().choice;
  const ai::NodeIndex parent = marked == ai::kRootNode ? marked : trace_.nodes[marked].parent;
  const ai::Uct uct = uct_below(parent);
  const double c = trace_.result.settings.exploration;
  // Before the first round there is no count to take the logarithm of.
  const std::string total =
      tallies_[parent].visits > 0 ? std::to_string(tallies_[parent].visits) : "N";
  UctTable table{
      tr("UCT = wins/visits + {c} × √(ln {total} / visits)", "c"_a = c, "total"_a = total),
      fmt::format("UCT = w/n + {} × √(ln {} / n)", c, total)};
  for (const ai::NodeIndex child : trace_.nodes[parent].children()) {
    const ai::Tally& tally = tallies_[child];
    UctTable::Row row{
        child, name_of(child), {tr("untried"), "", "", "∞"}, shape(child).share, child == marked};
    if (tally.visits > 0) {
      row.figures = {wins_text(tally), decimals(tally.win_rate()),
                     "+ " + decimals(uct.bonus(tally)), "= " + decimals(uct(tally))};
    }
    table.rows.push_back(std::move(row));
  }
  if (table.rows.size() > kMostInTreeOrder)
    std::ranges::stable_sort(table.rows, std::greater{}, &UctTable::Row::share);
  return table;
}

}  // namespace stonelens::explain
