#include "app/learn/course.hpp"

#include "app/files/folder.hpp"
#include "app/files/loading.hpp"
#include "print/study_voice.hpp"

namespace stonelens::app {
namespace {

namespace fs = std::filesystem;

constexpr int kStonesOfAPicture = 3;

std::vector<CourseEntry> entries_in(const fs::path& folder) {
  std::vector<CourseEntry> entries;
  for (const FolderEntry& file : list_folder(folder).value_or(std::vector<FolderEntry>())) {
    const auto loaded = load_file(file.path, {});
    if (!loaded) continue;
    CourseEntry entry{file.path, title_of(loaded->document)};
    const auto stones = [](const Position& position) {
      return position.rules.size.area() - position.board.count(Cell::Empty);
    };
    for (const PageRef& page : pages_of(loaded->document.all_games())) {
      const Study& study = loaded->document.game(page.game);
      const Position position = game_at(study, page.node).position();
      if (entry.pages++ > 0 && stones(entry.picture) >= kStonesOfAPicture) continue;
      entry.picture = position;
      entry.dialect = print::voice_for(study.header).dialect();
    }
    if (entry.pages > 0) entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace

Course load_course(const fs::path& examples_dir) {
  return {entries_in(examples_dir / "lessons"), entries_in(examples_dir / "puzzles")};
}

std::string title_of(const Document& document) {
  const std::string_view title = document.game(0).header.info[InfoField::Name];
  return title.empty() ? document.title() : std::string(title);
}

std::string progress_key(const fs::path& examples_dir, const fs::path& file) {
  const fs::path inside = file.lexically_relative(examples_dir);
  const bool is_shipped = !inside.empty() && *inside.begin() != "..";
  return (is_shipped ? inside : file).generic_string();
}

}  // namespace stonelens::app
