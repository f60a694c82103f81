#include "app/play/drill.hpp"

#include <algorithm>
#include <ranges>

#include "formats/move_list.hpp"
#include "rules/identity.hpp"

namespace stonelens::app {

bool Drill::is_users(NodeId node) const {
  const auto& move = open().tree().move(node);
  return move && move->point && move->side == user_;
}

NodeId Drill::next_node() const {
  const Tree& tree = open().tree();
  NodeId node = lines_.front();
  while (tree.parent(node) != node_) node = tree.parent(node);
  return node;
}

/// A line ends on a move of the user's that no other follows.
std::vector<NodeId> Drill::line_ends() const {
  const Tree& tree = open().tree();
  std::vector<NodeId> ends;
  std::set<NodeId> followed;
  // Each with the user's last move on the way to it.
  std::vector<std::pair<NodeId, NodeId>> open_nodes = {{start_, NodeId::None}};
  while (!open_nodes.empty()) {
    auto [node, last] = open_nodes.back();
    open_nodes.pop_back();
    if (node != start_ && is_users(node)) {
      followed.insert(std::exchange(last, node));
      ends.push_back(node);
    }
    std::vector<NodeId> children = tree.children(node);
    if (!children.empty() && is_users(children.front())) children.resize(1);
    for (const NodeId child : children | std::views::reverse) open_nodes.emplace_back(child, last);
  }
  std::erase_if(ends, [&](NodeId end) { return followed.contains(end); });
  return ends;
}

std::string Drill::text_of(NodeId end) const {
  return formats::write_moves(moves_to(open().tree(), end), open().position().rules.size);
}

void Drill::begin(Side user) {
  const Document& document = open().document();
  user_ = user;
  game_ = {document.identity(), document.game_index()};
  start_ =
      open().tree().first_child(open().cursor()) == NodeId::None ? NodeId::Root : open().cursor();
  std::vector<NodeId> ends = line_ends();
  if (ends.empty()) {
    user_.reset();
    tell(tr("From here on, the study has no move of {side} to practice.",
            "side"_a = open().voice()(user)));
    return;
  }
  const auto missed = settings().missed_lines.find(document.origin().path.string());
  if (missed != settings().missed_lines.end())
    std::ranges::stable_partition(
        ends, [&](NodeId end) { return missed->second.contains(text_of(end)); });
  lines_.assign(ends.begin(), ends.end());
  line_count_ = ends.size();
  misses_ = 0;
  has_missed_line_ = false;
  open().set_workspace(Workspace::Play);
  arrive(start_);
}

void Drill::arrive(NodeId node) {
  constexpr std::chrono::milliseconds kPause(500);
  node_ = node;
  has_missed_move_ = false;
  if (is_at_end_of_line() && !has_missed_line_) {
    note_result(false);
    if (lines_.size() == 1) lines_.clear();
  }
  moves_at_ = is_at_end_of_line() || takes_guess() ? Deadline() : services().now + kPause;
}

void Drill::follow() {
  if (!user_) return;
  const Document& document = open().document();
  if (game_ != std::pair(document.identity(), document.game_index()) ||
      !open().tree().leads_to(NodeId::Root, is_finished() ? node_ : lines_.front())) {
    user_.reset();
    moves_at_.reset();
    return;
  }
  if (is_due(moves_at_)) arrive(next_node());
  if (open().workspace() != Workspace::Play || open().cursor() == node_) return;
  open().document().go_to(node_);
  open().update();
}

std::optional<Point> Drill::shown_move() const {
  return has_missed_move_ ? open().tree().move(next_node())->point : std::nullopt;
}

void Drill::guess(Point point) {
  const Position& position = open().position();
  if (!user_ || !takes_guess() || !position.board.is_empty(point)) return;
  const NodeId next = next_node();
  const auto key_after = [&](Point move) { return identity_of(position.with(move, *user_)).key; };
  services().notices.drop_news();
  if (key_after(point) == key_after(*open().tree().move(next)->point)) {
    arrive(next);
  } else if (open().tree().child_with(node_, {*user_, point}) != NodeId::None) {
    tell(tr("That is a side variation of your study. Find its first choice."));
  } else if (!std::exchange(has_missed_move_, true)) {
    ++misses_;
    has_missed_line_ = true;
    note_result(true);
  }
}

/// For the next drill of the same file.
void Drill::note_result(bool is_missed) {
  const std::string file = open().document().origin().path.string();
  if (file.empty() || (!is_missed && !settings().missed_lines.contains(file))) return;
  std::set<std::string>& lines = settings().missed_lines[file];
  if (is_missed) {
    lines.insert(text_of(lines_.front()));
  } else {
    lines.erase(text_of(lines_.front()));
  }
}

void Drill::next_line() {
  constexpr std::ptrdiff_t kLinesBetween = 2;
  if (!user_ || is_finished() || !is_at_end_of_line()) return;
  lines_.pop_front();
  if (std::exchange(has_missed_line_, false))
    lines_.insert(lines_.begin() + std::min(kLinesBetween, std::ssize(lines_)), node_);
  // A line may have been deleted in another workspace.
  while (!is_finished() && !open().tree().leads_to(start_, lines_.front())) lines_.pop_front();
  if (!is_finished()) arrive(start_);
}

void Drill::leave() {
  if (!std::exchange(user_, std::nullopt)) return;
  moves_at_.reset();
  open().document().go_to(start_);
  open().set_workspace(Workspace::Analyze);
}

}  // namespace stonelens::app
