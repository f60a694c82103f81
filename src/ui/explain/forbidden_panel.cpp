#include "base/text.hpp"
#include "explain/game/foul_words.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_foul(Context& ui, const Judgement& foul) {
  const explain::Voice say = ui.open.voice();
  const Row line = row(ui, "Foul " + say(foul.point), ui.px(18),
                       {.selected = foul.point == ui.open.chosen_point(),
                        .lit = foul.point == ui.view.hovered_point});
  if (!ImGui::IsItemVisible()) return;
  const explain::Highlight highlight = explain::light_judgement(foul);
  if (line.hovered) ui.view.preview = highlight;
  if (line.clicked) ui.ask_about(foul.point);
  const auto runs = mapped<std::string>(highlight.lines, [&](const explain::LitLine& run) {
    return say(ui.open.position().board.find(Cell::Black, run.span));
  });
  Rect inside = line.rect.narrowed(ui.px(4));
  draw_fitted(ui, inside.cut_left(ui.px(50)), "✗ " + say(foul.point),
              {Font::Caption, ui.theme.tones.foul});
  draw_fitted(ui, inside.cut_right(measure(ui, tr("Why?"), Font::Small).x + ui.px(4)), tr("Why?"),
              quiet(ui), Align::Right);
  draw_fitted(ui, inside, tr("with {stones}", "stones"_a = listed(runs)), {Font::Small});
}

void draw_fouls(Context& ui, const FoulSurvey& fouls) {
  if (fouls.forbidden.empty()) hint(ui, explain::why_no_fouls(ui.open.position().rules));
  for (const FoulKind kind : {FoulKind::DoubleThree, FoulKind::DoubleFour, FoulKind::Overline}) {
    if (std::ranges::count(fouls.forbidden, kind, &Judgement::foul) == 0) continue;
    caption(ui, capitalized(explain::in_words(kind)));
    for (const Judgement& foul : fouls.forbidden) {
      if (foul.foul == kind) draw_foul(ui, foul);
    }
    ImGui::Spacing();
  }
  if (fouls.look_alikes.empty()) return;
  label(ui, tr("Only look like fouls"), {Font::Caption, ui.theme.dim});
  tip(ui, tr("Legal points with two apparent threes or fours. The board marks them with a thin "
             "diamond. Click one to see why it is legal."));
  for (const Judgement& legal : fouls.look_alikes)
    point_chip(ui, legal.point, explain::light_judgement(legal), ui.theme.text);
}

void draw_disagreements(Context& ui, const std::vector<explain::Statement>& disagreements) {
  if (disagreements.empty())
    hint(ui, tr("Casual and renju agree on every point of this position."));
  for (const explain::Statement& statement : disagreements) {
    const Point point = statement.highlight.points.front().point;
    if (statement_row(ui, "Disagreement " + ui.open.voice()(point), statement).clicked)
      ui.ask_about(point);
  }
}

}  // namespace

void draw_forbidden_panel(Context& ui, const app::Explain& explain, const Rect& area) {
  const Region panel("forbidden", draw_card(ui, area), kNoScrolling);
  panel_title(ui, tr("FORBIDDEN"),
              tr("The points on which Black may not play, whoever is to move."));
  if (explain.insight() == nullptr) return;
  const app::Insight& insight = *explain.insight();
  const RuleSet& rules = ui.open.position().rules;
  if (rules.is_tic_tac_toe()) {
    const std::string none = tr("none in tic-tac-toe");
    same_line_at_right(measure(ui, none, Font::Small).x);
    label(ui, none, quiet(ui));
    return;
  }
  if (rules.has_fouls()) {
    const std::string text =
        tr("Casual vs renju: {count}", "count"_a = insight.foul_disagreements.size());
    bool& compares = ui.view.compares_foul_rules;
    const std::string meaning = tr("The points on which the two rules disagree");
    if (right_button(ui, {"Casual vs renju", text},
                     {.on = compares, .font = Font::Small, .tip = meaning}))
      compares = !compares;
  }
  const Region list("fouls", ImVec2(0, 0));
  if (!rules.has_fouls()) {
    hint(ui, explain::why_no_fouls(rules));
    offer_rule(ui, Rule::Renju);
  } else if (const Outcome& outcome = ui.open.game().outcome();
             outcome.is_over() && !ui.open.game().moves_since_set_up().empty()) {
    hint(ui, outcome.foul ? tr("Black lost by this foul:")
                          : tr("The game is over, so no move is forbidden."));
    if (outcome.foul)
      statement_row(ui, "Losing foul",
                    {explain::verdict_on(*outcome.foul, ui.open.voice()),
                     explain::light_judgement(*outcome.foul)});
  } else if (ui.view.compares_foul_rules) {
    draw_disagreements(ui, insight.foul_disagreements);
    ImGui::Spacing();
    offer_rule(ui, rules.rule == Rule::Renju ? Rule::Casual : Rule::Renju);
  } else {
    draw_fouls(ui, insight.fouls);
  }
}

}  // namespace stonelens::ui
