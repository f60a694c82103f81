#include "app/files/files.hpp"
#include "app/learn/commands.hpp"
#include "base/text.hpp"
#include "ui/board/render.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/learn/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"

namespace stonelens::ui {

namespace {

/// At scale 1.
constexpr float kNarrowestEntry = 260;
constexpr float kLowestEntry = 72;
constexpr float kHighestEntry = 112;

struct Shelf {
  Message heading;
  const std::vector<app::CourseEntry>* entries;
};

void draw_entry_progress(Context& ui, const std::vector<PageResult>& results, Rect area) {
  const auto done = std::ranges::count_if(results, [](PageResult result) {
    return is_finished(result) && result != PageResult::Revealed;
  });
  const bool is_whole = done == std::ssize(results);
  const std::string count = fmt::format("{}{}/{}", is_whole ? "✓ " : "", done, results.size());
  std::vector<std::string> counts;
  for (const ResultColumn& column : kResultColumns) {
    if (const auto many = std::ranges::count(results, column.result); many > 0)
      counts.push_back(fmt::format("{}: {}", column.heading.text(), many));
  }
  if (is_mouse_in(area)) tooltip(ui, joined(counts, "\n"));
  draw_fitted(ui, area.cut_right(ui.px(50)), count,
              {Font::Small, is_whole ? ui.theme.tones.chosen : ui.theme.dim}, Align::Right);
  draw_results(ui, Rect::at({area.min.x, area.center().y - ui.px(4)}, {area.width(), ui.px(8)}),
               results);
}

void draw_entry(Context& ui, const app::Learn& learn, const app::CourseEntry& entry,
                const std::string& title, const Rect& rect) {
  const bool is_open = entry.path == ui.open.document().origin().path;
  if (card_button(ui, entry.path.stem().string(), rect, is_open))
    ui.send(is_open ? app::Command(&app::Learn::set_tab, app::LearnTab::Page)
                    : app::Command(&app::Files::load, {entry.path}));
  Rect inside = rect.grown(-ui.px(6));
  if (entry.problem.empty()) {
    draw_close_up(ui, entry.picture, entry.dialect, inside.cut_left(inside.height()));
    inside.cut_left(ui.px(10));
    draw_entry_progress(ui, learn.results(entry), inside.cut_bottom(ui.px(18)));
  } else {
    draw_fitted(ui, inside.cut_bottom(ui.px(18)), as_sentence(entry.problem),
                {Font::Small, ui.theme.warning});
  }
  if (measure(ui, title, Font::Strong, inside.width()).y <= inside.height()) {
    draw_text(ui, inside.min, title, {Font::Strong}, inside.width());
  } else {
    draw_fitted(ui, inside.cut_top(ui.px(18)), title, {Font::Strong});
  }
}

void draw_shelf(Context& ui, const app::Learn& learn, const Shelf& shelf, std::size_t columns,
                float height) {
  const IdScope shelf_id(shelf.heading.english);
  const float gap = ui.px(8);
  caption(ui, shelf.heading.text());
  Rect line;
  for (std::size_t i = 0; i < shelf.entries->size(); ++i) {
    if (i % columns == 0) line = take_strip(height + gap - ImGui::GetStyle().ItemSpacing.y);
    const ImVec2 below = ImGui::GetCursorScreenPos();
    const float step = std::floor((line.width() + gap) / static_cast<float>(columns));
    Rect card = Rect::at(line.min + ImVec2(static_cast<float>(i % columns) * step, 0),
                         {step - gap, height});
    const app::CourseEntry& entry = (*shelf.entries)[i];
    const IdScope id(static_cast<int>(i));
    if (shelf.entries == &learn.course()->own) {
      ImGui::SetCursorScreenPos(card.cut_right(ImGui::GetFrameHeight()).min);
      if (icon_button(ui, {"Remove " + entry.path.stem().string(), tr("Take it off this list")},
                      Icon::Close, {.flat = true}))
        ui.send({&app::Learn::remove_own_lesson, entry.path});
    }
    const bool is_numbered = shelf.entries == &learn.course()->lessons;
    draw_entry(ui, learn, entry,
               is_numbered ? fmt::format("{}. {}", i + 1, entry.title) : entry.title, card);
    ImGui::SetCursorScreenPos(below);
  }
}

/// The cards are as high as lets all of them show.
void draw_shelves(Context& ui, const app::Learn& learn) {
  const app::Course& course = *learn.course();
  std::vector<Shelf> shelves = {{msg("YOUR LESSONS"), &course.own},
                                {msg("LESSONS"), &course.lessons},
                                {msg("PUZZLES"), &course.puzzles}};
  std::erase_if(shelves, [](const Shelf& shelf) { return shelf.entries->empty(); });
  const Region list("shelves", ImVec2(0, 0));
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const auto columns = static_cast<std::size_t>(std::max(1.0F, room.x / ui.px(kNarrowestEntry)));
  std::size_t rows = 0;
  for (const Shelf& shelf : shelves) rows += (shelf.entries->size() + columns - 1) / columns;
  const float spare = room.y - (static_cast<float>(shelves.size()) * ui.px(22));
  const float height =
      std::clamp(std::floor(spare / std::max(1.0F, static_cast<float>(rows))) - ui.px(8),
                 ui.px(kLowestEntry), ui.px(kHighestEntry));
  for (const Shelf& shelf : shelves) draw_shelf(ui, learn, shelf, columns, height);
  ImGui::Dummy({0, 0});
}

class NewStudentDialog : public Dialog {
 public:
  std::string title() const override { return tr("Begin as another student?"); }
  float width() const override { return 420; }

  bool draw(Context& ui) override {
    const std::string_view name = trimmed(ui.settings.student_name);
    prose(
        ui,
        name.empty()
            ? tr("This clears all progress in the lessons and puzzles on this computer.")
            : tr("This clears the progress of {name} in the lessons and puzzles on this computer.",
                 "name"_a = name),
        {Font::Body});
    prose(ui, tr("It cannot be undone. To hand it in, cancel and use Export my progress first."),
          {Font::Body});
    // Not on Enter, which is too easily pressed.
    const Reply reply = draw_replies(ui, {.other = msg("Clear the progress")});
    if (reply == Reply::Other) {
      ui.send(app::begin_as_new_student);
      ui.view.field_to_focus = "Your name";
    }
    return reply == Reply::None;
  }
};

void draw_new_student(Context& ui) {
  if (next_button(ui, msg("New student"),
                  {.tip = tr("Start afresh on a shared computer. It asks first")}))
    ui.view.dialog = std::make_unique<NewStudentDialog>();
}

void draw_hand_in(Context& ui) {
  std::string name = ui.settings.student_name;
  if (text_field(ui, "Your name", name, {.width = ui.px(150), .hint = tr("Your name").c_str()}))
    ui.set(&app::Settings::student_name, name);
  name = trimmed(name);
  if (!next_button(ui, msg("Export my progress"),
                   {.tip = tr("One file with your name, for your teacher")}))
    return;
  if (name.empty()) {
    ui.tell(tr("Type your name first, so that your teacher knows whose progress it is."));
    ui.view.field_to_focus = "Your name";
    return;
  }
  // Some system forbids each of these in a file's name.
  std::ranges::replace_if(
      name,
      [](char sign) { return std::string_view(R"(/\:*?"<>|.)").find(sign) != std::string::npos; },
      '-');
  ui.view.dialog = any_file_dialog(ui, msg("Export my progress"), msg("Export"),
                                   name + ".progress.json", with_file(app::export_progress));
}

void draw_teachers_buttons(Context& ui) {
  if (next_button(ui, msg("Add a lesson"),
                  {.tip = tr("List a file of your own, or your teacher's")}))
    ui.view.dialog = games_file_dialog(ui, msg("Add a lesson to the course"), msg("Add"),
                                       with_file(&app::Learn::add_own_lesson));
  if (next_button(ui, msg("Class results"),
                  {.tip = tr("One table of what your students exported")}))
    ui.send({&app::Learn::show_class, true});
}

void draw_course_heading(Context& ui, const app::Learn& learn) {
  paragraph(ui, tr("Learn how a game AI thinks"), {Font::Display});
  prose(ui,
        tr("Each lesson needs only those before it. In the puzzles, the solver plays the other "
           "side."),
        {Font::Body, ui.theme.dim});
  ImGui::Spacing();
  if (const app::CourseEntry* lesson = next_lesson(ui, learn)) {
    const bool is_new = lesson == learn.course()->lessons.data() &&
                        learn.results(*lesson).front() == PageResult::None;
    if (button(ui, is_new ? msg("Start the course") : msg("Go on with the course"),
               {.primary = true}))
      ui.send({&app::Files::load, {lesson->path}});
  } else {
    ImGui::Dummy({0, ImGui::GetFrameHeight()});
  }
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  float width = ui.px(150);
  for (const Message text :
       {msg("Export my progress"), msg("New student"), msg("Add a lesson"), msg("Class results")})
    width += gap + button_width(ui, text.text());
  if (ImGui::GetItemRectSize().x + gap + width < ImGui::GetContentRegionAvail().x)
    same_line_at_right(width + 1);
  draw_hand_in(ui);
  draw_new_student(ui);
  draw_teachers_buttons(ui);
}

}  // namespace

const app::CourseEntry* next_lesson(const Context& ui, const app::Learn& learn) {
  if (learn.course() == nullptr) return nullptr;
  const auto& lessons = learn.course()->lessons;
  const auto open =
      std::ranges::find(lessons, ui.open.document().origin().path, &app::CourseEntry::path);
  if (open != lessons.end()) return open + 1 == lessons.end() ? nullptr : &*(open + 1);
  if (!learn.pages().empty()) return nullptr;
  const auto has_page_left = [&](const app::CourseEntry& lesson) {
    return !std::ranges::all_of(learn.results(lesson), is_finished);
  };
  for (const auto& file : ui.settings.recent_files) {
    const auto recent = std::ranges::find(lessons, file, &app::CourseEntry::path);
    if (recent != lessons.end() && has_page_left(*recent)) return &*recent;
  }
  const auto unfinished = std::ranges::find_if(lessons, has_page_left);
  return unfinished == lessons.end() ? nullptr : &*unfinished;
}

void draw_course_panel(Context& ui, const app::Learn& learn, const Rect& area) {
  const Region panel("course", area.narrowed(ui.px(12)));
  if (learn.course() == nullptr) return;
  draw_course_heading(ui, learn);
  ImGui::Spacing();
  if (learn.course()->lessons.empty() && learn.course()->puzzles.empty())
    hint(ui, tr("No lessons were found in {folder}.",
                "folder"_a = ui.services.environment.examples_dir.string()));
  draw_shelves(ui, learn);
}

}  // namespace stonelens::ui
