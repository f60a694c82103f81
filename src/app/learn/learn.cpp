#include "app/learn/learn.hpp"

#include <algorithm>

#include "formats/formats.hpp"
#include "formats/progress_file.hpp"
#include "os/folders.hpp"
#include "os/paths.hpp"

namespace stonelens::app {

namespace {

std::filesystem::path lesson_copies(const Environment& environment) {
  return environment.is_browser() ? environment.config_dir / "lessons" : "";
}

/// With a folder for copies, the lesson is saved there and that is the file to list.
Result<std::filesystem::path> lesson_to_list(const std::filesystem::path& file,
                                             const std::filesystem::path& copies) {
  const auto loaded = load_file(file, {});
  if (!loaded) return fail(loaded.error());
  const std::vector<const Study*> games = loaded->document.all_games();
  if (pages_of(games).empty()) return fail(tr("it has no pages; make some under Write"));
  if (copies.empty()) return os::resolved(file);
  os::make_private_folders(copies);
  // A browser takes any stored ".sgf" for work to resume.
  const std::filesystem::path copy = copies / file.filename().replace_extension(".lesson");
  return formats::save_format()
      .write(games)
      .and_then([&](const auto& writing) { return os::write_file_atomically(copy, writing.bytes); })
      .map([&] { return os::resolved(copy); });
}

}  // namespace

Learn::Learn(Services& services, OpenStudy& open)
    : Part(services, open),
      quiz(executor()),
      course_(executor(), Priority::Quick,
              [](const CourseFiles& files, const auto& /*work*/) {
                return load_course(std::get<0>(files), std::get<1>(files));
              }),
      adding_(executor(), Priority::Quick,
              [](const auto& input, const auto& /*work*/) {
                return lesson_to_list(input.first, input.second);
              }),
      class_(executor(), Priority::Quick, [](const auto& input, const auto& work) {
        ClassProgress table = input.first;
        formats::gather_progress(input.second, table, work.stop);
        return table;
      }) {}

std::optional<std::size_t> Learn::page_number() const {
  if (pages_.empty()) return std::nullopt;
  const Tree& tree = open().tree();
  NodeId node = open().cursor();
  while (node != NodeId::None && tree.page(node) == nullptr) node = tree.parent(node);
  const auto found = std::ranges::find(pages_, PageRef{open().document().game_index(), node});
  return found == pages_.end() ? std::nullopt : std::optional<std::size_t>(found - pages_.begin());
}

std::vector<PageResult> Learn::results_on(const std::filesystem::path& file,
                                          const std::string& identity,
                                          const std::vector<CoursePage>& pages) const {
  const std::vector<std::string> lesson =
      records_of(settings(), progress_key(services().environment.examples_dir, file), identity);
  std::vector<PageResult> found;
  found.reserve(pages.size());
  for (const CoursePage& page : pages) found.push_back(result_on(settings(), lesson, page));
  return found;
}

std::vector<PageResult> Learn::results(const CourseEntry& lesson) const {
  return results_on(lesson.path, lesson.identity, lesson.pages);
}

std::vector<PageResult> Learn::results() const {
  return results_on(open().document().origin().path, identity_, course_pages_);
}

void Learn::open_course() {
  open().set_workspace(Workspace::Learn);
  tab_ = LearnTab::Page;
}

void Learn::greet_document() {
  const Document& document = open().document();
  if (std::exchange(paged_revision_, document.revision()) != document.revision()) {
    pages_ = pages_of(document.all_games());
    course_pages_ = pages_.empty() ? std::vector<CoursePage>() : course_pages(document);
  }
  follow_file();
  if (std::exchange(document_, document.identity()) == document.identity()) return;
  // Another lesson may ask the same question, and is not solved by the last one's answer.
  quiz.restart();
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
  const std::vector<PageResult> done = results();
  auto first = std::ranges::find_if_not(done, is_finished);
  if (first == done.end()) first = std::ranges::find(done, PageResult::Revealed);
  open_course();
  go_to_page(wanted || first == done.end() ? 0 : first - done.begin());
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
  follow_course();
  quiz.follow(exercise(is_watching_search));
  // An author sees the answer, which also says if the task has none.
  if (is_writing() && !quiz.is_thinking()) quiz.reveal();
  record_result();
}

void Learn::follow_course() {
  std::vector<std::filesystem::path>& own = settings().own_lessons;
  if (const auto added = adding_.take()) {
    ++list_visits_;
    if (!*added) {
      tell(tr("Could not add {file}: {cause}.",
              "file"_a = adding_.input()->first.filename().string(),
              "cause"_a = to_string(added->error())),
           Severity::Error);
    } else if (std::ranges::count(own, **added) == 0) {
      own.push_back(**added);
    }
  }
  const bool is_in_learn = open().workspace() == Workspace::Learn;
  const bool shows_list = is_in_learn && tab() == LearnTab::Course;
  // Their author may have changed them since.
  if (!std::exchange(shows_list_, shows_list) && shows_list && !own.empty()) ++list_visits_;
  const CourseFiles files{services().environment.examples_dir, own, list_visits_};
  if (is_in_learn && course_.input() != files)
    course_.ask(files, course() == nullptr ? std::nullopt : std::optional(*course()));
}

void Learn::follow_file() {
  const Document& document = open().document();
  const Origin& origin = document.origin();
  if (document_ == document.identity() && origin.path == identified_.path &&
      origin.stamp == identified_.stamp)
    return;
  identified_ = origin;
  identity_ = pages_.empty() ? "" : lesson_identity(document);
  const std::string key = progress_key(services().environment.examples_dir, origin.path);
  if (!pages_.empty() && !key.empty() && key == origin.path.generic_string())
    recognize_lesson(settings(), key, identity_, course_pages_);
}

PageResult Learn::result_of_looking(const CoursePage& page) const {
  const Workspace workspace = open().workspace();
  if (!page.has_task || open().is_hidden() || workspace <= Workspace::Play) return PageResult::None;
  const std::string link = fmt::format("](#{}", name_of(workspace));
  const bool is_sent = open().tree().notes(open().cursor()).comment.find(link) != std::string::npos;
  return is_sent ? PageResult::None : PageResult::Tried;
}

void Learn::record_result() {
  const auto& file = open().document().origin().path;
  if (open().tree().page(open().cursor()) == nullptr || file.empty()) return;
  const auto number = page_number();
  const bool is_in_learn = open().workspace() == Workspace::Learn;
  if (!number || (is_in_learn && tab() == LearnTab::Course)) return;
  const CoursePage& page = course_pages_[*number];
  const PageResult on_page = page.has_task ? quiz.result() : PageResult::Read;
  const PageResult now = is_in_learn ? on_page : result_of_looking(page);
  const std::string lesson = progress_key(services().environment.examples_dir, file);
  const PageResult before = result_on(settings(), records_of(settings(), lesson, identity_), page);
  if (combined(before, now) == before) return;
  settings().page_results[lesson][page.key] = combined(before, now);
  if (!is_in_learn)
    tell(tr("These panels can give away the task of page {number}, so they count as help.",
            "number"_a = *number + 1));
  if (is_writing() && page.has_task && lesson != file.generic_string())
    tell(tr("Write shows the answer, so this task now counts as revealed."));
}

void Learn::add_own_lesson(const std::filesystem::path& file) {
  adding_.ask({file, lesson_copies(services().environment)});
}

void Learn::remove_own_lesson(const std::filesystem::path& file) {
  std::erase(settings().own_lessons, file);
  const std::filesystem::path copies = lesson_copies(services().environment);
  if (std::error_code gone; !copies.empty() && file.parent_path() == os::resolved(copies))
    std::filesystem::remove(file, gone);
  tell(
      tr("{file} is no longer listed. Its progress is kept.", "file"_a = file.filename().string()));
}

const ClassProgress& Learn::class_progress() const {
  static const ClassProgress kNobody;
  return class_.output() == nullptr ? kNobody : *class_.output();
}

void Learn::add_to_class(const std::filesystem::path& path) {
  shows_class_ = true;
  class_.ask({class_progress(), path}, class_progress());
}

void Learn::forget_words() {
  ++list_visits_;
  quiz.reword();
}

void Learn::toggle_presentation() {
  is_presenting_ = !is_presenting_;
  // It has no switch to leave another mode by.
  if (is_presenting_) open().set_mode(Mode::Play);
}

void Learn::set_tab(LearnTab tab) {
  if (is_writing() || tab == LearnTab::Write) quiz.restart();
  tab_ = tab;
  shows_class_ = false;
  if (tab == LearnTab::Write) open().document().fix_page_ids();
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
