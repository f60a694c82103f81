#include "print/class_csv.hpp"

#include <algorithm>

#include "print/csv.hpp"

namespace stonelens::print {

std::string class_csv(const ClassProgress& table) {
  const std::vector<LessonProgress> lessons = table.lessons();
  std::string csv = "name,file";
  for (const ResultColumn& column : kResultColumns) csv += fmt::format(",{}", column.field);
  for (const LessonProgress& lesson : lessons) {
    for (const ResultColumn& column : kResultColumns)
      csv += ',' + csv_field(fmt::format("{}: {}", lesson.title, column.field));
  }
  csv += "\r\n";
  for (const ClassRow& row : table.rows()) {
    csv += csv_field(row.name) + ',' + csv_field(row.file);
    for (const ResultColumn& column : kResultColumns)
      csv += fmt::format(",{}", row.count(column.result));
    for (const LessonProgress& lesson : lessons) {
      for (const ResultColumn& column : kResultColumns)
        csv += fmt::format(",{}", row.count(column.result, lesson.id));
    }
    csv += "\r\n";
  }
  // Without the mark, Excel garbles a name that is not ASCII.
  const bool is_ascii = std::ranges::all_of(csv, [](unsigned char byte) { return byte < 0x80; });
  return is_ascii ? csv : "\xEF\xBB\xBF" + csv;
}

}  // namespace stonelens::print
