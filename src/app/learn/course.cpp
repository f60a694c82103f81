#include "app/learn/course.hpp"

#include <limits>

#include "app/files/folder.hpp"
#include "app/files/loading.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "print/study_voice.hpp"

namespace stonelens::app {

namespace {

namespace fs = std::filesystem;

constexpr int kStonesOfAPicture = 3;

/// A file says it itself, since its name must stay when the course is rearranged.
int place_in_course(const Study& first) {
  constexpr int kLast = std::numeric_limits<int>::max();
  for (const auto& [name, values] : first.tree.foreign(NodeId::Root)) {
    if (name == "SLCOURSE" && !values.empty())
      return parse_integer(trimmed(values.front())).value_or(kLast);
  }
  return kLast;
}

/// FNV-1a, which is the same on every system.
std::uint64_t fingerprint_of_page(const Study& study, NodeId node) {
  std::string text = study.tree.page(node)->title + '\n' + study.tree.notes(node).comment;
  const Board board = game_at(study, node).position().board;
  for (const Point point : board.size().points()) text += static_cast<char>(board[point]);
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

std::vector<CourseEntry> entries_in(const fs::path& folder) {
  std::vector<CourseEntry> entries;
  for (const FolderEntry& file : list_folder(folder).value_or(std::vector<FolderEntry>())) {
    if (CourseEntry entry = load_course_entry(file.path); !entry.pages.empty())
      entries.push_back(std::move(entry));
  }
  std::ranges::stable_sort(entries, {}, &CourseEntry::place);
  return entries;
}

}  // namespace

std::vector<CoursePage> course_pages(const Document& document) {
  const std::vector<const Study*> games = document.all_games();
  const std::vector<std::string> keys = page_keys(games);
  std::vector<CoursePage> pages;
  for (const auto& [game, node] : pages_of(games)) {
    const Page& page = *games[game]->tree.page(node);
    pages.push_back({keys[pages.size()], page.title, page.task.kind != TaskKind::None});
  }
  return pages;
}

CourseEntry load_course_entry(const fs::path& file) {
  const auto loaded = load_file(file, {});
  if (!loaded)
    return {.path = file, .title = file.filename().string(), .problem = to_string(loaded.error())};
  const Document& document = loaded->document;
  CourseEntry entry{.path = file,
                    .title = title_of(document),
                    .pages = course_pages(document),
                    .place = place_in_course(document.game(0)),
                    .identity = lesson_identity(document)};
  if (entry.pages.empty()) entry.problem = tr("it has no pages; make some under Write");
  for (const auto& [game, node] : pages_of(document.all_games())) {
    entry.picture = game_at(document.game(game), node).position();
    entry.dialect = print::voice_for(document.game(game).header).dialect();
    const Board& board = entry.picture.board;
    if (board.size().area() - board.count(Cell::Empty) >= kStonesOfAPicture) break;
  }
  return entry;
}

Course load_course(const fs::path& examples_dir, const std::vector<fs::path>& own) {
  Course course{entries_in(examples_dir / "lessons"), entries_in(examples_dir / "puzzles")};
  std::ranges::transform(own, std::back_inserter(course.own), load_course_entry);
  return course;
}

std::string lesson_identity(const Document& document) {
  const std::vector<const Study*> games = document.all_games();
  const std::vector<std::string> keys = page_keys(games);
  if (keys.empty()) return "";
  const std::string title(document.game(0).header.info[InfoField::Name]);
  const auto least = std::ranges::min_element(keys);
  if (!parse_integer(*least)) return title.empty() ? '\n' + *least : title;
  // Any two sets of puzzles have a page "1", and may have one title.
  const PageRef page = pages_of(games)[least - keys.begin()];
  return fmt::format("{}\n{:016x}", title, fingerprint_of_page(*games[page.game], page.node));
}

std::string title_of(const Document& document) {
  const std::string_view title = document.game(0).header.info[InfoField::Name];
  return title.empty() ? document.title() : std::string(title);
}

}  // namespace stonelens::app
