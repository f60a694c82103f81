#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/encoding.hpp"
#include "formats/format.hpp"
#include "formats/rule_choice.hpp"

namespace stonelens::formats {

TextPlace place_in(std::string_view text, std::size_t offset);

/// The start of a text's first line in quotation marks, safe to put in a message.
std::string excerpt(std::string_view text);

/// What every reader needs: the input, places in it, the limits, progress, and the `Reading` that
/// it fills. Places are given as parts of `text()`.
class Input {
 public:
  /// Both must outlive it.
  Input(const DecodedText& decoded, const ReadOptions& options);
  /// For a binary format, whose places are byte offsets.
  Input(std::string_view bytes, const ReadOptions& options)
      : text_(bytes), is_binary_(true), options_(&options) {}

  std::string_view text() const { return text_; }
  const ReadOptions& options() const { return *options_; }

  tl::unexpected<Problem> fail_at(std::string_view where, std::string message) const;
  void warn(std::string_view where, std::string message) {
    warn_at(offset_of(where), std::move(message));
  }
  /// For what has no place in the text.
  void warn(std::string message) { warn_at(std::string_view::npos, std::move(message)); }
  /// Says each thing once, however many games it holds for.
  void guess(std::string message);
  /// Says so if the encoding is a guess, or not the one that the file declares.
  void note_encoding(const DecodedText& decoded);
  void warn_of_bad_bytes(std::string_view where, const DecodedText& decoded);
  /// Chooses the rules, and notes what had to be guessed.
  Result<RuleSet> rules_from(const RuleClues& clues);

  /// Counts towards `kMaxItems`.
  void count_items(std::size_t count) { items_ += count; }
  /// Reports progress. It fails once the read is cancelled or past the limit on items.
  Result<void> reach(std::string_view where) const;
  Result<void> add_game(std::string_view where, Study game);
  bool has_games() const { return !reading_.games.empty(); }

  Reading finish() &&;

 private:
  void warn_at(std::size_t offset, std::string message);
  std::size_t offset_of(std::string_view where) const { return where.data() - text_.data(); }

  std::string_view text_;
  bool is_binary_ = false;
  const ReadOptions* options_;
  Reading reading_;
  /// By offset, since one pass at the end finds all their lines and columns.
  std::vector<std::pair<std::size_t, std::string>> warnings_;
  std::size_t unlisted_warnings_ = 0;
  std::size_t items_ = 0;
};

/// For text that belongs to no game.
void warn_of_skipped(Input& input, std::string_view text);

/// A `Format::read` that decodes the bytes and has `ReadGames` add their games.
template <Result<void> (*ReadGames)(Input&)>
Result<Reading> read_as_text(std::string_view bytes, const ReadOptions& options) {
  const auto decoded = decode(bytes, options.encoding, {}, options.stop);
  if (!decoded) return fail(decoded.error());
  Input input(*decoded, options);
  if (const auto done = ReadGames(input); !done) return fail(done.error());
  return std::move(input).finish();
}

}  // namespace stonelens::formats
