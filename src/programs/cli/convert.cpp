#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/formats.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"

namespace stonelens::programs {
namespace {

using formats::Format;

Result<const Format*> format_for(const Request& request) {
  const std::string extension = extension_of(request.out);
  std::vector<std::string> choices;
  std::vector<const Format*> matches;
  for (const Format* format : formats::all_formats()) {
    if (format->write == nullptr) continue;
    choices.push_back(fmt::format("{} ({})", format->name, format->extension));
    if (request.format ? lowercase(*request.format) == format->name
                       : extension == format->extension)
      matches.push_back(format);
  }
  if (matches.empty() && request.format)
    return fail(tr("there is no writer for \"{name}\"; --format takes {formats}",
                   "name"_a = *request.format, "formats"_a = listed_or(choices)));
  if (matches.empty())
    return fail(
        tr("the name \"{file}\" tells no format that can be written; --format takes {formats}",
           "file"_a = request.out, "formats"_a = listed_or(choices)));
  if (matches.size() > 1) {
    note(tr("{extension} is taken to mean --format {format}; it could also be --format {other}",
            "extension"_a = extension, "format"_a = matches[0]->name,
            "other"_a = matches[1]->name));
  }
  return matches.front();
}

/// Only our save format keeps all that it reads, so only there can a file replace itself.
Result<void> check_may_replace(const Request& request, const PositionInput& input,
                               const Format& format, bool drops_something) {
  const formats::Reading& reading = input.reading;
  if (!is_input(request, request.out)) return check_is_no_newer_save(request.out);
  const bool keeps_all = &format == &formats::save_format() && reading.format == &format &&
                         !reading.was_compressed && !reading.is_newer_save &&
                         reading.warnings.empty() && !drops_something &&
                         (!request.position.game || reading.games.size() == 1);
  if (!keeps_all)
    return fail(tr("it is the input, and the result could hold less; choose another name"));
  if (request.position.file != kPiped && os::file_stamp(request.out) != input.stamp)
    return fail(tr("it has changed since it was read"));
  return {};
}

Json as_json(const Request& request, const PositionInput& input, const Format& format,
             const formats::Writing& writing) {
  const auto in_words = [](const Problem& warning) { return to_string(warning); };
  Json answer = {{"from", input.reading.format->name},
                 {"format", format.name},
                 {"out", request.out},
                 {"games", input.reading.games.size()},
                 {"bytes", writing.bytes.size()},
                 {"dropped", writing.dropped},
                 {"undeclared_encoding", writing.undeclared_encoding},
                 {"guesses", input.reading.guesses},
                 {"warnings", array_of(input.reading.warnings, in_words)}};
  if (request.out == kPiped) answer["text"] = writing.bytes;
  return answer;
}

}  // namespace

Result<std::string> convert(const Request& request, const PositionInput& input) {
  const auto chosen = format_for(request);
  if (!chosen) return fail(chosen.error());
  const Format& format = **chosen;
  const bool is_piped = request.out == kPiped;
  if (is_piped && request.json && !format.is_text) {
    return fail(tr("--json cannot hold the bytes of {format}; name a file to write",
                   "format"_a = format.name));
  }

  auto writing = formats::write_in(request.out_encoding, format, chosen_games(request, input));
  if (!writing) return fail(not_written(request.out, writing.error()));
  std::vector<std::string>& dropped = writing->dropped;
  if (input.reading.is_newer_save)
    dropped.push_back(tr("whatever a newer Stonelens stored that this one does not understand"));
  if (!is_piped) {
    auto written = check_may_replace(request, input, format, !dropped.empty());
    if (written) written = os::write_file_atomically(request.out, writing->bytes);
    if (!written) return fail(not_written(request.out, written.error()));
  }
  if (!dropped.empty()) warn(tr("the output leaves out {losses}", "losses"_a = listed(dropped)));
  if (!writing->undeclared_encoding.empty() && request.out_encoding.empty()) {
    note(
        tr("the text is in UTF-8, which this format cannot declare; for a program that expects "
           "another encoding, choose it with --out-encoding"));
  }
  if (request.json) return to_text(as_json(request, input, format, *writing));
  if (is_piped) return std::move(writing->bytes);
  const std::string_view title = Message{format.title}.text();
  return tr("Wrote {file} ({format}).", "file"_a = request.out, "format"_a = title) + "\n";
}

}  // namespace stonelens::programs
