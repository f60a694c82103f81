#include "formats/progress_file.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/yield.hpp"
#include "formats/encoding.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"

namespace stonelens::formats {

namespace {

constexpr const char* kProgressTag = "stonelens_progress";
constexpr int kProgressVersion = 1;

/// Valid UTF-8 on one line, so that it cannot upset a table or a terminal.
std::string as_table_text(std::string_view text) {
  std::string line;
  utf8::for_each(text, [&](char32_t code, std::string_view /*bytes*/) {
    utf8::append(line, utf8::is_control(code) ? U' ' : code);
  });
  return std::string(trimmed(line));
}

/// Throws if the field is missing or no text.
std::string text_field(const nlohmann::json& object, const char* field) {
  return as_table_text(object.at(field).get_ref<const std::string&>());
}

Result<StudentProgress> student_in(const nlohmann::json& file) {
  using Array = const nlohmann::json::array_t&;
  StudentProgress student{text_field(file, "name")};
  if (student.name.empty()) return fail(tr("it has no student's name"));
  for (const auto& lesson : file.at("lessons").get_ref<Array>()) {
    student.lessons.push_back({text_field(lesson, "id"), text_field(lesson, "title")});
    for (const auto& task : lesson.at("tasks").get_ref<Array>()) {
      const auto result = page_result_named(lowercase(text_field(task, "result")));
      if (!result) {
        return fail(tr("it is damaged: a result in \"{lesson}\" is unknown",
                       "lesson"_a = student.lessons.back().title));
      }
      student.lessons.back().tasks.push_back(
          {text_field(task, "id"), text_field(task, "title"), *result});
    }
  }
  return student;
}

Result<std::vector<std::filesystem::path>> files_below(const std::filesystem::path& folder,
                                                       const std::stop_token& stop) {
  namespace fs = std::filesystem;
  std::vector<fs::path> files;
  std::error_code error;
  std::size_t seen = 0;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                              error);
       !error && entry != fs::recursive_directory_iterator() && !should_stop(stop);
       entry.increment(error)) {
    if (++seen > kMaxProgressFiles)
      return fail(tr("it holds more than {most} files", "most"_a = kMaxProgressFiles));
    std::error_code unknown;
    if (os::is_hidden(entry->path())) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory(unknown)) {
      files.push_back(entry->path());
    }
  }
  if (error) return fail(lowercase(error.message()));
  if (files.empty()) return fail(tr("the folder is empty"));
  // The shorter name first, so that "Ada (1).json" is the duplicate of "Ada.json".
  std::ranges::sort(files, {},
                    [](const fs::path& file) { return std::pair(file.native().size(), file); });
  return files;
}

}  // namespace

std::string write_progress(const StudentProgress& student) {
  using Ordered = nlohmann::ordered_json;
  Ordered lessons = Ordered::array();
  for (const LessonProgress& lesson : student.lessons) {
    Ordered tasks = Ordered::array();
    for (const TaskProgress& task : lesson.tasks)
      tasks.push_back({{"id", task.id}, {"title", task.title}, {"result", to_string(task.result)}});
    lessons.push_back({{"id", lesson.id}, {"title", lesson.title}, {"tasks", std::move(tasks)}});
  }
  const Ordered file = {
      {kProgressTag, kProgressVersion}, {"name", student.name}, {"lessons", std::move(lessons)}};
  return file.dump(1, ' ', false, Ordered::error_handler_t::replace) + "\n";
}

Result<StudentProgress> read_progress(std::string_view bytes) {
  if (trimmed(bytes).empty()) return fail(tr("it is empty"));
  const auto decoded = decode(bytes);
  if (!decoded) return fail(decoded.error());
  const std::string_view text = decoded->text();
  if (text.find(kProgressTag) == std::string_view::npos)
    return fail(tr("it is no progress that Stonelens exported"));
  if (text.starts_with("{\\rtf") || trimmed(text).starts_with('<'))
    return fail(tr("another program saved it again as formatted text; ask for the original"));
  try {
    const auto file = nlohmann::json::parse(text);
    if (file.at(kProgressTag).get<double>() > kProgressVersion)
      return fail(tr("it is from a newer Stonelens"));
    return student_in(file);
  } catch (const nlohmann::json::parse_error& error) {
    return fail(tr("it is damaged or cut short at line {line}",
                   "line"_a = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n')));
  } catch (const nlohmann::json::exception&) {
    return fail(tr("it is damaged: a field is missing or of the wrong kind"));
  }
}

void gather_progress(const std::filesystem::path& path, ClassProgress& table,
                     const std::stop_token& stop) {
  const auto add = [&](const std::filesystem::path& file, const std::filesystem::path& shown) {
    const std::string name = as_table_text(shown.generic_string());
    if (const auto student = os::read_file(file, kMaxProgressBytes).and_then(read_progress)) {
      table.add(name, *student);
    } else {
      table.skip(name, to_string(student.error()));
    }
  };
  if (std::error_code unknown; !std::filesystem::is_directory(path, unknown)) {
    add(path, path.filename());
  } else if (const auto files = files_below(path, stop)) {
    for (const auto& file : *files) {
      if (!should_stop(stop)) add(file, file.lexically_relative(path));
    }
  } else {
    table.skip(as_table_text(path.string()), files.error().message);
  }
}

}  // namespace stonelens::formats
