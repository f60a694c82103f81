#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "explain/search/search_view.hpp"

/// Search trees for paper, as SVG and for Graphviz.
namespace stonelens::print {

/// A typed tree has no such limits.
inline constexpr std::size_t kMostPicturedNodes = 300;
/// Side by side, which a slide can still show. Only the user's own unfolding goes beyond these two.
inline constexpr std::size_t kMostPicturedColumns = 24;
inline constexpr std::size_t kMostPicturedChildren = 12;

/// The part of a search that fits: the way to the marked node, then the most visited or else the
/// highest.
struct TreePicture {
  struct Node {
    std::size_t parent = 0;  ///< Earlier in the list.
    explain::SearchView::Shape shape;
    explain::SearchView::Look look;
    std::vector<std::string> rows;  ///< Of a small board: "X.O".
    std::size_t left_out = 0;       ///< Below it, and below none of its children here.
    bool is_marked = false;
  };

  std::vector<Node> nodes;
  std::vector<std::string> ply_names;
  std::vector<std::string> caption;  ///< The event, how to read the values, and `remark`.
  std::string remark;                ///< What was left out, if anything.
};

TreePicture picture_of(const explain::SearchView& view, explain::Dialect dialect);
/// With the children of just these nodes. Without any, it is the picture that fits.
TreePicture picture_of(const explain::SearchView& view, explain::Dialect dialect,
                       std::span<const ai::NodeIndex> unfolded);

enum class TreeFormat : std::uint8_t { Svg, Graphviz };

/// For ".svg", ".dot" and ".gv", in lower case.
std::optional<TreeFormat> tree_format_of(std::string_view extension);

/// A whole file.
std::string to_text(const TreePicture& picture, TreeFormat format);

}  // namespace stonelens::print
