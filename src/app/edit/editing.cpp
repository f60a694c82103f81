#include "app/edit/editing.hpp"

#include <algorithm>

namespace stonelens::app {
namespace {

/// The nearest fork at or above the node has the variations to switch between.
NodeId neighbor_variation(const Tree& tree, NodeId node, bool next) {
  for (; node != NodeId::Root; node = tree.parent(node)) {
    if (tree.first_child(tree.parent(node)) == tree.last_child(tree.parent(node))) continue;
    return next ? tree.next_sibling(node) : tree.previous_sibling(node);
  }
  return NodeId::None;
}

}  // namespace

NodeId destination(const Study& study, Heading heading) {
  const Tree& tree = study.tree;
  const NodeId cursor = study.cursor();
  NodeId node = NodeId::Root;
  switch (heading) {
    case Heading::Start: break;
    case Heading::Back: node = tree.parent(cursor); break;
    case Heading::Forward: node = tree.first_child(cursor); break;
    case Heading::End: node = tree.line_end(cursor); break;
    case Heading::PreviousVariation: node = neighbor_variation(tree, cursor, false); break;
    case Heading::NextVariation: node = neighbor_variation(tree, cursor, true); break;
  }
  return node == cursor ? NodeId::None : node;
}

void Editing::go_to(NodeId node) {
  if (node == NodeId::None) return;
  services().notices.drop_news();
  open().document().go_to(node);
}

void Editing::select_game(std::size_t index, std::optional<NodeId> node) {
  if (index >= open().document().game_count()) return;
  open().document().select_game(index);
  open().document().go_to(node.value_or(NodeId::None));
}

void Editing::set_position(const Board& board, Side turn) {
  if (writes_page()) {
    open().document().relocate_page(open().cursor(),
                                    [&](Editor editor) { editor.set_page_position(board, turn); });
  } else {
    edit().set_position(board, turn);
  }
}

void Editing::set_stone(Point point, Cell cell) {
  const Position& position = open().position();
  if (position.rules.size.contains(point))
    set_position(position.board.with(point, cell), position.turn);
}

void Editing::set_next_stone(Point point) {
  const Position& position = open().position();
  if (!position.rules.size.contains(point)) return;
  const Cell there = position.board[point];
  if (there == Cell::Empty) {
    set_position(position.board.with(point, stone_of(position.turn)), opponent(position.turn));
  } else {
    set_position(position.board.with(point, Cell::Empty),
                 there == Cell::Black ? Side::Black : Side::White);
  }
}

void Editing::drag_stone(Point from, Point to) {
  const Board& board = open().position().board;
  if (!board.size().contains(from) || board.is_empty(from) || !board.is_empty(to)) return;
  set_position(board.with(from, Cell::Empty).with(to, board[from]), open().position().turn);
}

void Editing::warn_of_notes() {
  const Tree& tree = open().tree();
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    if (tree.notes(node).comment.empty()) continue;
    tell(tr("The stones and marks have moved. A point that a note names has not."));
    return;
  }
}

void Editing::turn(Symmetry symmetry) {
  edit().turn(symmetry);
  warn_of_notes();
}

void Editing::shift(int right, int down) {
  if (const Result<void> shifted = edit().shift(right, down)) {
    warn_of_notes();
  } else {
    tell(tr("Not shifted: {cause}.", "cause"_a = shifted.error().message), Severity::Warning);
  }
}

void Editing::set_header(Header header, bool goes_on) {
  const RuleSet rules = open().study().header.rules;
  if (header.rules.rule != rules.rule) {
    header.info.set(InfoField::RuleName, "");
    settings().remember(header.rules.rule);
  }
  if (header.rules != rules) {
    for (std::string* name : {&header.ai, &header.players.black, &header.players.white}) {
      if (!name->empty()) *name = ai::resolve_or_usual(*name, header.recipes, header.rules)->name;
    }
  }
  if (const Result<void> changed = edit().set_header(std::move(header), goes_on); !changed)
    tell(tr("Not changed: {cause}.", "cause"_a = changed.error().message), Severity::Warning);
}

void Editing::set_ai(const std::string& name) {
  Header header = open().study().header;
  for (const Side side : kSides) {
    if (!header.players[side].empty() && open().ai_for(side) == open().shown_ai())
      header.players[side] = name;
  }
  header.ai = name;
  set_header(std::move(header), false);
}

void Editing::toggle_mark(const Mark& mark) {
  const Size size = open().position().rules.size;
  if (size.contains(mark.at) && size.contains(mark.to)) edit().toggle_mark(mark);
}

void Editing::delete_page() {
  Document& document = open().document();
  document.fix_page_ids();
  std::vector<PageRef> pages = pages_of(document.all_games());
  const auto place = std::ranges::find(pages, PageRef{document.game_index(), open().cursor()});
  const auto number = static_cast<std::size_t>(place - pages.begin());
  pages.erase(place);
  edit().delete_page();
  // Those without an order of their own went by this page's.
  if (pages != pages_of(document.all_games())) document.order_pages(pages, true);
  if (!pages.empty()) {
    const PageRef next = pages[std::min(number, pages.size() - 1)];
    select_game(next.game, next.node);
  }
  tell(tr("Deleted page {number}. Ctrl+Z brings it back.", "number"_a = number + 1));
}

void Editing::delete_branch(NodeId node) {
  if (node == open().cursor() && writes_page()) {
    delete_page();
    return;
  }
  if (node == NodeId::Root) return;
  const Tree& tree = open().tree();
  const auto moves = static_cast<std::int64_t>(count_moves(tree, node));
  const auto pages =
      std::ranges::count_if(tree.pages(), [&](NodeId page) { return tree.leads_to(node, page); });
  edit().remove(node);
  if (pages > 0)
    tell(trn("Deleted {n} page with this line. Ctrl+Z brings it back.",
             "Deleted {n} pages with this line. Ctrl+Z brings them back.", pages));
  else if (moves > 1)
    tell(trn("Deleted {n} move. Ctrl+Z brings it back.",
             "Deleted {n} moves. Ctrl+Z brings them back.", moves));
}

}  // namespace stonelens::app
