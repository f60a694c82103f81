#include <map>
#include <string>
#include <unordered_map>
#include <utility>

#include "base/translation.hpp"
#include "formats/alternation.hpp"
#include "formats/encoder.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "formats/renlib/lib.hpp"
#include "formats/renlib/records.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::renlib {
namespace {

bool can_hold(std::string_view text) {
  // Line breaks double in length.
  return !text.empty() && text.find('\0') == std::string_view::npos &&
         2 * text.size() < kMaxPieceBytes;
}

/// The first line becomes the title.
std::string stored_comment(std::string_view comment) {
  std::string stored;
  bool in_title = !comment.starts_with('\n') && comment.find('\n') != comment.size() - 1;
  if (!in_title) stored += kTitleEnd;
  for (const char byte : comment) {
    if (byte != '\n') {
      stored += byte;
    } else if (std::exchange(in_title, false)) {
      stored += kTitleEnd;
    } else {
      stored += "\r\n";
    }
  }
  return stored;
}

class LibraryWriter {
 public:
  LibraryWriter(const Study& study, const Alternation& moves, Losses& losses)
      : tree_(moves.tree),
        losses_(losses),
        labels_(tree_.id_count()),
        is_marked_(tree_.id_count()) {
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree_.next_in_order(node)) {
      const std::optional<Move>& move = tree_.move(node);
      if (move && move->point)
        children_.try_emplace(key_of(tree_.parent(node), *move->point), node);
    }
    for (NodeId node = NodeId::Root; node != NodeId::None; node = study.tree.next_in_order(node)) {
      const NodeId copy = moves.counterparts[index_of(node)];
      if (copy == NodeId::None) continue;
      keep_notes(study.tree.notes(node), copy);
      if (node == study.bookmark) start_ = copy;
    }
  }

  std::string write(Encoder& encoder) {
    std::string bytes(kSignature);
    bytes += {kMajorVersion, kMinorVersion};
    bytes.resize(kHeaderBytes, '\xFF');
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree_.next_in_order(node)) {
      const std::optional<Move>& move = tree_.move(node);
      const auto found = comments_.find(node);
      const std::string_view usual = move && !move->point ? kPassComment : "";
      const std::string comment = found == comments_.end()
                                      ? std::string(usual)
                                      : encoder.encode(stored_comment(found->second));
      const bool is_last = tree_.next_sibling(node) == NodeId::None;
      const bool is_leaf = tree_.first_child(node) == NodeId::None;
      append_record(bytes, {.point = move ? move->point : std::nullopt,
                            .has_sibling = !is_last || bare_labels_.contains(tree_.parent(node)),
                            .is_leaf = is_leaf && !bare_labels_.contains(node),
                            .is_marked = is_marked_[index_of(node)],
                            .is_start = node == start_,
                            .comment = comment,
                            .label = encoder.encode(labels_[index_of(node)])});
      // Behind a node's moves, since some programs take the first child for the main line.
      for (NodeId done = is_leaf ? node : NodeId::None; done != NodeId::None;
           done = tree_.next_sibling(done) == NodeId::None ? tree_.parent(done) : NodeId::None)
        append_bare_labels(bytes, done, encoder);
    }
    return bytes;
  }

 private:
  void append_bare_labels(std::string& bytes, NodeId node, Encoder& encoder) const {
    const auto found = bare_labels_.find(node);
    if (found == bare_labels_.end()) return;
    std::size_t left = found->second.size();
    for (const auto& [point, text] : found->second) {
      append_record(bytes, {.point = point,
                            .has_sibling = --left > 0,
                            .is_leaf = true,
                            .is_placeholder = true,
                            .label = encoder.encode(text)});
    }
  }

  void keep_notes(const Notes& notes, NodeId node) {
    if (can_hold(notes.comment) &&
        (comments_[node].size() + notes.comment.size() + 1) * 2 < kMaxPieceBytes) {
      append_line(comments_[node], notes.comment);
      --losses_.comments;
    }
    for (const Mark& mark : notes.marks) losses_.marks -= keep(mark, node) ? 1 : 0;
  }

  /// A library can mark a move, and put one label on each point.
  bool keep(const Mark& mark, NodeId node) {
    const std::optional<Move>& move = tree_.move(node);
    if (mark.kind == MarkKind::Triangle && move && move->point == mark.at) {
      is_marked_[index_of(node)] = true;
      return true;
    }
    if (mark.kind != MarkKind::Label || !can_hold(mark.text)) return false;
    const auto child = children_.find(key_of(node, mark.at));
    if (child == children_.end()) return bare_labels_[node].emplace(mark.at, mark.text).second;
    if (!labels_[index_of(child->second)].empty()) return false;
    labels_[index_of(child->second)] = mark.text;
    return true;
  }

  static std::size_t key_of(NodeId parent, Point point) {
    return (((index_of(parent) * kSize.height) + point.y) * kSize.width) + point.x;
  }

  const Tree& tree_;
  Losses& losses_;
  std::unordered_map<NodeId, std::string> comments_;
  /// By parent and point.
  std::unordered_map<std::size_t, NodeId> children_;
  std::vector<std::string_view> labels_;
  /// Those on points where no move follows.
  std::unordered_map<NodeId, std::map<Point, std::string_view>> bare_labels_;
  std::vector<bool> is_marked_;
  NodeId start_ = NodeId::None;
};

}  // namespace

Result<Writing> write(Games games, Encoder& encoder) {
  if (games.empty()) return fail(tr("there is no game to write"));
  const Study& study = *games.front();
  if (const Size size = study.header.rules.size; size != kSize) {
    return fail(tr("a RenLib library is always 15x15, and this board is {size}; use SGF",
                   "size"_a = to_string(size)));
  }
  Losses losses{.games = std::ssize(games) - 1};
  const auto moves = alternate(study, {.has_passes = true, .has_variations = true}, losses);
  if (!moves) return fail(moves.error());
  losses.add_annotations(study.tree);
  losses.variations = 0;  // Those that could not be kept have been named by their cause.
  losses.add_header(study.header, {});
  std::string bytes = LibraryWriter(study, *moves, losses).write(encoder);
  return Writing{std::move(bytes), losses.in_words()};
}

}  // namespace stonelens::formats::renlib
