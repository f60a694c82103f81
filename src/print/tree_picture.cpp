#include "print/tree_picture.hpp"

#include <algorithm>
#include <queue>
#include <set>
#include <tuple>

#include "explain/search/trace_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::print {
namespace {

using explain::SearchView;

/// Those that the search has come to. A typed tree is there from the start.
std::vector<ai::NodeIndex> children_of(const SearchView& view, ai::NodeIndex node) {
  std::vector<ai::NodeIndex> children;
  for (const ai::NodeIndex child : view.shape(node).children()) {
    if (view.root() == nullptr || view.shape(child).phase != ai::NodePhase::Waiting)
      children.push_back(child);
  }
  return children;
}

std::size_t count_below(const SearchView& view, ai::NodeIndex node) {
  std::size_t count = 0;
  for (std::vector open = {node}; !open.empty();) {
    const std::vector<ai::NodeIndex> children = children_of(view, open.back());
    open.pop_back();
    open.insert(open.end(), children.begin(), children.end());
    count += children.size();
  }
  return count;
}

std::vector<std::string> board_rows(const SearchView& view, ai::NodeIndex node,
                                    explain::Dialect dialect) {
  constexpr int kLongestSide = 4;
  if (view.root() == nullptr) return {};
  const Size size = view.root()->rules.size;
  if (std::max(size.width, size.height) > kLongestSide) return {};
  const std::string_view signs = dialect == explain::Dialect::OStarts ? ".OX" : ".XO";
  const Board board = view.board_at(node);
  std::vector<std::string> rows(size.height);
  for (const Point point : size.points())
    rows[point.y] += signs[static_cast<std::size_t>(board[point])];
  return rows;
}

/// A node of the picture whose children may follow.
struct Bud {
  float reach = 1;  ///< Its share of the root's visits, in a search that has visits.
  std::size_t place = 0;
  ai::NodeIndex node = ai::kRootNode;
  bool leads_to_mark = false;

  friend bool operator<(const Bud& one, const Bud& other) {
    return std::tuple(one.leads_to_mark, one.reach, other.place) <
           std::tuple(other.leads_to_mark, other.reach, one.place);
  }
};

std::set<ai::NodeIndex> way_to_marks(const SearchView& view) {
  std::set<ai::NodeIndex> way;
  for (ai::NodeIndex node : {view.landmarks().focus, view.landmarks().choice}) {
    for (; node != ai::kNoNode; node = view.shape(node).parent) way.insert(node);
  }
  return way;
}

/// Those of a wide family that matter most, in their order.
std::vector<ai::NodeIndex> foremost(const SearchView& view, std::vector<ai::NodeIndex> children,
                                    const std::set<ai::NodeIndex>& way) {
  std::ranges::stable_sort(children, std::greater{}, [&](ai::NodeIndex child) {
    return std::pair(way.contains(child), view.shape(child).share);
  });
  children.resize(std::min(children.size(), kMostPicturedChildren));
  std::ranges::sort(children);
  return children;
}

}  // namespace

TreePicture picture_of(const SearchView& view, explain::Dialect dialect) {
  return picture_of(view, dialect, {});
}

TreePicture picture_of(const SearchView& view, explain::Dialect dialect,
                       std::span<const ai::NodeIndex> unfolded) {
  const SearchView::Landmarks marks = view.landmarks();
  const std::set<ai::NodeIndex> way = way_to_marks(view);
  TreePicture picture;
  std::priority_queue<Bud> buds;
  const auto add = [&](ai::NodeIndex node, const Bud& parent) {
    const SearchView::Shape shape = view.shape(node);
    buds.push({parent.reach * (node == ai::kRootNode ? 1 : shape.share), picture.nodes.size(), node,
               way.contains(node)});
    picture.nodes.push_back({.parent = parent.place,
                             .shape = shape,
                             .look = view.look(node),
                             .rows = board_rows(view, node, dialect),
                             .is_marked = node == marks.focus || node == marks.choice});
    if (shape.ply == std::ssize(picture.ply_names))
      picture.ply_names.push_back(view.ply_name(shape.ply));
  };
  add(ai::kRootNode, {});
  std::size_t left_out = 0;
  std::size_t columns = 1;
  const auto shown_of = [&](ai::NodeIndex node, std::vector<ai::NodeIndex> children) {
    const bool is_typed = view.root() == nullptr;
    bool fits = unfolded.empty() || std::ranges::count(unfolded, node) > 0;
    if (!is_typed && unfolded.empty()) {
      children = foremost(view, std::move(children), way);
      fits = columns + children.size() <= kMostPicturedColumns + 1;
    }
    const bool is_full = !is_typed && node != ai::kRootNode &&
                         picture.nodes.size() + children.size() > kMostPicturedNodes;
    if (!fits || is_full) children.clear();
    return children;
  };
  while (!buds.empty()) {
    const Bud bud = buds.top();
    buds.pop();
    const std::vector<ai::NodeIndex> children = children_of(view, bud.node);
    const std::vector<ai::NodeIndex> shown = shown_of(bud.node, children);
    columns += std::max<std::size_t>(shown.size(), 1) - 1;
    for (const ai::NodeIndex child : children) {
      if (std::ranges::binary_search(shown, child)) {
        add(child, bud);
      } else {
        picture.nodes[bud.place].left_out += 1 + count_below(view, child);
      }
    }
    left_out += picture.nodes[bud.place].left_out;
  }
  picture.caption = {view.statement().text, view.legend()};
  std::ranges::replace(picture.caption.front(), '\n', ' ');
  if (left_out == 0) return picture;
  picture.remark = tr(
      "The picture has {shown} of the tree's {all} nodes. A number after + counts those that "
      "are left out below a node.",
      "shown"_a = picture.nodes.size(),
      "all"_a = explain::with_commas(static_cast<std::uint32_t>(picture.nodes.size() + left_out)));
  picture.caption.push_back(picture.remark);
  return picture;
}

std::optional<TreeFormat> tree_format_of(std::string_view extension) {
  if (extension == ".svg") return TreeFormat::Svg;
  if (extension == ".dot" || extension == ".gv") return TreeFormat::Graphviz;
  return std::nullopt;
}

}  // namespace stonelens::print
