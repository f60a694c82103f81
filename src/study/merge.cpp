#include "study/merge.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/yield.hpp"
#include "rules/notation.hpp"
#include "study/game_search.hpp"

namespace stonelens {
namespace {

constexpr std::string_view kParagraphBreak = "\n\n";

std::vector<std::string_view> paragraphs_of(std::string_view text) {
  std::vector<std::string_view> paragraphs;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(kParagraphBreak, start), text.size());
    paragraphs.push_back(text.substr(start, end - start));
    start = end + kParagraphBreak.size();
  }
  return paragraphs;
}

/// "Black: Ando; White: Nakamura; Result: B+R"
std::string record_of(const Header& header) {
  // In the order of `InfoField`.
  constexpr std::array kNames = {
      msg("Title"),   msg("Black"), msg("Black's rank"), msg("White"),          msg("White's rank"),
      msg("Event"),   msg("Round"), msg("Date"),         msg("venue", "Place"), msg("Result"),
      msg("Opening"), msg("Rule"),  msg("Source"),       msg("About"),          msg("Swaps")};
  static_assert(kNames.size() == static_cast<std::size_t>(InfoField::Swaps) + 1);
  GameInfo info = header.info;
  for (const auto& [side, field] : {std::pair(Side::Black, InfoField::BlackPlayer),
                                    std::pair(Side::White, InfoField::WhitePlayer)}) {
    if (info[field].empty()) info.set(field, header.players[side]);
  }
  std::vector<std::string> parts;
  for (const auto& [field, value] : info.entries())
    parts.push_back(tr("{field}: {value}", "field"_a = tr(kNames[static_cast<std::size_t>(field)]),
                       "value"_a = value));
  return joined(parts, "; ");
}

Mark without_text(const Mark& mark) {
  return {mark.kind, mark.at, mark.to};
}

}  // namespace

Merger::Merger(Study into)
    : study_(std::move(into)), start_(game_at(study_, NodeId::Root).position()) {
  const Tree& tree = study_.tree;
  if (const NodeId end = tree.line_end(NodeId::Root); is_game_record(study_) && tree.move(end))
    own_end_ = end;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    yield();
    if (tree.previous_sibling(node) != NodeId::None)
      later_children_.try_emplace({tree.parent(node), signature_of(node)}, node);
  }
}

Merger::Content Merger::content_of(const Tree& tree, NodeId node) {
  const Page* page = tree.page(node);
  return {tree.notes(node), page == nullptr ? std::nullopt : std::optional(*page),
          tree.foreign(node)};
}

std::string Merger::signature_of(const std::optional<Move>& move, Setup setup,
                                 const Content& content) {
  if (move) {
    const Point point = move->point.value_or(Point(kMaxSide, kMaxSide));
    return {'m', static_cast<char>(move->side), static_cast<char>(point.x),
            static_cast<char>(point.y)};
  }
  std::string signature(setup.turn ? to_string(*setup.turn) : "same");
  const auto add = [&](const auto&... parts) { ((signature += fmt::format("{}\n", parts)), ...); };
  std::ranges::sort(setup.placements);
  for (const auto& [point, cell] : setup.placements)
    add(int{point.x}, int{point.y}, static_cast<int>(cell));
  if (const auto& page = content.page) {
    const auto& [scores, lines, fouls, threats, numbers] = page->overlays;
    const Task& task = page->task;
    add(content.notes.comment, page->title, page->ai, page->difficulty, scores, lines, fouls,
        threats, numbers, to_string(task.kind), task.question, task.if_right, task.if_wrong,
        task.unknown_kind, task.number, page->id, page->order);
    for (const auto& [text, is_right] : task.options) add(text, is_right);
    for (const Point answer : task.answers) add(int{answer.x}, int{answer.y});
  }
  if (setup.empty()) {
    for (const auto& [name, values] : content.foreign) add(name, joined(values, "]["));
  }
  return signature;
}

std::string Merger::signature_of(NodeId node) const {
  const Tree& tree = study_.tree;
  // Only a page's notes count. Another node's may have grown long, and are not copied.
  return signature_of(
      tree.move(node), tree.setup(node),
      tree.page(node) == nullptr ? Content{.foreign = tree.foreign(node)} : content_of(tree, node));
}

NodeId Merger::child_for(NodeId parent, const std::optional<Move>& move, const Setup& setup,
                         const Content& content) {
  Tree& tree = study_.tree;
  // Or the study's own game would seem to have gone on.
  if (parent == own_end_ && tree.first_child(parent) == NodeId::None)
    tree.edit_notes(tree.add(parent)).comment = tr("The moves that were played end here.");
  if (const NodeId first = tree.first_child(parent); first != NodeId::None) {
    std::string signature = signature_of(move, setup, content);
    if (tree.move(first) == move && (move || signature_of(first) == signature)) return first;
    const auto [known, is_new] = later_children_.try_emplace({parent, std::move(signature)},
                                                             static_cast<NodeId>(tree.id_count()));
    if (!is_new) return known->second;
  }
  const NodeId child = tree.add(parent, move);
  if (!setup.empty()) tree.edit_setup(child) = setup;
  return child;
}

/// The root, or else a set-up that leads from there to the game's first position.
NodeId Merger::start_for(const Study& game, const Content& content) {
  if (game.tree.setup(NodeId::Root).empty() && study_.tree.setup(NodeId::Root).empty())
    return NodeId::Root;
  const Position start = game_at(game, NodeId::Root).position();
  if (start == start_) return NodeId::Root;
  const Setup setup{placements_between(start_.board, start.board), start.turn};
  return child_for(NodeId::Root, std::nullopt, setup, content);
}

Merger::Held& Merger::held_by(NodeId node) {
  const auto [place, is_new] = held_.try_emplace(node);
  Held& held = place->second;
  if (!is_new) return held;
  const Notes& notes = study_.tree.notes(node);
  for (const std::string_view paragraph : paragraphs_of(notes.comment))
    held.paragraphs.emplace(paragraph);
  for (const Mark& mark : notes.marks) held.marks.emplace(without_text(mark), mark.text);
  const auto& foreign = study_.tree.foreign(node);
  for (std::size_t i = 0; i < foreign.size(); ++i) held.foreign.emplace(foreign[i].name, i);
  return held;
}

void Merger::add_comment(NodeId node, const std::string& comment) {
  bool says_more = false;
  for (const std::string_view paragraph : paragraphs_of(comment))
    says_more |= held_by(node).paragraphs.emplace(paragraph).second;
  if (!says_more) return;
  std::string& text = study_.tree.edit_notes(node).comment;
  text.append(text.empty() ? "" : kParagraphBreak).append(comment);
}

void Merger::add_mark(NodeId node, const Mark& mark) {
  const auto [known, is_new] = held_by(node).marks.emplace(without_text(mark), mark.text);
  if (is_new) {
    study_.tree.edit_notes(node).marks.push_back(mark);
  } else if (known->second != mark.text) {
    // A point has room for one label.
    add_comment(node, tr("Another label for {point}: {label}",
                         "point"_a = to_string(mark.at, start_.rules.size), "label"_a = mark.text));
  }
}

Merger::Content Merger::absorb(NodeId node, Content content) {
  Tree& tree = study_.tree;
  const Page* page = tree.page(node);
  if (page == nullptr && tree.notes(node).empty() && tree.foreign(node).empty()) {
    if (!content.notes.empty()) tree.edit_notes(node) = std::move(content.notes);
    if (!content.foreign.empty()) tree.edit_foreign(node) = std::move(content.foreign);
    if (content.page) tree.set_page(node, std::move(content.page));
    return {};
  }
  Content rest;
  // A page's comment is its text, which must stay as its author wrote it.
  const bool fits =
      page == nullptr ? !content.page || tree.notes(node).empty()
                      : content.page == *page && content.notes.comment == tree.notes(node).comment;
  if (fits) {
    add_comment(node, content.notes.comment);
    for (const Mark& mark : content.notes.marks) add_mark(node, mark);
    if (content.page) tree.set_page(node, std::move(content.page));
  } else {
    rest = {std::move(content.notes), std::move(content.page)};
  }
  for (ForeignProperty& property : content.foreign) {
    const auto [known, is_new] =
        held_by(node).foreign.emplace(property.name, tree.foreign(node).size());
    if (is_new) {
      tree.edit_foreign(node).push_back(std::move(property));
    } else if (tree.foreign(node)[known->second] != property) {
      rest.foreign.push_back(std::move(property));
    }
  }
  return rest;
}

void Merger::absorb_all(NodeId node, Content content) {
  if (Content rest = absorb(node, std::move(content)); !rest.empty())
    asides_.emplace_back(node, std::move(rest));
}

Result<void> Merger::add(const Study& game, const std::stop_token& stop) {
  Header& header = study_.header;
  if (game.header.rules != header.rules) {
    return fail(tr("it is {theirs}, and the tree is {ours}",
                   "theirs"_a = to_string(game.header.rules), "ours"_a = to_string(header.rules)));
  }
  for (const std::string& recipe : game.header.recipes) {
    if (std::ranges::count(header.recipes, recipe) == 0) header.recipes.push_back(recipe);
  }

  const Tree& tree = game.tree;
  std::vector<NodeId> places(tree.id_count());
  Content about;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    if (should_stop(stop)) return {};
    Content content = content_of(tree, node);
    if (content.page && content.page->ai.empty() && game.header.ai != header.ai)
      content.page->ai = game.header.ai;
    const NodeId place = places[index_of(node)] =
        node == NodeId::Root ? start_for(game, content)
                             : child_for(places[index_of(tree.parent(node))], tree.move(node),
                                         tree.setup(node), content);
    Content rest = absorb(place, std::move(content));
    // The root's properties are about the game, and go where its information does.
    if (node == NodeId::Root) about.foreign = std::exchange(rest.foreign, {});
    if (!rest.empty()) asides_.emplace_back(place, std::move(rest));
  }

  const NodeId end = places[index_of(tree.line_end(NodeId::Root))];
  const bool is_own = game.header.info == header.info && game.header.players == header.players &&
                      (end == own_end_ || !is_game_record(game));
  if (!is_own) about.notes.comment = record_of(game.header);
  absorb_all(is_library(game) ? places.front() : end, std::move(about));
  return {};
}

Study Merger::finish() && {
  for (auto& [parent, content] : asides_) {
    yield();
    // Its signature covers all that could clash, so the child takes everything.
    const NodeId aside = child_for(parent, std::nullopt, {}, content);
    absorb(aside, std::move(content));
  }
  return std::move(study_);
}

}  // namespace stonelens
