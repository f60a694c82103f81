#include "formats/losses.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.hpp"

namespace stonelens::formats {
namespace {

// In the order of `InfoField`.
constexpr auto kInfoWords = std::to_array<std::string_view>(
    {"name", "black player", "black rank", "white player", "white rank", "event", "round", "date",
     "place", "result", "opening", "rule's name", "source", "comment"});
static_assert(kInfoWords.size() == static_cast<std::size_t>(InfoField::Comment) + 1);

}  // namespace

void Losses::add(std::string what) {
  if (std::ranges::find(others, what) == others.end()) others.push_back(std::move(what));
}

void Losses::add_annotations(const Tree& tree) {
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    variations += tree.next_sibling(node) == NodeId::None ? 0 : 1;
    comments += tree.notes(node).comment.empty() ? 0 : 1;
    marks += std::ssize(tree.notes(node).marks);
    foreign += std::ssize(tree.foreign(node));
  }
  pages += std::ssize(tree.pages());
}

void Losses::add_header(const Header& header, const RuleSet& assumed) {
  for (const GameInfo::Entry& entry : header.info.entries()) info.insert(entry.first);
  const RuleSet& rules = header.rules;
  if (rules.rule != assumed.rule) add(fmt::format("the rule ({})", traits(rules.rule).name));
  if (rules.size != assumed.size)
    add(fmt::format("the board size ({}x{})", rules.size.width, rules.size.height));
  if (rules.rule == Rule::Freestyle && rules.connect != assumed.connect)
    add(fmt::format("the winning length ({})", rules.connect));
  if (rules.is_tic_tac_toe() && header.starter == Symbol::O) add("the fact that O starts");
  if (!header.recipes.empty()) add("the custom AIs");
  const Header usual;
  if (header.ai != usual.ai || header.players != usual.players || header.seed != usual.seed) {
    add("the AI settings");
  }
}

std::vector<std::string> Losses::in_words() const {
  std::vector<std::string> words;
  if (games > 0) words.push_back(counted(games, "further game"));
  if (variations > 0) words.push_back(counted(variations, "variation"));
  if (comments > 0) words.push_back(counted(comments, "comment"));
  if (marks > 0) words.push_back(counted(marks, "mark"));
  if (pages > 0) words.push_back(counted(pages, "lesson or puzzle page"));
  if (foreign > 0)
    words.push_back(fmt::format("{} SGF {} of other programs", foreign,
                                foreign == 1 ? "property" : "properties"));
  if (out_of_turn > 0) {
    words.push_back(fmt::format("the turn order of {} (a pass is put before each)",
                                counted(out_of_turn, "move")));
  }
  words.insert(words.end(), others.begin(), others.end());
  if (!info.empty()) {
    std::vector<std::string> fields;
    fields.reserve(info.size());
    for (const InfoField field : info)
      fields.emplace_back(kInfoWords[static_cast<std::size_t>(field)]);
    words.push_back(fmt::format("the game information ({})", joined(fields, ", ")));
  }
  return words;
}

}  // namespace stonelens::formats
