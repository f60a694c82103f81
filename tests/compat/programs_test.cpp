#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/cases.hpp"
#include "support/shell.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using nlohmann::json;

std::filesystem::path pinned(const char* name) {
  return source_dir() / "tests" / "compat" / name;
}

/// Runs shell words among copies of the stored files. Returns the exit code and the output.
std::pair<int, std::string> run(const std::string& program, const std::string& arguments) {
  const TempFolder folder;
  std::filesystem::copy(pinned("files"), folder.path());
  const int code = run_in_shell(folder.path(), "'" + program + "' " + arguments + " >out 2>err");
  return {code, file_bytes(folder / "out")};
}

/// A field may be added anywhere. Under a `free` name only the types are pinned.
void expect_kept(const json& old, const json& now, const std::string& path,
                 const std::set<std::string>& free, bool is_free = false) {
  if (is_free && (old.is_null() || now.is_null())) return;
  ASSERT_STREQ(now.type_name(), old.type_name()) << path;
  if (old.is_object()) {
    for (const auto& [key, value] : old.items()) {
      ASSERT_TRUE(now.contains(key)) << path << "/" << key;
      expect_kept(value, now[key], (path + "/").append(key), free, is_free || free.contains(key));
    }
  } else if (old.is_array() && is_free) {
    for (std::size_t i = 0; i < now.size() && !old.empty(); ++i)
      expect_kept(old[0], now[i], path + "/" + std::to_string(i), free, true);
  } else if (old.is_array()) {
    ASSERT_EQ(now.size(), old.size()) << path;
    for (std::size_t i = 0; i < old.size(); ++i)
      expect_kept(old[i], now[i], path + "/" + std::to_string(i), free);
  } else if (!is_free && old.is_number_float()) {
    EXPECT_NEAR(now.get<double>(), old.get<double>(), 1e-9) << path;
  } else if (!is_free) {
    EXPECT_EQ(now, old) << path;
  }
}

/// Leaves of each sentence only that it is there.
void blank_prose(json& value, bool is_prose = false) {
  static const std::set<std::string> kProse = {
      "text", "summary", "unreachable", "left_out", "blind_spot", "title",  "source",
      "what", "where",   "guesses",     "warnings", "dropped",    "remarks"};
  if (is_prose && (value.is_string() || value.is_array())) {
    value = {{value.type_name(), value.empty() || value == "" ? "empty" : "some"}};
  } else if (value.is_structured()) {
    for (const auto& [key, part] : value.items()) blank_prose(part, kProse.contains(key));
  }
}

class ReleasedAnswer : public testing::TestWithParam<std::string> {
 public:
  static json all() { return json::parse(file_bytes(pinned("answers.json"))); }
  static std::vector<std::string> names() {
    const json answers = all();
    std::vector<std::string> keys;
    for (const auto& each : answers.items()) keys.push_back(each.key());
    return keys;
  }
};

INSTANTIATE_TEST_SUITE_P(, ReleasedAnswer, testing::ValuesIn(ReleasedAnswer::names()),
                         [](const auto& each) { return each.param; });

TEST_P(ReleasedAnswer, IsStillGiven) {
  json old = all().at(GetParam());
  old.merge_patch(
      json::parse(file_bytes(pinned("corrections.json"))).value(GetParam(), json::object()));
  const auto [code, output] = run(STONELENS_CLI, old.at("arguments"));
  EXPECT_EQ(code, old.at("exit"));
  if (!old.contains("answer")) return;
  std::set<std::string> free = {"time_ms", "mean_ms", "max_ms", "nodes_per_second", "bytes"};
  for (const std::string name : old.value("may_improve", json::array())) free.insert(name);
  json now = json::parse(output);
  blank_prose(old["answer"]);
  blank_prose(now);
  expect_kept(old["answer"], now, "", free);
}

/// Without messages, the cause of an error, and what ABOUT says after the name.
std::vector<std::string> replies_in(const std::string& output) {
  std::istringstream lines(output);
  std::vector<std::string> replies;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("ERROR") || line.starts_with("UNKNOWN") || line.starts_with("name="))
      line = line.substr(0, line.find(' '));
    if (!line.starts_with("MESSAGE")) replies.push_back(line);
  }
  return replies;
}

TEST(ReleasedBrain, HoldsTheSameDialogue) {
  const auto [code, output] =
      run(STONELENS_PBRAIN, "<'" + pinned("pbrain/sent.txt").string() + "'");
  EXPECT_EQ(code, 0);
  EXPECT_EQ(replies_in(output), replies_in(file_bytes(pinned("pbrain/answered.txt"))));
}

TEST(ReleasedClient, PrintsTheSameAndReadsEachStoredStudyWhole) {
  const auto [code, output] = run(STONELENS_CLIENT, ".");
  EXPECT_EQ(code, 0);
  EXPECT_EQ(output, file_bytes(pinned("client/printed.txt")));
}

}  // namespace
}  // namespace stonelens::test
