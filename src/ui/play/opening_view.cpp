#include "explain/wording.hpp"
#include "rules/equal_moves.hpp"
#include "ui/play/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using ActKind = OpeningAct::Kind;
using StepKind = Procedure::Step::Kind;

std::string placing_in_words(const OpeningState& state, const explain::Voice& say) {
  const Procedure::Step& step = state.steps().front();
  const auto number = state.game().moves().size() + 1;
  Message words =
      step.is_outside
          ? msg("Place move {number}, for {side}, outside the central {square}x{square}.")
          : msg("Place move {number}, for {side}, inside the central {square}x{square}.");
  if (step.square == 1) words = msg("Place move {number}, for {side}, on the center.");
  if (step.square == 0) words = msg("Place move {number}, for {side}, anywhere.");
  return explain::filled(words, "number"_a = number, "side"_a = say(state.game().position().turn),
                         "square"_a = step.square);
}

std::string step_in_words(const OpeningState& state, const explain::Voice& say) {
  switch (state.steps().front().kind) {
    case StepKind::Stone: return placing_in_words(state, say);
    case StepKind::Swap:
      return state.steps().front().has_branch && state.procedure().is_for_renju
                 ? tr("Choose your color, for one fifth move and another swap. Or make offers.")
                 : tr("Choose your color.");
    case StepKind::Declare: return tr("Say how many fifth moves Black must offer.");
    case StepKind::Pick: return tr("Click the fifth move that Black is to play.");
    case StepKind::Offer: break;
  }
  return tr("Offer different fifth moves: {done} of {count} so far. A second click withdraws one.",
            "done"_a = state.offers().size(), "count"_a = state.offer_count().least);
}

void draw_swap(Context& ui, const OpeningState& state) {
  const Side held = state.side_of(state.actor());
  const auto choice = [&](const Label& label, ActKind kind) {
    if (button(ui, label, {.primary = kind != ActKind::Branch}))
      ui.send({&app::Contest::act_in_opening, {kind}});
  };
  choice(msg("Take Black"), held == Side::Black ? ActKind::Stay : ActKind::Swap);
  ImGui::SameLine();
  choice(msg("Take White"), held == Side::White ? ActKind::Stay : ActKind::Swap);
  if (!state.steps().front().has_branch) return;
  const Procedure::Step& next = state.procedure().branch.front();
  const Label third =
      next.kind == StepKind::Offer
          ? Label("Make offers", tr("Offer {count} as Black", "count"_a = next.count))
          : Label(msg("Add two stones"));
  same_line_if_room(button_width(ui, third.text));
  choice(third, ActKind::Branch);
}

void draw_declare(Context& ui, const OpeningState& state) {
  for (int count = 1; count <= state.steps().front().count; ++count) {
    const Label label(fmt::format("Declare {}", count), std::to_string(count));
    if (count > 1) same_line_if_room(button_width(ui, label.text));
    if (button(ui, label, {.primary = true}))
      ui.send({&app::Contest::act_in_opening, {.kind = ActKind::Declare, .count = count}});
  }
}

}  // namespace

std::string choices_in_words(const OpeningState& state, const explain::Voice& say,
                             const PerSide<std::string>& names) {
  std::vector<std::string> told;
  OpeningState then(state.procedure(), state.game().position().rules);
  for (const auto& [seat, act] : state.history()) {
    const bool is_pick = then.steps().front().kind == StepKind::Pick;
    if (!then.apply(act)) break;
    explain::Phrase words = act.kind == ActKind::Swap
                                ? msg("{player} took {side} after move {moves}.")
                                : msg("{player} kept {side} after move {moves}.");
    if (act.kind == ActKind::Declare)
      words = explain::msgn("{player} asked for {n} fifth move.",
                            "{player} asked for {n} fifth moves.", act.count);
    if (act.kind == ActKind::Branch)
      words = then.offer_count().least > 1 ? msg("{player} chose to make offers.")
                                           : msg("{player} chose to add two stones.");
    if (is_pick) words = msg("{player} picked {point}.");
    if (!is_pick && (act.kind == ActKind::Stone || act.kind == ActKind::Offer)) continue;
    told.push_back(explain::filled(
        words, "player"_a = names[state.side_of(seat)], "side"_a = say(then.side_of(seat)),
        "moves"_a = then.game().moves().size(), "point"_a = say(act.point)));
  }
  return sentences(told);
}

void draw_opening_step(Context& ui, const OpeningState& state) {
  paragraph(ui, step_in_words(state, ui.open.voice()));
  if (state.steps().front().kind == StepKind::Swap) draw_swap(ui, state);
  if (state.steps().front().kind == StepKind::Declare) draw_declare(ui, state);
}

void show_opening(const OpeningState& state, print::Scene& scene) {
  constexpr int kOfferedMove = 5;
  const Procedure::Step& step = state.steps().front();
  if (step.square > 0) scene.zone = {step.square, step.is_outside};
  scene.marks.clear();
  for (const Point offer : state.offers()) {
    scene.highlight.ghosts.push_back({offer, Side::Black, kOfferedMove});
    if (step.kind != StepKind::Offer) continue;
    for (const Point equal : equal_moves(scene.board, offer)) {
      if (equal != offer) scene.highlight.points.push_back({equal, explain::Tone::Foul});
    }
  }
}

}  // namespace stonelens::ui
