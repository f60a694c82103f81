#include "ai/searchers.hpp"
#include "app/files/files.hpp"
#include "app/lab/lab.hpp"
#include "app/lab/search_watch.hpp"
#include "base/text.hpp"
#include "print/study_voice.hpp"
#include "ui/actions.hpp"
#include "ui/board/render.hpp"
#include "ui/learn/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_page_card(Context& ui, const Rect& rect, const Position& position,
                    explain::Dialect dialect, const std::string& title, const std::string& remark,
                    Color color) {
  Rect inside = rect.grown(-ui.px(6));
  draw_close_up(ui, position, dialect, inside.cut_top(inside.width()));
  inside.cut_top(ui.px(4));
  draw_fitted(ui, inside.cut_bottom(ui.px(15)), remark, {Font::Tiny, color});
  if (measure(ui, title, Font::Small, inside.width()).y <= inside.height() + ui.px(2)) {
    draw_text(ui, inside.min, title, {Font::Small}, inside.width());
  } else {
    draw_fitted(ui, inside.cut_top(ui.px(16)), title, {Font::Small});
  }
}

void draw_no_page(Context& ui, const app::Learn& learn, std::optional<std::size_t> above) {
  if (!learn.pages().empty()) {
    hint(ui, tr("The position on the board is no page of this lesson."));
    if (button(ui, msg("Back to the page"), {.primary = !learn.is_writing()}))
      ui.send({&app::Learn::go_to_page, above.value_or(0)});
    return;
  }
  hint(ui, tr("Set up a position and make it a page. It will show here as a learner sees it."));
}

void draw_heading(Context& ui, const app::Learn& learn, const Page& page, std::size_t number) {
  std::vector<std::string> known;
  if (page.difficulty > 0) known.push_back(tr("level {number}", "number"_a = page.difficulty));
  if (const PageResult result = learn.results()[number];
      page.task.kind != TaskKind::None && is_finished(result) && !learn.is_writing())
    known.push_back(result_in_words(result));
  const std::string facts = joined(known, ", ");
  Rect strip = take_strip(ImGui::GetFrameHeight());
  draw_fitted(ui, strip.cut_right(measure(ui, facts, Font::Small).x + ui.px(4)), facts,
              {Font::Small, ui.theme.dim});
  draw_fitted(ui, strip, app::title_of(ui.open.document()), {Font::Caption, ui.theme.dim});
}

/// A page about a search leads to that search's tree.
void offer_search(Context& ui, const app::Learn& learn) {
  const auto search = ai::search_settings_of(*ui.open.shown_ai());
  if ((!search && !ai::mcts_settings_of(*ui.open.shown_ai())) || learn.quiz.is_open()) return;
  if (!button(ui, msg("Watch this search"), {.tip = tr("In the Lab. Ctrl+5 comes back")})) return;
  ui.send(search ? app::Command(&app::SearchWatch::set_search, {.prunes = search->prunes})
                 : app::Command(&app::SearchWatch::set_mcts));
  ui.send({&app::Lab::set_tab, app::LabTab::Search});
  ui.send({&app::OpenStudy::set_workspace, app::Workspace::Lab});
}

void draw_navigation(Context& ui, const app::Learn& learn, std::size_t number) {
  const std::size_t count = learn.pages().size();
  const app::CourseEntry* lesson = number + 1 == count ? next_lesson(ui, learn) : nullptr;
  const std::string onward = lesson == nullptr ? tr("Next") : tr("Next lesson");
  if (icon_button(ui, msg("Previous page"), Icon::Previous, {.enabled = number > 0}))
    ui.send({&app::Learn::go_to_page, number - 1});
  ImGui::SameLine(0, ui.px(3));
  if (const auto wanted =
          scrubber(ui, "Page scrubber",
                   tr("page {number} / {count}", "number"_a = number + 1, "count"_a = count),
                   static_cast<int>(number), static_cast<int>(count) - 1,
                   ImGui::GetContentRegionAvail().x - button_width(ui, onward) - ui.px(3)))
    ui.send({&app::Learn::go_to_page, static_cast<std::size_t>(*wanted)});
  ImGui::SameLine(0, ui.px(3));
  if (!button(ui, {"Next page", onward},
              {.enabled = lesson != nullptr || number + 1 < count,
               .primary = !learn.quiz.is_open(),
               .tip = to_string(Chord{Key::PageDown})}))
    return;
  ui.send(lesson == nullptr ? app::Command(&app::Learn::go_to_page, number + 1)
                            : app::Command(&app::Files::load, {lesson->path}));
}

void draw_options(Context& ui, const app::Learn& learn, const Task& task) {
  for (std::size_t i = 0; i < task.options.size(); ++i) {
    if (trimmed(task.options[i].text).empty()) continue;
    const std::string text = print::without_markup(task.options[i].text, ui.open.voice());
    const std::string letter(1, static_cast<char>('A' + i));
    const Row option = statement_row(ui, "Option " + letter, {text},
                                     {.selected = !learn.quiz.is_open() && task.options[i].is_right,
                                      .indent = ui.px(26),
                                      .text = {Font::Body}});
    const Rect key = Rect::at(option.rect.min, {ui.px(22), ui.px(20)}).grown(-ui.px(1));
    ImGui::GetWindowDrawList()->AddRectFilled(key.min, key.max, ui.theme.selected, ui.px(4));
    draw_centered(ui, key.center(), letter, {Font::Caption});
    if (option.clicked) ui.send({&app::Quiz::guess, coach::PickedOption{i}});
    ImGui::Spacing();
  }
}

void draw_number_field(Context& ui, std::string& number) {
  text_field(ui, "Number", number, {.width = ui.px(130), .hint = tr("Your answer").c_str()});
  const bool is_entered =
      (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && ui.take({Key::Enter});
  ImGui::SameLine(0, ui.px(3));
  if (button(ui, msg("Check"), {.enabled = !number.empty(), .primary = true}) || is_entered)
    ui.send({&app::Quiz::guess, coach::TypedNumber{number}});
}

}  // namespace

void PagesPanel::draw(Context& ui, const app::Learn& learn, const Rect& area) {
  const app::Document& document = ui.open.document();
  if (std::exchange(revision_, document.revision()) != document.revision()) positions_.clear();
  const Region panel("pages", area);
  const std::vector<PageResult> results = learn.results();
  draw_card_grid(
      ui, learn.pages().size(), ui.px(110), ui.px(50), [&](std::size_t number, const Rect& rect) {
        const auto [game, node] = learn.pages()[number];
        const Study& study = document.game(game);
        if (!positions_.contains(number))
          positions_.emplace(number, game_at(study, node).position());
        if (card_button(ui, fmt::format("Page {}", number + 1), rect,
                        number == learn.page_number()))
          ui.send({&app::Learn::go_to_page, number});
        draw_page_card(ui, rect, positions_.at(number), print::voice_for(study.header).dialect(),
                       study.tree.page(node)->title,
                       fmt::format("{}.  {}", number + 1, result_in_words(results[number])),
                       color_of(ui, results[number]));
      });
}

void PagePanel::draw_task(Context& ui, const app::Learn& learn) {
  const Task& task = learn.quiz.exercise()->task;
  if (std::exchange(view_, ui.open.document().view()) != ui.open.document().view()) number_.clear();
  ImGui::Separator();
  draw_question(ui, learn, [&] {
    if (task.kind == TaskKind::Choice) draw_options(ui, learn, task);
    if (task.kind == TaskKind::Number && learn.quiz.is_open()) draw_number_field(ui, number_);
  });
  // Feedback below a long text must not go unseen.
  const std::string& feedback = learn.quiz.message().text;
  if (std::exchange(ui.view.shown_feedback, feedback) != feedback && !feedback.empty() &&
      !learn.is_writing())
    ImGui::SetScrollHereY(1);
}

void PagePanel::draw(Context& ui, const app::Learn& learn, const Rect& area) {
  const Region panel("page", draw_card(ui, area), kNoScrolling);
  const auto number = learn.page_number();
  const Page* page = ui.open.page();
  if (page == nullptr || !number) {
    draw_no_page(ui, learn, number);
    return;
  }
  draw_heading(ui, learn, *page, *number);
  {
    const IdScope id(static_cast<int>(*number));
    const Region body("text", ImVec2(0, -ImGui::GetFrameHeightWithSpacing()));
    const bool is_wide = area.width() > ui.px(450);
    if (!page->title.empty()) paragraph(ui, page->title, {is_wide ? Font::Display : Font::Heading});
    ImGui::Spacing();
    text_.draw(ui, ui.open.tree().notes(ui.open.cursor()).comment, is_wide);
    ImGui::Spacing();
    if (learn.quiz.exercise()) draw_task(ui, learn);
    offer_search(ui, learn);
    if (*number + 1 == learn.pages().size() && !learn.quiz.is_open() && !learn.is_writing())
      hint(ui, tr("This is the last page."));
    ImGui::Spacing();
    fit_to_content(ui, PanelId::Page, area);
  }
  draw_navigation(ui, learn, *number);
}

}  // namespace stonelens::ui
