#include "app/learn_commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/play_commands.hpp"
#include "base/text.hpp"
#include "coach/review_notes.hpp"

namespace stonelens::app {
namespace {

std::optional<coach::Exercise> exercise_of(const State& state) {
  const Page* page = state.page();
  Task task{.kind = state.prediction};
  if (state.workspace == Workspace::Learn) {
    task = page == nullptr ? Task{} : page->task;
  } else if (state.watch.is_active() || state.game.outcome().is_over() ||
             state.mode != Mode::Play) {
    return std::nullopt;
  }
  if (task.kind == TaskKind::None) return std::nullopt;
  return coach::Exercise{state.position(),
                         std::move(task),
                         state.shown_ai(),
                         {state.study().header.seed},
                         state.voice()};
}

bool is_blank(const Tree& tree, NodeId node) {
  const Page& page = *tree.page(node);
  return page.title.empty() && page.task.kind == TaskKind::None && tree.notes(node).empty();
}

}  // namespace

std::optional<std::size_t> page_number(const State& state) {
  if (state.pages.empty()) return std::nullopt;
  const Tree& tree = state.study().tree;
  NodeId node = state.study().cursor();
  while (node != NodeId::None && tree.page(node) == nullptr) node = tree.parent(node);
  const auto found = std::ranges::find(state.pages, PageRef{state.document.game_index(), node});
  return found == state.pages.end() ? std::nullopt
                                    : std::optional<std::size_t>(found - state.pages.begin());
}

bool is_page_done(const State& state, const std::filesystem::path& file, std::size_t page) {
  const auto done =
      state.settings.pages_done.find(progress_key(state.environment.examples_dir, file));
  return done != state.settings.pages_done.end() && done->second.contains(page);
}

std::size_t pages_done(const State& state, const CourseEntry& entry) {
  const auto done =
      state.settings.pages_done.find(progress_key(state.environment.examples_dir, entry.path));
  return done == state.settings.pages_done.end() ? 0 : std::min(done->second.size(), entry.pages);
}

void follow_lesson(State& state) {
  if (state.workspace == Workspace::Learn && !state.course.is_loaded)
    state.course = load_course(state.environment.examples_dir);
  state.quiz.follow(exercise_of(state));
  // An author sees the answer, which also says if the task has none.
  if (state.is_writing() && !state.quiz.is_thinking()) state.quiz.reveal();

  const Page* page = state.page();
  const auto& file = state.document.origin().path;
  if (page == nullptr || file.empty() || state.is_writing()) return;
  if (page->task.kind == TaskKind::None || state.quiz.phase() == Quiz::Phase::Solved)
    state.settings.pages_done[progress_key(state.environment.examples_dir, file)].insert(
        page_number(state).value_or(0));
}

void resume_lesson(State& state) {
  state.pages = pages_of(state.document.all_games());
  if (state.pages.empty()) return;
  std::size_t first = 0;
  while (first < state.pages.size() && is_page_done(state, state.document.origin().path, first))
    ++first;
  state.workspace = Workspace::Learn;
  state.learn_tab = LearnTab::Course;
  state.offers_game_list = false;
  cmd::GoToPage{first % state.pages.size()}.apply(state);
}

namespace cmd {

void SetLearnTab::apply(State& state) const {
  if (state.is_writing() || tab == LearnTab::Write) state.quiz.restart();
  state.learn_tab = tab;
  if (tab != LearnTab::Write) state.mode = Mode::Play;
}

void GoToPage::apply(State& state) const {
  if (number >= state.pages.size()) return;
  state.notices.drop_news();
  SelectGame{state.pages[number].game, state.pages[number].node}.apply(state);
}

void Guess::apply(State& state) const {
  state.quiz.guess(guess);
}

void AskForHint::apply(State& state) {
  state.quiz.hint();
}

void Reveal::apply(State& state) {
  state.quiz.reveal();
}

void TryAgain::apply(State& state) {
  state.quiz.restart();
}

void SetPrediction::apply(State& state) const {
  state.prediction = kind;
  state.ai_moves_at.reset();
  state.stepper = {};
  state.chosen_point.reset();
}

void TogglePresentation::apply(State& state) {
  state.is_presenting = !state.is_presenting;
  SetPrediction{state.is_presenting ? TaskKind::AiMove : TaskKind::None}.apply(state);
}

void SetPage::apply(State& state) const {
  if (const auto number = page_number(state); !page && number)
    state.tell(fmt::format("Removed page {}. Ctrl+Z brings it back.", *number + 1));
  state.document.edit().set_page(page);
}

void AddPage::apply(State& state) {
  const Page* present = state.study().tree.page(state.study().cursor());
  if (present == nullptr) {
    // A page that was begun and then played on from was meant for this position.
    const auto above = page_number(state);
    const NodeId cursor = state.study().cursor();
    Page page{.ai = std::string(state.shown_ai()->name)};
    if (above && is_blank(state.study().tree, state.pages[*above].node)) {
      state.document.go_to(state.pages[*above].node);
      page = *state.study().tree.page(state.study().cursor());
      state.document.edit().set_page(std::nullopt);
      state.document.go_to(cursor);
      state.tell(
          fmt::format("Page {} was still empty, so it has moved to this position.", *above + 1));
    }
    state.document.edit().set_page(std::move(page));
  } else {
    state.document.edit().add_page({.ai = present->ai, .overlays = present->overlays});
  }
}

void PuzzlesFromReview::apply(State& state) {
  if (!state.review.result()) return;
  const NodeId cursor = state.study().cursor();
  std::optional<NodeId> first;
  for (const coach::ReviewedMove& reviewed : state.review.result()->moves) {
    const NodeId before = state.study().tree.parent(reviewed.node);
    std::optional<Page> page = coach::page_before(reviewed);
    if (!page) continue;
    first = first.value_or(before);
    if (state.study().tree.page(before) != nullptr) continue;
    state.document.go_to(before);
    state.document.edit().set_page(std::move(page));
  }
  state.document.go_to(first.value_or(cursor));
  if (first) {
    state.workspace = Workspace::Learn;
    state.learn_tab = LearnTab::Course;
  } else {
    state.tell(
        "Only a proven mistake with a known better move makes a puzzle, and this review has none.");
  }
}

}  // namespace cmd
}  // namespace stonelens::app
