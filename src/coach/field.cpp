#include "coach/field.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/yield.hpp"
#include "os/paths.hpp"
#include "protocol/bot.hpp"
#include "protocol/wire.hpp"

namespace stonelens::coach {
namespace {

namespace fs = std::filesystem;

/// More than any class hands in, and few enough to read at once.
constexpr std::size_t kMostFiles = 5'000;

/// Such a bot stands for its whole folder.
bool is_main_bot(const fs::path& file) {
  const std::string stem = lowercase(file.stem().string());
  return (stem == "bot" || stem == "main") && protocol::looks_like_bot(file);
}

bool is_made_by_a_tool(const fs::path& path) {
  const std::string name = path.filename().string();
  std::error_code missing;
  return os::is_hidden(path) || name.starts_with('.') || name.starts_with("__") ||
         name == "node_modules" || fs::exists(path / "pyvenv.cfg", missing);
}

std::string shown_path(const fs::path& path) {
  return protocol::printable(path.generic_string());
}

/// The words of a script's import statements, among which are the modules beside it.
std::set<std::string> imported_names(std::string script) {
  std::ranges::replace_if(
      script, [](char sign) { return sign == ',' || sign == '.' || sign == '(' || sign == ')'; },
      ' ');
  std::set<std::string> names;
  std::istringstream lines(script);
  for (std::string line; std::getline(lines, line);) {
    line.resize(std::min(line.find('#'), line.size()));
    std::ranges::replace(line, ':', ';');
    std::istringstream statements(line);
    for (std::string statement; std::getline(statements, statement, ';');) {
      std::istringstream words(statement);
      std::string word;
      if (words >> word; word != "import" && word != "from") continue;
      while (words >> word && word != "import") names.insert(word);
    }
  }
  return names;
}

/// Such a bot still plays if another script, such as its test, imports it.
bool plays_when_run(std::string_view script) {
  return std::ranges::all_of(std::array{"START", "OK", "__main__"}, [&](const char* word) {
    return script.find(word) != std::string_view::npos;
  });
}

class FolderReader {
 public:
  FolderReader(Field& field, TextReader read_text) : field_(field), read_text_(read_text) {}

  void add_file(const fs::path& file, const fs::path& source, std::string name) {
    const auto text = read_text_(file);
    const bool is_recipe = text && ai::looks_like_recipe(*text);
    if (!is_recipe && protocol::looks_like_bot(file)) {
      field_.entries.push_back(
          {{std::move(name), protocol::Program{.path = os::full_path(file), .is_bot = true}},
           shown_path(source)});
      return;
    }
    if (!is_recipe && lowercase(file.extension().string()) != ".ai") {
      leave_out(source, tr("it is not a program, a Python script or a custom AI"));
      return;
    }
    const auto player = text.and_then(ai::parse_recipe).and_then(ai::make_player);
    if (!player) {
      leave_out(source, to_string(player.error()));
      return;
    }
    // The Lab's default name, or a student's folder, would hide whose it is.
    if (!(*player)->name.starts_with("my-") && name.find('/') == std::string::npos)
      name = (*player)->name;
    field_.entries.push_back({{std::move(name), *player}, shown_path(source)});
  }

  void add_tree(const fs::path& root, const std::stop_token& stop) {
    // Files of one name may come from several folders that were given.
    top_ = os::full_path(root / "any").parent_path().filename();
    for (waiting_.emplace_back(); !waiting_.empty() && !should_stop(stop); waiting_.pop_front()) {
      const fs::path inside = waiting_.front();
      std::vector<fs::path> paths;
      std::error_code error;
      for (fs::directory_iterator entry(root / inside, error), end;
           entry != end && ++seen_ <= kMostFiles; entry.increment(error))
        paths.push_back(entry->path());
      if (seen_ > kMostFiles) {
        leave_out(top_, tr("only its first {most} files were read", "most"_a = kMostFiles));
        return;
      }
      if (paths.empty())
        leave_out(top_ / inside,
                  error ? tr("the folder cannot be read") : tr("the folder is empty"));
      std::ranges::sort(paths);
      add_folder(paths, inside, stop);
    }
  }

 private:
  void leave_out(const fs::path& source, std::string reason) {
    field_.left_out.push_back({shown_path(source), std::move(reason)});
  }

  /// The scripts that others import, and that are no bots of their own.
  std::set<fs::path> modules_among(const std::vector<fs::path>& paths,
                                   const std::stop_token& stop) const {
    std::set<std::string> imported;
    std::set<fs::path> modules;
    for (const fs::path& path : paths) {
      if (!protocol::is_script(path) || should_stop(stop)) continue;
      const std::string text = read_text_(path).value_or("");
      if (!plays_when_run(text)) modules.insert(path);
      std::set<std::string> names = imported_names(text);
      names.erase(path.stem().string());
      imported.merge(names);
    }
    std::erase_if(modules,
                  [&](const fs::path& path) { return !imported.contains(path.stem().string()); });
    return modules;
  }

  void add_folder(const std::vector<fs::path>& paths, const fs::path& inside,
                  const std::stop_token& stop) {
    const std::set<fs::path> modules = modules_among(paths, stop);
    const auto main =
        inside.empty() ? paths.end() : std::ranges::find_if(paths, [&](const fs::path& path) {
          return is_main_bot(path) && !modules.contains(path);
        });
    for (const fs::path& path : paths) {
      if (should_stop(stop)) return;
      const fs::path source = top_ / inside / path.filename();
      std::error_code error;
      const bool is_folder = fs::is_directory(path, error);
      if (is_made_by_a_tool(path)) {
        leave_out(source, tr("it is hidden, or was made by a tool"));
      } else if (main != paths.end() && path == *main) {
        add_file(path, source, shown_path(inside));
      } else if (main != paths.end() && (is_folder || protocol::looks_like_bot(path))) {
        leave_out(source, tr("it is taken for a part of the bot beside it"));
      } else if (modules.contains(path)) {
        leave_out(source, tr("it is a module that a bot imports"));
      } else if (is_folder && fs::is_symlink(path, error)) {
        leave_out(source, tr("it is a link to a folder"));
      } else if (is_folder) {
        waiting_.push_back(inside / path.filename());
      } else if (fs::is_regular_file(path, error)) {
        add_file(path, source, shown_path(inside / path.stem()));
      } else {
        leave_out(source, tr("it is no plain file"));
      }
    }
  }

  Field& field_;
  TextReader read_text_;
  fs::path top_;
  std::deque<fs::path> waiting_;
  std::size_t seen_ = 0;
};

}  // namespace

void add_to_field(Field& field, const fs::path& place, TextReader read_text,
                  const std::stop_token& stop) {
  FolderReader reader(field, read_text);
  if (std::error_code missing; fs::is_directory(place, missing)) {
    reader.add_tree(place, stop);
  } else {
    const bool goes_by_folder = is_main_bot(place) && place.has_parent_path();
    reader.add_file(
        place, place,
        shown_path(goes_by_folder ? os::full_path(place).parent_path().filename() : place.stem()));
  }
}

Field fitted(Field field, const RuleSet& rules) {
  std::vector<Entry> entries;
  std::map<std::string, int> uses;
  for (Entry& entry : field.entries) {
    const auto* player = std::get_if<ai::SharedPlayer>(&entry.entrant.player);
    if (player == nullptr || (*player)->supports(rules)) {
      ++uses[entries.emplace_back(std::move(entry)).entrant.name];
    } else {
      field.left_out.push_back(
          {entry.source.empty() ? entry.entrant.name : entry.source,
           tr("it plays only {games}", "games"_a = Message{(*player)->plays}.text())});
    }
  }
  std::set<std::string> taken;
  for (Entry& entry : entries) {
    std::string& name = entry.entrant.name;
    const std::string wanted = uses[name] > 1 && !entry.source.empty() ? entry.source : name;
    name = wanted;
    for (int copy = 2; !taken.insert(name).second; ++copy)
      name = fmt::format("{} ({})", wanted, copy);
  }
  return {std::move(entries), std::move(field.left_out)};
}

}  // namespace stonelens::coach
