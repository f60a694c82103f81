#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "explain/search/trace_words.hpp"
#include "print/board/sheet.hpp"
#include "print/palette.hpp"
#include "print/svg.hpp"
#include "print/tree_picture.hpp"

namespace stonelens::print {
namespace {

using PicturedNode = TreePicture::Node;

constexpr std::uint32_t kUnreadInk = 0x767B85;

bool is_pruned(const PicturedNode& node) {
  return node.shape.phase == ai::NodePhase::Pruned;
}

std::uint32_t outline_of(const PicturedNode& node) {
  if (node.is_marked) return palette::of(explain::Tone::Chosen);
  if (!node.shape.is_read()) return kUnreadInk;
  return palette::of(node.shape.ply % 2 == 0 ? explain::Tone::Attack : explain::Tone::Defense);
}

float edge_width(const PicturedNode& node) {
  return 1 + (4 * node.shape.share);
}

/// The lines below its name and board.
std::vector<std::string> foot_of(const PicturedNode& node) {
  std::vector<std::string> lines = {node.look.value, is_pruned(node) ? tr("pruned") : "",
                                    node.look.window};
  if (node.left_out > 0)
    lines.push_back("+" + explain::with_commas(static_cast<std::uint32_t>(node.left_out)));
  std::erase(lines, "");
  return lines;
}

/// For between Graphviz's quotes, where a backslash and an entity would be read as such.
std::string dot_label(const std::vector<std::string>& lines) {
  std::string text;
  for (const char letter : joined(lines, "\n")) {
    if (letter == '"' || letter == '\\' || letter == '\n') text += '\\';
    text += letter == '\n' ? 'n' : letter;
    if (letter == '&') text += "amp;";
  }
  return text;
}

std::string graphviz_of(const TreePicture& picture) {
  std::string text = fmt::format(
      "digraph search {{\n  graph [ordering=out, labelloc=t, fontname=Helvetica, label=\"{}\"];\n"
      "  node [shape=box, fontname=Courier];\n  edge [arrowhead=none];\n",
      dot_label(picture.caption));
  for (std::size_t place = 0; place < picture.nodes.size(); ++place) {
    const PicturedNode& node = picture.nodes[place];
    std::vector<std::string> lines = {node.look.name};
    lines.insert(lines.end(), node.rows.begin(), node.rows.end());
    std::ranges::move(foot_of(node), std::back_inserter(lines));
    const char* line_style = is_pruned(node) ? "dashed" : "solid";
    text += fmt::format("  n{} [label=\"{}\", color=\"#{:06x}\", style=\"{}{}\", penwidth={}];\n",
                        place, dot_label(lines), outline_of(node), line_style,
                        node.shape.ply % 2 == 0 ? "" : ",rounded", node.is_marked ? 3 : 1);
    if (place > 0) {
      text += fmt::format("  n{} -> n{} [style={}, penwidth={:.1f}];\n", node.parent, place,
                          line_style, edge_width(node));
    }
  }
  return text + "}\n";
}

class TreePainter {
 public:
  explicit TreePainter(const TreePicture& picture) : picture_(picture) {
    std::vector<std::size_t> parents;
    for (const PicturedNode& node : picture.nodes) {
      parents.push_back(node.parent);
      const std::vector<std::string> foot = foot_of(node);
      for (const std::string& line : foot)
        card_.x = std::max(card_.x, (text_width(line) * kLetter) + 6);
      card_.y =
          std::max(card_.y, kLine * (static_cast<float>(node.rows.size() + foot.size()) + 1.5F));
    }
    columns_ = explain::tidy_columns(parents);
  }

  Drawing paint() && {
    const float right = corner_of(std::ranges::max_element(columns_) - columns_.begin()).x;
    drawing_ = {{right + card_.x + kLine, top_of(picture_.ply_names.size()) - kGap + kLine},
                picture_.caption.front()};
    for (const std::string& line : picture_.caption)
      drawing_.size.x = std::max(drawing_.size.x, (text_width(line) * kLetter) + (2 * kLine));
    drawing_.elements.emplace_back(
        Box{drawing_.size * 0.5F, drawing_.size * 0.5F, 0, {palette::kPaper}});
    for (float y = 0; const std::string& line : picture_.caption)
      write({drawing_.size.x / 2, y += kLine + 2}, line);
    for (std::size_t ply = 0; ply < picture_.ply_names.size(); ++ply)
      write({kMargin / 2, top_of(ply) + (card_.y / 2)}, picture_.ply_names[ply], kUnreadInk);
    for (std::size_t place = 0; place < picture_.nodes.size(); ++place) paint_node(place);
    return std::move(drawing_);
  }

 private:
  static constexpr float kLetter = 12;
  static constexpr float kLine = 14;
  static constexpr float kGap = 48;
  static constexpr float kMargin = 56;

  float top_of(std::size_t ply) const {
    return (static_cast<float>(picture_.caption.size() + 1) * (kLine + 2)) +
           (static_cast<float>(ply) * (card_.y + kGap));
  }
  Vec corner_of(std::size_t place) const {
    return {kMargin + (columns_[place] * (card_.x + 6)), top_of(picture_.nodes[place].shape.ply)};
  }
  void write(Vec center, std::string text, std::uint32_t ink = palette::kInk) {
    drawing_.elements.emplace_back(Text{center, kLetter, std::move(text), {ink}});
  }

  void paint_node(std::size_t place) {
    const PicturedNode& node = picture_.nodes[place];
    const Vec top = corner_of(place) + Vec{card_.x / 2, 0};
    if (place > 0) {
      drawing_.elements.emplace_back(
          Path{.points = {corner_of(node.parent) + Vec{card_.x / 2, card_.y}, top},
               .stroke = {{kUnreadInk}, edge_width(node)},
               .dash = is_pruned(node) ? 4.0F : 0});
    }
    drawing_.elements.emplace_back(Box{top + Vec{0, card_.y / 2},
                                       card_ * 0.5F,
                                       node.shape.ply % 2 == 0 ? 0 : 9.0F,
                                       {node.shape.is_read() ? palette::kTile : palette::kPaper},
                                       {{outline_of(node)}, node.is_marked ? 3.0F : 1}});
    const std::uint32_t ink = node.shape.is_read() ? palette::kInk : kUnreadInk;
    Vec pen = top + Vec{0, 0.75F * kLine};
    write(pen, node.look.name, outline_of(node));
    for (const std::string& row : node.rows) {
      pen.y += kLine;
      float x = pen.x - (kLetter * static_cast<float>(row.size() + 1) / 2);
      for (const char sign : row)
        write({x += kLetter, pen.y}, sign == '.' ? "·" : std::string(1, sign), ink);
    }
    for (const std::string& line : foot_of(node)) write({pen.x, pen.y += kLine}, line, ink);
  }

  const TreePicture& picture_;
  Vec card_{52, 0};
  std::vector<float> columns_;
  Drawing drawing_;
};

}  // namespace

std::string to_text(const TreePicture& picture, TreeFormat format) {
  if (format == TreeFormat::Graphviz) return graphviz_of(picture);
  return svg_file(TreePainter(picture).paint());
}

}  // namespace stonelens::print
