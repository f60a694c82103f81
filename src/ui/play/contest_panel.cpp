#include "app/analyze/engine_runner.hpp"
#include "app/edit/editing.hpp"
#include "app/play/opponents.hpp"
#include "explain/game/game_words.hpp"
#include "explain/wording.hpp"
#include "ui/actions.hpp"
#include "ui/board/render.hpp"
#include "ui/play/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

using app::Contest;

bool is_opponents(const Contest& contest, Side side) {
  return !contest.terms()->opponent.is_person() && side != contest.user();
}

std::string name_of(const Context& ui, const Contest& contest, Side side) {
  const app::Opponent& opponent = contest.terms()->opponent;
  if (opponent.is_person() && contest.opening())
    return contest.opening()->holder_of(side) == OpeningSeat::A ? tr("Player A") : tr("Player B");
  if (opponent.is_person()) return ui.open.voice()(side);
  if (!is_opponents(contest, side)) return tr("You");
  return opponent.program.empty() ? opponent.ai : app::engine_name(opponent.program);
}

std::optional<int> rating_of(const Context& ui, const Contest& contest, Side side) {
  const std::string& ai = contest.terms()->opponent.ai;
  const auto theirs =
      ai.empty() ? std::nullopt : app::rating_of(*ui.open.find_ai(ai), ui.open.position().rules);
  if (is_opponents(contest, side) || !theirs) return theirs;
  return ui.settings.rating.games == 0 ? std::nullopt : std::optional(ui.settings.rating.elo);
}

void draw_player(Context& ui, const Contest& contest, Side side, const Rect& area) {
  constexpr std::chrono::seconds kShortOfTime(10);
  Rect inside = draw_card(ui, area).narrowed(ui.px(4));
  if (contest.is_running() && contest.turn() == side)
    ImGui::GetWindowDrawList()->AddRectFilled(area.min + ImVec2(0, ui.px(8)),
                                              {area.min.x + ui.px(4), area.max.y - ui.px(8)},
                                              ui.theme.tones.chosen, ui.px(2));
  draw_token(ui, inside.cut_left(ui.px(32)).center(), 15 * ui.scale, side);
  inside.cut_left(ui.px(10));
  if (const app::GameClock& clock = contest.clock(); clock.control().kind != app::ClockKind::None) {
    const auto left = std::chrono::ceil<std::chrono::seconds>(clock.left(side, ui.services.now));
    const std::string time = fmt::format("{}:{:02}", left.count() / 60, left.count() % 60);
    Color color = clock.running() == side ? ui.theme.text : ui.theme.faint;
    if (clock.running() == side && left < kShortOfTime) color = ui.theme.tones.foul;
    draw_fitted(ui, inside.cut_right(measure(ui, time, Font::Display).x), time,
                {Font::Display, color});
  }
  const std::string name = name_of(ui, contest, side);
  draw_fitted(ui, inside.cut_left(measure(ui, name, Font::Heading).x + ui.px(10)), name,
              {Font::Heading});
  if (const auto rating = rating_of(ui, contest, side))
    draw_fitted(ui, inside, std::to_string(*rating), {Font::Body, ui.theme.dim});
}

std::string headline_of(const Context& ui, const Contest& contest) {
  const bool has_user = !contest.terms()->opponent.is_person();
  if (contest.is_running()) {
    if (is_opponents(contest, contest.turn()))
      return tr("{engine} is thinking.", "engine"_a = name_of(ui, contest, contest.turn()));
    return has_user ? tr("Your move")
                    : tr("{side} to move", "side"_a = name_of(ui, contest, contest.turn()));
  }
  const std::optional<Side> winner = contest.conclusion()->winner;
  if (!winner) return tr("Draw");
  return has_user && winner == contest.user()
             ? tr("You won!")
             : tr("{side} won", "side"_a = name_of(ui, contest, *winner));
}

std::string ending_of(const Context& ui, const Contest& contest) {
  const auto& [winner, how, rating_change] = *contest.conclusion();
  const std::string loser = ui.open.voice()(opponent(winner.value_or(Side::Black)));
  std::string text = tr("Both sides agreed to it.");
  if (how == app::Ending::Resignation) text = tr("{side} resigned.", "side"_a = loser);
  if (how == app::Ending::Time) text = tr("{side} ran out of time.", "side"_a = loser);
  if (how == app::Ending::OnTheBoard)
    text =
        explain::describe_outcome(game_at(ui.open.study(), contest.last()), ui.open.voice()).text;
  if (!rating_change) return text;
  const ai::SharedPlayer next =
      app::suggested_opponent(ui.open.roster(), ui.open.position().rules, ui.settings.rating);
  return sentences({text, tr("Your rating is now {elo} ({change:+}), which suits {ai}.",
                             "elo"_a = ui.settings.rating.elo, "change"_a = *rating_change,
                             "ai"_a = next->name)});
}

void draw_choices_in_game(Context& ui, const Contest& contest) {
  const bool has_friend = contest.terms()->opponent.is_person();
  if (button(ui, msg("Resign"))) ui.send(&Contest::resign);
  if (next_button(ui, {"Offer a draw", has_friend ? tr("Agree a draw") : tr("Offer a draw")},
                  {.enabled = !contest.is_weighing_draw()}))
    ui.send(&Contest::offer_draw);
  if (contest.terms()->allows_take_back) {
    same_line_if_room(button_width(ui, tr("Take back")));
    action_button(ui, ActionId::TakeBack, msg("Take back"));
  }
}

void draw_choices_after_game(Context& ui) {
  if (button(ui, msg("Review the game"), {.primary = true})) ui.send(app::review_contest);
  if (next_button(ui, msg("Rematch"), {.tip = tr("With the sides exchanged")}))
    ui.send(app::rematch);
  if (next_button(ui, msg("New game"))) {
    ui.view.opponent.reset();
    ui.send(&Contest::leave);
  }
}

void draw_move(Context& ui, const Contest& contest, NodeId node, const Rect& box) {
  const Move& move = *ui.open.tree().move(node);
  const int number = ui.open.tree().move_number(node);
  const bool was_chosen_by_ai =
      !contest.opening() || number > std::ssize(contest.opening()->game().moves());
  const bool can_explain = contest.conclusion() && is_opponents(contest, move.side) &&
                           was_chosen_by_ai && !contest.terms()->opponent.ai.empty();
  const bool is_hovered = is_mouse_in(box);
  if (is_hovered || node == ui.open.cursor())
    ImGui::GetWindowDrawList()->AddRectFilled(
        box.min, box.max, is_hovered ? ui.theme.hovered : ui.theme.control, ui.px(4));
  ui.record(fmt::format("Move {}", number), box);
  Rect inside = box.narrowed(ui.px(4));
  draw_fitted(ui, inside.cut_left(ui.px(28)), std::to_string(number),
              {Font::Small, ui.theme.faint});
  draw_token(ui, inside.cut_left(ui.px(18)).center(), 8 * ui.scale, move.side);
  const Rect why =
      inside.cut_right(can_explain ? measure(ui, tr("Why?"), Font::Caption).x + ui.px(12) : 0);
  draw_fitted(ui, inside.narrowed(ui.px(6)), ui.open.voice()(move));
  if (can_explain) {
    ui.record(fmt::format("Why {}", number), why);
    draw_fitted(ui, why, tr("Why?"), {Font::Caption, ui.theme.tones.chosen}, Align::Center);
  }
  if (!is_hovered) return;
  if (move.point) ui.view.preview = explain::light_points({*move.point}, explain::Tone::Neutral);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    ui.send(why.contains(ImGui::GetMousePos()) ? app::Command(app::explain_move, node)
                                               : app::Command(&app::Editing::go_to, node));
}

void draw_moves_of_game(Context& ui, const Contest& contest) {
  const Region list("moves", ImVec2(0, 0));
  std::vector<NodeId> nodes = ui.open.tree().path_to(contest.last());
  std::erase_if(nodes, [&](NodeId node) { return !ui.open.tree().move(node); });
  if (nodes.empty() && !is_opponents(contest, Side::Black) && !contest.opening())
    hint(ui, ui.open.position().rules.is_tic_tac_toe()
                 ? tr("Click a cell to play. Three in a row wins.")
                 : tr(Message{traits(ui.open.position().rules.rule).summary}));
  // It keeps to its end as it grows, unless it was scrolled back.
  const bool is_at_end = ImGui::GetScrollY() >= ImGui::GetScrollMaxY();
  for_visible_rows((nodes.size() + 1) / 2, [&](std::size_t pair) {
    Rect line = take_strip(ui.px(22));
    draw_move(ui, contest, nodes[2 * pair], line.cut_left(std::floor(line.width() / 2)));
    if ((2 * pair) + 1 < nodes.size()) draw_move(ui, contest, nodes[(2 * pair) + 1], line);
  });
  if (is_at_end && contest.is_running()) ImGui::SetScrollHereY(1);
}

}  // namespace

void draw_contest_panel(Context& ui, const Contest& contest, const Rect& area) {
  Rect middle = area;
  draw_player(ui, contest, opponent(contest.user()), middle.cut_top(ui.px(58)));
  draw_player(ui, contest, contest.user(), middle.cut_bottom(ui.px(58)));
  middle.cut_top(ui.px(6));
  middle.cut_bottom(ui.px(6));
  const Region panel("contest", draw_card(ui, middle).grown(-ui.px(4)), kNoScrolling);
  paragraph(ui, headline_of(ui, contest), {contest.is_running() ? Font::Heading : Font::Display});
  if (!contest.is_running()) paragraph(ui, ending_of(ui, contest), {Font::Body, ui.theme.dim});
  if (contest.is_opening() && contest.takes_move() && !contest.awaits_opponent())
    draw_opening_step(ui, *contest.opening());
  if (const auto& opening = contest.opening()) {
    const std::string choices =
        choices_in_words(*opening, ui.open.voice(),
                         {name_of(ui, contest, Side::Black), name_of(ui, contest, Side::White)});
    if (const Opening* named = find_opening(opening->game())) hint(ui, explain::in_words(*named));
    hint(ui, fmt::format("{}: {}", opening->procedure().name,
                         choices.empty() ? tr(Message{opening->procedure().summary}) : choices));
  }
  ImGui::Spacing();
  contest.is_running() ? draw_choices_in_game(ui, contest) : draw_choices_after_game(ui);
  if (!contest.is_rated() && rating_of(ui, contest, opponent(contest.user())))
    hint(ui, tr("Not rated, as a move was taken back or another workspace or tab was opened."));
  ImGui::Spacing();
  ImGui::Separator();
  draw_moves_of_game(ui, contest);
}

}  // namespace stonelens::ui
