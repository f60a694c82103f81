#include "app/edit/link.hpp"

#include <cctype>
#include <charconv>
#include <map>
#include <ranges>

#include "base/text.hpp"
#include "formats/converter.hpp"
#include "formats/input.hpp"
#include "rules/notation.hpp"

namespace stonelens::app {
namespace {

using LinkFields = std::map<std::string, std::string>;

/// It has room for `menace` with every matchbox.
constexpr std::size_t kLongestLink = 100'000;

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char byte : text) {
    const bool is_plain = byte < 0x80 && (std::isalnum(byte) != 0 || byte == '-' || byte == ',');
    encoded += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

/// Mail wraps long links, so white space is dropped.
std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = text[at];
    if (std::isspace(byte) != 0) continue;
    unsigned char coded = 0;
    if (byte == '%' && at + 2 < text.size() &&
        std::from_chars(&text[at + 1], &text[at + 2] + 1, coded, 16).ptr == &text[at + 2] + 1) {
      byte = coded;
      at += 2;
    }
    bytes += static_cast<char>(byte);
  }
  return std::string(formats::decode_utf8(bytes).text());
}

std::vector<std::string> pieces_of(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (const auto piece : std::views::split(text, separator)) {
    if (!piece.empty()) pieces.emplace_back(piece.begin(), piece.end());
  }
  return pieces;
}

Result<LinkFields> fields_of_link(std::string_view text) {
  constexpr std::size_t kLongestWord = ai::kMaxNameLength * std::size_t{4};
  if (text.size() > kLongestLink)
    return fail(tr("it is longer than the limit of {limit} characters", "limit"_a = kLongestLink));
  // A sentence may have put a stop or a bracket behind it.
  text = text.substr(0, text.find_last_not_of(" \t\r\n.,)>\"") + 1);
  LinkFields fields;
  for (const std::string& field : pieces_of(text.substr(text.find('#') + 1), '&')) {
    const std::size_t sign = std::min(field.find('='), field.size());
    std::string name = lowercase(percent_decoded(field.substr(0, sign)));
    // As a link is written in HTML.
    if (name.starts_with("amp;")) name.erase(0, name.find(';') + 1);
    std::string value = percent_decoded(field.substr(std::min(sign + 1, field.size())));
    for (const std::string& word : pieces_of(name == "recipe" ? "" : value, ',')) {
      if (word.size() > kLongestWord)
        return fail(tr("{field} is too long", "field"_a = formats::excerpt(name)));
    }
    if (!fields.emplace(name, std::move(value)).second)
      return fail(tr("{field} is given twice", "field"_a = formats::excerpt(name)));
  }
  return fields;
}

tl::unexpected<Problem> wrong_field(std::string_view name, const std::string& cause) {
  return fail(fmt::format("{}: {}", name, cause));
}

tl::unexpected<Problem> unknown_value(std::string_view name, std::string_view value) {
  return wrong_field(name,
                     tr("{value} is not one of its values", "value"_a = formats::excerpt(value)));
}

Result<RuleSet> rules_of_link(LinkFields& fields) {
  const auto rule = parse_rule(fields["rule"]);
  if (!rule) return wrong_field("rule", rule.error().message);
  std::optional<Size> size;
  if (!fields["size"].empty()) {
    const auto read = parse_size(fields["size"]);
    if (!read) return wrong_field("size", read.error().message);
    size = *read;
  }
  const std::optional<int> connect = parse_integer(fields["connect"]);
  if (!connect && !fields["connect"].empty()) return unknown_value("connect", fields["connect"]);
  return make_rule_set(*rule, size, connect);
}

Result<Tree> tree_of_link(LinkFields& fields, Size size) {
  Tree tree;
  Board board(size);
  const auto put = [&](const std::string& name, Side side) -> Result<Point> {
    auto point = parse_point(name, size);
    if (point && !board.is_empty(*point)) return fail(tr("{point} is taken", "point"_a = name));
    if (point) board.set(*point, stone_of(side));
    return point;
  };
  for (const Side side : kSides) {
    const std::string field(to_string(side));
    for (const std::string& name : pieces_of(fields[field], ',')) {
      const auto point = put(name, side);
      if (!point) return wrong_field(field, point.error().message);
      tree.edit_setup(NodeId::Root).placements.push_back({*point, stone_of(side)});
    }
  }
  Side turn = fields["turn"] == to_string(Side::White) ? Side::White : Side::Black;
  if (!fields["turn"].empty() && fields["turn"] != to_string(turn))
    return unknown_value("turn", fields["turn"]);
  if (turn == Side::White || !board.is_blank()) tree.edit_setup(NodeId::Root).turn = turn;

  NodeId node = NodeId::Root;
  for (const std::string& name : pieces_of(fields["moves"], ',')) {
    Move move{std::exchange(turn, opponent(turn)), {}};
    if (name != "pass") {
      const auto point = put(name, move.side);
      if (!point) return wrong_field("moves", point.error().message);
      move.point = *point;
    }
    node = tree.add(node, move);
  }
  return tree;
}

/// An AI that this release lacks costs only a warning.
Result<Header> header_of_link(LinkFields& fields, std::vector<std::string>& warnings) {
  const auto rules = rules_of_link(fields);
  if (!rules) return fail(rules.error());
  Header header{.rules = *rules, .starter = fields["starter"] == "o" ? Symbol::O : Symbol::X};
  const auto seed = parse_integer<std::uint64_t>(fields["seed"]);
  if (!seed && !fields["seed"].empty()) return unknown_value("seed", fields["seed"]);
  header.seed = seed.value_or(header.seed);
  if (!fields["recipe"].empty()) {
    const auto recipe = ai::parse_recipe(fields["recipe"]);
    if (!recipe) return wrong_field("recipe", to_string(recipe.error()));
    ai::store_recipe(header.recipes, *recipe);
  }
  if (fields["ai"].empty()) return header;
  if (const auto player = ai::resolve_player(fields["ai"], header.recipes, header.rules)) {
    header.ai = (*player)->name;
  } else {
    warnings.push_back(player.error().message);
  }
  return header;
}

/// The last moves that were played by turns. A link has the stones before them as a set-up.
std::span<const Move> moves_by_turns(const Game& game) {
  const std::span<const Move> moves = game.moves_since_set_up();
  std::size_t first = moves.size();
  for (Side next = game.position().turn; first > 0 && moves[first - 1].side != next;)
    next = moves[--first].side;
  return moves.subspan(first);
}

}  // namespace

std::string link_to(const OpenStudy& open) {
  std::string link;
  const auto add = [&](std::string_view name, std::string_view value, std::string_view usual = "") {
    if (value != usual)
      link += fmt::format("{}{}={}", link.empty() ? '#' : '&', name, percent_encoded(value));
  };
  const Header& header = open.study().header;
  const RuleSet usual = make_rule_set(header.rules.rule).value();
  const auto listed_points = [&](const auto& points) {
    std::vector<std::string> names;
    names.reserve(points.size());
    for (const auto& each : points) names.push_back(to_string(each, header.rules.size));
    return joined(names, ",");
  };
  add("rule", traits(header.rules.rule).name);
  add("size", to_string(header.rules.size), to_string(usual.size));
  add("connect", std::to_string(header.rules.connect), std::to_string(usual.connect));
  add("starter", header.starter == Symbol::O ? "o" : "");

  const std::span<const Move> moves = moves_by_turns(open.game());
  Board before = open.position().board;
  for (const Move& move : moves) {
    if (move.point) before.set(*move.point, Cell::Empty);
  }
  for (const Side side : kSides) add(to_string(side), listed_points(before.find(stone_of(side))));
  add("turn", to_string(moves.empty() ? open.position().turn : moves.front().side),
      to_string(Side::Black));
  add("moves", listed_points(moves));

  add("ai", open.shown_ai()->name);
  if (const ai::Recipe* recipe = open.shown_ai()->decide.recipe())
    add("recipe", ai::to_text(*recipe));
  add("seed", std::to_string(header.seed), std::to_string(Header().seed));
  add("workspace", name_of(std::max(open.workspace(), Workspace::Explain)));
  return link;
}

bool looks_like_link(std::string_view text) {
  text = trimmed(text);
  const std::size_t mark = text.find_first_of("#[\n");
  if (mark == std::string_view::npos || text[mark] != '#') return false;
  const std::string_view fields = text.substr(mark, kLongestLink);
  return fields.starts_with("#rule=") || fields.find("&rule=") != std::string_view::npos;
}

Result<Loaded> read_link(std::string_view text) {
  auto fields = fields_of_link(text);
  if (!fields) return fail(fields.error());
  std::vector<std::string> warnings;
  auto header = header_of_link(*fields, warnings);
  if (!header) return fail(header.error());
  auto tree = tree_of_link(*fields, header->rules.size);
  if (!tree) return fail(tree.error());
  Loaded loaded = to_document({.games = {{std::move(*header), std::move(*tree)}}}, {}, {});

  const std::string& workspace = (*fields)["workspace"];
  loaded.workspace = workspace_named(workspace).value_or(Workspace::Explain);
  // Neither shows a position that it was given.
  if (loaded.workspace <= Workspace::Play) loaded.workspace = Workspace::Explain;
  loaded.is_one_position = true;
  if (!workspace.empty() && !workspace_named(workspace))
    warnings.push_back(unknown_value("workspace", workspace).value().message);
  loaded.warnings.insert(loaded.warnings.end(), warnings.begin(), warnings.end());
  return loaded;
}

}  // namespace stonelens::app
