// RenjuNet's database: tables of players, tournaments and games in XML.

#include <array>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/ascii.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "formats/move_line.hpp"
#include "formats/named.hpp"
#include "formats/registry.hpp"
#include "formats/rif/rows.hpp"
#include "formats/rule_names.hpp"

namespace stonelens::formats::rif {
namespace {

constexpr Size kSize = {15, 15};

/// By Black's score.
constexpr auto kResults = std::to_array<Named<std::string_view>>(
    {{"1", "B+"}, {"1.0", "B+"}, {"0.5", "0"}, {"0,5", "0"}, {"0", "W+"}, {"0.0", "W+"}});

/// The fields that we have no place for, and what the game's comment calls them.
constexpr auto kRemarks = std::to_array<Named<Message>>({
    {"alt", msg("Other fifth moves")},
    {"swap", msg("Swaps")},
    {"btime", msg("Black's time")},
    {"wtime", msg("White's time")},
});

std::string both(std::string_view first, std::string_view separator, std::string_view second) {
  return as_one_line(
      fmt::format("{}{}{}", first, first.empty() || second.empty() ? "" : separator, second));
}

Result<void> play(std::string_view text, MoveLine& moves) {
  const auto is_separator = [](char byte) { return is_space(byte) || byte == ',' || byte == ';'; };
  while (true) {
    text.remove_prefix(count_leading(text, is_separator));
    if (text.empty()) return {};
    const std::string_view word = text.substr(0, 1 + count_leading(text.substr(1), is_digit));
    const auto row = parse_integer(word.substr(1));
    if (!is_letter(word[0]) || !row)
      return moves.refuse(
          tr("{text} is not a point", "text"_a = excerpt(text.substr(0, text.find(' ')))));
    if (auto played = moves.play(letter_index(word[0]), moves.size().height - *row, word); !played)
      return played;
    text.remove_prefix(word.size());
  }
}

std::string comment_of(const Row& game) {
  std::string comment = with_plain_breaks(game["info"]);
  for (const auto& [field, title] : kRemarks) {
    const std::string_view value = game[field];
    if (!value.empty() && value != "-") append_line(comment, both(title.text(), ": ", value));
  }
  return comment;
}

class DatabaseReader {
 public:
  explicit DatabaseReader(Input& input) : input_(input) {}

  Result<void> take(const Row& row) {
    if (row.name == "game") return take_game(row);
    if (++table_rows_ > kMaxGames) {
      return input_.fail_at(
          row.where,
          tr("the tables have more than {limit} rows, which is the limit", "limit"_a = kMaxGames));
    }
    std::string id(row["id"]);
    if (row.name == "country") {
      countries_[std::move(id)] = as_one_line(row["name"]);
    } else if (row.name == "city") {
      cities_[std::move(id)] = as_one_line(row["name"]);
    } else if (row.name == "opening") {
      openings_[std::move(id)] = both(capitalized(row["abbr"]), " ", row["name"]);
    } else if (row.name == "player") {
      const std::string name = both(row["name"], " ", row["surname"]);
      players_[std::move(id)] = name.empty() ? as_one_line(row["native_name"]) : name;
    } else if (row.name == "rule") {
      rules_[std::move(id)] = {as_one_line(row["name"]), std::string(row["category"])};
    } else if (row.name == "tournament") {
      tournaments_[std::move(id)] = {
          as_one_line(row["name"]), as_one_line(row["start"].empty() ? row["year"] : row["start"]),
          both(look_up(cities_, row, "city"), ", ", look_up(countries_, row, "country"))};
    }
    return {};
  }

 private:
  struct Tournament {
    std::string name;
    std::string date;
    std::string venue;
  };

  struct NamedRule {
    std::string name;
    std::string category;

    RuleClues clues() const {
      if (category == "1") return {.rule = Rule::Renju};
      if (category != "2") return clues_from_names(name, "");
      return {.likely_rule = Rule::Standard,
              .doubt = tr("the database does not say whether an overline wins in gomoku")};
    }
  };

  template <class Entry>
  using Table = std::map<std::string, Entry, std::less<>>;

  template <class Entry>
  const Entry& look_up(const Table<Entry>& table, const Row& row, std::string_view field) {
    static const Entry kUnknown;
    const std::string_view id = row[field];
    if (const auto found = table.find(id); found != table.end()) return found->second;
    if (!id.empty() && id != "0") {
      input_.warn(
          row.where,
          tr("left out this {element}'s \"{attribute}\", since no row above has the id {id}",
             "element"_a = row.name, "attribute"_a = field, "id"_a = excerpt(id)));
    }
    return kUnknown;
  }

  GameInfo info_of(const Row& game) {
    const Tournament& tournament = look_up(tournaments_, game, "tournament");
    GameInfo info;
    info.set(InfoField::BlackPlayer, look_up(players_, game, "black"));
    info.set(InfoField::WhitePlayer, look_up(players_, game, "white"));
    info.set(InfoField::Event, tournament.name);
    info.set(InfoField::Round, as_one_line(game["round"]));
    info.set(InfoField::Date, tournament.date);
    info.set(InfoField::Venue, tournament.venue);
    info.set(InfoField::Result,
             as_one_line(meaning_of(game["bresult"], kResults).value_or(game["bresult"])));
    info.set(InfoField::Opening, look_up(openings_, game, "opening"));
    info.set(InfoField::Comment, comment_of(game));
    return info;
  }

  Result<void> take_game(const Row& game) {
    const NamedRule& rule = look_up(rules_, game, "rule");
    RuleClues clues = rule.clues();
    clues.size = kSize;
    const auto rules = input_.rules_from(clues);
    if (!rules) return fail(rules.error());
    Header header{.rules = *rules, .info = info_of(game)};
    if (rule.name != traits(rules->rule).title) header.info.set(InfoField::RuleName, rule.name);
    // A name that many games refer to takes memory in each of them.
    for (const GameInfo::Entry& entry : header.info.entries())
      input_.count_items(entry.second.size() / sizeof(Mark));

    MoveLine moves(rules->size);
    if (const auto played = play(game["move"], moves); !played)
      warn_of_cut(input_, game.where, played.error());
    return add_game(input_, game.where, std::move(header), moves);
  }

  Input& input_;
  Table<std::string> countries_;
  Table<std::string> cities_;
  Table<std::string> openings_;
  Table<std::string> players_;
  Table<NamedRule> rules_;
  Table<Tournament> tournaments_;
  std::size_t table_rows_ = 0;
};

bool is_rif(std::string_view start) {
  const std::size_t root = lowercase(start).find("<database");
  // Behind the start of an SGF game, it would be a part of some comment.
  return root != std::string::npos &&
         start.substr(0, start.find('<')).find("(;") == std::string_view::npos;
}

std::string_view declared_encoding(std::string_view bytes) {
  constexpr std::string_view kKey = "encoding=";
  const std::string_view declaration = bytes.substr(0, bytes.find('>'));
  const std::size_t key = declaration.find(kKey);
  if (key == std::string_view::npos || key + kKey.size() == declaration.size()) return {};
  const std::string_view value = declaration.substr(key + kKey.size() + 1);
  return value.substr(0, value.find_first_of("\"'"));
}

Result<Reading> read(std::string_view bytes, const ReadOptions& options) {
  const auto decoded = decode(bytes, options.encoding, declared_encoding(bytes), options.stop);
  if (!decoded) return fail(decoded.error());
  Input input(*decoded, options);
  DatabaseReader database(input);
  if (auto done = read_rows(input, [&](const Row& row) { return database.take(row); }); !done)
    return fail(done.error());
  Reading reading = std::move(input).finish();
  if (!reading.games.empty()) return reading;
  if (reading.warnings.empty()) return fail(tr("the database has no games"));
  return fail(tr("no game could be read: {problem}", "problem"_a = reading.warnings.back().message),
              reading.warnings.back().place);
}

}  // namespace
}  // namespace stonelens::formats::rif

namespace stonelens::formats {

const Format kRifFormat = {.name = "rif",
                           .title = msg("RenjuNet database").english,
                           .extension = ".rif",
                           .recognizes = rif::is_rif,
                           .read = rif::read};

}  // namespace stonelens::formats
