#include "study/study.hpp"

#include <algorithm>
#include <set>

#include "base/translation.hpp"

namespace stonelens {

namespace {

struct OrderedPage {
  PageRef page;
  int order = 0;
  std::size_t number_in_file = 0;
};

std::vector<OrderedPage> ordered_pages(std::span<const Study* const> games) {
  std::vector<OrderedPage> pages;
  int order = 0;
  for (std::size_t game = 0; game < games.size(); ++game) {
    for (const NodeId node : games[game]->tree.pages()) {
      if (const int own = games[game]->tree.page(node)->order; own > 0) order = own;
      pages.push_back({{game, node}, order, pages.size() + 1});
    }
  }
  std::ranges::stable_sort(pages, {}, &OrderedPage::order);
  return pages;
}

}  // namespace

Game game_at(const Study& study, NodeId node) {
  return game_at(study.tree, study.header.rules, node);
}

std::vector<Move> moves_to(const Tree& tree, NodeId node) {
  std::vector<Move> moves;
  for (const NodeId id : tree.path_to(node)) {
    if (const auto& move = tree.move(id)) moves.push_back(*move);
  }
  return moves;
}

std::vector<Move> main_line(const Tree& tree) {
  return moves_to(tree, tree.line_end(NodeId::Root));
}

Result<NodeId> node_at_ply(const Tree& tree, int ply) {
  NodeId node = tree.line_end(NodeId::Root);
  if (ply < 0 || ply > tree.move_number(node)) {
    return fail(trn("there is no ply {ply}; the main line has {n} move",
                    "there is no ply {ply}; the main line has {n} moves", tree.move_number(node),
                    "ply"_a = ply));
  }
  while (tree.move_number(node) > ply) node = tree.parent(node);
  return node;
}

std::size_t count_moves(const Tree& tree, NodeId top) {
  std::size_t count = 0;
  for (NodeId node = top; node != NodeId::None; node = tree.next_in_order(node, top))
    count += tree.move(node) ? 1 : 0;
  return count;
}

std::vector<PageRef> pages_of(std::span<const Study* const> games) {
  std::vector<PageRef> pages;
  for (const OrderedPage& each : ordered_pages(games)) pages.push_back(each.page);
  return pages;
}

std::vector<std::string> page_keys(std::span<const Study* const> games) {
  const std::vector<OrderedPage> pages = ordered_pages(games);
  std::vector<std::string> keys(pages.size());
  std::set<std::string> taken;
  // Ids come first, so that no page's number takes another's id.
  for (std::size_t i = 0; i < pages.size(); ++i) {
    const std::string& id = games[pages[i].page.game]->tree.page(pages[i].page.node)->id;
    if (taken.insert(id).second) keys[i] = id;
  }
  for (std::size_t i = 0; i < pages.size(); ++i) {
    if (!keys[i].empty()) continue;
    keys[i] = std::to_string(pages[i].number_in_file);
    while (!taken.insert(keys[i]).second) keys[i] += '+';
  }
  return keys;
}

}  // namespace stonelens
