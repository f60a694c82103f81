#include "print/csv.hpp"

#include <gmock/gmock.h>

#include "ai/player.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

/// By point. No field of these tables needs quotes.
std::map<std::string, Row> table_of(std::string_view name, const Game& game) {
  const Position& position = game.position();
  const ai::Decision decision = ai::player_or_usual(name, position.rules).decide(position, {}, {});
  const std::string csv =
      print::scores_csv({position, decision, explain::Voice(position.rules)}, name);
  std::vector<std::vector<std::string>> records(1, {""});
  for (std::size_t i = 0; i + 2 < csv.size(); ++i) {
    if (csv.compare(i, 2, "\r\n") == 0) {
      records.push_back({""});
      ++i;
    } else if (csv[i] == ',') {
      records.back().emplace_back();
    } else {
      records.back().back() += csv[i];
    }
  }
  std::map<std::string, Row> table;
  for (const auto& record : std::span(records).subspan(1)) {
    EXPECT_EQ(record.size(), records[0].size());
    for (std::size_t i = 0; i < record.size(); ++i) table[record[1]][records[0].at(i)] = record[i];
  }
  return table;
}

int sum_of(const Row& row, const std::string& role) {
  int sum = 0;
  for (const auto& [column, field] : row) {
    if (column.starts_with(role + ": ") && !column.ends_with("(why)")) sum += std::stoi(field);
  }
  return sum;
}

const Game& five_in_a_row() {
  static const Game kGame =
      play(usual(Rule::Casual), "h8 h9 i8 g8 g9 f10 f7 f9 i9 e10 h7 d11 c12 d10");
  return kGame;
}

TEST(Csv, HasARowForEachEmptyCell) {
  auto table = table_of("scorer", five_in_a_row());
  EXPECT_EQ(table.size(), 225 - 14);
  EXPECT_EQ(table["c10"]["chosen"], "yes");
  EXPECT_EQ(table["g10"]["chosen"], "");
  EXPECT_EQ(table["c10"]["defense: row"], "5000");
  EXPECT_EQ(table["c10"]["defense: row (why)"], "open four");
  EXPECT_EQ(table["c10"]["defense: rising diagonal"], "50");
  EXPECT_EQ(table["g7"]["forbidden"], "double-three");
}

TEST(Csv, TermsAddUpToTheScores) {
  const Game small = play(kTicTacToe, "1 5 9");
  for (const auto& [name, game] : {std::pair("scorer", &five_in_a_row()),
                                   {"patterns", &five_in_a_row()},
                                   {"ladder", &small},
                                   {"perfect", &small}}) {
    for (const auto& [point, row] : table_of(name, *game)) {
      const auto score = [&](const char* column) { return std::stoi(row.at(column)); };
      EXPECT_EQ(sum_of(row, "attack"), score("attack")) << name << point;
      EXPECT_EQ(sum_of(row, "defense"), score("defense")) << name << point;
      EXPECT_EQ(score("attack") + score("defense") + score("bonus"), score("total"));
    }
  }
}

TEST(Csv, TextIsQuotedAndNeverAFormula) {
  for (const auto& [text, field] : {std::pair("my-scorer 花", "my-scorer 花"),
                                    {"a,\"b\"", "\"a,\"\"b\"\"\""},
                                    {"=1+1", "'=1+1"},
                                    {"\t+1", "' +1"},
                                    {"-1,2", "\"'-1,2\""},
                                    {"@SUM(A1)", "'@SUM(A1)"},
                                    {"＝1", "'＝1"},
                                    {"a\r\n=1", "a  =1"},
                                    {"a;=1", "\"a,=1\""}})
    EXPECT_EQ(print::csv_field(text), field);
}

}  // namespace
}  // namespace stonelens::test
