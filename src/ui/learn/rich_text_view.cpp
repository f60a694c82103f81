#include "ui/learn/rich_text_view.hpp"

#include <cfloat>

#include "app/learn/commands.hpp"
#include "base/utf8.hpp"
#include "print/font_finder.hpp"
#include "ui/board/render.hpp"
#include "ui/widgets/controls.hpp"

namespace stonelens::ui {

using print::Block;
using print::Span;

class RichTextView::Typesetter {
 public:
  Typesetter(Context& ui, float width, bool is_large)
      : ui_(ui),
        width_(width),
        plain_(is_large ? Font::Large : Font::Body),
        bold_(is_large ? Font::Heading : Font::Strong),
        unit_(ui.fonts.size(plain_)) {}

  Layout set(const std::vector<Block>& blocks) && {
    for (const Block& block : blocks) {
      if (block.kind != Block::Kind::Figure) end_figures();
      switch (block.kind) {
        case Block::Kind::Line: set_line(block); break;
        case Block::Kind::Heading: set_heading(block); break;
        case Block::Kind::Item: set_item(block); break;
        case Block::Kind::Code: set_code(block); break;
        case Block::Kind::Figure: set_figure(block); break;
      }
    }
    end_figures();
    layout_.height = y_;
    return std::move(layout_);
  }

 private:
  struct Letter {
    const Span* span;
    std::string_view bytes;
    char32_t code;
    float width;
  };

  float gap() const { return std::round(unit_ * 0.4F); }

  Font font_of(const Span& span, Font usual) const {
    return span.is_bold && usual == plain_ ? bold_ : usual;
  }

  std::vector<Letter> letters_of(std::span<const Span> spans, Font usual) const {
    std::vector<Letter> letters;
    for (const Span& span : spans) {
      const Font font = font_of(span, usual);
      ui_.fonts.require(span.text, font);
      utf8::for_each(span.text, [&](char32_t code, std::string_view bytes) {
        const ImVec2 size = ui_.fonts.face(font)->CalcTextSizeA(ui_.fonts.size(font), FLT_MAX, 0,
                                                                std::to_address(bytes.begin()),
                                                                std::to_address(bytes.end()));
        letters.push_back({&span, bytes, code, size.x});
      });
    }
    return letters;
  }

  /// How many of the letters go on the next line. A word that is too long for any line is cut.
  static std::size_t line_length(std::span<const Letter> letters, float room) {
    std::size_t last_break = 0;
    for (std::size_t i = 0; i < letters.size(); ++i) {
      if (i > 0 && print::may_break_between(letters[i - 1].code, letters[i].code)) last_break = i;
      room -= letters[i].width;
      if (room < 0 && i > 0 && letters[i].code != ' ') return last_break > 0 ? last_break : i;
    }
    return letters.size();
  }

  void set_spans(std::span<const Span> spans, float left, float right, TextStyle style) {
    const std::vector<Letter> letters = letters_of(spans, style.font);
    const float height = std::round(ui_.fonts.size(style.font) * 1.12F);
    if (letters.empty()) y_ += height;
    for (std::span<const Letter> rest = letters; !rest.empty(); y_ += height) {
      const auto line = rest.first(line_length(rest, right - left));
      rest = rest.subspan(line.size());
      const Span* last = nullptr;
      float x = left;
      for (const Letter& letter : line) {
        if (std::exchange(last, letter.span) != letter.span) start_run(*letter.span, x, style);
        layout_.runs.back().span.text += letter.bytes;
        layout_.runs.back().rect.max.x = std::min(right, x += letter.width);
      }
    }
  }

  void start_run(const Span& span, float x, TextStyle style) {
    const float usual = ui_.fonts.size(style.font);
    style.font = font_of(span, style.font);
    if (!span.link.empty()) style.color = ui_.theme.tones.chosen;
    // A bold font is a little taller, and must keep to the baseline.
    const float size = ui_.fonts.size(style.font);
    layout_.runs.push_back(
        {Rect::at({x, y_ + usual - size}, {0, size}),
         {"", span.is_bold, span.is_italic, span.is_code, span.points, span.link},
         style});
  }

  void set_line(const Block& block) {
    if (block.spans.empty()) {
      y_ += gap();
    } else {
      set_spans(block.spans, 0, width_, {plain_});
    }
  }

  void set_heading(const Block& block) {
    if (y_ > 0) y_ += gap() / 2;
    set_spans(block.spans, 0, width_, {block.level < 3 ? Font::Heading : Font::Strong});
    y_ += ui_.px(2);
  }

  void set_item(const Block& block) {
    const float indent = std::round(unit_ * (1.3F + static_cast<float>(block.level)));
    const ImVec2 size = measure(ui_, block.marker, plain_);
    layout_.runs.push_back({Rect::at({std::max(0.0F, indent - size.x - ui_.px(5)), y_}, size),
                            {block.marker},
                            {plain_, ui_.theme.dim}});
    set_spans(block.spans, indent, width_, {plain_});
  }

  void set_code(const Block& block) {
    const float top = y_ += gap() / 2;
    y_ += gap();
    for (const Span& line : block.spans) {
      // Spaces are narrow in this font, and an indent must show.
      const std::size_t indent = std::min(line.text.find_first_not_of(' '), line.text.size());
      const Span code{line.text.substr(indent)};
      const float left = std::min(width_ / 2, gap() + (static_cast<float>(indent) * gap()));
      set_spans({&code, 1}, left, width_ - gap(), {Font::Body});
    }
    layout_.code_boxes.push_back({{0, top}, {width_, y_ + gap()}});
    y_ += gap() + (gap() / 2);
    if (const Span problem{block.problem}; !problem.text.empty())
      set_spans({&problem, 1}, 0, width_, {Font::Small, ui_.theme.warning});
  }

  void set_figure(const Block& block) {
    print::Drawing drawing = print::draw(*block.board, unit_, width_, ui_.fonts.text_sizes());
    const float room = std::min(width_, std::max(drawing.size.x, 6 * unit_));
    if (figures_end_.x + room > width_) end_figures();
    const float top = y_;
    const ImVec2 corner(figures_end_.x, top + gap());
    y_ = corner.y + drawing.size.y + ui_.px(3);
    layout_.figures.emplace_back(corner, std::move(drawing));
    if (!block.spans.front().text.empty())
      set_spans(block.spans, corner.x, corner.x + room, {Font::Small, ui_.theme.dim});
    figures_end_ = {corner.x + room + (2 * gap()), std::max(figures_end_.y, y_ + (gap() / 2))};
    y_ = top;
  }

  void end_figures() { y_ = std::max(y_, std::exchange(figures_end_, {}).y); }

  Context& ui_;
  float width_;
  Font plain_;
  Font bold_;
  float unit_;
  float y_ = 0;
  ImVec2 figures_end_;  ///< Of those that stand side by side at `y_`.
  Layout layout_;
};

namespace {

bool has_ideograph(std::string_view text) {
  bool found = false;
  utf8::for_each(
      text, [&](char32_t code, std::string_view /*bytes*/) { found |= print::is_ideograph(code); });
  return found;
}

/// Points that were named together in one line light as that line.
explain::Highlight highlight_of_span(const Span& span) {
  explain::Highlight lit = explain::light_points(span.points, explain::Tone::Chosen);
  const auto [from, to] =
      std::ranges::minmax(span.points, {}, [](Point point) { return std::pair(point.x, point.y); });
  const int right = to.x - from.x;
  const int down = to.y - from.y;
  if (from == to || span.text.find('-') == std::string::npos) return lit;
  const int length = std::max(right, std::abs(down)) + 1;
  if (down != 0 && right != 0 && right != std::abs(down)) return lit;
  Direction direction = down > 0 ? Direction::Falling : Direction::Rising;
  if (down == 0) direction = Direction::Row;
  if (right == 0) direction = Direction::Column;
  return {.lines = {{{from, direction, length}, explain::Tone::Chosen}}};
}

}  // namespace

void RichTextView::draw_run(Context& ui, const Run& run, const Rect& rect) {
  constexpr float kSlant = 0.2F;
  const Span& span = run.span;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  bool is_lit =
      ui.view.hovered_point && std::ranges::count(span.points, *ui.view.hovered_point) > 0;
  const bool is_live = !span.points.empty() || !span.link.empty();
  if (is_live) {
    ImGui::SetCursorScreenPos(rect.min);
    const bool clicked =
        ImGui::InvisibleButton("##", {std::max(rect.width(), 1.0F), rect.height()});
    ui.record(span.link.empty() ? "Text: " + span.text : "Link: " + span.link, rect);
    is_lit |= ImGui::IsItemHovered();
    if (ImGui::IsItemHovered() && span.link.empty()) ui.view.preview = highlight_of_span(span);
    if (clicked && !span.link.empty()) ui.send({app::follow_page_link, span.link});
    draw.AddRectFilled(floored({rect.min.x, rect.max.y}), floored(rect.max + ImVec2(0, ui.px(1))),
                       ui.theme.tones.chosen);
  }
  if (is_lit || span.is_code) {
    const Rect box = rect.narrowed(-ui.px(2));
    draw.AddRectFilled(box.min, box.max, is_lit ? ui.theme.selected : ui.theme.control, ui.px(3));
  }
  const int first = draw.VtxBuffer.Size;
  draw_prose(ui, rect.min, span.text, run.style, FLT_MAX);
  if (span.is_bold && ui.fonts.lacks_bold() && has_ideograph(span.text)) {
    // Struck twice, as on a typewriter.
    for (int i = first; i < draw.VtxBuffer.Size; ++i) draw.VtxBuffer[i].pos.x += 0.7F * ui.scale;
    draw_text(ui, draw, rect.min, span.text, run.style, FLT_MAX);
  }
  // No italic font is loaded, so the letters are slanted.
  for (int i = first; span.is_italic && i < draw.VtxBuffer.Size; ++i)
    draw.VtxBuffer[i].pos.x += (rect.center().y - draw.VtxBuffer[i].pos.y) * kSlant;
}

void RichTextView::draw(Context& ui, std::string_view text, bool is_large) {
  if (text.size() > print::kLongestRichText) {
    prose(ui, text, {is_large ? Font::Large : Font::Body});
    return;
  }
  const float width = std::max(1.0F, ImGui::GetContentRegionAvail().x);
  const std::tuple conditions(ui.open.position().rules, width, is_large, ui.fonts.bakes(),
                              &ui.theme);
  if (std::exchange(conditions_, conditions) != conditions || text_ != text) {
    text_ = text;
    layout_ = Typesetter(ui, width, is_large).set(print::parse_rich_text(text, ui.open.voice()));
  }
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  for (const Rect& box : layout_.code_boxes) {
    ImGui::GetWindowDrawList()->AddRectFilled(corner + box.min, corner + box.max, ui.theme.sunken,
                                              ui.px(4));
  }
  for (const auto& [place, drawing] : layout_.figures) {
    const Rect rect = Rect::at(floored(corner + place), {drawing.size.x, drawing.size.y});
    if (ImGui::IsRectVisible(rect.min, rect.max)) render(ui, drawing, rect.min);
  }
  for (std::size_t i = 0; i < layout_.runs.size(); ++i) {
    const Run& run = layout_.runs[i];
    const Rect rect{corner + run.rect.min, corner + run.rect.max};
    if (!ImGui::IsRectVisible(rect.min, rect.max + ImVec2(1, 0))) continue;
    const IdScope id(static_cast<int>(i));
    draw_run(ui, run, rect);
  }
  ImGui::SetCursorScreenPos(corner);
  take_strip(layout_.height);
}

}  // namespace stonelens::ui
