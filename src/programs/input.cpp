#include "programs/input.hpp"

#include <algorithm>
#include <sstream>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/examples.hpp"
#include "formats/formats.hpp"
#include "formats/move_list.hpp"
#include "formats/small_text.hpp"
#include "os/files.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

Result<formats::ReadOptions> read_options(const PositionFlags& flags) {
  formats::ReadOptions options{.connect = flags.connect, .encoding = flags.encoding};
  if (flags.rule) {
    const auto rule = parse_rule(*flags.rule);
    if (!rule) return fail_in("--rule", rule.error());
    options.rule = *rule;
  }
  if (flags.size) {
    const auto size = parse_size(*flags.size);
    if (!size) return fail_in("--size", size.error());
    options.size = *size;
  }
  return options;
}

Result<void> add_stones(Setup& setup, std::string_view flag, std::string text, Side side,
                        Size size) {
  std::ranges::replace_if(text, [](char letter) { return letter == ',' || letter == ';'; }, ' ');
  // "h8i9" is two points, as it is in a move list.
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i - 1] >= '0' && text[i - 1] <= '9' && lowercase(text.substr(i, 1)) >= "a")
      text.insert(i, 1, ' ');
  }
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    const auto point = parse_point(word, size);
    if (!point) return fail_in(flag, point.error());
    if (std::ranges::count(setup.placements, *point, &Placement::point) > 0) {
      return fail(tr("{flag}: {point} is given twice; a point holds one stone", "flag"_a = flag,
                     "point"_a = word));
    }
    setup.placements.push_back({*point, stone_of(side)});
  }
  return {};
}

Result<Setup> set_up(const PositionFlags& flags, Size size, std::vector<std::string>& guesses) {
  Setup setup;
  auto added = add_stones(setup, "--black", flags.black.value_or(""), Side::Black, size);
  const std::size_t black = setup.placements.size();
  if (added) added = add_stones(setup, "--white", flags.white.value_or(""), Side::White, size);
  if (!added) return fail(added.error());
  if (flags.turn) {
    const std::string turn = lowercase(*flags.turn);
    if (turn != "black" && turn != "white")
      return fail(tr("--turn: \"{text}\" is no side; use black or white", "text"_a = *flags.turn));
    setup.turn = turn == "black" ? Side::Black : Side::White;
  } else if (!setup.placements.empty()) {
    setup.turn = 2 * black > setup.placements.size() ? Side::White : Side::Black;
    guesses.push_back(setup.turn == Side::Black
                          ? tr("no --turn given; by the stone counts black is to move")
                          : tr("no --turn given; by the stone counts white is to move"));
  }
  return setup;
}

Result<formats::Reading> from_flags(const PositionFlags& flags,
                                    const formats::ReadOptions& options) {
  formats::Reading reading;
  const bool tiny = options.size == kTicTacToe.size && !options.connect;
  const Rule rule = options.rule.value_or(tiny ? Rule::TicTacToe : Rule::Freestyle);
  if (!options.rule)
    reading.guesses.push_back(tr("no --rule given; assuming {rule}", "rule"_a = traits(rule).name));
  const auto rules = make_rule_set(rule, options.size, options.connect);
  if (!rules) return fail(rules.error());

  Study study{.header = {.rules = *rules}};
  auto setup = set_up(flags, rules->size, reading.guesses);
  if (!setup) return fail(setup.error());
  if (!setup->empty()) study.tree.edit_setup(NodeId::Root) = std::move(*setup);
  const Position start = game_at(study, NodeId::Root).position();
  if (!trimmed(flags.moves.value_or("")).empty()) {
    const auto moves = formats::parse_moves(flags.moves.value_or(""), *rules, start.turn);
    if (!moves) return fail_in("--moves", moves.error());
    NodeId node = NodeId::Root;
    for (const Move& move : *moves) {
      if (!move.point && rules->is_tic_tac_toe())
        return fail(tr("--moves: move {number} is a pass, and tic-tac-toe has none",
                       "number"_a = index_of(node) + 1));
      if (move.point && !start.board.is_empty(*move.point)) {
        return fail(tr("--moves: move {number}, {move}, is on a set-up stone",
                       "number"_a = index_of(node) + 1, "move"_a = to_string(move, rules->size)));
      }
      node = study.tree.add(node, move);
    }
  }
  reading.games.push_back(std::move(study));
  return reading;
}

bool is_built_in_ai(std::string_view name) {
  return std::ranges::count(ai::all_players(), lowercase(name), &ai::Player::name) > 0;
}

}  // namespace

tl::unexpected<Problem> fail_in(std::string_view source, const Problem& problem) {
  return fail(tr("{source}: {problem}", "source"_a = source, "problem"_a = to_string(problem)));
}

Result<formats::Reading> load_file(const std::string& file, formats::ReadOptions options) {
  const bool piped = file == kPiped;
  if (!piped) options.file_name = std::filesystem::path(file).filename().string();
  auto reading =
      (piped ? os::read_standard_input() : os::read_file(file))
          .and_then([&](const std::string& bytes) { return formats::read(bytes, options); });
  if (!reading) return fail_in(piped ? tr("standard input") : file, reading.error());
  if (!piped) formats::translate_if_shipped(reading->games, file);
  return reading;
}

Result<PositionInput> load_position(const PositionFlags& flags) {
  const auto options = read_options(flags);
  if (!options) return fail(options.error());
  const auto stamp = flags.file ? os::file_stamp(*flags.file) : std::nullopt;
  auto reading = flags.file ? load_file(*flags.file, *options) : from_flags(flags, *options);
  if (!reading) return fail(reading.error());

  const int game = flags.game.value_or(1);
  if (game < 1 || game > std::ssize(reading->games)) {
    return fail(trn("--game: there is no game {game}; {file} has {n} game",
                    "--game: there is no game {game}; {file} has {n} games",
                    std::ssize(reading->games), "game"_a = game,
                    "file"_a = flags.file && flags.file != kPiped ? *flags.file : tr("the input")));
  }
  PositionInput input{std::move(*reading), stamp, static_cast<std::size_t>(game - 1)};
  const Tree& tree = input.study().tree;
  const Result<NodeId> node =
      flags.ply ? node_at_ply(tree, *flags.ply) : tree.line_end(NodeId::Root);
  if (!node) return fail_in("--ply", node.error());
  input.node = *node;
  return input;
}

bool is_program(const std::string& name) {
  if (const auto text = formats::read_small_text(name); text && ai::looks_like_recipe(*text))
    return false;
  if (name.find('/') != std::string::npos) return true;
  std::error_code unknown;
  return !is_built_in_ai(name) && std::filesystem::is_regular_file(name, unknown);
}

Result<ai::SharedPlayer> load_player(const std::string& name_or_file, const Header& header) {
  auto named = ai::resolve_player(name_or_file, header.recipes, header.rules);

  const bool is_path =
      name_or_file.find_first_of("./\\") != std::string::npos || os::file_stamp(name_or_file);
  if (named || is_built_in_ai(name_or_file) || !is_path) return named;

  const auto recipe = formats::read_small_text(name_or_file).and_then(ai::parse_recipe);
  if (!recipe) return fail_in(name_or_file, recipe.error());
  return ai::resolve_player(recipe->name, std::vector{to_text(*recipe)}, header.rules);
}

}  // namespace stonelens::programs
