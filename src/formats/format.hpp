#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "study/study.hpp"

namespace stonelens::formats {

struct ReadOptions {
  /// What the user asked for. Each overrides the file and every guess.
  std::optional<Rule> rule;
  std::optional<Size> size;
  std::optional<int> connect;
  std::string encoding;

  /// What to assume where the input is silent, such as the open study's rules for a paste.
  std::optional<RuleSet> fallback;
  /// The last resort, where nothing else names a rule.
  Rule usual_rule = Rule::Freestyle;
  /// Settles the format only where the content cannot.
  std::string file_name;

  std::stop_token stop;
  /// If given, it rises from 0 to 1 during the read.
  std::atomic<float>* progress = nullptr;
};

class Encoder;
struct Format;

struct Reading {
  const Format* format = nullptr;
  std::vector<Study> games;  ///< At least one.
  /// What was skipped or repaired. Saving over the file would lose whatever these name.
  std::vector<Problem> warnings;
  /// What had to be assumed, such as "the file names no rule; assuming freestyle".
  std::vector<std::string> guesses;
  /// The encoding of the file's text; empty where it is all ASCII.
  std::string encoding;
  /// The input was packed with gzip, which no writer does.
  bool was_compressed = false;
  /// Written by Stonelens, in a format version that this release knows.
  bool is_own_save = false;
  /// Written in a later format version, so that writing it again could lose something.
  bool is_newer_save = false;
};

struct Writing {
  std::string bytes;
  /// What this study has and the format cannot hold, such as "3 comments".
  std::vector<std::string> dropped;
  /// Set if there is text beyond ASCII, and the format cannot tell a reader its encoding.
  std::string undeclared_encoding;
};

using Games = std::span<const Study* const>;

struct Format {
  std::string_view name;       ///< "sgf"
  std::string_view title;      ///< "Smart Game Format", for `Message{title}.text()`
  std::string_view extension;  ///< ".sgf"
  bool is_text = true;
  /// Null for a format that is only read.
  Result<Writing> (*write)(Games games) = nullptr;
  /// Whether an input that starts so is in this format. For a text format, ASCII characters are
  /// single bytes here, whatever the encoding, and there is no byte-order mark.
  bool (*recognizes)(std::string_view start) = nullptr;
  Result<Reading> (*read)(std::string_view bytes, const ReadOptions& options) = nullptr;
  /// Null unless the format has text and declares no encoding.
  Result<Writing> (*write_through)(Games games, Encoder& encoder) = nullptr;
};

}  // namespace stonelens::formats
