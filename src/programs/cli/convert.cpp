
#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/formats.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/inputs.hpp"
#include "programs/cli/out_file.hpp"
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
  if (matches.empty()) {
    return fail(fmt::format(
        "{}; --format takes {}",
        request.format
            ? fmt::format("there is no writer for \"{}\"", *request.format)
            : fmt::format("the name \"{}\" tells no format that can be written", request.out),
        listed(choices, "or")));
  }
  if (matches.size() > 1) {
    fmt::print(stderr, "note: {} is taken to mean --format {}; it could also be --format {}\n",
               extension, matches[0]->name, matches[1]->name);
  }
  return matches.front();
}

/// Only our save format keeps all that it reads, so only there can a file replace itself.
Result<void> check_may_replace(const Request& request, const PositionInput& input,
                               const Format& format, bool drops_something) {
  const formats::Reading& reading = input.reading;
  if (check_is_no_input(request)) return check_is_no_newer_save(request.out);
  const bool keeps_all = &format == &formats::save_format() && reading.format == &format &&
                         !reading.was_compressed && !reading.is_newer_save &&
                         reading.warnings.empty() && !drops_something &&
                         (!request.position.game || reading.games.size() == 1);
  if (!keeps_all)
    return fail("it is the input, and the result could hold less; choose another name");
  if (os::file_stamp(request.out) != input.stamp) return fail("it has changed since it was read");
  return {};
}

Json as_json(const Request& request, const PositionInput& input, const Format& format,
             const formats::Writing& writing) {
  Json warnings = Json::array();
  for (const Problem& warning : input.reading.warnings) warnings.push_back(to_string(warning));
  Json answer = {{"from", input.reading.format->name},
                 {"format", format.name},
                 {"out", request.out},
                 {"games", input.reading.games.size()},
                 {"bytes", writing.bytes.size()},
                 {"dropped", writing.dropped},
                 {"guesses", input.reading.guesses},
                 {"warnings", warnings}};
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
    return fail(
        fmt::format("--json cannot hold the bytes of {}; name a file to write", format.name));
  }

  auto writing = format.write(chosen_games(request, input));
  if (writing && input.reading.is_newer_save) {
    writing->dropped.emplace_back(
        "whatever a newer Stonelens stored that this one does not understand");
  }
  Result<void> written = writing.map([](const formats::Writing&) {});
  if (written && !is_piped) {
    written = check_may_replace(request, input, format, !writing->dropped.empty()).and_then([&] {
      return os::write_file_atomically(request.out, writing->bytes);
    });
  }
  if (!written) return fail(not_written(request.out, written.error()));
  if (!writing->dropped.empty())
    fmt::print(stderr, "warning: the output leaves out {}\n", listed(writing->dropped));
  if (request.json) return to_text(as_json(request, input, format, *writing));
  return is_piped ? std::move(writing->bytes)
                  : fmt::format("Wrote {} ({}).\n", request.out, format.title);
}

}  // namespace stonelens::programs
