#include "formats/input.hpp"

#include <algorithm>
#include <cstdint>

#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "base/yield.hpp"
#include "formats/limits.hpp"

namespace stonelens::formats {
namespace {

/// Moves a place on from one offset to a later one. LF, CR and CRLF each end one line.
TextPlace advanced(TextPlace place, std::string_view text, std::size_t from, std::size_t to) {
  for (std::size_t at = from; at < to; ++at) {
    if (text[at] == '\n' && at > 0 && text[at - 1] == '\r') continue;
    if (text[at] == '\n' || text[at] == '\r') {
      place = {place.line + 1, 1};
    } else if (!utf8::is_continuation(text[at])) {
      ++place.column;
    }
  }
  return place;
}

}  // namespace

TextPlace place_in(std::string_view text, std::size_t offset) {
  return advanced({}, text, 0, offset);
}

std::string excerpt(std::string_view text) {
  constexpr int kMostCharacters = 24;
  std::string shown;
  for (int count = 0; count < kMostCharacters && !text.empty(); ++count) {
    const utf8::Character character = utf8::first(text);
    if (character.code == '\n' || character.code == '\r') break;
    utf8::append(shown, utf8::is_control(character.code) ? U'?' : character.code);
    text.remove_prefix(character.length);
  }
  return fmt::format("\"{}{}\"", shown, text.empty() ? "" : "...");
}

Input::Input(const DecodedText& decoded, const ReadOptions& options)
    : text_(decoded.text()), options_(&options) {
  note_encoding(decoded);
  if (decoded.bad_bytes > 0) warn_of_bad_bytes(text_.substr(decoded.first_bad), decoded);
}

void Input::note_encoding(const DecodedText& decoded) {
  reading_.encoding = decoded.encoding;
  if (decoded.is_guess)
    guess(tr("the text is not in UTF-8; assuming {encoding}", "encoding"_a = decoded.encoding));
  if (decoded.declared_instead.empty()) return;
  warn(text_,
       tr("the file declares the encoding {declared}, but was read as {encoding}; if its text "
          "looks wrong, choose the encoding in the Open dialog or with --encoding",
          "declared"_a = excerpt(decoded.declared_instead), "encoding"_a = decoded.encoding));
}

void Input::warn_of_bad_bytes(std::string_view where, const DecodedText& decoded) {
  warn(where, trn("replaced {n} byte that {encoding} does not have; if the encoding is another, "
                  "choose it in the Open dialog or with --encoding",
                  "replaced {n} bytes that {encoding} does not have, the first of them here; if "
                  "the encoding is another, choose it in the Open dialog or with --encoding",
                  static_cast<std::int64_t>(decoded.bad_bytes), "encoding"_a = decoded.encoding));
}

tl::unexpected<Problem> Input::fail_at(std::string_view where, std::string message) const {
  if (is_binary_) return fail(std::move(message), BytePlace{offset_of(where)});
  return fail(std::move(message), place_in(text_, offset_of(where)));
}

void Input::warn_at(std::size_t offset, std::string message) {
  if (warnings_.size() < kMaxWarnings) {
    warnings_.emplace_back(offset, std::move(message));
  } else {
    ++unlisted_warnings_;
  }
}

void Input::guess(std::string message) {
  std::vector<std::string>& guesses = reading_.guesses;
  if (guesses.size() < kMaxWarnings && std::ranges::find(guesses, message) == guesses.end()) {
    guesses.push_back(std::move(message));
  }
}

Result<RuleSet> Input::rules_from(const RuleClues& clues) {
  auto choice = choose_rules(clues, *options_);
  if (!choice) return fail(choice.error());
  for (std::string& message : choice->guesses) guess(std::move(message));
  return choice->rules;
}

Result<void> Input::reach(std::string_view where) const {
  if (should_stop(options_->stop)) return cancelled();
  if (items_ > kMaxItems) {
    return fail_at(
        where, tr("there are more than {limit} nodes, set-up stones and marks, which is the limit",
                  "limit"_a = kMaxItems));
  }
  if (options_->progress != nullptr) {
    const float done = static_cast<float>(offset_of(where)) / static_cast<float>(text_.size());
    if (done > options_->progress->load(std::memory_order_relaxed)) {
      options_->progress->store(done, std::memory_order_relaxed);
    }
  }
  return {};
}

Result<void> Input::add_game(std::string_view where, Study game) {
  if (reading_.games.size() == kMaxGames) {
    return fail_at(
        where, tr("there are more than {limit} games, which is the limit", "limit"_a = kMaxGames));
  }
  reading_.games.push_back(std::move(game));
  return reach(where);
}

Reading Input::finish() && {
  std::ranges::stable_sort(warnings_, {}, [](const auto& warning) { return warning.first; });
  TextPlace place;
  std::size_t reached = 0;
  for (auto& [offset, message] : warnings_) {
    if (offset == std::string_view::npos) {
      reading_.warnings.push_back({std::move(message)});
      continue;
    }
    place = advanced(place, text_, std::exchange(reached, offset), offset);
    reading_.warnings.push_back(
        {std::move(message), is_binary_ ? Place(BytePlace{offset}) : Place(place)});
  }
  if (unlisted_warnings_ > 0) {
    reading_.warnings.push_back({trn("and {n} more warning", "and {n} more warnings",
                                     static_cast<std::int64_t>(unlisted_warnings_))});
  }
  return std::move(reading_);
}

void warn_of_skipped(Input& input, std::string_view text) {
  input.warn(text, tr("skipped {text}, which is outside any game", "text"_a = excerpt(text)));
}

}  // namespace stonelens::formats
