#include "print/raster/stroke_font.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace stonelens::print::stroke_font {
namespace {

/// Strokes are separated by spaces, and each point is two digits, x and y. Capitals reach from 0
/// down to the baseline at 6.
struct Glyph {
  char32_t code;
  std::string_view strokes;
};

// clang-format off
constexpr std::array<Glyph, 81> kGlyphs = {{
    {U'0', "103041453616050110"}, {U'1', "112026 1636"}, {U'2', "01103041420646"},
    {U'3', "01103041423323 334445361605"}, {U'4', "36300444"}, {U'5', "400002324345361605"},
    {U'6', "30100105163645433202"}, {U'7', "004016"}, {U'8', "103041423313020110 1304051636454433"},
    {U'9', "44140301103041453616"}, {U'a', "12324346 4414051646"}, {U'b', "0006 0312324345361605"},
    {U'c', "4332120305163645"}, {U'd', "4046 4332120305163645"}, {U'e', "044443321203051636"},
    {U'f', "30201116 0232"}, {U'g', "42473818 4332120305163645"}, {U'h', "0006 0312324346"},
    {U'i', "0206 0000"}, {U'j', "121708 1010"}, {U'k', "0006 320436"}, {U'l', "000516"},
    {U'm', "0206 0312223336 3342526366"}, {U'n', "0206 0312324346"}, {U'o', "123243453616050312"},
    {U'p', "0208 0312324345361605"}, {U'q', "4248 4332120305163645"}, {U'r', "0206 042232"},
    {U's', "4212031434453606"}, {U't', "10152636 0232"}, {U'u', "0205163645 4246"},
    {U'v', "022642"}, {U'w', "0216335662"}, {U'x', "0246 0642"}, {U'y', "0226 421808"},
    {U'z', "02420646"}, {U'A', "062046 1434"}, {U'B', "06003041423303 3344453606"},
    {U'C', "4130100105163645"}, {U'D', "00304145360600"}, {U'E', "40000646 0333"},
    {U'F', "400006 0333"}, {U'G', "41301001051636454323"}, {U'H', "0006 4046 0343"},
    {U'I', "0020 1016 0626"}, {U'J', "4045361605"}, {U'K', "0006 400346"}, {U'L', "000646"},
    {U'M', "0600346066"}, {U'N', "06004640"}, {U'O', "104051554616050110"},
    {U'P', "06003041423303"}, {U'Q', "104051554616050110 3457"}, {U'R', "06003041423303 2346"},
    {U'S', "413010010213334445361605"}, {U'T', "0040 2026"}, {U'U', "000516364540"},
    {U'V', "002640"}, {U'W', "0016325660"}, {U'X', "0046 4006"}, {U'Y', "002340 2326"},
    {U'Z', "00400646"}, {U' ', ""}, {U'.', "0606"}, {U',', "1607"}, {U'-', "0434"},
    {U'+', "0444 2226"}, {U'?', "01103041422324 2626"}, {U'!', "0004 0606"}, {U':', "0202 0606"},
    {U'(', "10020416"}, {U')', "00121406"}, {U'/', "0630"}, {U'=', "0343 0545"}, {U'\'', "0001"},
    {U'*', "2125 0244 0442"}, {U'<', "420446"}, {U'>', "024406"}, {U'#', "1016 3036 0242 0444"},
    {U'%', "0640 0101 4545"}, {U'…', "0606 2626 4646"},
}};
// clang-format on

constexpr std::string_view kEmptyBox = "0040460600";
constexpr float kBaseline = 6;
constexpr float kBearing = 1;
constexpr Vec kStep = {0.1F, 0.11F};
constexpr float kPen = 0.11F;

std::string_view strokes_of(char32_t code) {
  const auto glyph = std::ranges::find(kGlyphs, code, &Glyph::code);
  return glyph == kGlyphs.end() ? kEmptyBox : glyph->strokes;
}

/// In sizes, from the left end of the baseline.
std::vector<std::vector<Vec>> outline(char32_t code) {
  std::vector<std::vector<Vec>> lines(1);
  for (std::string_view rest = strokes_of(code); !rest.empty(); rest.remove_prefix(2)) {
    if (rest.front() == ' ') {
      lines.emplace_back();
      rest.remove_prefix(1);
    }
    lines.back().push_back(
        {(static_cast<float>(rest[0] - '0') + kBearing) * kStep.x,
         ((static_cast<float>(rest[1] - '0') - kBaseline) * kStep.y) - (kPen / 2)});
  }
  return lines;
}

}  // namespace

float advance(char32_t code) {
  float right = 2 * kStep.x;
  for (const std::vector<Vec>& line : outline(code)) {
    for (const Vec point : line) right = std::max(right, point.x);
  }
  return right + (kBearing * kStep.x);
}

std::vector<Path> strokes(char32_t code, Vec origin, float size, Color color) {
  std::vector<Path> paths;
  for (std::vector<Vec>& line : outline(code)) {
    for (Vec& point : line) point = origin + point * size;
    paths.push_back({std::move(line), {color, kPen * size}});
  }
  return paths;
}

}  // namespace stonelens::print::stroke_font
