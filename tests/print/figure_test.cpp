#include <algorithm>
#include <fstream>

#include <gmock/gmock.h>
#include <zlib.h>

#include "ai/player.hpp"
#include "coach/study_voice.hpp"
#include "explain/heat.hpp"
#include "print/board/sheet.hpp"
#include "print/markup.hpp"
#include "print/markup_check.hpp"
#include "print/palette.hpp"
#include "print/png.hpp"
#include "print/raster/font_shelf.hpp"
#include "print/raster/stroke_font.hpp"
#include "print/svg.hpp"
#include "support/positions.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using explain::Tone;
using print::Canvas;
using print::Figure;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Black may not play g7, and White has an open three.
constexpr std::string_view kMoves = "h8 h9 i8 g8 g9 f10 f7 f9 i9 e10 h7 d11 c12 d10";

Figure figure_of(const RuleSet& rules, std::string_view moves) {
  return {.game = play(rules, moves), .say = coach::voice_for({.rules = rules})};
}

ai::Decision decision_for(const Figure& figure) {
  const Position& position = figure.game.position();
  return ai::player_or_usual("scorer", position.rules).decide(position, {}, {});
}

/// The texts that are centered on the point.
std::vector<std::string> texts_at(const Figure& figure, std::string_view point) {
  const print::Vec center = print::Sheet(figure.say).center(at(point, figure.say.rules().size));
  std::vector<std::string> texts;
  for (const print::Element& element : print::draw(figure).elements) {
    const auto* text = std::get_if<print::Text>(&element);
    if (text != nullptr && length(text->center - center) < 1) texts.push_back(text->text);
  }
  return texts;
}

/// With one pixel for a unit.
Canvas painted(const Figure& figure) {
  const print::Drawing drawing = print::draw(figure);
  return print::rasterize(drawing, static_cast<int>(drawing.size.x), {}).value();
}

std::uint32_t color_at(const Figure& figure, std::string_view point, print::Vec offset = {}) {
  const print::Sheet sheet(figure.say);
  const print::Vec place = sheet.center(at(point, sheet.board())) + offset * sheet.cell();
  const auto pixel = painted(figure).at(static_cast<int>(place.x), static_cast<int>(place.y));
  return (pixel[0] << 16U) | (pixel[1] << 8U) | pixel[2];
}

double area_of(const Canvas& canvas) {
  double area = 0;
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) area += canvas.at(x, y)[3] / 255.0;
  }
  return area;
}

TEST(Figure, NumbersTheStrongestLegalCellsAndRingsTheMove) {
  Figure figure = figure_of(usual(Rule::Casual), kMoves);
  EXPECT_THAT(texts_at(figure, "c10"), IsEmpty());
  print::show_decision(figure, decision_for(figure));
  EXPECT_THAT(texts_at(figure, "c10"), Contains("5k"));
  EXPECT_THAT(texts_at(figure, "g7"), IsEmpty());
  EXPECT_THAT(texts_at(figure, "b12"), IsEmpty());
  EXPECT_EQ(color_at(figure, "c10", {-0.33F, 0.33F}), print::palette::of(Tone::Chosen));
  figure.heat = explain::Heat::Attack;
  EXPECT_THAT(texts_at(figure, "c10"), IsEmpty());
  figure.highlight.heat = explain::Heat::Defense;
  EXPECT_THAT(texts_at(figure, "c10"), Contains("5k"));
}

TEST(Figure, EachOverlayShowsOnlyWhenAskedFor) {
  const Figure plain = figure_of(usual(Rule::Casual), kMoves);
  const auto with = [&](Overlays overlays) {
    Figure figure = plain;
    figure.overlays = overlays;
    return figure;
  };
  const std::uint32_t crimson = print::palette::of(Tone::Foul);
  EXPECT_NE(color_at(plain, "g7"), crimson);
  EXPECT_EQ(color_at(with({.fouls = true}), "g7"), crimson);
  EXPECT_THAT(texts_at(plain, "d10"), IsEmpty());
  EXPECT_THAT(texts_at(with({.numbers = true}), "d10"), Contains("14"));
  EXPECT_THAT(print::to_svg(with({.threats = true})), HasSubstr(">open three<"));
  EXPECT_GE(print::draw(with({.lines = true})).elements.size(),
            print::draw(plain).elements.size() + 12);
}

TEST(Figure, HasCrossesAndNoughtsAfterWhoStarts) {
  Figure figure = figure_of(kTicTacToe, "5");
  EXPECT_EQ(color_at(figure, "5"), print::palette::of(Tone::X));
  figure.say = coach::voice_for({.rules = kTicTacToe, .starter = Symbol::O});
  EXPECT_NE(color_at(figure, "5"), print::palette::of(Tone::X));
  EXPECT_EQ(color_at(figure, "5", {0.26F, 0}), print::palette::of(Tone::O));
}

TEST(Figure, ShowsGhostsWithTheirNumbersAndTheWinningLine) {
  Figure figure = figure_of(usual(Rule::Freestyle), "h8 a1 i8 a2 j8 a3 k8 a4 l8");
  figure.highlight.ghosts = {{at("c3"), Side::White, 7}};
  EXPECT_THAT(texts_at(figure, "c3"), Contains("7"));
  EXPECT_NE(color_at(figure, "i8", {0.4F, 0.52F}), print::palette::kSurface);
  EXPECT_EQ(color_at(figure, "a2", {0.4F, 0.52F}), print::palette::kSurface);
}

TEST(Figure, AnyBoardGivesWellFormedPicturesOfItsShape) {
  for (const Size size : {Size{3, 3}, Size{3, 26}, Size{26, 3}, Size{26, 26}}) {
    Figure figure = figure_of(make_rule_set(Rule::Freestyle, size, 3).value(), "a1 b2 a2");
    figure.overlays = {.lines = true, .fouls = true, .threats = true, .numbers = true};
    figure.highlight.heat = explain::Heat::Total;
    print::show_decision(figure, decision_for(figure));
    EXPECT_TRUE(parse_markup(print::to_svg(figure)));
    const Size pixels = print::rasterize(print::draw(figure), 64, {}).value().size();
    EXPECT_EQ(pixels.width, 64);
    EXPECT_EQ(pixels.height <=> 64, size.height <=> size.width);
  }
}

TEST(Svg, LabelsStayText) {
  EXPECT_EQ(print::escaped("a<b>&\"'\n\x01\xC3花\xEF\xBF\xBE"),
            "a&lt;b&gt;&amp;&quot;&#39;\n��花�");
  Figure figure = figure_of(usual(Rule::Renju), "h8");
  figure.marks = {{MarkKind::Label, at("a1"), {}, "<b>&\xFF"},
                  {MarkKind::Label, at("b1"), {}, std::string(kHostileText)},
                  {MarkKind::Label, at("c1"), {}, std::string(100'000, 'x')}};
  const auto markup = parse_markup(print::to_svg(figure));
  ASSERT_TRUE(markup);
  EXPECT_THAT(markup->text, HasSubstr("<b>&�"));
  EXPECT_THAT(markup->text, HasSubstr("\nxxxxxx…\n"));
  EXPECT_THAT(markup->elements, Not(Contains("b")));
}

TEST(Canvas, ShapesCoverTheirAreas) {
  const auto area = [](const auto& shape) {
    Canvas canvas({200, 200}, 2);
    canvas.paint(shape);
    return area_of(canvas) / 4;
  };
  const print::Color ink{0};
  EXPECT_NEAR(area(print::Box{{50, 50}, {30, 30}, 30, ink}), 2827, 5);
  EXPECT_NEAR(area(print::Box{{0, 100}, {30, 20}, 0, ink}), 600, 1);
  EXPECT_NEAR(area(print::Path{{{10, 10}, {90, 10}, {10, 70}}, {}, true, ink}), 2400, 5);
  EXPECT_NEAR(area(print::Path{{{10, 10}, {90, 70}}, {ink, 2}}), 200 + 3, 2);
  EXPECT_NEAR(area(print::Path{.points = {{10, 10}, {90, 70}}, .stroke = {ink, 2}, .dash = 10}),
              5 * (20 + 3), 3);
}

TEST(Png, UnpacksToThePixelsThatWerePainted) {
  const Figure figure = figure_of(usual(Rule::Renju), kMoves);
  const std::string png = print::to_png(figure, 100).value();
  ASSERT_EQ(png.substr(0, 24), std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0d\0\0\0d", 24));
  EXPECT_TRUE(png.ends_with("IEND\xAE\x42\x60\x82"));
  constexpr std::size_t kRow = 401;
  std::vector<Bytef> rows(kRow * 100);
  auto length = static_cast<uLongf>(rows.size());
  const std::string packed = png.substr(png.find("IDAT") + 4);
  ASSERT_EQ(uncompress(rows.data(), &length, reinterpret_cast<const Bytef*>(packed.data()),
                       static_cast<uLong>(packed.size())),
            Z_OK);
  for (std::size_t i = kRow; i < rows.size(); ++i) rows[i] += rows[i - kRow];
  const Canvas canvas = print::rasterize(print::draw(figure), 100).value();
  for (int i = 0; i < 100; ++i)
    EXPECT_TRUE(std::ranges::equal(std::span(rows).subspan((kRow * i) + 1 + (4UL * i), 4),
                                   canvas.at(i, i)));
}

TEST(Png, RefusesWidthsThatAreUselessOrHuge) {
  const Figure tall = figure_of(make_rule_set(Rule::Freestyle, Size{3, 26}, 3).value(), "a1");
  for (const int pixels : {-1, 63, 4096})
    EXPECT_THAT(print::to_png(tall, pixels).error().message, HasSubstr("64 to 1812 pixels wide"));
}

TEST(Png, PassesOverBrokenFonts) {
  const TempFolder folder;
  std::ofstream(folder / "Inter-SemiBold.otf") << "OTTO and then nothing";
  std::ofstream(folder / "DejaVuSans-Bold.ttf") << "";
  const auto ink = [&](const char* text) {
    const print::Drawing drawing{{100, 100}, "", {print::Text{{50, 50}, 40, text, {0}}}};
    return area_of(print::rasterize(drawing, 100, {folder.path(), folder / "none"}).value());
  };
  EXPECT_GT(ink("."), 0);
  EXPECT_GT(ink("8"), ink("1"));
  EXPECT_GT(ink("花"), ink("1"));
  EXPECT_GT(ink("\U0010FFF0"), 0);
  EXPECT_EQ(ink(" "), 0);
}

TEST(Png, StrokesCoverWhatTheGlyphDoes) {
  Canvas glyph({100, 100}, 1);
  Canvas stroked = glyph;
  print::FontShelf fonts;
  print::paint_character(glyph, fonts, U'B', {10, 80}, 64, {0});
  for (const print::Path& path : print::stroke_font::strokes(U'B', {10, 80}, 64, {0}))
    stroked.paint(path);
  EXPECT_GT(area_of(glyph), 300);
  EXPECT_NEAR(area_of(stroked), area_of(glyph), area_of(glyph) / 5);
}

TEST(Png, TakesEachCharacterFromAFontThatHasIt) {
  print::FontShelf fonts(os::font_dirs());
  if (!fonts.advance(U'a')) GTEST_SKIP() << "no font is installed, or none can be read";
  EXPECT_LT(fonts.advance(U'i'), fonts.advance(U'm'));
  EXPECT_FALSE(fonts.advance(U'\U0010FFF0'));
  Canvas canvas({100, 100}, 1);
  if (!fonts.paint(canvas, U'一', {0, 85}, 100, {0})) GTEST_SKIP() << "no font has Chinese";
  // It is a single bar across the whole square.
  EXPECT_NEAR(area_of(canvas), 900, 600);
}

TEST(Heat, FiguresHaveAtMostFourCharacters) {
  for (const auto& [value, figure] :
       {std::pair(999, "999"), {1000, "1k"}, {5149, "5.1k"}, {99'600, "100k"}, {999'600, "1M"}})
    EXPECT_EQ(explain::compact_score(value), figure);
}

}  // namespace
}  // namespace stonelens::test
