#include "store/yixin_db.hpp"

#include <algorithm>
#include <array>

#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "base/yield.hpp"
#include "formats/encoding.hpp"
#include "store/bytes.hpp"

namespace stonelens::store {
namespace {

constexpr std::array kDbRules = {Rule::Freestyle, Rule::Standard, Rule::Renju};
constexpr int kLongestDbSide = 22;
constexpr std::string_view kMetadataKey("\0\0\0", 3);
constexpr Point kDbPass(-1, -1);
constexpr std::size_t kLongestText = 0xFFFF - 5;

Result<Position> position_in(std::string_view key) {
  if (key.size() < 3 || key.size() % 2 == 0)
    return fail(tr("no position has a key of length {length}", "length"_a = key.size()));
  ByteReader reader(key);
  const std::size_t rule = reader.number<std::uint8_t>();
  const Size size{reader.number<std::uint8_t>(), reader.number<std::uint8_t>()};
  if (rule >= kDbRules.size()) return fail(tr("there is no rule {number}", "number"_a = rule));
  const Result<RuleSet> rules = make_rule_set(kDbRules[rule], size);
  if (!rules) return fail(rules.error());
  Position position(*rules);
  const std::size_t moves = reader.left() / 2;
  position.turn = moves % 2 == 0 ? Side::Black : Side::White;
  for (std::size_t i = 0; i < moves; ++i) {
    const Point point = reader.point();
    if (point == kDbPass) continue;
    if (!position.board.is_empty(point))
      return fail(size.contains(point) ? tr("two stones are on one point")
                                       : tr("a stone is off the board"));
    position.board.set(point, 2 * i < moves ? Cell::Black : Cell::White);
  }
  return position;
}

Claim claim_in(std::string_view body) {
  ByteReader reader(body);
  Claim claim{reader.number<std::int8_t>(), reader.number<std::int16_t>()};
  if (claim.label >= 'A' && claim.label <= 'Z')
    claim.label = static_cast<std::int8_t>(claim.label - 'A' + 'a');
  const auto depth_and_bound = reader.number<std::int16_t>();
  const int bound = static_cast<std::uint16_t>(depth_and_bound) % 4;
  claim.depth = (depth_and_bound - bound) / 4;
  claim.bound = static_cast<Claim::Bound>(bound);
  claim.text = reader.take(reader.left());
  return claim;
}

}  // namespace

Result<void> read_records(std::string_view content, const RecordVisitor& visit,
                          const std::stop_token& stop) {
  if (content.starts_with("SQLite format"))
    return fail(tr("this is a database of SQLite, not of Yixin or Rapfi"));
  ByteReader reader(content);
  const auto count = reader.number<std::uint32_t>();
  if (reader.is_cut_short() || count > reader.left() / 2) {
    return fail(tr("this is no database of Yixin or Rapfi, or it is cut short: it has no room for "
                   "the records that it counts"),
                BytePlace{0});
  }
  for (std::uint32_t number = 1; number <= count; ++number) {
    if (number % 256 == 0 && should_stop(stop)) return formats::cancelled();
    const auto refuse = [&, place = BytePlace{reader.offset()}](const std::string& cause) {
      return fail(tr("record {number} of {count}: {cause}", "number"_a = number, "count"_a = count,
                     "cause"_a = cause),
                  place);
    };
    const std::string_view key = reader.take(reader.number<std::uint16_t>());
    const std::string_view body = reader.take(key.empty() ? 0 : reader.number<std::uint16_t>());
    if (reader.is_cut_short()) return refuse(tr("the file is cut short"));
    if (key.empty() || key == kMetadataKey) continue;
    const Result<Position> position = position_in(key);
    if (!position) return refuse(position.error().message);
    const float share = static_cast<float>(number) / static_cast<float>(count);
    if (auto visited = visit(*position, claim_in(body), share); !visited) return visited;
  }
  if (reader.left() == 0) return {};
  return fail(tr("the file goes on after the last record that it counts"),
              BytePlace{reader.offset()});
}

RecordWriter::RecordWriter() {
  put(content_, count_);
  add(kMetadataKey, {.label = 0, .text = R"(charset="UTF-8")"});
}

bool RecordWriter::add(const PositionKey& key, const Claim& claim) {
  const auto rule = std::ranges::find(kDbRules, key.rules.rule) - kDbRules.begin();
  const auto [width, height] = key.rules.size;
  const auto lead = std::ssize(key.stones.black) - std::ssize(key.stones.white);
  if (rule == std::ssize(kDbRules) || key.rules.connect != kFive ||
      std::max(width, height) > kLongestDbSide || lead != (key.turn == Side::Black ? 0 : 1))
    return false;
  std::string bytes = {static_cast<char>(rule), static_cast<char>(width),
                       static_cast<char>(height)};
  for (const Side side : kSides) {
    for (const Point point : key.stones[side]) put(bytes, point);
  }
  add(bytes, claim);
  return true;
}

void RecordWriter::add(std::string_view key, const Claim& claim) {
  std::string body;
  if (claim != Claim{.label = 0}) {
    put(body, claim.label);
    put(body, claim.value);
    put(body, static_cast<std::int16_t>((std::clamp(claim.depth, -8192, 8191) * 4) +
                                        static_cast<int>(claim.bound)));
    std::size_t length = std::min(claim.text.size(), kLongestText);
    while (length > 0 && utf8::is_continuation(claim.text[length])) --length;
    body.append(claim.text, 0, length);
  }
  for (const std::string_view part : {key, std::string_view(body)}) {
    put(content_, static_cast<std::uint16_t>(part.size()));
    content_ += part;
  }
  ++count_;
}

std::string RecordWriter::finish() && {
  std::string count;
  put(count, count_);
  content_.replace(0, count.size(), count);
  return std::move(content_);
}

}  // namespace stonelens::store
