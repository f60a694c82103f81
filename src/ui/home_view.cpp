#include "ui/home_view.hpp"

#include "ai/built_in.hpp"
#include "app/files/files.hpp"
#include "app/home.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/game/game_words.hpp"
#include "formats/move_list.hpp"
#include "ui/actions.hpp"
#include "ui/board/render.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

using explain::Dialect;

constexpr RuleSet kSmallBoard = {Rule::Freestyle, {7, 7}};

struct HomeCard {
  Message title;
  Message about;
  print::Scene picture;
  Dialect dialect = Dialect::Stones;
  app::Command command;
};

print::Scene scene_after(const RuleSet& rules, std::string_view moves) {
  Game game(rules);
  const std::vector<Move> line = formats::parse_moves(moves, rules).value();
  for (const Move& move : line) game.play(move);
  print::Scene scene{.game = game};
  if (game.outcome().is_over())
    scene.highlight = explain::describe_outcome(game, explain::Voice(rules)).highlight;
  return scene;
}

print::Scene with_thinking(print::Scene scene, const ai::Player& player, Dialect dialect) {
  const Position position = scene.game.position();
  const ai::Decision decision = player.decide(position, {}, {});
  print::show_scores(scene, decision, explain::Heat::Total, dialect);
  scene.legend = explain::Heat::None;
  scene.highlight =
      explain::summarize({position, decision, explain::Voice(position.rules, dialect)}).highlight;
  return scene;
}

print::Scene with_moves(print::Scene scene, std::vector<print::RankedMove> moves) {
  scene.findings.moves = std::move(moves);
  return scene;
}

const std::vector<HomeCard>& home_cards() {
  using enum print::RankedMove::Merit;
  const auto enter = [](app::Workspace workspace) {
    return app::Command(&app::OpenStudy::set_workspace, workspace);
  };
  static const std::vector<HomeCard> kCards = {
      {msg("Watch an AI at tic-tac-toe"),
       msg("Follow its rules one step at a time."),
       with_thinking(scene_after(kTicTacToe, "a3 b2 c1"), ai::kLadder, Dialect::XStarts),
       Dialect::XStarts,
       {app::open_sample, app::Sample::TicTacToe}},
      {msg("Watch an AI at five in a row"),
       msg("See each score, and the stones behind it."),
       with_thinking(scene_after(kSmallBoard, "c5 c3 d4 b3 e3 d5 e4 f2 f4 c6 e5 b6"), ai::kScorer,
                     Dialect::Stones),
       Dialect::Stones,
       {app::open_sample, app::Sample::FiveInARow}},
      {msg("Play a game"), msg("From a first game up to the full engine, or with a friend."),
       scene_after(kSmallBoard, "d4 d5 e5 e4 c3 c4 f6 e3 b2"), Dialect::Stones,
       enter(app::Workspace::Play)},
      {msg("Review a game"), msg("Find the move that lost it, and the one that held."),
       with_moves(scene_after(kSmallBoard, "d4 c3 e4 d3 d5 e5 c4"),
                  {{{5, 3}, "!", Best}, {{1, 3}, "!?", Good}, {{4, 4}, "??", Bad}}),
       Dialect::Stones, app::Command(app::bring_game)},
      {msg("Take the course"), msg("Lessons and puzzles, from the rules to forced wins."),
       with_moves(scene_after(kSmallBoard, "c4 b5 d4 c6 e5 f2 e6 b3"), {{{4, 3}, "?", Unknown}}),
       Dialect::Stones, enter(app::Workspace::Learn)},
  };
  return kCards;
}

void draw_home_card(Context& ui, const HomeCard& card, const Rect& rect) {
  if (card_button(ui, Label(card.title).name, rect)) ui.send(card.command);
  Rect inside = rect.grown(-ui.px(10));
  draw_picture(ui, card.picture, card.dialect, inside.cut_top(inside.width()));
  inside.cut_top(ui.px(10));
  draw_text(ui, inside.min, card.title.text(), {Font::Strong}, inside.width());
  inside.cut_top(measure(ui, card.title.text(), Font::Strong, inside.width()).y + ui.px(4));
  if (measure(ui, card.about.text(), Font::Small, inside.width()).y <= inside.height() + ui.px(6))
    draw_text(ui, inside.min, card.about.text(), quiet(ui), inside.width());
}

void draw_recent_files(Context& ui, std::span<const std::filesystem::path> files) {
  label(ui, files.empty() ? tr("YOUR GAMES") : tr("RECENT FILES"), {Font::Caption, ui.theme.dim});
  for (const auto& [id, text] : {std::pair(ActionId::Open, msg("Open a file")),
                                 std::pair(ActionId::Paste, msg("Paste a game")),
                                 std::pair(ActionId::Examples, msg("Examples"))}) {
    same_line_if_room(button_width(ui, text.text()));
    action_button(ui, id, text);
  }
  for (const std::filesystem::path& file : files) {
    const IdScope id(file.string());
    const std::string name = file.filename().string();
    const Row line = row(ui, "Recent " + name, ui.px(24));
    Rect inside = line.rect.narrowed(ui.px(4));
    draw_fitted(ui, inside.cut_left(std::floor(inside.width() * 0.4F)), name);
    draw_fitted(ui, inside, file.parent_path().string(), quiet(ui));
    if (line.clicked) ui.send({&app::Files::load, {file}});
  }
}

}  // namespace

void draw_home(Context& ui, const Rect& area) {
  // A page's own files last only until it is closed.
  const auto files = std::span(ui.settings.recent_files)
                         .first(ui.is_browser() ? 0 : ui.settings.recent_files.size());
  const float width = std::min(area.width() - ui.px(36), ui.px(1500));
  const float needed = (width / 5) + ui.px(220) + (ui.px(24) * static_cast<float>(files.size()));
  Rect column = area.narrowed(std::floor((area.width() - width) / 2));
  if (area.width() > area.height())
    column.cut_top(std::floor(std::max(0.0F, area.height() - needed) * 0.4F));
  const Region home("home", column);
  ImGui::Spacing();
  paragraph(ui, "Stonelens", {Font::Display});
  paragraph(ui, tr("See how an AI plays tic-tac-toe, gomoku and renju."),
            {Font::Large, ui.theme.dim});
  ImGui::Dummy({1, ui.px(12)});
  draw_card_grid(
      ui, home_cards().size(), ui.px(170), ui.px(70),
      [&](std::size_t index, const Rect& rect) { draw_home_card(ui, home_cards()[index], rect); });
  ImGui::Dummy({1, ui.px(6)});
  draw_recent_files(ui, files);
}

}  // namespace stonelens::ui
