#include "formats/sgf/page_reader.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/sgf/names.hpp"

namespace stonelens::formats::sgf {

Result<bool> PageReader::read(const Property& property) {
  const std::string_view name = property.name;
  const auto each = [&](Result<void> (PageReader::*reader)(std::string_view)) {
    return values_.for_each_value(property, [&](auto value) { return (this->*reader)(value); })
        .map([] { return true; });
  };
  if (name == kShowName) return each(&PageReader::add_overlay);
  if (name == kLevelName) return each(&PageReader::set_difficulty);
  if (name == kTaskName) return each(&PageReader::set_task_kind);
  if (name == kAnswerName) return each(&PageReader::add_answers);
  if (name == kChoiceName) return each(&PageReader::add_option);
  if (name == kPageIdName) return each(&PageReader::set_id);
  if (name == kOrderName) return each(&PageReader::set_order);
  if (const auto text = meaning_of(name, kTaskTextNames)) {
    append_texts(page().task.**text, property.values, values_.text_kind(TextKind::Lines), "\n");
    return true;
  }
  if (name != kPageName && name != kPageAiName) return false;
  append_texts(name == kPageName ? page().title : page().ai, property.values,
               values_.text_kind(TextKind::Line), ", ");
  return true;
}

Result<void> PageReader::add_overlay(std::string_view value) {
  const auto overlay = meaning_of(lowercase(trimmed(value)), kOverlayNames);
  if (!overlay) {
    return fail(
        tr("{text} is not scores, lines, fouls, threats or numbers", "text"_a = excerpt(value)));
  }
  page().overlays.** overlay = true;
  return {};
}

Result<void> PageReader::set_difficulty(std::string_view value) {
  const int difficulty = parse_integer(trimmed(value)).value_or(0);
  if (difficulty < 1 || difficulty > kHardest)
    return fail(tr("{text} is not a number from 1 to {most}", "text"_a = excerpt(value),
                   "most"_a = kHardest));
  page().difficulty = difficulty;
  return {};
}

Result<void> PageReader::set_task_kind(std::string_view value) {
  Task& task = page().task;
  if (task.kind != TaskKind::None || !task.unknown_kind.empty())
    return fail(tr("{text} is a second task on one page", "text"_a = excerpt(value)));
  std::string name = read_text(value, TextKind::Line);
  if (const auto kind = task_kind_named(lowercase(name))) {
    task.kind = *kind;
  } else {
    task.unknown_kind = std::move(name);
  }
  return {};
}

Result<void> PageReader::add_answers(std::string_view value) {
  const auto points = values_.points_of(value);
  if (!points) return fail(points.error());
  std::vector<Point>& answers = page().task.answers;
  answers.insert(answers.end(), points->begin(), points->end());
  return {};
}

Result<void> PageReader::add_option(std::string_view value) {
  std::vector<TaskOption>& options = page().task.options;
  if (options.size() == kMostOptions)
    return fail(tr("a task has at most {most} options", "most"_a = kMostOptions));
  std::string text = read_text(value, values_.text_kind(TextKind::Line));
  const bool is_right = text.starts_with(kRightOption);
  if (is_right || text.starts_with(kWrongOption)) text.erase(0, 1);
  options.push_back({std::move(text), is_right});
  return {};
}

Result<void> PageReader::set_id(std::string_view value) {
  page().id = trimmed(read_text(value, TextKind::Line));
  return {};
}

Result<void> PageReader::set_order(std::string_view value) {
  const int order = parse_integer(trimmed(value)).value_or(0);
  if (order < 1) return fail(tr("{text} is not a number from 1 up", "text"_a = excerpt(value)));
  page().order = order;
  return {};
}

}  // namespace stonelens::formats::sgf
