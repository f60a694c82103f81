#include <fmt/core.h>

#include "app/files/files.hpp"
#include "ui/learn/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_entries(Context& ui, const app::Learn& learn, std::string_view title,
                  const std::vector<app::CourseEntry>& entries) {
  label(ui, title, {Font::Caption, ui.theme.dim});
  if (entries.empty())
    hint(ui, tr("None were found in {folder}.",
                "folder"_a = ui.services.environment.examples_dir.string()));
  for (const app::CourseEntry& entry : entries) {
    const Row line = row(ui, entry.path.stem().string(), ui.px(26),
                         {.selected = entry.path == ui.open.document().origin().path});
    const std::size_t done = std::min(learn.pages_done(entry.path).size(), entry.pages);
    Rect inside = line.rect.narrowed(ui.px(6));
    draw_fitted(ui, inside.cut_right(ui.px(44)),
                done == entry.pages ? "✓" : fmt::format("{}/{}", done, entry.pages),
                {Font::Small, done == entry.pages ? ui.theme.tones.chosen : ui.theme.dim},
                Align::Right);
    draw_fitted(ui, inside, entry.title, {Font::Small});
    if (line.clicked) ui.send({&app::Files::load, {entry.path}});
  }
}

}  // namespace

void draw_course_panel(Context& ui, const app::Learn& learn, const Rect& area) {
  const Region panel("course", draw_card(ui, area));
  if (learn.course() == nullptr) return;
  draw_entries(ui, learn, tr("LESSONS"), learn.course()->lessons);
  ImGui::Spacing();
  draw_entries(ui, learn, tr("PUZZLES"), learn.course()->puzzles);
  ImGui::Spacing();
  hint(ui, tr("Any study with pages is a lesson. Open one, or make your own under Write."));
}

}  // namespace stonelens::ui
