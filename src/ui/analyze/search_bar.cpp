#include "ui/analyze/panels.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using app::Search;

void draw_options(Context& ui, const app::Proofs& proofs) {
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
  constexpr std::array kDoing = {msg("Solving"), msg("Seeking a win"), msg("Testing defenses")};
  if (!proofs.running()) return "";
  const auto [search, progress] = *proofs.running();
  std::string task = tr(kDoing[static_cast<std::size_t>(search)]);
  if (progress.parts > 0)
    task = tr("{task}, {done} of {count}", "task"_a = task, "done"_a = progress.parts_done.load(),
              "count"_a = progress.parts.load());
  return tr("{task}: {thousands}k positions", "task"_a = task,
            "thousands"_a = progress.nodes / 1000);
}

bool can_show_on_board(const app::Proofs& proofs, Search search) {
  switch (search) {
    case Search::Perfect: return proofs.perfect().output() != nullptr;
    case Search::Win: return proofs.proof() != nullptr;
    case Search::Defenses: break;
  }
  const solver::Defenses* found = proofs.defenses().output();
  return found != nullptr && found->threat.verdict == solver::Verdict::Proven &&
         (proofs.proof() == nullptr || proofs.options().for_opponent);
}

}  // namespace

std::optional<Search> search_on_board(const View& view, const app::Proofs& proofs) {
  if (!proofs.walk().empty()) return Search::Win;
  if (view.hides_findings) return std::nullopt;
  for (const Search search :
       {view.search_on_board, Search::Perfect, Search::Win, Search::Defenses}) {
    if (can_show_on_board(proofs, search)) return search;
  }
  return std::nullopt;
}

void draw_search_bar(Context& ui, const app::Proofs& proofs, const Rect& area) {
  const Region bar("search", area, kNoScrolling);
  draw_options(ui, proofs);
  const bool running = proofs.running().has_value();
  const Label verb = running ? msg("Stop") : msg("Search again");
  ImGui::SameLine(0, ui.px(10));
  wide_label(ui, progress_in_words(proofs), button_width(ui, verb.text) + ui.px(6), quiet(ui));
  if (right_button(ui, verb, {.tip = running ? tr("Stop the searches (Esc)") : ""}))
    ui.send(running ? &app::Proofs::stop : &app::Proofs::search_again);
}

void draw_search_title(Context& ui, const app::Proofs& proofs, Search search, const Label& title,
                       std::string_view help) {
  panel_title(ui, title.text, help);
  if (!can_show_on_board(proofs, search)) return;
  const bool shown = search_on_board(ui.view, proofs) == search;
  if (right_button(ui, {"Show " + title.name, tr("On the board")},
                   {.on = shown, .flat = true, .font = Font::Small})) {
    ui.view.search_on_board = search;
    ui.view.hides_findings = shown;
    ui.send({&app::Proofs::walk_to, 0});
  }
}

void draw_no_finding(Context& ui, bool is_searching) {
  if (ui.open.is_over()) {
    hint_no_decision(ui);
  } else {
    hint(ui, is_searching ? tr("Searching") : tr("Not searched, as the searches were stopped."));
  }
}

}  // namespace stonelens::ui
