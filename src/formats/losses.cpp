#include "formats/losses.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats {
namespace {

// In the order of `InfoField`.
constexpr auto kInfoWords = std::to_array<Message>(
    {msg("game information", "name"), msg("game information", "black player"),
     msg("game information", "black rank"), msg("game information", "white player"),
     msg("game information", "white rank"), msg("game information", "event"),
     msg("game information", "round"), msg("game information", "date"),
     msg("game information", "place"), msg("game information", "result"),
     msg("game information", "opening"), msg("game information", "rule's name"),
     msg("game information", "source"), msg("game information", "comment"),
     msg("game information", "swaps")});
static_assert(kInfoWords.size() == static_cast<std::size_t>(InfoField::Swaps) + 1);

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
  if (rules.rule != assumed.rule) add(tr("the rule ({rule})", "rule"_a = traits(rules.rule).name));
  if (rules.size != assumed.size)
    add(tr("the board size ({size})", "size"_a = to_string(rules.size)));
  if (rules.rule == Rule::Freestyle && rules.connect != assumed.connect)
    add(tr("the winning length ({length})", "length"_a = rules.connect));
  if (rules.is_tic_tac_toe() && header.starter == Symbol::O) add(tr("the fact that O starts"));
  if (!header.recipes.empty()) add(tr("the custom AIs"));
  const Header usual;
  if (header.ai != usual.ai || header.players != usual.players || header.seed != usual.seed) {
    add(tr("the AI settings"));
  }
}

std::vector<std::string> Losses::in_words() const {
  std::vector<std::string> words;
  if (games > 0) words.push_back(trn("{n} further game", "{n} further games", games));
  if (variations > 0) words.push_back(trn("{n} variation", "{n} variations", variations));
  if (comments > 0) words.push_back(trn("{n} comment", "{n} comments", comments));
  if (marks > 0) words.push_back(trn("{n} mark", "{n} marks", marks));
  if (pages > 0)
    words.push_back(trn("{n} lesson or puzzle page", "{n} lesson or puzzle pages", pages));
  if (foreign > 0)
    words.push_back(
        trn("{n} SGF property of other programs", "{n} SGF properties of other programs", foreign));
  if (out_of_turn > 0) {
    words.push_back(trn("the turn order of {n} move (a pass is put before each)",
                        "the turn order of {n} moves (a pass is put before each)", out_of_turn));
  }
  words.insert(words.end(), others.begin(), others.end());
  if (!info.empty()) {
    std::vector<std::string> fields;
    fields.reserve(info.size());
    for (const InfoField field : info)
      fields.emplace_back(kInfoWords[static_cast<std::size_t>(field)].text());
    words.push_back(tr("the game information ({fields})", "fields"_a = joined(fields, ", ")));
  }
  return words;
}

}  // namespace stonelens::formats
