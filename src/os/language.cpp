#include "os/language.hpp"

#include <algorithm>
#include <map>

#include "base/catalog.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "os/files.hpp"

namespace stonelens::os {
namespace {

constexpr std::string_view kEnglish = "en";
// Translators: in that language itself, for the menu.
constexpr Message kOwnName = msg("the name of this language", "English");

/// By their codes.
std::map<std::string, std::filesystem::path> catalog_files() {
  std::map<std::string, std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(languages_dir(), error), end; entry != end;
       entry.increment(error)) {
    if (entry->path().extension() == ".mo")
      files[lowercase(entry->path().stem().string())] = entry->path();
  }
  return files;
}

Result<Catalog> read_catalog(const std::filesystem::path& file) {
  return read_file(file).and_then(Catalog::read).map_error([&](const Problem& cause) {
    return Problem{fmt::format("{}: {}", file.string(), cause.message)};
  });
}

}  // namespace

std::vector<Language> installed_languages() {
  std::vector<Language> languages = {{std::string(kEnglish), std::string(kOwnName.english)}};
  for (const auto& [code, file] : catalog_files()) {
    const Catalog catalog = read_catalog(file).value_or(Catalog());
    const auto name = catalog.find(fmt::format("{}\4{}", kOwnName.context, kOwnName.english));
    languages.push_back({code, std::string(name.value_or(code))});
  }
  return languages;
}

Result<void> use_language(std::string_view code) {
  std::string whole = lowercase(code.substr(0, code.find_first_of(".@")));
  std::ranges::replace(whole, '-', '_');
  const std::string general = whole.substr(0, whole.find('_'));
  const auto files = catalog_files();
  for (const std::string& each : {whole, general}) {
    if (files.contains(each)) return read_catalog(files.at(each)).map(set_language);
  }
  if (general == kEnglish) {
    set_language({});
    return {};
  }
  std::vector<std::string> codes = {std::string(kEnglish)};
  for (const auto& [each, file] : files) codes.push_back(each);
  return fail(tr("there is no language \"{name}\"; use {others}", "name"_a = code,
                 "others"_a = listed_or(codes)));
}

}  // namespace stonelens::os
