#include "study/history.hpp"

#include <ranges>

#include "base/overloaded.hpp"
#include "study/points.hpp"

namespace stonelens {
namespace {

void toggle(Study& study, Change& change) {
  Tree& tree = study.tree;
  std::visit(
      Overloaded{
          [&](change::Link& link) {
            if (link.insert) {
              tree.link(link.node, link.behind);
            } else {
              link.behind = tree.previous_sibling(link.node);
              tree.unlink(link.node);
            }
            link.insert = !link.insert;
          },
          [&](change::OfNotes& other) { std::swap(tree.edit_notes(other.node), other.notes); },
          [&](change::OfSetup& other) { std::swap(tree.edit_setup(other.node), other.setup); },
          [&](change::OfForeign& other) {
            std::swap(tree.edit_foreign(other.node), other.foreign);
          },
          [&](change::OfPage& other) {
            other.page = tree.set_page(other.node, std::move(other.page));
          },
          [](change::OfFile& /*elsewhere*/) {},
          [&](change::OfHeader& other) { std::swap(study.header, other.header); },
          [&](change::Turn& turn) {
            const Size size = study.header.rules.size;
            map_points(tree, [&](Point point) { return turn.symmetry(point, size); });
            study.header.rules.size = turn.symmetry(size);
            turn.symmetry = turn.symmetry.inverse();
          },
          [&](change::Shift& shift) {
            map_points(tree, [&](Point point) {
              return Point(point.x + shift.right, point.y + shift.down);
            });
            shift = {-shift.right, -shift.down};
          },
      },
      change);
}

template <class Kind>
bool change_one_node(const Change& earlier, const Change& later) {
  const auto* first = std::get_if<Kind>(&earlier);
  const auto* second = std::get_if<Kind>(&later);
  return first != nullptr && second != nullptr && first->node == second->node;
}

}  // namespace

void History::begin(const Study& study, EditKind kind, bool extend) {
  edits_.resize(done_);
  if (saved_at_ > done_) saved_at_.reset();
  // An edit never grows across a save, or Undo could not return to what is on disk.
  if (extend && last() != nullptr && saved_at_ != done_) return;
  edits_.push_back({.kind = kind, .cursor_before = study.cursor(), .game = game_});
  ++done_;
}

void History::apply(Study& study, Change change) {
  toggle(study, change);
  std::vector<Change>& changes = edits_.back().changes;
  // While a comment or a page is typed, only the text from before the first key is worth keeping.
  const bool is_typing =
      !changes.empty() && (change_one_node<change::OfNotes>(changes.back(), change) ||
                           change_one_node<change::OfPage>(changes.back(), change));
  if (!is_typing) changes.push_back(std::move(change));
}

void History::end(Study& study, NodeId cursor) {
  study.bookmark = edits_.back().cursor_after = cursor;
  if (edits_.back().changes.empty()) edits_.resize(--done_);
}

bool History::undo(Study& study) {
  if (done_ == 0) return false;
  Edit& edit = edits_[--done_];
  for (Change& change : std::views::reverse(edit.changes)) toggle(study, change);
  study.bookmark = edit.cursor_before;
  return true;
}

bool History::redo(Study& study) {
  if (!can_redo()) return false;
  Edit& edit = edits_[done_++];
  for (Change& change : edit.changes) toggle(study, change);
  study.bookmark = edit.cursor_after;
  return true;
}

}  // namespace stonelens
