#include "app/learn/learn.hpp"

#include <algorithm>

namespace stonelens::app {

Learn::Learn(Services& services, OpenStudy& open)
    : Part(services, open),
      quiz(executor()),
      course_(executor(), Priority::Quick,
              [](const auto& folder, const auto& /*work*/) { return load_course(folder); }) {}

std::optional<std::size_t> Learn::page_number() const {
  if (pages_.empty()) return std::nullopt;
  const Tree& tree = open().tree();
  NodeId node = open().cursor();
  while (node != NodeId::None && tree.page(node) == nullptr) node = tree.parent(node);
  const auto found = std::ranges::find(pages_, PageRef{open().document().game_index(), node});
  return found == pages_.end() ? std::nullopt : std::optional<std::size_t>(found - pages_.begin());
}

std::set<std::size_t> Learn::pages_done(const std::filesystem::path& file) const {
  const auto done =
      settings().pages_done.find(progress_key(services().environment.examples_dir, file));
  return done == settings().pages_done.end() ? std::set<std::size_t>() : done->second;
}

void Learn::open_course() {
  open().set_workspace(Workspace::Learn);
  tab_ = LearnTab::Page;
}

void Learn::greet_document() {
  const Document& document = open().document();
  if (std::exchange(paged_revision_, document.revision()) != document.revision())
    pages_ = pages_of(document.all_games());
  if (std::exchange(document_, document.identity()) == document.identity()) return;
  const std::optional<Workspace> wanted = open().loaded().workspace;
  // A study that names no AI is most likely a game to go over.
  const Header& header = open().study().header;
  const bool names_ai =
      !header.ai.empty() || !header.players.black.empty() || !header.players.white.empty();
  if (open().workspace() <= Workspace::Play)
    open().set_workspace(names_ai ? Workspace::Explain : Workspace::Analyze);
  if (wanted || (open().workspace() == Workspace::Learn && !is_writing()))
    open().set_workspace(wanted.value_or(Workspace::Explain));
  if (pages_.empty() || open().loaded().is_recovered) return;
  const std::set<std::size_t> done = pages_done(document.origin().path);
  std::size_t first = 0;
  while (!wanted && first < pages_.size() && done.contains(first)) ++first;
  open_course();
  go_to_page(first % pages_.size());
}

std::optional<coach::Exercise> Learn::exercise(bool is_watching_search) const {
  Task task{.kind = prediction_};
  if (open().workspace() == Workspace::Learn) {
    task = open().page() == nullptr ? Task{} : open().page()->task;
  } else if (is_watching_search || open().is_over() || open().mode() != Mode::Play ||
             open().workspace() <= Workspace::Play) {
    return std::nullopt;
  }
  if (task.kind == TaskKind::None) return std::nullopt;
  return coach::Exercise{open().position(),
                         std::move(task),
                         open().shown_ai(),
                         {open().study().header.seed},
                         open().voice()};
}

void Learn::follow(bool is_watching_search) {
  const std::filesystem::path& examples = services().environment.examples_dir;
  if (open().workspace() == Workspace::Learn) course_.follow(examples);
  quiz.follow(exercise(is_watching_search));
  // An author sees the answer, which also says if the task has none.
  if (is_writing() && !quiz.is_thinking()) quiz.reveal();
  const auto& file = open().document().origin().path;
  if (is_learning() && tab() != LearnTab::Course && !file.empty() &&
      (open().page()->task.kind == TaskKind::None || quiz.phase() == Quiz::Phase::Solved))
    settings().pages_done[progress_key(examples, file)].insert(page_number().value_or(0));
}

void Learn::set_tab(LearnTab tab) {
  if (is_writing() || tab == LearnTab::Write) quiz.restart();
  tab_ = tab;
  if (tab != LearnTab::Write) open().set_mode(Mode::Play);
}

void Learn::go_to_page(std::size_t number) {
  if (number >= pages_.size()) return;
  services().notices.drop_news();
  open().document().select_game(pages_[number].game);
  open().document().go_to(pages_[number].node);
}

void Learn::set_prediction(TaskKind kind) {
  prediction_ = kind;
  open().choose_point({});
}

}  // namespace stonelens::app
