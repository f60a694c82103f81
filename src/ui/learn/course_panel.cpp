#include "ui/learn/course_panel.hpp"

#include <fmt/core.h>

#include "app/file_commands.hpp"
#include "app/learn_commands.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_entries(Context& ui, std::string_view title,
                  const std::vector<app::CourseEntry>& entries) {
  label(ui, title, {Font::Caption, ui.theme.dim});
  if (entries.empty())
    hint(ui, tr("None were found in {folder}.",
                "folder"_a = ui.state.environment.examples_dir.string()));
  for (const app::CourseEntry& entry : entries) {
    const Row line = row(ui, entry.path.stem().string(), ui.px(26),
                         {.selected = entry.path == ui.state.document.origin().path});
    const std::size_t done = app::pages_done(ui.state, entry);
    Rect inside = line.rect.narrowed(ui.px(6));
    draw_fitted(ui, inside.cut_right(ui.px(44)),
                done == entry.pages ? "✓" : fmt::format("{}/{}", done, entry.pages),
                {Font::Small, done == entry.pages ? ui.theme.tones.chosen : ui.theme.dim},
                Align::Right);
    draw_fitted(ui, inside, entry.title, {Font::Small});
    if (line.clicked) ui.send(app::cmd::Open{entry.path});
  }
}

}  // namespace

void draw_course_panel(Context& ui, const Rect& area) {
  const Region panel("course", draw_card(ui, area));
  draw_entries(ui, tr("LESSONS"), ui.state.course.lessons);
  ImGui::Spacing();
  draw_entries(ui, tr("PUZZLES"), ui.state.course.puzzles);
  ImGui::Spacing();
  hint(ui, tr("Any study with pages is a lesson. Open one, or make your own under Write."));
}

}  // namespace stonelens::ui
