#include <fstream>

#include <gmock/gmock.h>

#include "formats/progress_file.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

StudentProgress student_with(std::string name, PageResult first, PageResult second) {
  return {std::move(name), {{"lesson", "Lesson", {{"1", "One", first}, {"2", "Two", second}}}}};
}

TEST(ProgressFile, ReadsTheSameHoweverItWasSavedAgain) {
  const StudentProgress student = student_with("Ada", PageResult::Helped, PageResult::Revealed);
  const std::string clean = formats::write_progress(student);
  std::string windows = "\xEF\xBB\xBF";
  std::string wide = "\xFF\xFE";
  for (const char sign : clean) {
    windows += sign == '\n' ? "\r\n" : std::string(1, sign);
    wide += {sign, '\0'};
  }
  for (const std::string& bytes : {clean, windows, wide})
    EXPECT_EQ(formats::read_progress(bytes).value(), student);
}

TEST(ProgressFile, AFolderNamesWhatItSkipsAndGoesOn) {
  using enum PageResult;
  const TempFolder folder;
  const auto put = [&](const char* name, const std::string& bytes) {
    std::ofstream(folder / name, std::ios::binary) << bytes;
  };
  const std::string ada = formats::write_progress(student_with("Ada", FirstTry, Helped));
  std::filesystem::create_directory(folder / "late");
  put("ada.json", ada);
  put("ada (1).json", ada);
  put("a.json", formats::write_progress(student_with(" ADA", FirstTry, Tried)));
  put("late/other.json", formats::write_progress(student_with("Ada", Revealed, None)));
  put("cut.json", ada.substr(0, ada.size() / 2));
  put("ada.rtf", "{\\rtf1 " + ada);
  put("notes.txt", "Bring chalk");
  put("empty", "");
  put("shape.json", R"({"stonelens_progress": 1, "name": "Bo", "lessons": 3})");
  put("newer.json", R"({"stonelens_progress": 2})");
  put("deep.json", R"({"stonelens_progress": )" + std::string(100'000, '['));
  ClassProgress table;
  formats::gather_progress(folder.path(), table);

  std::vector<std::string> files;
  for (const ClassRow& row : table.rows()) files.push_back(row.file);
  EXPECT_THAT(files, ElementsAre("ada.json", "late/other.json"));
  EXPECT_EQ(table.rows().front().count(Helped), 1);
  std::map<std::string, std::string> causes;
  for (const auto& [file, cause] : table.skipped()) causes[file] = cause;
  const std::map<std::string, std::string> expected = {{"ada (1).json", "duplicate of ada.json"},
                                                       {"a.json", "ada.json has later progress"},
                                                       {"cut.json", "cut short at line"},
                                                       {"ada.rtf", "formatted text"},
                                                       {"notes.txt", "no progress"},
                                                       {"empty", "empty"},
                                                       {"shape.json", "wrong kind"},
                                                       {"newer.json", "newer"},
                                                       {"deep.json", "damaged"}};
  EXPECT_EQ(causes.size(), expected.size());
  for (const auto& [file, cause] : expected) EXPECT_THAT(causes[file], HasSubstr(cause)) << file;
}

}  // namespace

}  // namespace stonelens::test
