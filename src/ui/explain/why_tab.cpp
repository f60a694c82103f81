#include <ranges>

#include "explain/decision/why_not.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_why_not(Context& ui, const app::Explain& explain, Point point) {
  const app::Thought* thought = explain.thought();
  if (thought == nullptr) {
    hint(ui, tr("The game is over, so the AI chooses nothing here."));
    return;
  }
  caption(ui, " " + tr("As {ai} sees it", "ai"_a = thought->question.player->name));
  const explain::WhyNot answer = explain::why_not(thought->subject(), point);
  // Present has the sentence above, in large letters.
  if (!ui.is_presenting()) statement_row(ui, "Why not", answer.verdict, {.text = {Font::Body}});
  if (answer.terms.empty() || !thought->decision.move) return;
  const auto columns = summand_columns(ui, take_strip(ui.px(18)));
  draw_fitted(ui, columns[0].narrowed(ui.px(3)), thought->say(point), {Font::Caption},
              Align::Right);
  draw_fitted(ui, columns[1].narrowed(ui.px(3)), thought->say(*thought->decision.move) + " ✓",
              {Font::Caption, ui.theme.tones.chosen}, Align::Right);
  for (const explain::ComparedTerm& term : answer.terms) {
    const IdScope id(static_cast<int>(&term - answer.terms.data()));
    const Color color = ui.theme.tones[explain::tone_of(term.role)];
    if (&term == answer.terms.data() || (&term - 1)->role != term.role)
      caption(ui, " " + (term.role == ai::Role::Attack ? tr("Attack") : tr("Defense")), color);
    draw_summands(ui, term.where, term.asked, color, term.chosen, color);
  }
}

}  // namespace

void WhyTab::add_lines(const explain::Reason& reason, int depth) {
  lines_.push_back({reason.statement, depth, !reason.because.empty(), depth == 0});
  for (const explain::Reason& next : reason.because) add_lines(next, depth + 1);
}

/// Opens whatever hides the line.
void WhyTab::select(std::size_t index) {
  selected_ = index;
  must_scroll_ = true;
  int depth = lines_[index].depth;
  for (Line& above : std::views::reverse(std::span(lines_).first(index))) {
    if (above.depth >= depth) continue;
    above.open = true;
    depth = above.depth;
  }
}

void WhyTab::draw_line(Context& ui, std::size_t index) {
  Line& line = lines_[index];

  const float inset =
      std::min(ui.px(11) * static_cast<float>(line.depth), ImGui::GetContentRegionAvail().x / 3);
  const Row shown = statement_row(ui, fmt::format("Reason {}", index + 1), line.statement,
                                  {.selected = index == selected_,
                                   .indent = inset + ui.px(12),
                                   .text = {line.depth == 0 ? Font::Caption : Font::Small,
                                            ui.theme.tones[line.statement.tone]}});
  if (line.has_children)
    draw_icon(*ImGui::GetWindowDrawList(), line.open ? Icon::Expand : Icon::Next,
              shown.rect.min + ImVec2(inset + ui.px(8), ui.px(10)), 3 * ui.scale, ui.theme.dim);
  if (shown.clicked) {
    line.open = !line.open || index != selected_;
    selected_ = index;
  }
  if (index == selected_ && std::exchange(must_scroll_, false)) scroll_into_view(shown.rect);
}

void WhyTab::draw_foul_tree(Context& ui) {
  if (lines_.empty()) {
    hint(ui, tr("Thinking"));
    return;
  }
  same_line_at_right((2 * ImGui::GetFrameHeight()) + ui.px(3));
  const bool back = icon_button(ui, msg("Previous reason"), Icon::Previous,
                                {.enabled = selected_ > 0, .tip = tr("Previous reason (↑)")});
  ImGui::SameLine(0, ui.px(3));
  const bool forward =
      icon_button(ui, msg("Next reason"), Icon::Next,
                  {.enabled = selected_ + 1 < lines_.size(), .tip = tr("Next reason (↓)")});
  const bool has_keys =
      !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && !ImGui::GetIO().WantTextInput;
  if ((back || (has_keys && ui.take({Key::Up}))) && selected_ > 0) select(selected_ - 1);
  if ((forward || (has_keys && ui.take({Key::Down}))) && selected_ + 1 < lines_.size())
    select(selected_ + 1);

  const Region tree("reasons", ImVec2(0, 0));
  for (std::size_t index = 0; index < lines_.size();) {
    draw_line(ui, index);
    const Line& drawn = lines_[index++];
    while (!drawn.open && index < lines_.size() && lines_[index].depth > drawn.depth) ++index;
  }
  ui.view.resting_preview = lines_[selected_].statement.highlight;
}

void WhyTab::follow(const Context& ui, const app::Explain& explain, Point point) {
  if (const std::pair asked(ui.open.position(), point); std::exchange(asked_, asked) != asked) {
    lines_.clear();
    selected_ = 0;
    about_foul_ = explain.insight()->looks_forbidden(point);
  }
  if (lines_.empty() && explain.foul_reasons() != nullptr) add_lines(*explain.foul_reasons(), 0);
}

void WhyTab::draw_foul(Context& ui, const app::Explain& explain) {
  if (explain.insight() == nullptr) return;
  follow(ui, explain, *ui.open.chosen_point());
  label(ui, tr("Is {point} a foul?", "point"_a = ui.open.voice()(*ui.open.chosen_point())),
        {Font::Caption, ui.theme.dim});
  draw_foul_tree(ui);
}

void WhyTab::draw(Context& ui, const app::Explain& explain) {
  const std::optional<Point> point = ui.open.chosen_point();
  if (!point) {
    asked_.reset();
    hint(ui, tr("Right-click a point, click it under Ask, or type it with a question mark, as in "
                "h8? You will see why the AI did not play there, and why it is or is not a foul."));
    return;
  }
  if (explain.insight() == nullptr) return;
  follow(ui, explain, *point);
  const std::string name = ui.open.voice()(*point);
  const std::string why_not = tr("Why not {point}?", "point"_a = name);
  if (ui.open.position().rules.has_fouls()) {
    const Label foul("Foul", tr("Is {point} a foul?", "point"_a = name));
    if (const auto picked = segmented(ui, "Question", {foul, {"Why not", why_not}},
                                      about_foul_ ? 0 : 1, Font::Small))
      about_foul_ = *picked == 0;
  } else {
    caption(ui, " " + why_not);
  }
  if (about_foul_) {
    draw_foul_tree(ui);
  } else {
    draw_why_not(ui, explain, *point);
  }
}

}  // namespace stonelens::ui
