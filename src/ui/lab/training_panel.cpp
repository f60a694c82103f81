#include "ui/lab/training_panel.hpp"

#include "app/lab/recipes.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"

namespace stonelens::ui {
namespace {

constexpr std::array kCourses = {10, 100, 1'000, 10'000};

std::string stretch_in_words(const ai::Results& results, int before) {
  return tr("Games {first} to {last}: {won} won, {drawn} drawn, {lost} lost.",
            "first"_a = before + 1, "last"_a = before + results.games(), "won"_a = results.won,
            "drawn"_a = results.drawn, "lost"_a = results.lost);
}

/// Each stretch of games is a bar: wins from below, losses from above, and draws between.
void draw_learning_curve(Context& ui, const ai::Matchboxes& boxes) {
  Rect plot = take_strip(ui.px(96));
  ui.record("Learning curve", plot);
  Rect legend = plot.cut_right(ui.px(48));
  legend.cut_left(ui.px(5));
  const Tones& tones = ui.theme.tones;
  draw_fitted(ui, legend.cut_top(ui.px(14)), tr(msg("curve", "lost")), {Font::Tiny, tones.foul});
  draw_fitted(ui, legend.cut_bottom(ui.px(14)), tr(msg("curve", "won")),
              {Font::Tiny, tones.chosen});
  draw_fitted(ui, legend, tr(msg("curve", "drawn")), {Font::Tiny, ui.theme.dim});

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const auto share = [](int part, int whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
  };
  const int games = boxes.total().games();
  int before = 0;
  for (const ai::Results& results : boxes.curve()) {
    const auto edge = [&](int played) {
      return std::round(plot.min.x + (plot.width() * share(played, games)));
    };
    Rect bar{{edge(before), plot.min.y}, {edge(before + results.games()), plot.max.y}};
    const float opacity = is_mouse_in(bar) ? 1 : 0.8F;
    if (is_mouse_in(bar)) tooltip(ui, stretch_in_words(results, before));
    const Rect lost = bar.cut_top(plot.height() * share(results.lost, results.games()));
    const Rect won = bar.cut_bottom(plot.height() * share(results.won, results.games()));
    draw.AddRectFilled(lost.min, lost.max, faded(tones.foul, opacity));
    draw.AddRectFilled(bar.min, bar.max, ui.theme.control);
    draw.AddRectFilled(won.min, won.max, faded(tones.chosen, opacity));
    before += results.games();
  }
}

/// The first and the last fifth of its games.
std::string trend_in_words(const ai::Matchboxes& boxes) {
  constexpr std::size_t kParts = 5;
  constexpr int kFewest = 50;
  const ai::Results total = boxes.total();
  const std::span<const ai::Results> curve = boxes.curve();
  if (total.games() < kFewest || curve.size() < kParts)
    return trn("After {n} game: {won} won, {drawn} drawn, {lost} lost.",
               "After {n} games: {won} won, {drawn} drawn, {lost} lost.", total.games(),
               "won"_a = total.won, "drawn"_a = total.drawn, "lost"_a = total.lost);
  ai::Results first;
  ai::Results last;
  for (const ai::Results& each : curve.first(curve.size() / kParts)) first += each;
  for (const ai::Results& each : curve.last(curve.size() / kParts)) last += each;
  // The last part of the curve may be short.
  const auto percent_lost = [](const ai::Results& part) {
    return std::lround(100.0 * part.lost / std::max(1, part.games()));
  };
  return trn(
      "In {n} game it lost {early} of the first {first} ({before}%), and {late} of the last "
      "{last} ({now}%).",
      "In {n} games it lost {early} of the first {first} ({before}%), and {late} of the last "
      "{last} ({now}%).",
      total.games(), "early"_a = first.lost, "first"_a = first.games(), "late"_a = last.lost,
      "last"_a = last.games(), "before"_a = percent_lost(first), "now"_a = percent_lost(last));
}

}  // namespace

void TrainingPanel::draw_setup(Context& ui, const app::Training& training) {
  const std::vector<Choice> rivals = ai_choices(ui.open.roster());
  const std::size_t chosen =
      index_in(rivals, ui.open.find_ai(opponent_)->name,
               [](const Choice& each) -> std::string_view { return each.label.name; });
  const bool is_running = training.games().is_running();
  const std::string verb = is_running ? tr("Stop") : tr("Train");
  const float fixed = ui.px(76) + button_width(ui, verb) + ui.px(6);
  if (const auto picked = dropdown(ui, "Sparring partner", rivals, chosen,
                                   ImGui::GetContentRegionAvail().x - fixed))
    opponent_ = rivals[*picked].label.name;
  const std::string meaning = tr("How many games it plays and learns from");
  const auto lengths =
      mapped<Choice>(kCourses, [&](int n) { return Choice{verbatim(std::to_string(n)), meaning}; });
  ImGui::SameLine(0, ui.px(3));
  length_ = dropdown(ui, "Training games", lengths, length_, ui.px(76)).value_or(length_);
  ImGui::SameLine(0, ui.px(3));
  if (button(ui, {"Train", verb}, {.primary = true}))
    ui.send(is_running ? app::Command(&app::Training::stop)
                       : app::Command(&app::Training::start, opponent_, kCourses[length_]));
}

void TrainingPanel::draw(Context& ui, const app::Training& training, const Rect& area) {
  const Region panel("training", draw_card(ui, area));
  panel_title(ui, tr("TRAINING"),
              tr("It learns from each game against another AI as it does from one against you. "
                 "Each side has boxes of its own."));
  const explain::Voice say = ui.open.voice();
  const auto sides = mapped<Label>(kSides, [&](Side side) {
    return Label("as " + say(side), tr("as {side}", "side"_a = say(side)));
  });
  same_line_at_right(button_width(ui, sides[0].text, Font::Small) +
                     button_width(ui, sides[1].text, Font::Small) + ui.px(2));
  if (const auto picked =
          segmented(ui, "Pupil", sides, index_in(kSides, training.side()), Font::Small))
    ui.send({app::set_pupil_side, kSides[*picked]});
  draw_setup(ui, training);

  const auto& games = training.games();
  const bool is_live = games.is_running() && games.output() != nullptr && *games.output();
  const ai::Matchboxes boxes =
      is_live ? **games.output() : training.pupil().value_or(ai::Recipe()).boxes;
  if (is_live) {
    const coach::TrainingPlan& plan = games.input()->training;
    const int done = boxes.total().games() - plan.pupil.boxes.total().games();
    progress_bar(ui, done, plan.games,
                 trn("{done} of {n} game", "{done} of {n} games", plan.games, "done"_a = done));
  }
  if (boxes.curve().empty()) {
    hint(ui, tr("It has not played yet. Train it here, or play it on the board."));
  } else {
    if (!is_live) paragraph(ui, trend_in_words(boxes), {Font::Caption});
    draw_learning_curve(ui, boxes);
  }
  fit_to_content(ui, PanelId::Training, area);
}

}  // namespace stonelens::ui
