#pragma once

#include <optional>

#include "formats/sgf/value_reader.hpp"

namespace stonelens::formats::sgf {

/// Gathers the properties that make a node a page of a lesson or a puzzle.
class PageReader {
 public:
  explicit PageReader(ValueReader& values) : values_(values) {}

  /// False if the property is none of them.
  Result<bool> read(const Property& property);
  std::optional<Page> finish() && { return std::move(page_); }

 private:
  Page& page() { return page_ ? *page_ : page_.emplace(); }

  Result<void> add_overlay(std::string_view value);
  Result<void> set_difficulty(std::string_view value);
  Result<void> set_task_kind(std::string_view value);
  Result<void> add_answers(std::string_view value);
  Result<void> add_option(std::string_view value);
  Result<void> set_id(std::string_view value);
  Result<void> set_order(std::string_view value);

  ValueReader& values_;
  std::optional<Page> page_;
};

}  // namespace stonelens::formats::sgf
