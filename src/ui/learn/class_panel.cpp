#include "app/learn/commands.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/learn/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {

namespace {

/// At scale 1.
constexpr float kStudentWidth = 190;
constexpr float kCountWidth = 88;
constexpr float kLessonWidth = 104;

void draw_class_buttons(Context& ui, const app::Learn& learn) {
  const ClassProgress& table = learn.class_progress();
  const auto add = with_file(&app::Learn::add_to_class);
  if (learn.is_reading_class()) {
    if (button(ui, msg("Stop"))) ui.send(&app::Learn::stop_reading_class);
  } else if (ui.is_browser()) {
    if (button(ui, msg("Add files"), {.primary = table.rows().empty()})) ui.pick_file(add);
  } else if (button(ui, msg("Add a folder"), {.primary = table.rows().empty()})) {
    ui.view.dialog = folder_dialog(ui, msg("Add students' progress"), msg("Add"), add);
  }
  ImGui::SameLine();
  if (button(ui, msg("Export CSV"), {.enabled = !table.rows().empty()})) {
    ui.view.dialog = any_file_dialog(ui, msg("Export the class's results"), msg("Export"),
                                     "class.csv", with_file(app::export_class));
  }
  ImGui::SameLine();
  if (button(ui, msg("Clear"), {.enabled = !table.rows().empty() || !table.skipped().empty()}))
    ui.send(&app::Learn::clear_class);
  if (right_button(ui, msg("Back to the course"), {})) ui.send({&app::Learn::show_class, false});
}

void draw_class_row(Context& ui, const ClassRow& student,
                    const std::vector<LessonProgress>& lessons, Rect line) {
  const Rect name = line.cut_left(ui.px(kStudentWidth));
  if (is_mouse_in(name)) tooltip(ui, student.file);
  draw_fitted(ui, name.narrowed(ui.px(4)), student.name);
  for (const ResultColumn& column : kResultColumns) {
    const int count = student.count(column.result);
    draw_fitted(ui, line.cut_left(ui.px(kCountWidth)), std::to_string(count),
                {Font::Body, count == 0 ? ui.theme.faint : 0}, Align::Center);
  }
  for (const LessonProgress& lesson : lessons) {
    const Rect cell = line.cut_left(ui.px(kLessonWidth)).grown(-ui.px(5));
    if (lesson.tasks.empty() || !ImGui::IsRectVisible(cell.min, cell.max)) continue;
    const auto results = mapped<PageResult>(
        lesson.tasks, [&](const TaskProgress& task) { return student.result(lesson.id, task.id); });
    draw_results(ui, cell, results);
    if (!is_mouse_in(cell)) continue;
    const float share = (ImGui::GetMousePos().x - cell.min.x) / cell.width();
    const auto task = std::min(
        results.size() - 1, static_cast<std::size_t>(share * static_cast<float>(results.size())));
    tooltip(ui, fmt::format("{}\n{}\n{}", lesson.title, lesson.tasks[task].title,
                            result_in_words(results[task])));
  }
}

void draw_class_table(Context& ui, const ClassProgress& table) {
  std::vector<LessonProgress> lessons = table.lessons();
  // The teacher's own come first, where the course cannot push them out of sight. Only they
  // have their title as their id.
  std::ranges::stable_sort(lessons, {},
                           [](const LessonProgress& lesson) { return lesson.id != lesson.title; });
  const Region region("table", ImVec2(0, 0), ImGuiWindowFlags_HorizontalScrollbar);
  const float width = ui.px(kStudentWidth) + (ui.px(kCountWidth) * kResultColumns.size()) +
                      (ui.px(kLessonWidth) * static_cast<float>(lessons.size()));
  const auto take_line = [&] {
    ImGui::Dummy({width, ui.px(22)});
    return Rect::of_last_item();
  };
  Rect heading = take_line();
  draw_fitted(ui, heading.cut_left(ui.px(kStudentWidth)).narrowed(ui.px(4)), tr("Student"),
              {Font::Caption, ui.theme.dim});
  for (const ResultColumn& column : kResultColumns) {
    draw_fitted(ui, heading.cut_left(ui.px(kCountWidth)), column.heading.text(),
                {Font::Caption, color_of(ui, column.result)}, Align::Center);
  }
  for (const LessonProgress& lesson : lessons) {
    draw_fitted(ui, heading.cut_left(ui.px(kLessonWidth)).narrowed(ui.px(5)), lesson.title,
                {Font::Caption, ui.theme.dim});
  }
  for_visible_rows(table.rows().size(), [&](std::size_t index) {
    const Rect line = take_line();
    ImGui::GetWindowDrawList()->AddRectFilled(line.min, line.max, ui.theme.panel, ui.px(4));
    draw_class_row(ui, table.rows()[index], lessons, line);
  });
}

}  // namespace

void draw_class_panel(Context& ui, const app::Learn& learn, const Rect& area) {
  constexpr std::size_t kMostSkippedInView = 5;
  const Region panel("class", area.narrowed(ui.px(12)));
  const ClassProgress& table = learn.class_progress();
  paragraph(ui, tr("Class results"), {Font::Display});
  prose(ui,
        table.rows().empty()
            ? tr("Each student uses Export my progress, in the course, and hands you that file.")
            : trn("{n} student. Each stripe is a task.", "{n} students. Each stripe is a task.",
                  std::ssize(table.rows())),
        {Font::Body, ui.theme.dim});
  ImGui::Spacing();
  draw_class_buttons(ui, learn);
  ImGui::Spacing();
  const std::vector<SkippedFile>& skipped = table.skipped();
  if (!skipped.empty()) {
    caption(ui, trn("{n} file was skipped", "{n} files were skipped", std::ssize(skipped)),
            ui.theme.warning);
    const float line = ui.px(16) + ImGui::GetStyle().ItemSpacing.y;
    const Region list(
        "skipped",
        ImVec2(0, line * static_cast<float>(std::min(skipped.size(), kMostSkippedInView))));
    for_visible_rows(skipped.size(), [&](std::size_t index) {
      draw_fitted(
          ui, take_strip(ui.px(16)),
          tr("{file}: {cause}", "file"_a = skipped[index].file, "cause"_a = skipped[index].cause),
          {Font::Small});
    });
  }
  if (!table.rows().empty()) draw_class_table(ui, table);
}

}  // namespace stonelens::ui
