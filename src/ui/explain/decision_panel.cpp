#include "app/analyze/engine_runner.hpp"
#include "app/edit/editing.hpp"
#include "base/text.hpp"
#include "explain/decision/bot_words.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/game/game_words.hpp"
#include "ui/compat.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/pseudocode.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

struct Test {
  int step;
  bool fired;
};

/// The latest test of the branch, up to the step that is shown.
std::optional<Test> latest_test(const app::Thought& thought, ai::Branch branch, int last_step) {
  std::optional<Test> latest;
  for (int index = 0; index <= last_step && index < std::ssize(thought.steps); ++index) {
    const auto verdict = ai::verdict_of(thought.decision.steps[index]);
    // The ladder has rungs of the last branch in between, whose failure does not rule that out.
    if (verdict && verdict->branch == branch && (verdict->fired || branch != ai::Branch::Other))
      latest = {index, verdict->fired};
  }
  return latest;
}

void draw_branch(Context& ui, const app::Stepper& stepper, const Rect& box,
                 const app::Thought& thought, ai::Branch branch) {
  const auto [name, text] = Label(to_string(branch), explain::in_words(branch));
  const auto test =
      latest_test(thought, branch, stepper.step().value_or(std::ssize(thought.steps)));
  const IdScope id(name);
  ImGui::SetCursorScreenPos(box.min);
  if (ImGui::InvisibleButton("##", box.size()) && test) ui.send({&app::Stepper::show, test->step});
  const std::string_view result = test && test->fired ? "fired" : "failed";
  ui.record(fmt::format("Branch {}: {}", name, test ? result : "not reached"), box);
  tip(ui, tr("When it fires: {meaning}\n\nHere: {step}", "meaning"_a = explain::meaning_of(branch),
             "step"_a = test ? thought.steps[test->step].text : tr("Not reached.")));
  if (test && ImGui::IsItemHovered()) ui.view.preview = thought.steps[test->step].highlight;

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float rounding = ui.px(6);
  if (!test) {
    compat::stroke_rect(draw, box, ui.theme.hovered, rounding, ui.px(1));
    draw_centered(ui, box.center(), text, {Font::Small, ui.theme.faint});
  } else if (test->fired) {
    draw.AddRectFilled(box.min, box.max, ui.theme.tones[explain::tone_of(branch)], rounding);
    draw_centered(ui, box.center(), text, {Font::Caption, ui.theme.on_tone});
  } else {
    draw.AddRectFilled(box.min, box.max, ui.theme.control, rounding);
    draw_centered(ui, box.center(), text, quiet(ui));
    const ImVec2 half((measure(ui, text, Font::Small).x / 2) + ui.px(2), 0);
    draw.AddLine(floored(box.center() - half), floored(box.center() + half),
                 faded(ui.theme.dim, 0.8F), ui.px(1));
  }
}

/// The five branches in the order that the AI tests them: struck out if a test failed, filled if it
/// fired, faint if it was not reached.
void draw_branch_flow(Context& ui, const app::Stepper& stepper, const app::Thought& thought) {
  const auto& branches = thought.question.player->branches;
  Rect strip = take_strip(ui.px(26));
  const ImVec2 next_line = ImGui::GetCursorScreenPos();
  const float arrow = ui.px(11);
  float spare = strip.width() - (arrow * static_cast<float>(branches.size() - 1));
  for (const ai::Branch branch : branches)
    spare -= measure(ui, explain::in_words(branch), Font::Caption).x;

  for (const ai::Branch branch : branches) {
    if (branch != branches.front())
      draw_icon(*ImGui::GetWindowDrawList(), Icon::Next, strip.cut_left(arrow).center(),
                3 * ui.scale, ui.theme.faint);
    const float width = measure(ui, explain::in_words(branch), Font::Caption).x +
                        std::floor(spare / static_cast<float>(branches.size()));
    if (const Rect box = strip.cut_left(width); box.width() >= 1)
      draw_branch(ui, stepper, box, thought, branch);
  }
  ImGui::SetCursorScreenPos(next_line);
}

/// `shows_code` is null unless there is pseudocode to show.
void draw_header(Context& ui, bool* shows_code) {
  panel_title(ui, tr("DECISION"), tr("How the AI would choose a move for the side to move."));
  if (shows_code != nullptr) {
    ImGui::SameLine();
    if (button(ui, msg("Code"),
               {.on = *shows_code,
                .font = Font::Small,
                .tip = tr("The ladder as pseudocode, in place of its chart")}))
      *shows_code = !*shows_code;
  }
  // The Lab has the same list beside it.
  if (ui.open.workspace() == app::Workspace::Lab) return;
  same_line_at_right(ui.px(130));
  if (const auto picked = choose_ai(ui, "AI", *ui.open.shown_ai(), ui.px(130)))
    ui.send({&app::Editing::set_ai, *picked});
}

/// Whose decision this is, and how it compares with the game.
std::string standing(const Context& ui, const app::Play& play, const app::Thought& thought) {
  const Side turn = ui.open.position().turn;
  const std::string_view name = thought.question.player->name;
  const Tree& tree = ui.open.tree();
  if (const NodeId next = tree.first_child(ui.open.cursor());
      next != NodeId::None && tree.move(next)) {
    const std::string move = thought.say(*tree.move(next));
    if (tree.move(next)->point == thought.decision.move)
      return tr("The game went on with {move}, as {ai} would.", "move"_a = move, "ai"_a = name);
    return tr("This is what {ai} would do. The game went on with {move}.", "ai"_a = name,
              "move"_a = move);
  }
  if (!play.programs()[turn].empty()) {
    const std::string engine = app::engine_name(play.programs()[turn]);
    return sentences({tr("This is what {ai} would do.", "ai"_a = name),
                      (play.is_ai_playing()
                           ? tr("{engine} is thinking.", "engine"_a = engine)
                           : tr("{engine} is waiting; Space lets it play.", "engine"_a = engine))});
  }
  const std::string side = thought.say(turn);
  if (!play.is_ai(turn) || ui.open.mode() != app::Mode::Play)
    return tr("This is what {ai} would do for {side}.", "ai"_a = name, "side"_a = side);
  if (play.is_ai_playing())
    return tr("{ai} is about to play this for {side}.", "ai"_a = name, "side"_a = side);
  return tr("{ai} is waiting. Space or AI move lets it play.", "ai"_a = name);
}

void draw_last_move(Context& ui, const app::Explain& explain, const app::Play& play) {
  if (explain.insight() == nullptr || !explain.insight()->before || ui.open.game().moves().empty())
    return;
  const app::Thought& before = *explain.insight()->before;
  const Move& last = ui.open.game().moves().back();
  if (!play.programs()[last.side].empty()) return;
  const std::string_view name = before.question.player->name;
  const std::string move = before.say(Move{last.side, before.decision.move});
  std::string text =
      tr("A move ago, {ai} would have played {move}", "ai"_a = name, "move"_a = move);
  if (last.point == before.decision.move)
    text = play.is_ai(last.side) ? tr("See why {ai} chose {move}", "ai"_a = name, "move"_a = move)
                                 : tr("A move ago, {ai} would have played {move} too",
                                      "ai"_a = name, "move"_a = move);
  if (before.decision.resigns) text = tr("A move ago, {ai} would have resigned", "ai"_a = name);
  if (explain::failure_of(before.decision))
    text = tr("A move ago, {ai} gave no move", "ai"_a = name);
  const Row line = row(ui, "Why the last move", ui.px(20));
  Rect inside = line.rect;
  draw_icon(*ImGui::GetWindowDrawList(), Icon::Previous, inside.cut_left(ui.px(16)).center(),
            3.5F * ui.scale, ui.theme.dim);
  draw_fitted(ui, inside, text, quiet(ui));
  if (line.hovered) ui.view.preview = before.summary.highlight;
  if (line.clicked) ui.send({&app::Editing::go, app::Heading::Back});
}

void draw_coin(Context& ui, const app::Thought& thought) {
  constexpr std::size_t kMostSides = 4;
  const auto& choices = thought.decision.choices;
  if (choices.size() > kMostSides) return;
  const auto sides = mapped<Label>(choices, [&](Point p) { return verbatim(thought.say(p)); });
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui.px(22));
  label(ui, tr("Turn the coin to"), quiet(ui));
  ImGui::SameLine();
  if (const auto side = segmented(ui, "Coin", sides, index_in(choices, thought.decision.move)))
    ui.send({&app::Explain::turn_coin, choices[*side]});
}

void draw_remarks(Context& ui, const app::Explain& explain, const app::Play& play,
                  const app::Thought& thought) {
  if (const explain::Statement* flag = explain.flag()) {
    const Color color = flag->tone == explain::Tone::Foul ? ui.theme.warning : ui.theme.dim;
    statement_row(ui, "Flag", *flag, {.text = {Font::Caption, color}});
  }
  ImGui::Indent(ui.px(4));
  hint(ui, standing(ui, play, thought));
  draw_unreachable(ui);
  ImGui::Unindent(ui.px(4));
  draw_last_move(ui, explain, play);
}

bool has_ladder(const app::Thought& thought) {
  return thought.decision.last<ai::step::RungTried>() != nullptr;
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

Row draw_step(Context& ui, const app::Thought& thought, int index, bool is_current) {
  const float gutter = ui.px(18);
  const auto verdict = ai::verdict_of(thought.decision.steps[index]);
  const Color color = color_of(ui, verdict);
  const bool leads = is_current && !has_ladder(thought) && !ui.is_presenting();
  const Row line = statement_row(ui, fmt::format("Step {}", index + 1), thought.steps[index],
                                 {.selected = is_current,
                                  .indent = gutter,
                                  .text = {leads ? Font::Strong : Font::Small, color}});
  const Rect corner = Rect::at(line.rect.min, {gutter, ui.fonts.size(Font::Small) + ui.px(4)});
  std::string mark = has_ladder(thought) ? "·" : std::to_string(index + 1);
  if (verdict) mark = verdict->fired ? "✓" : "✗";
  draw_fitted(ui, corner, mark, {Font::Tiny, verdict && verdict->fired ? color : ui.theme.faint},
              Align::Center);
  return line;
}

}  // namespace

void DecisionPanel::draw_steps(Context& ui, const app::Stepper& stepper,
                               const app::Thought& thought) {
  const std::optional<int> current = stepper.step();
  // ImGui limits scrolling by the size that the content had a frame ago.
  const std::pair shown(thought.question, ImGui::GetWindowHeight());
  frames_to_follow_ =
      std::exchange(followed_, shown) == shown ? std::max(0, frames_to_follow_ - 1) : 2;
  for (int index = 0; index < std::ssize(thought.steps); ++index) {
    const IdScope id(index);
    const ai::Step& step = thought.decision.steps[index];
    const auto verdict = ai::verdict_of(step);
    if (const auto* rung = std::get_if<ai::step::RungTried>(&step)) {
      if (rung->rung == rung->ladder.front()) draw_ladder(ui, stepper, thought, rung->ladder);
      continue;
    }
    if (current && index > *current) continue;
    const Row line = draw_step(ui, thought, index, index == current);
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
  const app::Thought* thought = explain.thought();
  draw_header(ui, thought != nullptr && has_ladder(*thought) ? &shows_code_ : nullptr);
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
    draw_branch_flow(ui, explain.stepper, *thought);
    const std::optional<int> step = explain.stepper.step();
    const bool is_known = explain.known().move;
    // Present has the sentence above, in large letters.
    if (!ui.is_presenting() && (is_known || has_ladder(*thought))) {
      const Row line =
          statement_row(ui, "Summary", is_known ? thought->summary : thought->steps[*step],
                        {.text = {Font::Strong}});
      // The chart below stands still while the step moves on it.
      if (const float lack = ui.px(56) - line.rect.height(); !is_known && lack > 0)
        ImGui::Dummy({1, lack});
    }
    if (is_known && !ui.is_presenting()) draw_remarks(ui, explain, play, *thought);
    ImGui::Separator();
    const Region steps("steps", ImVec2(0, 0));
    if (shows_code_ && has_ladder(*thought)) {
      draw_pseudocode(ui, explain::ladder_code(thought->decision, step));
    } else {
      draw_steps(ui, explain.stepper, *thought);
    }
  }
  draw_step_controls(ui, explain.stepper, static_cast<int>(thought->steps.size()));
}

}  // namespace stonelens::ui
