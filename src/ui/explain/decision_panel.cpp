#include <fmt/core.h>

#include "app/analyze/engine_runner.hpp"
#include "app/edit/editing.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/game/game_words.hpp"
#include "ui/actions.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_header(Context& ui) {
  panel_title(ui, tr("DECISION"), tr("How the AI would choose a move for the side to move."));
  // The Lab has the same list beside it.
  if (ui.open.workspace() == app::Workspace::Lab) return;
  same_line_at_right(ui.px(130));
  if (const auto* picked = choose_ai(ui, "AI", *ui.open.shown_ai(), ui.px(130))) {
    ui.send({&app::Editing::set_ai, std::string(picked->name)});
  }
}

/// Whose decision this is, and how it compares with the game.
std::string standing(const Context& ui, const app::Play& play, const app::Thought& thought) {
  const Side turn = ui.open.position().turn;
  const std::string_view name = thought.question.player->name;
  const Tree& tree = ui.open.tree();
  if (const NodeId next = tree.first_child(ui.open.cursor()); next != NodeId::None) {
    if (const auto& move = tree.move(next)) {
      if (move->point == thought.decision.move)
        return tr("The game went on with {move}, as {ai} would.", "move"_a = thought.say(*move),
                  "ai"_a = name);
      return tr("This is what {ai} would do. The game went on with {move}.", "ai"_a = name,
                "move"_a = thought.say(*move));
    }
  }
  if (!play.programs()[turn].empty()) {
    const std::string engine = app::engine_name(play.programs()[turn]);
    return tr("This is what {ai} would do.", "ai"_a = name) + " " +
           (play.is_ai_playing()
                ? tr("{engine} is thinking.", "engine"_a = engine)
                : tr("{engine} is waiting; Space lets it play.", "engine"_a = engine));
  }
  if (!play.is_ai(turn) || ui.open.mode() != app::Mode::Play)
    return tr("This is what {ai} would do for {side}.", "ai"_a = name,
              "side"_a = thought.say(turn));
  if (play.is_ai_playing())
    return tr("{ai} is about to play this for {side}.", "ai"_a = name,
              "side"_a = thought.say(turn));
  return tr("{ai} is waiting. Space or AI move lets it play.", "ai"_a = name);
}

void draw_last_move(Context& ui, const app::Explain& explain, const app::Play& play) {
  if (explain.insight() == nullptr || !explain.insight()->before || ui.open.game().moves().empty())
    return;
  const app::Thought& before = *explain.insight()->before;
  const Move& last = ui.open.game().moves().back();
  const std::string_view name = before.question.player->name;
  const std::string move = before.say(Move{last.side, before.decision.move});
  std::string text =
      tr("A move ago, {ai} would have played {move}", "ai"_a = name, "move"_a = move);
  if (last.point == before.decision.move)
    text = play.is_ai(last.side) ? tr("See why {ai} chose {move}", "ai"_a = name, "move"_a = move)
                                 : tr("A move ago, {ai} would have played {move} too",
                                      "ai"_a = name, "move"_a = move);
  const Row line = row(ui, "Why the last move", ui.px(20));
  Rect inside = line.rect;
  draw_icon(*ImGui::GetWindowDrawList(), Icon::Previous, inside.cut_left(ui.px(16)).center(),
            3.5F * ui.scale, ui.theme.dim);
  draw_fitted(ui, inside, text, {Font::Small, ui.theme.dim});
  if (line.hovered) ui.view.preview = before.summary.highlight;
  if (line.clicked) ui.send({&app::Editing::go, app::Heading::Back});
}

void draw_coin(Context& ui, const app::Thought& thought) {
  const auto& choices = thought.decision.choices;
  std::vector<Label> sides;
  sides.reserve(choices.size());
  for (const Point choice : choices) sides.push_back(verbatim(thought.say(choice)));
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui.px(22));
  label(ui, tr("Turn the coin to"), {Font::Small, ui.theme.dim});
  ImGui::SameLine();
  if (const auto side = segmented(
          ui, "Coin", sides, std::ranges::find(choices, thought.decision.move) - choices.begin())) {
    ui.send({&app::Explain::turn_coin, choices[*side]});
  }
}

void draw_unreachable(Context& ui) {
  if (const auto why = explain::unreachable_in_words(ui.open.game(), ui.open.voice())) {
    paragraph(ui, tr("No game reaches this position.") + " " + *why,
              {Font::Small, ui.theme.warning});
  }
}

void draw_ending(Context& ui, const app::Explain& explain, const app::Play& play) {
  const explain::Statement outcome = explain::describe_outcome(ui.open.game(), ui.open.voice());
  statement_row(ui, "Outcome", outcome, {.text = {Font::Heading, ui.theme.tones[outcome.tone]}});
  ImGui::Spacing();
  draw_unreachable(ui);
  hint(ui,
       tr("The game is over, so there is nothing to decide. Go back through the moves to see the "
          "decision behind each."));
  draw_last_move(ui, explain, play);
}

Color color_of(const Context& ui, const std::optional<ai::BranchVerdict>& verdict) {
  if (!verdict) return ui.theme.text;
  return verdict->fired ? ui.theme.tones[explain::tone_of(verdict->branch)] : ui.theme.dim;
}

}  // namespace

void DecisionPanel::draw_steps(Context& ui, const app::Stepper& stepper,
                               const app::Thought& thought) {
  const std::optional<int> current = stepper.step();
  const float gutter = ui.px(18);
  // ImGui limits scrolling by the size that the content had a frame ago.
  const std::pair shown(thought.question, ImGui::GetWindowHeight());
  frames_to_follow_ =
      std::exchange(followed_, shown) == shown ? std::max(0, frames_to_follow_ - 1) : 2;
  for (int index = 0; index < std::ssize(thought.steps); ++index) {
    const IdScope id(index);
    const ai::Step& step = thought.decision.steps[index];
    const auto verdict = ai::verdict_of(step);
    const bool ahead = current && index > *current;
    const Color color = ahead ? ui.theme.faint : color_of(ui, verdict);

    const Row line = statement_row(
        ui, fmt::format("Step {}", index + 1), thought.steps[index],
        {.selected = index == current, .indent = gutter, .text = {Font::Small, color}});
    const Rect corner = Rect::at(line.rect.min, {gutter, ui.fonts.size(Font::Small) + ui.px(4)});
    std::string mark = std::to_string(index + 1);
    if (verdict && !ahead) mark = verdict->fired ? "✓" : "✗";
    draw_fitted(ui, corner, mark, {Font::Tiny, verdict && verdict->fired ? color : ui.theme.faint},
                Align::Center);
    if (line.clicked) ui.send({&app::Stepper::show, index});
    if (index == current && scrolled_to_ != current) scroll_into_view(line.rect);
    if (!current && frames_to_follow_ > 0 && verdict && verdict->fired) scroll_into_view(line.rect);
    if (std::holds_alternative<ai::step::CoinTossed>(step)) draw_coin(ui, thought);
  }
  scrolled_to_ = current;
}

void DecisionPanel::draw(Context& ui, const app::Explain& explain, const app::Play& play,
                         const Rect& area) {
  const Region panel("decision", draw_card(ui, area), kNoScrolling);
  draw_header(ui);
  const app::Stepper& stepper = explain.stepper;
  const app::Thought* thought = explain.thought();
  if (ui.open.is_over()) {
    draw_ending(ui, explain, play);
    return;
  }
  if (thought == nullptr) {
    hint(ui, tr("Thinking"));
    return;
  }
  {
    const Region body("body", ImVec2(0, -ImGui::GetFrameHeightWithSpacing()), kNoScrolling);
    draw_branch_flow(ui, stepper, *thought);
    statement_row(ui, "Summary", thought->summary, {.text = {Font::Strong}});
    if (const explain::Statement* flag = explain.flag()) {
      const Color color = flag->tone == explain::Tone::Foul ? ui.theme.warning : ui.theme.dim;
      statement_row(ui, "Flag", *flag, {.text = {Font::Caption, color}});
    }
    ImGui::Indent(ui.px(4));
    hint(ui, standing(ui, play, *thought));
    draw_unreachable(ui);
    ImGui::Unindent(ui.px(4));
    draw_last_move(ui, explain, play);
    ImGui::Separator();
    const Region steps("steps", ImVec2(0, 0));
    draw_steps(ui, stepper, *thought);
  }
  draw_step_controls(ui, stepper, static_cast<int>(thought->steps.size()));
}

}  // namespace stonelens::ui
