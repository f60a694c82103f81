#pragma once

#include <map>
#include <set>
#include <stop_token>
#include <string>
#include <unordered_map>
#include <vector>

#include "study/study.hpp"

namespace stonelens {

/// Adds games and libraries to a study, as they are oriented, in time linear in their size. Lines
/// share their nodes as far as their moves agree. It only adds, so the study's ids stay good.
///
/// A game's information becomes a comment on its last move. What cannot share a node, such as a
/// second page or another value of a foreign property, goes on a child that has no move.
class Merger {
 public:
  explicit Merger(Study into);

  /// Fails for another rule or size. If it is stopped, only a part has been added.
  Result<void> add(const Study& game, const std::stop_token& stop = {});
  Study finish() &&;

 private:
  struct Content {
    Notes notes;
    std::optional<Page> page;
    std::vector<ForeignProperty> foreign;

    bool empty() const { return notes.empty() && !page && foreign.empty(); }
  };

  /// What a node has already. Without it, adding to a crowded node would take ever longer.
  struct Held {
    std::set<std::string, std::less<>> paragraphs;
    /// A mark without its text, and the text.
    std::map<Mark, std::string> marks;
    std::map<std::string, std::size_t> foreign;
  };

  static Content content_of(const Tree& tree, NodeId node);
  /// Two children with the same are one.
  static std::string signature_of(const std::optional<Move>& move, Setup setup,
                                  const Content& content);
  std::string signature_of(NodeId node) const;

  NodeId start_for(const Study& game, const Content& content);
  NodeId child_for(NodeId parent, const std::optional<Move>& move, const Setup& setup,
                   const Content& content);
  /// Returns what the node cannot take.
  Content absorb(NodeId node, Content content);
  void absorb_all(NodeId node, Content content);
  Held& held_by(NodeId node);
  void add_comment(NodeId node, const std::string& comment);
  void add_mark(NodeId node, const Mark& mark);

  Study study_;
  Position start_;
  /// The last move of the study's own game, if it is the record of one.
  NodeId own_end_ = NodeId::None;
  /// All children but the first, which is the only one of most nodes.
  std::map<std::pair<NodeId, std::string>, NodeId> later_children_;
  std::unordered_map<NodeId, Held> held_;
  /// These wait until the end, so that none comes before a move.
  std::vector<std::pair<NodeId, Content>> asides_;
};

}  // namespace stonelens
