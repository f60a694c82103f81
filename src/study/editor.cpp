#include "study/editor.hpp"

#include <algorithm>
#include <utility>

#include "base/translation.hpp"
#include "study/points.hpp"

namespace stonelens {
namespace {

bool same_spot(const Mark& a, const Mark& b) {
  if (a.has_two_ends() != b.has_two_ends()) return false;
  return a.at == b.at && (!a.has_two_ends() || a.to == b.to);
}

/// Whether that edit of a page gave it the kind of task that it has.
bool chose_task(const Edit& edit, const Page& page) {
  const auto* before = std::get_if<change::OfPage>(&edit.changes.front());
  return before != nullptr && before->page && before->page->task.kind != page.task.kind;
}

}  // namespace

NodeId Editor::add_child(NodeId parent, std::optional<Move> move) {
  const NodeId behind = study_.tree.last_child(parent);
  const NodeId node = study_.tree.add(parent, move);
  study_.tree.unlink(node);
  apply(change::Link{node, behind, true});
  return node;
}

void Editor::play(std::span<const Move> moves, bool as_reply) {
  NodeId node = study_.cursor();
  while (!moves.empty() && study_.tree.child_with(node, moves.front()) != NodeId::None) {
    node = study_.tree.child_with(node, moves.front());
    moves = moves.subspan(1);
  }
  if (moves.empty()) {
    study_.bookmark = node;
    return;
  }
  const Edit* last = history_.last();
  history_.begin(
      study_, EditKind::Move,
      as_reply && last != nullptr && last->kind == EditKind::Move && last->cursor_after == node);
  for (const Move& move : moves) node = add_child(node, move);
  history_.end(study_, node);
}

NodeId Editor::child_for(NodeId parent, const Move& move) {
  const NodeId known = study_.tree.child_with(parent, move);
  return known == NodeId::None ? add_child(parent, move) : known;
}

void Editor::make_first(NodeId node) {
  if (study_.tree.previous_sibling(node) == NodeId::None) return;
  apply(change::Link{node, NodeId::None, false});
  apply(change::Link{node, NodeId::None, true});
}

void Editor::play_from_start(std::span<const Move> moves) {
  history_.begin(study_, EditKind::Variation);
  NodeId node = NodeId::Root;
  for (const Move& move : moves) {
    node = child_for(node, move);
    make_first(node);
  }
  history_.end(study_, node);
}

void Editor::add_lines(std::span<const std::vector<Move>> lines, const std::string& comment) {
  const NodeId cursor = study_.cursor();
  history_.begin(study_, EditKind::Variation);
  if (study_.tree.move(cursor) && study_.tree.first_child(cursor) == NodeId::None)
    apply(change::OfNotes{add_child(cursor, std::nullopt),
                          {tr("The moves that were played end here.")}});
  for (const std::vector<Move>& line : lines) {
    NodeId node = cursor;
    for (const Move& move : line) {
      node = child_for(node, move);
      const Notes& notes = study_.tree.notes(node);
      if (&move == line.data() && notes.comment.empty())
        apply(change::OfNotes{node, {comment, notes.marks}});
    }
  }
  history_.end(study_, cursor);
}

void Editor::annotate(std::span<const Annotation> annotations) {
  const NodeId cursor = study_.cursor();
  history_.begin(study_, EditKind::Variation);
  for (const auto& [node, comment, lines, equivalents] : annotations) {
    Notes notes = study_.tree.notes(node);
    const auto has = [&](const std::string& text) {
      return notes.comment.find(text) != std::string::npos;
    };
    if (!has(comment) && std::ranges::none_of(equivalents, has)) {
      notes.comment += (notes.comment.empty() ? "" : "\n\n") + comment;
      apply(change::OfNotes{node, std::move(notes)});
    }
    const NodeId last = study_.tree.line_end(node);
    for (const std::vector<Move>& line : lines) {
      NodeId end = study_.tree.parent(node);
      // A line that went on past the last move would become part of the game.
      for (const Move& move : line) {
        if (end != last) end = child_for(end, move);
      }
    }
  }
  history_.end(study_, cursor);
}

/// Takes back each addition to the node and makes it again, so that the history has it.
void Editor::record_growth(const Tree& before, NodeId node) {
  Tree& tree = study_.tree;
  NodeId behind = before.last_child(node);
  NodeId child = behind == NodeId::None ? tree.first_child(node) : tree.next_sibling(behind);
  for (; child != NodeId::None; behind = std::exchange(child, tree.next_sibling(child))) {
    tree.unlink(child);
    apply(change::Link{child, behind, true});
  }
  if (const Notes& old = before.notes(node);
      old.comment != tree.notes(node).comment || old.marks != tree.notes(node).marks)
    apply(change::OfNotes{node, std::exchange(tree.edit_notes(node), old)});
  if (before.foreign(node) != tree.foreign(node))
    apply(change::OfForeign{node, std::exchange(tree.edit_foreign(node), before.foreign(node))});
  if (before.page(node) == nullptr && tree.page(node) != nullptr)
    apply(change::OfPage{node, tree.set_page(node, std::nullopt)});
}

bool Editor::take_merged(Study merged) {
  const NodeId cursor = study_.cursor();
  history_.begin(study_, EditKind::Variation);
  // The trees are not simply swapped by Undo, since an id that was once good must stay so.
  const Tree before = std::exchange(study_.tree, std::move(merged.tree));
  for (NodeId node = NodeId::Root; node != NodeId::None; node = before.next_in_order(node))
    record_growth(before, node);
  if (merged.header != study_.header) apply(change::OfHeader{std::move(merged.header)});
  const bool has_grown = !history_.last()->changes.empty();
  history_.end(study_, cursor);
  return has_grown;
}

/// Begins an edit, and returns the node that has these stones. `None` if nothing would change.
NodeId Editor::set_up(const Board& board, Side turn) {
  const Tree& tree = study_.tree;
  NodeId node = study_.cursor();
  const Position shown = game_at(study_, node).position();
  if (shown.board == board && shown.turn == turn) return NodeId::None;

  history_.begin(study_, EditKind::Setup);
  if (tree.move(node) || tree.first_child(node) != NodeId::None)
    node = add_child(node, std::nullopt);
  const Board before = node == NodeId::Root ? Board(board.size())
                                            : game_at(study_, tree.parent(node)).position().board;
  apply(change::OfSetup{node, {placements_between(before, board), turn}});
  return node;
}

void Editor::set_position(const Board& board, Side turn) {
  if (const NodeId node = set_up(board, turn); node != NodeId::None) history_.end(study_, node);
}

void Editor::carry_page(NodeId from, NodeId to) {
  Notes notes = study_.tree.notes(from);
  const Notes there = study_.tree.notes(to);
  if (!notes.comment.empty() && !there.comment.empty()) notes.comment += "\n\n";
  notes.comment += there.comment;
  if (!there.marks.empty()) notes.marks = there.marks;
  apply(change::OfPage{to, *study_.tree.page(from)});
  apply(change::OfNotes{to, std::move(notes)});
  apply(change::OfPage{from, std::nullopt});
  apply(change::OfNotes{from, {}});
}

void Editor::set_page_position(const Board& board, Side turn) {
  const NodeId page = study_.cursor();
  const NodeId node = set_up(board, turn);
  if (node == NodeId::None) return;
  if (node != page && study_.tree.page(page) != nullptr) carry_page(page, node);
  history_.end(study_, node);
}

void Editor::bring_page(NodeId from) {
  const NodeId node = study_.cursor();
  if (study_.tree.page(from) == nullptr || study_.tree.page(node) != nullptr) return;
  history_.begin(study_, EditKind::Variation);
  carry_page(from, node);
  history_.end(study_, node);
}

void Editor::delete_page() {
  const NodeId node = study_.cursor();
  if (node != NodeId::Root && study_.tree.first_child(node) == NodeId::None) {
    remove(node);
    return;
  }
  history_.begin(study_, EditKind::Variation);
  apply(change::OfPage{node, std::nullopt});
  apply(change::OfNotes{node, {}});
  history_.end(study_, node);
}

void Editor::set_notes(Notes notes, EditKind kind, bool extend) {
  const NodeId node = study_.cursor();
  const Notes& present = study_.tree.notes(node);
  if (notes.comment == present.comment && notes.marks == present.marks) return;
  history_.begin(study_, kind, extend);
  apply(change::OfNotes{node, std::move(notes)});
  history_.end(study_, node);
}

bool Editor::continues(EditKind kind) const {
  const Edit* last = history_.last();
  return last != nullptr && last->kind == kind && last->cursor_after == study_.cursor() &&
         !history_.can_redo();
}

void Editor::set_comment(std::string comment) {
  set_notes({std::move(comment), study_.tree.notes(study_.cursor()).marks}, EditKind::Comment,
            continues(EditKind::Comment));
}

void Editor::set_page(std::optional<Page> page) {
  const NodeId node = study_.cursor();
  const Page* present = study_.tree.page(node);
  if (present == nullptr ? !page : page == *present) return;
  const bool goes_on = page && present != nullptr && continues(EditKind::Page) &&
                       page->task.kind == present->task.kind &&
                       !chose_task(*history_.last(), *present);
  history_.begin(study_, EditKind::Page, goes_on);
  apply(change::OfPage{node, std::move(page)});
  history_.end(study_, node);
}

void Editor::toggle_mark(const Mark& mark) {
  Notes notes = study_.tree.notes(study_.cursor());
  const bool was_there = std::ranges::count(notes.marks, mark) > 0;
  std::erase_if(notes.marks, [&](const Mark& other) { return same_spot(mark, other); });
  if (!was_there && (mark.kind != MarkKind::Label || !mark.text.empty()))
    notes.marks.push_back(mark);
  set_notes(std::move(notes), EditKind::Marks, false);
}

void Editor::clear_marks() {
  set_notes({study_.tree.notes(study_.cursor()).comment}, EditKind::Marks, false);
}

void Editor::add_page(Page page) {
  history_.begin(study_, EditKind::Variation);
  const NodeId node = add_child(study_.cursor(), std::nullopt);
  apply(change::OfPage{node, std::move(page)});
  history_.end(study_, node);
}

void Editor::remove(NodeId node) {
  if (node == NodeId::Root) return;
  const NodeId cursor = study_.cursor();
  const bool holds_cursor = study_.tree.leads_to(node, cursor);
  history_.begin(study_, EditKind::Variation);
  apply(change::Link{node, NodeId::None, false});
  history_.end(study_, holds_cursor ? study_.tree.parent(node) : cursor);
}

void Editor::promote(NodeId node) {
  if (study_.tree.is_on_main_line(node)) return;
  const NodeId cursor = study_.cursor();
  history_.begin(study_, EditKind::Variation);
  for (const NodeId step : study_.tree.path_to(node)) make_first(step);
  history_.end(study_, cursor);
}

void Editor::turn(Symmetry symmetry) {
  history_.begin(study_, EditKind::Transform);
  apply(change::Turn{symmetry});
  history_.end(study_, study_.cursor());
}

Result<void> Editor::shift(int right, int down) {
  const auto bounds = bounds_of(study_.tree);
  if (!bounds) return {};
  for (const Point corner : {bounds->top_left, bounds->bottom_right}) {
    if (!study_.header.rules.size.contains(corner.x + right, corner.y + down)) {
      return fail(
          tr("a stone or mark of this study, here or at another move, would leave the board"));
    }
  }
  history_.begin(study_, EditKind::Transform);
  apply(change::Shift{right, down});
  history_.end(study_, study_.cursor());
  return {};
}

Result<void> Editor::set_header(Header header, bool goes_on) {
  if (header == study_.header) return {};
  const Size from = study_.header.rules.size;
  const Size to = header.rules.size;
  std::optional<change::Shift> shift;
  if (const auto bounds = from == to ? std::nullopt : bounds_of(study_.tree)) {
    const auto [low, high] = *bounds;
    if (high.x - low.x >= to.width || high.y - low.y >= to.height) {
      return fail(
          tr("the stones and marks of this study need {width}x{height} points and do not fit on "
             "{board_width}x{board_height}; start a new game for that board",
             "width"_a = high.x - low.x + 1, "height"_a = high.y - low.y + 1,
             "board_width"_a = to.width, "board_height"_a = to.height));
    }
    shift = {std::clamp(to.center().x - from.center().x, -low.x, to.width - 1 - high.x),
             std::clamp(to.center().y - from.center().y, -low.y, to.height - 1 - high.y)};
  }
  history_.begin(study_, EditKind::Header, goes_on && continues(EditKind::Header));
  if (shift) apply(*shift);
  apply(change::OfHeader{std::move(header)});
  history_.end(study_, study_.cursor());
  return {};
}

}  // namespace stonelens
