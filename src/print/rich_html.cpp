#include "print/rich_html.hpp"

#include <fmt/format.h>

#include "print/markup.hpp"
#include "print/svg.hpp"

namespace stonelens::print {

std::string html_of_spans(const Block& block) {
  std::string html;
  for (const Span& span : block.spans) {
    std::string text = escaped(span.text);
    if (span.is_code) text = fmt::format("<code>{}</code>", text);
    if (span.is_italic) text = fmt::format("<em>{}</em>", text);
    if (span.is_bold) text = fmt::format("<strong>{}</strong>", text);
    if (block.kind == Block::Kind::Code && &span != block.spans.data()) html += '\n';
    html += text;
  }
  return html;
}

namespace {

std::string html_of_figure(const Block& block, const std::string& id) {
  constexpr float kUnit = 15;
  constexpr float kWidest = 360;
  Drawing drawing = draw(*block.board, kUnit, kWidest, {8, 10, 12, 14});
  drawing.title = block.spans.front().text;
  return fmt::format("<figure>\n{}<figcaption dir=\"auto\">{}</figcaption></figure>\n",
                     svg_element(drawing, id, drawing.size.x), html_of_spans(block));
}

/// One of a run of blocks of one kind.
std::string html_of_block(const Block& block, const std::string& id) {
  const std::string text = html_of_spans(block);
  switch (block.kind) {
    case Block::Kind::Line: break;
    case Block::Kind::Heading:
      // The handout's own headings take the first three levels.
      return fmt::format("<h{0} dir=\"auto\">{1}</h{0}>\n", block.level + 3, text);
    case Block::Kind::Item:
      return fmt::format(
          "<li style=\"list-style-type: '{} '; margin-left: {}em\" dir=\"auto\">{}</li>\n",
          block.marker, 2 * block.level, text);
    case Block::Kind::Code: return fmt::format("<pre>{}</pre>\n", text);
    case Block::Kind::Figure: return html_of_figure(block, id);
  }
  return text + '\n';
}

}  // namespace

std::string to_html(std::span<const Block> blocks, std::string_view id) {
  std::string html;
  for (std::size_t i = 0; i < blocks.size();) {
    const Block::Kind kind = blocks[i].kind;
    std::string run;
    for (; i < blocks.size() && blocks[i].kind == kind; ++i)
      run += html_of_block(blocks[i], fmt::format("{}figure{}", id, i));
    if (kind == Block::Kind::Line) {
      const std::size_t first = run.find_first_not_of('\n');
      if (first == std::string::npos) continue;
      html += fmt::format("<p dir=\"auto\">{}</p>\n",
                          run.substr(first, run.find_last_not_of('\n') + 1 - first));
    } else if (kind == Block::Kind::Item) {
      html += fmt::format("<ul>\n{}</ul>\n", run);
    } else if (kind == Block::Kind::Figure) {
      html += fmt::format("<div class=\"figures\">\n{}</div>\n", run);
    } else {
      html += run;
    }
  }
  return html;
}

}  // namespace stonelens::print
