#include "app/lab_commands.hpp"

#include <fmt/core.h>

#include "app/edit_commands.hpp"
#include "app/engine_commands.hpp"
#include "app/file_commands.hpp"
#include "base/text.hpp"
#include "os/cores.hpp"

namespace stonelens::app::cmd {
namespace {

/// Gives `to` the panels, and the sides that `from` had.
void replace_ai(Header& header, std::string_view from, const std::string& to) {
  for (const Side side : kSides) {
    if (lowercase(header.players[side]) == lowercase(from)) header.players[side] = to;
  }
  header.ai = to;
}

bool has_ai(const State& state, std::string_view name) {
  return std::ranges::any_of(state.study().header.recipes, [&](const std::string& text) {
    const auto recipe = ai::parse_recipe(text);
    return recipe && lowercase(recipe->name) == lowercase(name);
  });
}

/// Under a name that no other custom AI of the study has.
void add_recipe(State& state, ai::Recipe recipe) {
  for (int copy = 2; has_ai(state, recipe.name); ++copy)
    recipe.name = fmt::format("my-{}-{}", recipe.base, copy);
  Header header = state.study().header;
  ai::store_recipe(header.recipes, recipe);
  replace_ai(header, state.shown_ai()->name, recipe.name);
  SetHeader{std::move(header)}.apply(state);
}

struct PlayedGame {
  Header header;
  std::vector<Move> moves;
  std::size_t shown_after = 0;
  std::string comment;

  /// As a study of its own.
  void apply(State& state) const {
    Study study{.header = header};
    study.bookmark = study.tree.path_to(add_line(study))[shown_after];
    study.tree.edit_notes(study.cursor()).comment = comment;
    show_document(state, {Document(std::move(study))});
  }

  NodeId add_line(Study& study) const {
    NodeId node = NodeId::Root;
    for (const Move& move : moves) node = study.tree.add(node, move);
    return node;
  }
};

/// A study with unsaved work, such as the AI under test, takes the game as one of its lines.
void open_game(State& state, const PlayedGame& game) {
  const Study& open = state.study();
  const bool fits = open.header.rules == game.header.rules && open.tree.setup(NodeId::Root).empty();
  if (!fits || !state.document.is_modified()) {
    unless_unsaved(state, game);
    return;
  }
  state.ai_moves_at.reset();
  state.document.go_to(NodeId::Root);
  state.document.edit().play(game.moves);
  state.document.go_to(state.study().tree.path_to(state.study().cursor())[game.shown_after]);
  if (state.study().tree.notes(state.study().cursor()).comment.empty())
    state.document.edit().set_comment(game.comment);
  state.tell("The game is now a line of this study.");
}

Header header_like(const State& state, const RuleSet& rules) {
  const Header& open = state.study().header;
  Header header{.rules = rules, .starter = open.starter, .ai = open.ai};
  header.recipes = open.recipes;
  return header;
}

}  // namespace

void SetLabTab::apply(State& state) const {
  state.lab_tab = tab;
  state.stepper = {};
}

void SetWatchedSearch::apply(State& state) const {
  state.watched_search = settings;
}

void SetRecipe::apply(State& state) const {
  const ai::SharedPlayer shown = state.shown_ai();
  if (const auto sound = ai::check(recipe); !sound) {
    state.tell(capitalized(sound.error().message) + ".", Severity::Warning);
  } else if (shown->decide.recipe() == nullptr) {
    add_recipe(state, recipe);
  } else if (lowercase(recipe.name) != lowercase(shown->name) && has_ai(state, recipe.name)) {
    state.tell(fmt::format("This study has an AI named {} already.", recipe.name),
               Severity::Warning);
  } else {
    Header header = state.study().header;
    if (recipe.name != shown->name) ai::remove_recipe(header.recipes, shown->name);
    ai::store_recipe(header.recipes, recipe);
    replace_ai(header, shown->name, recipe.name);
    SetHeader{std::move(header), goes_on}.apply(state);
  }
}

void RemoveRecipe::apply(State& state) {
  const ai::SharedPlayer shown = state.shown_ai();
  const ai::Recipe* recipe = shown->decide.recipe();
  if (recipe == nullptr) return;
  Header header = state.study().header;
  ai::remove_recipe(header.recipes, recipe->name);
  replace_ai(header, recipe->name, recipe->base);
  SetHeader{std::move(header)}.apply(state);
  state.tell(fmt::format("Deleted {}. Ctrl+Z brings it back.", recipe->name));
}

void LoadRecipe::apply(State& state) const {
  constexpr std::size_t kLargestRecipe = 1'000'000;
  const auto recipe = os::read_file(path, kLargestRecipe).and_then([](const std::string& text) {
    return ai::parse_recipe(text);
  });
  const auto base = recipe.and_then(
      [&](const ai::Recipe& read) { return ai::find_player(read.base, state.position().rules); });
  if (base) {
    add_recipe(state, *recipe);
  } else {
    state.tell(
        fmt::format("Could not load {}: {}.", path.filename().string(), to_string(base.error())),
        Severity::Error);
  }
}

void StartMatch::apply(State& state) const {
  constexpr std::chrono::milliseconds kProgramTime(200);
  const Header& header = state.study().header;
  const ai::SharedPlayer first = state.shown_ai();
  const ai::SharedPlayer second = state.find_ai(opponent);
  coach::MatchPlan plan{
      .rules = header.rules,
      .entrants = {{{std::string(first->name), first}, {std::string(second->name), second}}},
      .random_stones = header.rules.connect < kFive ? 1 : 3,
      .pairs = games / 2,
      .time = kProgramTime,
      .seed = header.seed,
      .jobs = std::max(1, os::core_count() - 1)};
  if (!program.empty()) plan.entrants[1] = {engine_name(program), protocol::Program{program}};
  state.match.start(std::move(plan), state.environment.wake);
}

void OpenMatchGame::apply(State& state) const {
  const auto& result = state.match.result();
  if (!result || !*result || index >= (*result)->games.size()) return;
  const coach::MatchGame& played = (*result)->games[index];
  const coach::MatchPlan& plan = *state.match.plan();
  PlayedGame game{header_like(state, plan.rules), played.game.moves(), played.game.moves().size()};
  const auto name_of = [&](Side side) {
    return plan.entrants[played.first_entrant == side ? 0 : 1].name;
  };
  game.header.info.set(InfoField::BlackPlayer, name_of(Side::Black));
  game.header.info.set(InfoField::WhitePlayer, name_of(Side::White));
  game.comment = fmt::format("Game {} of the match, {} against {}. {}", index + 1,
                             name_of(Side::Black), name_of(Side::White), played.remark);
  open_game(state, game);
}

void StartAudit::apply(State& state) {
  state.analysis.audit(state.shown_ai(), state.voice());
}

void OpenLostGame::apply(State& state) const {
  const auto& found = state.analysis.findings().audit;
  if (!found || index >= found->result.audit.as[ai_side].groups.size()) return;
  const AuditReport& report = found->result;
  const coach::LostGame& lost = report.audit.as[ai_side].groups[index];
  PlayedGame game{header_like(state, report.say.rules()), lost.moves, lost.mistake,
                  lost.blind_spot};
  game.header.ai = game.header.players[ai_side] = report.player->name;
  open_game(state, game);
}

}  // namespace stonelens::app::cmd
