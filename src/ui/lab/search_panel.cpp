#include "base/text.hpp"
#include "explain/search/trace_words.hpp"
#include "ui/explain/panels.hpp"
#include "ui/lab/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/pseudocode.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

using ai::EventIndex;
using ai::EventKind;

/// The next back-up that leaves its parent with moves to try, so that a cut-off could follow.
std::optional<EventIndex> next_question(const ai::SearchTrace& trace, EventIndex after) {
  for (EventIndex event = after + 1; event < trace.last_event(); ++event) {
    if (trace.events[event].kind != EventKind::BackUp) continue;
    const ai::NodeIndex node = trace.events[event].node;
    const ai::NodeIndex parent = trace.nodes[node].parent;
    if (parent != ai::kRootNode && node != trace.nodes[parent].children().back()) return event;
  }
  return std::nullopt;
}

/// The cut-off that follows a back-up, or else the descent into the next move.
EventIndex outcome_of(const ai::SearchTrace& trace, EventIndex back_up) {
  return back_up + (trace.events[back_up + 1].kind == EventKind::Update ? 2 : 1);
}

void jump_button(Context& ui, Message text, std::optional<EventIndex> to,
                 std::string_view meaning) {
  if (button(ui, text, {.enabled = to.has_value(), .font = Font::Small, .tip = meaning}))
    ui.send({&app::Stepper::show, static_cast<int>(*to)});
}

/// Or their progress, while they are played.
void draw_rounds(Context& ui, const app::SearchWatch& watch) {
  if (const auto& query = watch.mcts().query(); query.is_running()) {
    if (button(ui, {"Stop the rounds", tr("Stop")},
               {.enabled = query.is_at_work(), .font = Font::Small}))
      ui.send(&app::SearchWatch::stop_rounds);
    ImGui::SameLine();
    label(ui,
          tr("Playing rounds: {percent}%",
             "percent"_a = static_cast<int>(100 * query.progress().share)),
          quiet(ui));
    ui.view.is_moving = true;
    return;
  }
  const std::optional<explain::MctsView> view = watch.mcts_view();
  const int done = view && watch.stepper.step() ? view->event().rounds_counted() : 0;
  const std::string meaning = tr("Go on from this step, or else from the start, up to round {most}",
                                 "most"_a = explain::with_commas(ai::kMaxTracedRounds));
  label(ui, tr("Run"), quiet(ui));
  for (const int count : {1, 100, 10'000}) {
    ImGui::SameLine(0, ui.px(count == 1 ? 6 : 3));
    const std::string text = count == 1 ? tr("1 round") : explain::with_commas(count);
    if (button(ui, {fmt::format("Run {}", count), text},
               {.enabled = done < ai::kMaxTracedRounds, .font = Font::Small, .tip = meaning}))
      ui.send({&app::SearchWatch::run_rounds, count});
  }
}

explain::Pseudocode code_of(const app::SearchWatch& watch, EventIndex event) {
  if (const auto sampled = watch.mcts_view()) return explain::mcts_code(sampled->event().phase);
  return explain::minimax_code(watch.trace()->result.settings, watch.trace()->events[event].kind);
}

/// Whether the UCT table goes below the pseudocode, and not beside it.
bool stacks_table(const Context& ui, const Rect& area) {
  return area.width() < ui.px(500);
}

float code_height(const Context& ui, const app::SearchWatch& watch, const explain::SearchView& view,
                  const Rect& area) {
  // A formula and nine moves.
  constexpr std::size_t kTableLines = 10;
  std::size_t lines = code_of(watch, view.landmarks().event).size();
  if (watch.is_mcts()) lines = kTableLines + (stacks_table(ui, area) ? lines : 0);
  return (static_cast<float>(lines) * ui.px(kCodeLineHeight)) + ui.px(2);
}

}  // namespace

void SearchPanel::draw_caption(Context& ui, const app::SearchWatch& watch,
                               const explain::SearchView& view) {
  const Region box("caption",
                   ImVec2(0, ui.px(ImGui::GetContentRegionAvail().x > ui.px(450) ? 46 : 66)));
  if (const auto& problem = watch.typed().problem; problem && watch.is_typed()) {
    warn(ui,
         tr("Column {column}: {cause}. The tree from before is shown.",
            "column"_a = std::get<TextPlace>(problem->place).column, "cause"_a = problem->message));
    return;
  }
  explain::Statement statement = view.statement();
  if (guess_ && guess_->first == view.landmarks().event) {
    if (watch.trace()->events[guess_->first].kind != EventKind::CutOff)
      statement.text = sentences({tr("No cut-off, as α < β still."), statement.text});
    statement.text = sentences({(guess_->second ? tr("Right.") : tr("Not so.")), statement.text});
  }
  statement_row(ui, "Search step", statement,
                {.text = {Font::Body, ui.theme.tones[statement.tone]}});
  if (watch.stepper.step() || watch.is_mcts()) ui.view.resting_preview = statement.highlight;
}

void SearchPanel::draw_jumps(Context& ui, const app::Stepper& stepper, const ai::SearchTrace& trace,
                             EventIndex event) {
  if (question_ == event) {
    label(ui, tr("Does a cut-off follow?"), {Font::Caption, ui.theme.warning});
    ImGui::SameLine();
    if (const auto picked = segmented(ui, "Cut-off", {msg("Yes"), msg("No")}, 2)) {
      const EventIndex outcome = outcome_of(trace, event);
      guess_ = {outcome, (*picked == 0) == (trace.events[outcome].kind == EventKind::CutOff)};
      ui.send({&app::Stepper::show, static_cast<int>(outcome)});
    }
    return;
  }
  const EventIndex from = stepper.step() ? event : 0;
  jump_button(ui, msg("Step over"),
              from == trace.last_event() ? std::nullopt : std::optional(trace.step_over(from)),
              tr("Run the next subtree to its end"));
  ImGui::SameLine(0, ui.px(3));
  const bool prunes = trace.result.cutoffs > 0;
  jump_button(ui, msg("Next cut-off"), prunes ? trace.next_cutoff(from) : std::nullopt,
              tr("Run until alpha-beta prunes"));
  ImGui::SameLine(0, ui.px(3));
  if (button(ui, {"Predict a cut-off", tr("Predict")},
             {.enabled = prunes,
              .font = Font::Small,
              .tip = tr("Run to the next place where a cut-off could come, and guess")})) {
    question_ = next_question(trace, from);
    if (question_) ui.send({&app::Stepper::show, static_cast<int>(*question_)});
  }
}

void SearchPanel::draw_zoom(Context& ui) {
  same_line_at_right(button_width(ui, tr("Fit"), Font::Small) +
                     (2 * (button_width(ui, "+") + ui.px(3))));
  if (button(ui, msg("Fit"), {.font = Font::Small, .tip = tr("Show all the open nodes")}))
    canvas_.zoom_to_fit();
  ImGui::SameLine(0, ui.px(3));
  if (button(ui, {"Zoom out", "−"}, {.tip = tr("Zoom out. The wheel zooms too, and a drag pans")}))
    canvas_.zoom_by(0.75F);
  ImGui::SameLine(0, ui.px(3));
  if (button(ui, {"Zoom in", "+"}, {.tip = tr("Zoom in")})) canvas_.zoom_by(1 / 0.75F);
}

void SearchPanel::draw_code(Context& ui, const app::SearchWatch& watch,
                            const explain::SearchView& view, Rect area) {
  const EventIndex event = view.landmarks().event;
  const bool has_moved = std::exchange(shown_, event) != event;
  if (const std::optional<explain::MctsView> sampled = watch.mcts_view()) {
    const Region table("uct",
                       stacks_table(ui, area) ? area.cut_bottom(std::floor(area.height() / 2))
                                              : area.cut_right(std::floor(area.width() * 0.54F)),
                       kNoScrolling);
    draw_uct_table(ui, *sampled, has_moved);
    area.cut_right(ui.px(4));
  }
  const Region listing("code", area);
  draw_pseudocode(ui, code_of(watch, event));
}

void SearchPanel::draw_code_apart(Context& ui, const app::SearchWatch& watch, const Rect& area) {
  const Rect inside = draw_card(ui, area);
  if (const auto view = watch.view()) draw_code(ui, watch, *view, inside);
}

void SearchPanel::draw(Context& ui, const app::SearchWatch& watch, const Rect& area) {
  const Region panel("search tree", draw_card(ui, area), kNoScrolling);
  draw_search_choice(ui, watch, canvas_);
  const std::unique_ptr<explain::SearchView> view = watch.view();
  if (view == nullptr) {
    watch.mcts().query().is_running() ? draw_rounds(ui, watch) : hint_no_decision(ui);
    return;
  }
  if (serial_ != watch.serial()) *this = {};
  serial_ = watch.serial();
  draw_caption(ui, watch, *view);
  hint(ui, view->legend());
  Rect middle = take_strip(
      std::max(4.0F, ImGui::GetContentRegionAvail().y - (2 * ImGui::GetFrameHeightWithSpacing())));
  const ImVec2 below = ImGui::GetCursorScreenPos();
  const float code = ui.is_presenting() ? 0 : code_height(ui, watch, *view, middle);
  const Rect band = middle.cut_bottom(std::min(code, std::floor(middle.height() / 2)));
  middle.cut_bottom(ui.px(4));
  canvas_.draw(ui, *view, middle);
  if (!ui.is_presenting()) draw_code(ui, watch, *view, band);
  ImGui::SetCursorScreenPos(below);
  if (watch.is_mcts()) {
    draw_rounds(ui, watch);
  } else {
    draw_jumps(ui, watch.stepper, *watch.trace(), view->landmarks().event);
  }
  if (question_ != view->landmarks().event) draw_zoom(ui);
  draw_step_controls(ui, watch.stepper, watch.event_count());
}

}  // namespace stonelens::ui
