#include "print/handout.hpp"

#include "base/catalog.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "print/markup.hpp"
#include "print/rich_html.hpp"
#include "print/svg.hpp"

namespace stonelens::print {
namespace {

// The page is well-formed XML too, so that a strict parser can check it.
constexpr std::string_view kHead = R"(<head>
<meta charset="utf-8"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<style>
@page { margin: 15mm; }
body { font: 10.5pt/1.45 Inter, Helvetica, Arial, sans-serif; color: #161b22; background: #fff;
       max-width: 180mm; margin: 0 auto; overflow-wrap: anywhere; }
h1, h2, h3, p { margin: 0 0 .5em; }
h1, h2, header { break-after: avoid; }
h2 { margin-top: 1em; }
h3 { font-size: 1.1em; }
p { white-space: pre-wrap; }
section { display: flow-root; break-inside: avoid; padding: 3mm 0; border-top: 1px solid #ccd; }
svg { float: left; width: 70mm; height: auto; max-height: 200mm; margin: 0 6mm 0 0; }
.small svg { width: 50mm; }
h4, h5, h6 { font-size: 1em; margin: .6em 0 .2em; }
ul, ol { display: flow-root; margin: 0 0 .5em; padding-left: 2em; }
code, pre { font-family: ui-monospace, Consolas, monospace; font-size: .92em; background: #eef0f3; }
pre { display: flow-root; margin: 0 0 .5em; padding: .4em .6em; white-space: pre-wrap; }
.figures { display: flex; flex-wrap: wrap; gap: 2mm 4mm; margin: 0 0 .5em; }
figure { margin: 0; width: min-content; min-width: 28mm; font-size: .85em; color: #4c5666; }
section .figures svg { float: none; display: block; width: auto; max-width: none; margin: 0; }
.facts { color: #4c5666; font-size: .9em; }
.question { font-weight: 600; }
.blank { display: flow-root; height: 9mm; border-bottom: 1px solid #848e9c; }
.answers { break-before: page; }
@media screen { body { padding: 10mm 4mm; } .answers { margin-top: 100vh; } }
@media screen and (max-width: 140mm) { svg { float: none; max-width: 100%; } }
</style>
)";

/// Empty if the text is. `dir` keeps right-to-left text from spilling into ours.
std::string element(std::string_view name, std::string_view text, std::string_view style = "") {
  if (text.empty()) return "";
  return fmt::format("<{0}{1} dir=\"auto\">{2}</{0}>\n", name,
                     style.empty() ? "" : fmt::format(" class=\"{}\"", style), escaped(text));
}

std::string heading_of(const Entry& entry) {
  if (entry.number == 0) return entry.title;
  return fmt::format("{}. {}", entry.number, entry.title);
}

std::string section(const Figure& figure, const std::string& id, const std::string& heading,
                    const std::string& body) {
  constexpr int kLargestSmallBoard = 6;
  const Drawing drawing = draw(figure);
  const Size size = figure.say.rules().size;
  return fmt::format(
      "<section{}>\n{}{}{}{}</section>\n",
      std::max(size.width, size.height) > kLargestSmallBoard ? "" : " class=\"small\"",
      svg_element(drawing, id, drawing.size.x), element("h3", heading),
      element("p", drawing.title, "facts"), body);
}

/// A page's text is Markdown, and a game's comment is not.
std::string body_of(const Entry& entry, const std::string& id) {
  std::string html = entry.number == 0 ? element("p", entry.text)
                                       : to_html(parse_rich_text(entry.text, entry.figure.say), id);
  html += element("p", entry.question, "question");
  if (entry.options.empty())
    return entry.question.empty() ? html : html + "<div class=\"blank\"></div>\n";
  html += "<ol type=\"A\">\n";
  // An empty option keeps its letter, which the answer goes by.
  for (std::size_t i = 0; i < entry.options.size(); ++i) {
    if (entry.options[i].empty()) continue;
    html += fmt::format("<li value=\"{}\" dir=\"auto\">{}</li>\n", i + 1,
                        html_of_spans({.spans = parse_spans(entry.options[i], entry.figure.say)}));
  }
  return html + "</ol>\n";
}

}  // namespace

Handout typeset(const Booklet& booklet) {
  Handout handout;
  std::vector<std::string> remarks = booklet.warnings;
  if (!booklet.left_out.empty())
    remarks.push_back(
        tr("This handout leaves out {things}.", "things"_a = listed(booklet.left_out)));
  handout.left_out = sentences(remarks);
  std::string& html = handout.html;
  html = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"{}\">\n{}<title>{}</title>\n</head>\n<body>\n{}",
      escaped(language_code()), kHead, escaped(booklet.title), element("h1", booklet.title));
  std::string answers;
  for (const Chapter& chapter : booklet.chapters) {
    html += fmt::format("<header>\n{}{}{}</header>\n", element("h2", chapter.title),
                        element("p", chapter.facts, "facts"), element("p", chapter.text));
    for (const Entry& entry : chapter.entries) {
      const std::string id = fmt::format("position{}", ++handout.positions);
      html += section(entry.figure, id, heading_of(entry), body_of(entry, id));
      if (!entry.answer) continue;
      answers += section(
          entry.answer->figure, fmt::format("answer{}", ++handout.answers), heading_of(entry),
          element("p", entry.question, "question") + element("p", entry.answer->text));
    }
  }
  if (!answers.empty())
    html += fmt::format("<div class=\"answers\">\n<h1>{}</h1>\n{}</div>\n", escaped(tr("Answers")),
                        answers);
  html += "</body>\n</html>\n";
  return handout;
}

}  // namespace stonelens::print
