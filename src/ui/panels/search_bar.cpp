#include "ui/panels/search_bar.hpp"

#include <fmt/core.h>

#include "app/analysis_commands.hpp"
#include "ui/board/scene.hpp"
#include "ui/panels/no_decision.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

namespace cmd = app::cmd;
using app::Search;

void draw_options(Context& ui) {
  app::SearchOptions options = ui.state.search_options;
  if (solver::can_search_wins(ui.state.position().rules)) {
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
  std::vector<Choice> choices;
  choices.reserve(kTimes.size());
  for (const auto time : kTimes)
    choices.push_back({time < 1min ? Label(fmt::format("{} s", time.count()),
                                           tr("{seconds} s", "seconds"_a = time.count()))
                                   : Label(fmt::format("{} min", time / 1min),
                                           tr("{minutes} min", "minutes"_a = time / 1min)),
                       limits});
  if (const auto picked =
          dropdown(ui, "Time", choices, std::ranges::find(kTimes, options.time) - kTimes.begin(),
                   dropdown_width(ui, choices)))
    options.time = kTimes[*picked];
  if (options != ui.state.search_options) ui.send(cmd::SetSearchOptions{options});
}

std::string progress_in_words(const app::Analysis& analysis) {
  constexpr std::array kDoing = {msg("Solving"), msg("Seeking a win"), msg("Testing defenses"),
                                 msg("Auditing")};
  const auto search = analysis.running();
  if (!search) return "";
  const solver::Progress& progress = analysis.progress();
  std::string task = tr(kDoing[static_cast<std::size_t>(*search)]);
  if (progress.parts > 0)
    task = tr("{task}, {done} of {count}", "task"_a = task, "done"_a = progress.parts_done.load(),
              "count"_a = progress.parts.load());
  return tr("{task}: {thousands}k positions", "task"_a = task,
            "thousands"_a = progress.nodes / 1000);
}

}  // namespace

void draw_search_bar(Context& ui, const Rect& area) {
  const Region bar("search", area, kNoScrolling);
  draw_options(ui);
  const bool running = ui.state.analysis.running().has_value();
  const Label verb = running ? msg("Stop") : msg("Search again");
  ImGui::SameLine(0, ui.px(10));
  ImGui::Dummy(
      {std::max(1.0F, ImGui::GetContentRegionAvail().x - button_width(ui, verb.text) - ui.px(6)),
       ImGui::GetFrameHeight()});
  draw_fitted(ui, Rect::of_last_item(), progress_in_words(ui.state.analysis),
              {Font::Small, ui.theme.dim});
  same_line_at_right(button_width(ui, verb.text));
  if (!button(ui, verb, {.tip = running ? tr("Stop the searches (Esc)") : ""})) return;
  ui.send(running ? app::Command(cmd::StopSearching{}) : cmd::SearchAgain{});
}

void draw_search_title(Context& ui, Search search, const Label& title, std::string_view help) {
  panel_title(ui, title.text, help);
  if (!can_show_on_board(ui.state, search)) return;
  same_line_at_right(button_width(ui, tr("On the board"), Font::Small));
  const bool shown = search_on_board(ui) == search;
  if (button(ui, {fmt::format("Show {}", title.name), tr("On the board")},
             {.on = shown, .flat = true, .font = Font::Small})) {
    ui.view.search_on_board = search;
    ui.view.hides_findings = shown;
    ui.send(cmd::WalkTo{0});
  }
}

void draw_no_finding(Context& ui, Search search) {
  if (ui.state.game.outcome().is_over()) {
    hint_no_decision(ui);
  } else {
    hint(ui, ui.state.analysis.is_pending(search)
                 ? tr("Searching")
                 : tr("Not searched, as the searches were stopped."));
  }
}

}  // namespace stonelens::ui
