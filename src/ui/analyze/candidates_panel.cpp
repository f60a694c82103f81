#include "engine/engine.hpp"
#include "explain/game/game_words.hpp"
#include "explain/search/line_words.hpp"
#include "explain/wording.hpp"
#include "rules/fouls.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/memory.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_search_options(Context& ui, const app::Proofs& proofs) {
  app::SearchOptions options = proofs.options();
  if (solver::can_search_wins(ui.open.position().rules)) {
    for (const auto& [kind, name, meaning] :
         {std::tuple(solver::WinKind::Vcf, msg("VCF"),
                     msg("Wins in which every attacking move makes a four")),
          std::tuple(solver::WinKind::Vct, msg("VCT"),
                     msg("Wins in which every attacking move makes a four or threatens a VCF"))}) {
      if (button(ui, name, {.on = options.kind == kind, .tip = meaning.text()}))
        options.kind = kind;
      ImGui::SameLine(0, ui.px(kind == solver::WinKind::Vcf ? 1 : 8));
    }
  }
  using namespace std::chrono_literals;
  constexpr std::array<std::chrono::seconds, 5> kTimes = {1s, 5s, 30s, 120s, 600s};
  const std::string limits =
      tr("The most time for the engine and for each proof. The proofs run one after another, in at "
         "most {megabytes} MB.",
         "megabytes"_a = solver::kUsualMemory >> 20U);
  const auto choices = mapped<Choice>(kTimes, [&](std::chrono::seconds time) -> Choice {
    const auto [s, min] = std::pair(time.count(), time / 1min);
    if (min == 0) return {{fmt::format("{} s", s), tr("{seconds} s", "seconds"_a = s)}, limits};
    return {{fmt::format("{} min", min), tr("{minutes} min", "minutes"_a = min)}, limits};
  });
  if (const auto picked = dropdown(ui, "Time", choices, index_in(kTimes, options.time),
                                   dropdown_width(ui, choices)))
    options.time = kTimes[*picked];
  if (options != proofs.options()) ui.send({&app::Proofs::set_options, options});
}

std::string progress_in_words(const app::Proofs& proofs) {
  constexpr std::array kDoing = {msg("Solving"), msg("Seeking a win"), msg("Testing defenses"),
                                 msg("Proving claims")};
  if (!proofs.running()) return "";
  const auto [search, progress] = *proofs.running();
  std::string task = tr(kDoing[static_cast<std::size_t>(search)]);
  if (progress.parts > 0)
    task = tr("{task}, {done} of {count}", "task"_a = task, "done"_a = progress.parts_done.load(),
              "count"_a = progress.parts.load());
  return tr("{task}: {thousands}k positions", "task"_a = task,
            "thousands"_a = progress.nodes / 1000);
}

void draw_analyst_choice(Context& ui, const app::Analyst& analyst) {
  const auto& programs = ui.settings.engines;
  std::vector<Choice> choices = {{verbatim("Stonelens")}};
  for (const auto& program : programs) choices.push_back({verbatim(app::engine_name(program))});
  const auto chosen = analyst.program().empty() ? 0 : 1 + index_in(programs, analyst.program());
  if (const auto picked = dropdown(ui, "Analyst", choices, chosen, ui.px(104)))
    ui.send({&app::Analyst::choose, *picked == 0 ? "" : programs[*picked - 1]});
}

void draw_aim(Context& ui, const app::Analyst& analyst) {
  std::vector<Choice> choices = {
      {msg("Best"), tr("The engine lists its best moves")},
      {msg("Balance"), tr("Its best move, and those that leave the most even game")},
      {msg("Fifth moves"), tr("Every fifth move that differs from the others as an offer")}};
  if (!analyst.is_before_fifth_move()) choices.pop_back();
  if (const auto picked = dropdown(ui, "Aim", choices, static_cast<std::size_t>(analyst.aim()),
                                   dropdown_width(ui, choices)))
    ui.send({&app::Analyst::aim_at, static_cast<app::Aim>(*picked)});
}

/// What is searched and for how long, and how far that has come.
void draw_searches(Context& ui, const app::Analyze& analyze) {
  action_button(ui, ActionId::ToggleAnalysis, analyze.is_searching() ? Icon::Pause : Icon::Play);
  ImGui::SameLine(0, ui.px(8));
  draw_search_options(ui, analyze.proofs);
  if (engine::can_play(ui.open.position().rules)) {
    ImGui::SameLine(0, ui.px(3));
    draw_aim(ui, analyze.analyst);
  }
  if (!ui.settings.engines.empty()) {
    ImGui::SameLine(0, ui.px(3));
    draw_analyst_choice(ui, analyze.analyst);
  }
  std::string text = progress_in_words(analyze.proofs);
  if (text.empty()) text = explain::effort_in_words(analyze.analyst.output().report);
  if (analyze.analyst.is_paused()) text = tr("Paused.");
  ImGui::SameLine();
  const Rect rest = take_strip(ImGui::GetFrameHeight());
  if (measure(ui, text, Font::Small).x <= rest.width())
    draw_fitted(ui, rest, text, quiet(ui), Align::Right);
}

void draw_verdict(Context& ui, const app::Analyze& analyze, const app::Assessment& all) {
  const std::string standing = ui.open.is_over() ? "" : standing_of(ui, all);
  const float indent =
      standing.empty() ? 0
                       : std::max(measure(ui, standing, Font::Heading).x, ui.px(96)) + ui.px(12);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({1, ui.px(1)});
  statement_row(ui, "Verdict", verdict_of(ui, analyze, all),
                {.indent = indent, .text = {Font::Strong}});
  draw_text(ui, corner + ImVec2(ui.px(4), ui.px(4)), standing, {Font::Heading});
  draw_unreachable(ui);
  ImGui::Dummy({1, ui.px(1)});
}

Color color_of(const Theme& theme, print::RankedMove::Merit merit) {
  return std::array{theme.tones.chosen, theme.text, theme.warning, theme.tones.foul,
                    theme.dim}[static_cast<std::size_t>(merit)];
}

/// As many of its moves as fit.
void draw_continuation(Context& ui, const Rect& box, std::span<const Move> moves) {
  constexpr std::size_t kMostShown = 12;
  const explain::Voice say = ui.open.voice();
  moves = moves.first(std::min(moves.size(), kMostShown));
  while (!moves.empty() &&
         measure(ui, explain::line_in_words(moves, say), Font::Small).x > box.width())
    moves = moves.first(moves.size() - 1);
  draw_fitted(ui, box, explain::line_in_words(moves, say), quiet(ui));
}

/// The study's label on the point, such as an offer's.
void draw_own_label(Context& ui, Point point, Rect& row) {
  for (const Mark& mark : ui.open.tree().notes(ui.open.cursor()).marks) {
    if (mark.kind != MarkKind::Label || mark.at != point) continue;
    draw_fitted(ui, row.cut_left(ui.px(30)), mark.text, {Font::Caption});
    return;
  }
}

void draw_candidate(Context& ui, const app::Analyze& analyze, const app::Assessment& all,
                    std::size_t index) {
  const app::Proofs& proofs = analyze.proofs;
  const app::Candidate& candidate = all.candidates[index];
  const std::string name = ui.open.voice()(candidate.move);
  const IdScope id(name);
  const bool is_asked = candidate.move == ui.open.chosen_point();
  const Row line = row(ui, "Candidate " + name, ImGui::GetFrameHeight(),
                       {.selected = is_asked, .lit = candidate.move == ui.view.hovered_point});
  const Color color = color_of(ui.theme, ranked_move(ui, all, index).merit);
  const std::string verdict = verdict_of(ui, candidate);
  const bool has_proof =
      candidate.proven && candidate.line.size() > 1 &&
      (proofs.refutation_of(candidate.move) || is_the_win(proofs, candidate.move));
  Rect inside = line.rect.narrowed(ui.px(4));
  const Move move{ui.open.position().turn, candidate.move};
  const bool is_on_games = draw_played(ui, analyze.explorer, move, inside, line.clicked);
  const Rect opener =
      inside.cut_right(has_proof ? button_width(ui, tr("Proof"), Font::Small) + ui.px(12) : 0);
  draw_fitted(ui, inside.cut_left(ui.px(24)), std::to_string(index + 1),
              {Font::Small, ui.theme.faint});
  draw_fitted(ui, inside.cut_left(ui.px(40)), name, {Font::Strong, color});
  draw_fitted(ui, inside.cut_left(std::max(ui.px(140), measure(ui, verdict).x + ui.px(8))), verdict,
              {Font::Body, color});
  if (ImGui::IsRectVisible(line.rect.min, line.rect.max)) {
    draw_own_label(ui, candidate.move, inside);
    if (!candidate.proven)
      draw_imported_note(ui, analyze.recollection.imported(), candidate.move, inside);
    draw_library_note(ui, analyze.explorer, move, inside, 0.6F);
    draw_continuation(ui, inside, std::span(candidate.line).subspan(1));
  }
  if (line.hovered) ui.view.preview = explain::light_line(candidate.line);

  const std::pair mine(ui.open.position(), candidate.move);
  const bool is_open =
      has_proof && (ui.view.open_proof == mine ||
                    (is_the_win(proofs, candidate.move) && !proofs.walk().empty()));
  if (has_proof) {
    ui.record("Proof " + name, opener);
    draw_icon(*ImGui::GetWindowDrawList(), is_open ? Icon::Expand : Icon::Next,
              {opener.min.x + ui.px(8), opener.center().y}, 3.5F * ui.scale, ui.theme.text);
    draw_fitted(ui, opener, tr("Proof"), {Font::Caption}, Align::Right);
  }
  if (line.clicked && opener.contains(ImGui::GetMousePos())) {
    ui.view.open_proof = is_open ? std::nullopt : std::optional(mine);
    ui.send({&app::Proofs::walk_to, 0});
  } else if (line.clicked && !is_on_games) {
    ui.send({&app::Play::move, candidate.move});
  }
  if (is_open) draw_proof(ui, proofs, candidate);
}

/// The moves of the collections that no search has listed.
void draw_explored_moves(Context& ui, const app::Analyze& analyze, const app::Assessment& all) {
  if (analyze.explorer.found() == nullptr) return;
  const auto is_listed = [&](const Move& move) {
    return std::ranges::count(all.candidates, move.point, &app::Candidate::move) > 0;
  };
  for (const ExploredMove& explored : analyze.explorer.found()->moves) {
    if (std::ranges::any_of(explored.equals, is_listed)) continue;
    const Move& move = explored.move;
    const std::string name = ui.open.voice()(move);
    const Row line = row(ui, "Explored " + name, ImGui::GetFrameHeight(),
                         {.lit = move.point && move.point == ui.view.hovered_point});
    if (!ImGui::IsItemVisible()) continue;
    const bool loses = std::ranges::count(all.refuted, move.point) > 0;
    const Color color = loses ? ui.theme.tones.foul : ui.theme.text;
    Rect inside = line.rect.narrowed(ui.px(4));
    const bool is_on_games = draw_played(ui, analyze.explorer, move, inside, line.clicked);
    inside.cut_left(ui.px(24));
    draw_fitted(ui, inside.cut_left(ui.px(40)), name, {Font::Strong, color});
    if (loses)
      draw_fitted(ui, inside.cut_left(ui.px(140)), tr("loses, proven"), {Font::Body, color});
    draw_library_note(ui, analyze.explorer, move, inside, 1);
    if (line.hovered) ui.view.preview = explain::light_line({&move, 1});
    if (line.clicked && !is_on_games) ui.send({&app::Play::move, move.point});
  }
}

/// The point that was asked about, beside the best one.
void draw_answer(Context& ui, const app::Analyze& analyze, const app::Assessment& all,
                 Point point) {
  const explain::Voice say = ui.open.voice();
  const auto asked = std::ranges::find(all.candidates, point, &app::Candidate::move);
  if (asked == all.candidates.end()) {
    Message message = analyze.analyst.is_running() ? msg("Looking at {point}")
                                                   : msg("No search has judged {point}.");
    if (!ui.open.position().board.is_empty(point)) message = msg("{point} is already taken.");
    hint(ui, explain::filled(message, "point"_a = say(point)));
    return;
  }
  const app::Candidate& best = all.candidates.front();
  const bool is_best = asked == all.candidates.begin();
  std::string text = is_best ? tr("{move} is the first choice.", "move"_a = say(point))
                             : tr("{move}: {verdict}.", "move"_a = say(point),
                                  "verdict"_a = verdict_of(ui, *asked));
  if (asked->line.size() > 1)
    text = sentences({text, tr("{side} answers {move}.", "side"_a = say(asked->line[1].side),
                               "move"_a = say(asked->line[1]))});
  if (!is_best)
    text = sentences({text, tr("The first choice is {move}: {verdict}.", "move"_a = say(best.move),
                               "verdict"_a = verdict_of(ui, best))});
  statement_row(ui, "Answer", {text, explain::light_line(asked->line)}, {.text = {Font::Body}});
  if (asked->line.size() > 1) ui.view.resting_preview = explain::light_line(asked->line);
}

/// Why the engine has no lines, if it will have none.
void draw_engine_trouble(Context& ui, const app::Analyst& analyst) {
  if (const auto& failure = analyst.output().failure) {
    warn(ui, as_sentence(failure->message));
    if (button(ui, msg("Restart"), {.primary = true})) ui.send(&app::Analyst::toggle);
  } else if (!engine::can_play(ui.open.position().rules) &&
             !solver::can_solve_perfectly(ui.open.position())) {
    hint(ui, tr("Engines play only five in a row."));
    action_button(ui, ActionId::Rules, msg("Change the rule"));
  }
}

void draw_others(Context& ui, const app::Proofs& proofs, const app::Assessment& all,
                 bool& is_open) {
  const auto summary = [&](std::string_view name, const std::string& text, Color color) {
    const Row line = row(ui, name, ImGui::GetFrameHeight());
    Rect inside = line.rect.narrowed(ui.px(4));
    draw_icon(*ImGui::GetWindowDrawList(), is_open ? Icon::Expand : Icon::Next,
              inside.cut_left(ui.px(24)).center() - ImVec2(ui.px(8), 0), 3.5F * ui.scale,
              ui.theme.dim);
    draw_fitted(ui, inside, text, {Font::Body, color});
    is_open ^= line.clicked;
  };
  if (!all.unsettled.empty()) {
    summary(
        "Unsettled",
        trn("{n} other is not settled", "{n} others are not settled", std::ssize(all.unsettled)),
        ui.theme.dim);
    for (const Point point : std::span(all.unsettled).first(is_open ? all.unsettled.size() : 0))
      point_chip(ui, point, explain::light_points({point}, explain::Tone::Neutral), ui.theme.dim);
  }
  if (all.refuted.empty()) return;
  summary("Refuted",
          trn("{n} other loses, proven", "{n} others lose, proven", std::ssize(all.refuted)),
          ui.theme.tones.foul);
  for (const Point point : std::span(all.refuted).first(is_open ? all.refuted.size() : 0)) {
    point_chip(ui, point, {}, ui.theme.tones.foul);
    if (ImGui::IsItemHovered()) ui.view.preview = explain::light_line(*proofs.refutation_of(point));
  }
}

}  // namespace

void CandidatesPanel::draw(Context& ui, const app::Analyze& analyze, const app::Explain& explain,
                           const Rect& area) {
  const Region panel("candidates", draw_card(ui, area), kNoScrolling);
  const app::Assessment all = app::assess(analyze, ui.open);
  // Present has the verdict above, in large letters.
  if (!ui.is_presenting()) draw_verdict(ui, analyze, all);
  {
    const float lines_below = has_memory_line(analyze) ? 2 : 1;
    const Region list("list", ImVec2(0, -lines_below * ImGui::GetFrameHeightWithSpacing()));
    explorer_.draw(ui, analyze);
    const std::optional<Point> asked = ui.open.chosen_point();
    if (ui.open.is_over()) {
      hint_no_decision(ui);
    } else if (asked && ui.open.position().board.is_empty(*asked) &&
               foul_at(ui.open.position(), *asked, ui.open.position().turn)) {
      foul_.draw_foul(ui, explain);
    } else {
      if (asked) draw_answer(ui, analyze, all, *asked);
      for (std::size_t i = 0; i < all.candidates.size(); ++i) draw_candidate(ui, analyze, all, i);
      draw_explored_moves(ui, analyze, all);
      draw_others(ui, analyze.proofs, all, shows_refuted_);
      draw_engine_trouble(ui, analyze.analyst);
      draw_imported(ui, analyze.recollection.imported(), all);
    }
  }
  draw_memory_line(ui, analyze);
  draw_searches(ui, analyze);
}

}  // namespace stonelens::ui
