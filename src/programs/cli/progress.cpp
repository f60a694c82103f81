#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "formats/progress_file.hpp"
#include "os/files.hpp"
#include "print/class_csv.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"

namespace stonelens::programs {

namespace {

Json student_json(const ClassRow& row) {
  Json student = {{"name", row.name}, {"file", row.file}};
  for (const ResultColumn& column : kResultColumns)
    student[std::string(column.field)] = row.count(column.result);
  Json& results = student["results"] = Json::object();
  for (const auto& [lesson, tasks] : row.results) {
    for (const auto& [task, result] : tasks) results[lesson][task] = to_string(result);
  }
  return student;
}

Json class_json(const ClassProgress& table) {
  const auto task_json = [](const TaskProgress& task) {
    return Json{{"id", task.id}, {"title", task.title}};
  };
  const auto lesson_json = [&](const LessonProgress& lesson) {
    return Json{
        {"id", lesson.id}, {"title", lesson.title}, {"tasks", array_of(lesson.tasks, task_json)}};
  };
  const auto skipped_json = [](const SkippedFile& skipped) {
    return Json{{"file", skipped.file}, {"cause", skipped.cause}};
  };
  return {{"students", array_of(table.rows(), student_json)},
          {"lessons", array_of(table.lessons(), lesson_json)},
          {"skipped", array_of(table.skipped(), skipped_json)}};
}

/// The name comes last, where its width cannot upset the columns.
std::string class_text(const ClassProgress& table) {
  std::string text;
  for (const ResultColumn& column : kResultColumns) text += tr(column.heading) + "  ";
  text += tr("Student") + "\n";
  for (const ClassRow& row : table.rows()) {
    for (const ResultColumn& column : kResultColumns) {
      text += fmt::format(
          "{:>{}}  ", row.count(column.result),
          std::ranges::count_if(column.heading.text(), std::not_fn(utf8::is_continuation)));
    }
    text += fmt::format("{} ({})\n", row.name, row.file);
  }
  return text;
}

/// A student's file may be in a folder that was given, where `is_input` does not look.
Result<void> save_class_csv(const std::string& out, const ClassProgress& table) {
  std::error_code missing;
  if (std::filesystem::is_regular_file(out, missing) &&
      os::read_file(out, formats::kMaxProgressBytes).and_then(formats::read_progress))
    return fail(tr("it is a student's progress; choose another name"));
  return os::write_file_atomically(out, print::class_csv(table));
}

}  // namespace

Result<std::string> progress(const Request& request) {
  ClassProgress table;
  for (const std::string& file : request.files) formats::gather_progress(file, table);
  for (const auto& [file, cause] : table.skipped())
    warn(tr("skipped {file}: {cause}", "file"_a = file, "cause"_a = cause));
  if (table.rows().empty())
    return fail(tr("no student's progress was found; students export it under Learn > Course"));
  if (request.out == kPiped) return print::class_csv(table);
  if (!request.out.empty()) {
    if (const auto saved = save_class_csv(request.out, table); !saved)
      return fail(not_written(request.out, saved.error()));
  }
  return request.json ? to_text(class_json(table)) : class_text(table);
}

}  // namespace stonelens::programs
