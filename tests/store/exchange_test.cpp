#include "store/exchange.hpp"

#include <gmock/gmock.h>

#include "store/lz4_frame.hpp"
#include "store/yixin_db.hpp"
#include "support/cases.hpp"
#include "support/lz4.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using solver::Value;
using solver::Worth;
using store::Claim;
using testing::HasSubstr;

std::string from_hex(std::string_view hex) {
  std::string bytes;
  for (const std::string& pair : split(hex))
    bytes.push_back(static_cast<char>(std::stoi(pair, nullptr, 16)));
  return bytes;
}

/// The first record of a real file of Rapfi's.
std::string real_record() {
  return from_hex("01 00 00 00 0B 00 01 0F 0F 02 04 05 05 02 05 05 08 05 00 6C 1B 75 57 00");
}

std::string db_of(const Position& position, const Claim& claim) {
  store::RecordWriter writer;
  EXPECT_TRUE(writer.add(identity_of(position).key, claim));
  return std::move(writer).finish();
}

TEST(YixinDb, ReadsAndWritesARealRecord) {
  const Position position = set_up(usual(Rule::Standard), "c11 f10", "c10 f7");
  for (const std::string& bytes : {real_record(), lz4_frame_of(real_record())}) {
    store::Store memory("");
    EXPECT_EQ(import_db(memory, bytes), 1);
    const Claim claim = memory.claim(position).value().value();
    EXPECT_EQ(claim, (Claim{'l', 29979, 21, Claim::Bound::Exact}));
    EXPECT_EQ(claim.verdict(), (Worth{Value::Loss, 22}));
    EXPECT_FALSE(memory.win(position).value());
    EXPECT_THAT(export_db(memory).value().bytes, testing::EndsWith(real_record().substr(4)));
  }
}

TEST(YixinDb, ReadsWhatRapfiSaved) {
  store::Store memory("");
  ASSERT_TRUE(import_db(memory, file_bytes(data_file("store/rapfi.db"))));
  const Claim claim = memory.claim(play(usual(Rule::Renju), "h8 h9").position()).value().value();
  EXPECT_EQ(claim.value, 120);
  EXPECT_NEAR(claim.rate().value(), 0.354, 0.001);
  EXPECT_EQ(claim.comment(), "direct");
}

TEST(YixinDb, RandomRecordsComeBackTheSame) {
  std::mt19937 random(3);
  store::Store memory("");
  std::vector<std::pair<Position, Claim>> records;
  for (int i = 0; i < 1'200; ++i) {
    Position position(RuleSet{Rule::Renju, {15 + (i % 8), 15 + (i % 8)}});
    for (int stones = 6 + (i % 9); stones > 0; --stones) {
      const std::vector<Point> empty = position.board.find(Cell::Empty);
      position = position.after(empty[random() % empty.size()]);
    }
    records.emplace_back(position, Claim{static_cast<std::int8_t>("wld!x"[i % 5]),
                                         static_cast<std::int16_t>(random()), (i % 200) - 100,
                                         static_cast<Claim::Bound>(i % 4), i % 3 == 0 ? "é" : ""});
    ASSERT_TRUE(import_db(memory, db_of(position, records.back().second)));
  }
  store::Store copy("");
  EXPECT_EQ(import_db(copy, export_db(memory).value().bytes), 1'200);
  for (const auto& [position, claim] : records) EXPECT_EQ(copy.claim(position).value(), claim);
}

TEST(YixinDb, AVerdictOrADeeperValueStaysAndTextsBecomeUtf8) {
  const Position position = play(usual(Rule::Freestyle), "h8 h9").position();
  store::Store memory("");
  const auto value_after = [&](const Claim& claim) {
    EXPECT_TRUE(import_db(memory, db_of(position, claim)));
    return memory.claim(position).value().value().value;
  };
  const std::string chinese = from_hex(
      "BA DA C6 E5 B1 D8 CA A4 A3 AC D5 E2 CA C7 D2 BB B8 F6 BA DC BA C3 B5 C4 BF AA BE D6");
  EXPECT_EQ(value_after({.value = 1, .depth = 10}), 1);
  EXPECT_EQ(value_after({.value = 2, .depth = 9, .text = "@BTXT@77A\b" + chinese}), 1);
  EXPECT_EQ(value_after({.label = 'W', .value = 3}), 3);
  EXPECT_EQ(value_after({.value = 4, .depth = 99}), 3);
  const Claim claim = memory.claim(position).value().value();
  EXPECT_EQ(claim.verdict(), Worth{Value::Win});
  EXPECT_EQ(claim.comment(), "黑棋必胜，这是一个很好的开局");
}

TEST(YixinDb, ExportsProofsAndEstimatesForTheSideThatMoved) {
  const Position won = play(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1").position();
  const Position open = play(usual(Rule::Renju), "h8 h9 j9").position();
  const store::Win win{solver::find_win(won, solver::WinKind::Vcf, {}).proof.value()};
  const store::Evaluation estimate{"Stonelens", {{{{at("i9")}, 50, 0.7}}, 12}};
  store::Store memory("");
  ASSERT_TRUE(memory.keep({&win, 1}) && memory.keep(open, estimate));
  ASSERT_TRUE(memory.keep(Position(usual(Rule::Caro)), estimate));
  ASSERT_TRUE(import_db(memory, db_of(won, {.label = 'w', .depth = 50, .text = "wrong"})));
  const store::ExportedDb exported = export_db(memory).value();
  EXPECT_EQ(exported.left_out, 2);

  store::Store copy("");
  EXPECT_EQ(import_db(copy, exported.bytes), 4);
  const auto claim_on = [&](const Position& position) {
    return copy.claim(position).value().value();
  };
  EXPECT_EQ(claim_on(won).verdict(), (Worth{Value::Loss, 4}));
  EXPECT_EQ(claim_on(won).text, "wrong");
  EXPECT_EQ(claim_on(won.after(win.proof.attacks().back().point)).verdict(),
            (Worth{Value::Win, 3}));
  EXPECT_NEAR(claim_on(open).rate().value(), 0.3, 0.002);
  EXPECT_NEAR(claim_on(open.after(at("i9"))).rate().value(), 0.7, 0.002);
}

TEST(YixinDb, RefusesAMalformedFileWholeWithItsCause) {
  const auto changed = [](std::string bytes, std::size_t offset, char byte) {
    bytes[offset] = byte;
    return bytes;
  };
  const std::string good = real_record();
  const std::string frame = lz4_frame_of(good);
  store::Store memory("");
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "no database of Yixin"},
           {"(;GM[4]B[hh])", "no database of Yixin"},
           {"SQLite format 3", "SQLite"},
           {changed(good, 0, 2), "record 2 of 2: the file is cut short"},
           {changed(good, 4, 10), "cut short"},
           {changed(good, 6, 9), "byte 4: record 1 of 1: there is no rule 9"},
           {changed(good, 7, 99), "99x15 board is not possible"},
           {changed(good, 9, 15), "off the board"},
           {changed(good, 10, 5), "two stones"},
           {good + "x", "goes on after"},
           {changed(frame, frame.size() - 1, static_cast<char>(frame.back() + 1)), "is damaged"}}) {
    const auto imported = import_db(memory, bytes);
    ASSERT_FALSE(imported) << cause;
    EXPECT_THAT(to_string(imported.error()), HasSubstr(cause));
  }
  for (std::size_t length = 4; length < frame.size(); ++length)
    EXPECT_THAT(import_db(memory, frame.substr(0, length)).error().message, HasSubstr("cut short"));
  EXPECT_EQ(memory.contents().value().claims, 0);

  const std::string bomb = lz4_frame_of(std::string(3U << 20U, '\0'));
  EXPECT_THAT(store::unpack_lz4(bomb, 2U << 20U).error().message, HasSubstr("more than 2 MiB"));
  EXPECT_EQ(store::unpack_lz4(bomb + bomb, 6U << 20U).value().size(), 6U << 20U);
}

}  // namespace
}  // namespace stonelens::test
