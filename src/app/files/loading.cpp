#include "app/files/loading.hpp"

#include "base/translation.hpp"
#include "explain/game/game_words.hpp"
#include "formats/encoding.hpp"
#include "formats/examples.hpp"
#include "formats/formats.hpp"
#include "os/paths.hpp"

namespace stonelens::app {
namespace {

std::string why_keep(const formats::Reading& reading) {
  if (reading.format == nullptr) return "";
  if (reading.is_newer_save)
    return tr("it is from a newer Stonelens and may hold more than this one understands");
  if (reading.format != &formats::save_format())
    return tr("it is in another format ({format})",
              "format"_a = Message{reading.format->title}.text());
  // If the encoding is wrong, a save would put the garbled text in place of the good one.
  if (!reading.encoding.empty() && reading.encoding != formats::kUtf8)
    return tr("its text was converted from {encoding}", "encoding"_a = reading.encoding);
  return reading.warnings.empty() ? "" : tr("parts of it could not be read");
}

}  // namespace

Loaded to_document(formats::Reading reading, const std::filesystem::path& path,
                   std::optional<os::FileStamp> stamp) {
  Origin origin{path.empty() ? path : os::resolved(path), stamp,
                path.empty() ? "" : why_keep(reading)};
  Loaded loaded{Document(std::move(reading.games), std::move(origin)), std::move(reading.guesses)};
  for (const Problem& warning : reading.warnings) loaded.warnings.push_back(to_string(warning));
  loaded.offers_game_list = loaded.document.game_count() > 1;
  const Study& first = loaded.document.study();
  if (auto overrun = explain::moves_after_end(game_at(first, first.tree.line_end(NodeId::Root)))) {
    loaded.warnings.push_back(std::move(*overrun));
  }
  return loaded;
}

Result<Loaded> load_file(const std::filesystem::path& path, formats::ReadOptions options) {
  // Taken first, so that a change during the read shows as a change.
  const auto stamp = os::file_stamp(path);
  const auto bytes = os::read_file(path);
  if (!bytes) return fail(bytes.error());
  options.file_name = path.filename().string();
  auto reading = formats::read(*bytes, options);
  if (!reading) return fail(reading.error());
  formats::translate_if_shipped(reading->games, path);
  Loaded loaded = to_document(std::move(*reading), path, stamp);
  loaded.was_read_with_options = options.rule || !options.encoding.empty();
  return loaded;
}

}  // namespace stonelens::app
