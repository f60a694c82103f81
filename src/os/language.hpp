#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

/// The languages that came with the program: English, and one for each compiled catalog.
namespace stonelens::os {

struct Language {
  std::string code;  ///< Such as "zh".
  std::string name;  ///< In that language.
};

/// The user's, such as "ja_JP.UTF-8" or "zh-CN". It may be empty.
std::string system_language();

/// The folder of the catalogs, found as the examples are.
std::filesystem::path languages_dir();

/// English first. It reads every catalog.
std::vector<Language> installed_languages();

/// Makes it the program's language. "zh_CN" gives "zh" if it has no catalog of its own.
Result<void> use_language(std::string_view code);

}  // namespace stonelens::os
