#include "explain/search/trace_words.hpp"
#include "ui/explain/panels.hpp"
#include "ui/lab/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

using ai::EventIndex;
using ai::EventKind;

std::string nodes_in_words(const ai::SearchResult& result) {
  const std::string digits = explain::with_commas(result.nodes);
  return result.end == ai::SearchEnd::Complete ? digits : tr("over {number}", "number"_a = digits);
}

/// The name and meaning of each of `app::kSearchVariants`.
constexpr std::array<std::pair<Message, Message>, app::kSearchVariants.size()> kVariants = {{
    {msg("minimax"), msg("Read every node")},
    {msg("alphabeta"), msg("Skip what cannot change the result")},
    {msg("ordered"),
     msg("Alpha-beta with the likeliest moves first. Mostly the cut-offs then come sooner")},
    {msg("table"),
     msg("Alpha-beta that remembers each position, for when another order of moves reaches it")},
    {msg("both"), msg("Alpha-beta with ordered moves and the table")},
}};

void draw_settings(Context& ui, const app::SearchWatch& watch) {
  const ai::SearchSettings& present = watch.search();
  const auto* counts = watch.counts();
  label(ui, tr("Search, and its nodes"), {Font::Caption, ui.theme.dim});
  constexpr int kDeepest = 6;
  std::vector<Choice> depths = {
      {ui.open.position().rules.is_tic_tac_toe() ? msg("to the end") : msg("usual: 2")}};
  for (int depth = 1; depth <= kDeepest; ++depth)
    depths.push_back({{fmt::format("depth {}", depth), tr("depth {number}", "number"_a = depth)}});
  const float width = dropdown_width(ui, depths);
  same_line_at_right(width);
  if (const auto picked = dropdown(ui, "Depth", depths, present.depth, width)) {
    ai::SearchSettings deeper = present;
    deeper.depth = static_cast<int>(*picked);
    ui.send({&app::SearchWatch::set_search, deeper});
  }
  for (std::size_t i = 0; i < kVariants.size(); ++i) {
    const auto& [name, meaning] = kVariants[i];
    ai::SearchSettings variant = app::kSearchVariants[i];
    variant.depth = present.depth;
    std::string text = tr(name);
    if (counts != nullptr) text += " " + nodes_in_words((*counts)[i]);
    if (i > 0) same_line_if_room(button_width(ui, text, Font::Small));
    if (button(ui, {"Search: " + Label(name).name, text},
               {.on = variant == present, .font = Font::Small, .tip = meaning.text()}))
      ui.send({&app::SearchWatch::set_search, variant});
  }
}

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

}  // namespace

void SearchPanel::draw_caption(Context& ui, const app::Stepper& stepper,
                               const ai::SearchTrace& trace, EventIndex event) {
  const Region box("caption",
                   ImVec2(0, ui.px(ImGui::GetContentRegionAvail().x > ui.px(450) ? 46 : 66)));
  explain::Statement statement = explain::describe_event(trace, event, ui.open.voice());
  if (guess_ && guess_->first == event) {
    if (trace.events[event].kind != EventKind::CutOff)
      statement.text = tr("No cut-off, as α < β still.") + " " + statement.text;
    statement.text = (guess_->second ? tr("Right.") : tr("Not so.")) + " " + statement.text;
  }
  statement_row(ui, "Search step", statement,
                {.text = {Font::Body, ui.theme.tones[statement.tone]}});
  if (stepper.step()) ui.view.resting_preview = statement.highlight;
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

void SearchPanel::draw(Context& ui, const app::SearchWatch& watch, const Rect& area) {
  const Region panel("search tree", draw_card(ui, area), kNoScrolling);
  draw_settings(ui, watch);
  const app::Stepper& stepper = watch.stepper;
  const ai::SearchTrace* trace = watch.trace();
  if (trace == nullptr) {
    hint_no_decision(ui);
    return;
  }
  if (serial_ != watch.serial()) *this = {};
  serial_ = watch.serial();
  const EventIndex event =
      stepper.step() ? static_cast<EventIndex>(*stepper.step()) : trace->last_event();
  draw_caption(ui, stepper, *trace, event);
  const explain::Voice say = ui.open.voice();
  hint(ui,
       tr("A positive value favors {maximizer} (max), and a negative one {minimizer} (min).",
          "maximizer"_a = say(trace->root.turn), "minimizer"_a = say(opponent(trace->root.turn))));
  const Rect canvas = take_strip(
      std::max(1.0F, ImGui::GetContentRegionAvail().y - (2 * ImGui::GetFrameHeightWithSpacing())));
  const ImVec2 below = ImGui::GetCursorScreenPos();
  canvas_.draw(ui, *trace, event, canvas);
  ImGui::SetCursorScreenPos(below);
  draw_jumps(ui, stepper, *trace, event);
  draw_step_controls(ui, stepper, static_cast<int>(trace->events.size()));
}

}  // namespace stonelens::ui
