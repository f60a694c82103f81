#include "formats/renlib/lib.hpp"

#include <algorithm>
#include <utility>

#include "base/translation.hpp"
#include "formats/ascii.hpp"
#include "formats/encoder.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "formats/registry.hpp"
#include "formats/renlib/records.hpp"
#include "formats/renlib/texts.hpp"
#include "formats/tree_builder.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::renlib {
namespace {

bool is_lib(std::string_view start) {
  return start.starts_with(kSignature);
}

Result<std::string_view> records_behind_header(Input& input) {
  constexpr char kCenter = '\x78';
  const std::string_view bytes = input.text();
  if (bytes.starts_with(kCenter)) {
    input.guess(tr("the file has no header; assuming a library of the oldest kind"));
    return bytes;
  }
  if (bytes.starts_with("!<arch>"))
    return input.fail_at(bytes, tr("this is a library of program code, not of RenLib"));
  if (!is_lib(bytes))
    return input.fail_at(bytes, tr("this is not a RenLib library; it lacks the header"));
  if (bytes.size() < kHeaderBytes)
    return input.fail_at(bytes, tr("the file ends within its header; it is cut short"));
  const std::string_view version = bytes.substr(kSignature.size());
  if (std::pair(value_of(version[0]), value_of(version[1])) >
      std::pair<int, int>(kMajorVersion, kMinorVersion)) {
    return input.fail_at(
        version,
        tr("this library has version {major}.{minor}, and only those up to {newest} are known",
           "major"_a = value_of(version[0]), "minor"_a = value_of(version[1]),
           "newest"_a = fmt::format("{:d}.{:d}", kMajorVersion, kMinorVersion)));
  }
  return bytes.substr(kHeaderBytes);
}

/// What has to be known before the tree is built.
struct Census {
  std::size_t nodes = 1;
  std::size_t notes = 0;
  std::string foreign_text;
};

Result<Census> census_of(std::string_view records, Input& input) {
  Census census;
  const std::string_view start = records;
  while (const auto record = take_record(records)) {
    const std::size_t marks = (record->label.empty() ? 0 : 1) + (record->is_marked ? 1 : 0);
    ++census.nodes;
    census.notes += marks + (record->comment.empty() ? 0 : 1);
    for (const std::string_view text :
         {record->is_comment_old ? "" : record->comment, record->label}) {
      if (!std::ranges::all_of(text, is_ascii)) census.foreign_text.append(" ").append(text);
    }
    input.count_items(1 + marks);
    if (auto going = input.reach(start); !going) return fail(going.error());
  }
  return census;
}

class LibraryReader {
 public:
  LibraryReader(const RuleSet& rules, const Census& census, TextDecoder& texts, Input& input)
      : rules_(rules), texts_(texts), input_(input), builder_(rules.size) {
    builder_.tree().reserve(census.nodes, std::min(census.nodes, census.notes));
  }

  Result<Study> read(std::string_view records) && {
    for (bool is_first = true; !records.empty(); is_first = false) {
      const std::string_view where = records;
      const auto record = take_record(records);
      if (!record) break;
      if (std::exchange(is_closed_, false)) {
        input_.warn(where,
                    tr("the tree has ended here; what follows is read as more of its last line"));
      }
      if (auto taken = take(*record, where, is_first && !record->point); !taken)
        return fail(taken.error());
    }
    warn_of_end(records);
    return Study{{.rules = rules_}, std::move(builder_.tree()), bookmark_};
  }

 private:
  struct Branch {
    TreeBuilder::Fork fork;
    bool is_dropped = false;
  };

  Result<void> take(const Record& record, std::string_view where, bool is_root) {
    if (record.has_sibling) {
      if (open_.size() == kMaxNesting) {
        return input_.fail_at(where,
                              tr("variations are nested more than {limit} deep, which is the limit",
                                 "limit"_a = kMaxNesting));
      }
      open_.push_back({builder_.fork(), is_dropped_});
    }
    is_dropped_ = is_dropped_ || !can_play(record, where);
    if (!is_dropped_) add(record, is_root);
    if (record.is_leaf) {
      has_leaf_ = true;
      is_closed_ = open_.empty();
      if (!is_closed_) {
        builder_.return_to(open_.back().fork);
        is_dropped_ = open_.back().is_dropped;
        open_.pop_back();
      }
    }
    return input_.reach(where);
  }

  bool can_play(const Record& record, std::string_view where) {
    if (!record.point || record.is_placeholder) return true;
    const Point point = *record.point;
    if (kSize.contains(point) && builder_.board().is_empty(point)) return true;
    const std::string fault =
        kSize.contains(point) && rules_.size.contains(point)
            ? tr("{point} is already occupied", "point"_a = to_string(point, rules_.size))
            : tr("the byte {byte:02X} is no point of the board", "byte"_a = value_of(where[0]));
    input_.warn(where, tr("move {number}: {problem}; it is left out, with what follows from it",
                          "number"_a = builder_.moves() + 1, "problem"_a = fault));
    return false;
  }

  void add(const Record& record, bool is_root) {
    Tree& tree = builder_.tree();
    const NodeId parent = builder_.node();
    const bool is_move = !is_root && !record.is_placeholder;
    if (is_move) builder_.add(Move{kSides[builder_.moves() % 2], record.point});
    const NodeId node = builder_.node();
    const bool has_point = record.point && rules_.size.contains(*record.point);
    std::string comment =
        is_move && !record.point && record.comment == kPassComment ? "" : comment_of(record);
    if (!record.label.empty()) {
      std::string label = as_one_line(texts_.decode(record.label));
      if (has_point) {
        tree.edit_notes(parent).marks.push_back(
            {MarkKind::Label, *record.point, {}, std::move(label)});
      } else {
        append_line(comment, label);
      }
    }
    if (!comment.empty()) append_line(tree.edit_notes(node).comment, comment);
    if (record.is_marked && has_point)
      tree.edit_notes(node).marks.push_back({MarkKind::Triangle, *record.point});
    if (record.is_start) bookmark_ = node;
  }

  std::string comment_of(const Record& record) {
    if (record.comment.empty()) return {};
    std::string comment = with_plain_breaks(
        record.is_comment_old ? decode_old_comment(record.comment) : texts_.decode(record.comment));
    if (comment.starts_with(kTitleEnd)) comment.erase(0, 1);
    if (comment.ends_with(kTitleEnd)) comment.pop_back();
    std::ranges::replace(comment, kTitleEnd, '\n');
    return comment;
  }

  void warn_of_end(std::string_view rest) {
    if (rest.size() > kMaxPieceBytes) {
      input_.warn(rest, tr("a text is longer than {limit} bytes, which is the limit; the rest of "
                           "the file is left out",
                           "limit"_a = kMaxPieceBytes));
    } else if (is_closed_ && !rest.empty()) {
      input_.warn(rest, tr("skipped what follows the end of the tree"));
    } else if (!rest.empty() || (has_leaf_ && !is_closed_)) {
      // A saved position is one line that is never closed, and so has no leaf.
      input_.warn(rest, tr("the file ends before its tree does; it may be cut short"));
    }
  }

  RuleSet rules_;
  TextDecoder& texts_;
  Input& input_;
  TreeBuilder builder_;
  std::vector<Branch> open_;
  NodeId bookmark_ = NodeId::None;
  bool is_dropped_ = false;
  bool has_leaf_ = false;
  bool is_closed_ = false;
};

Result<Reading> read(std::string_view bytes, const ReadOptions& options) {
  Input input(bytes, options);
  const auto records = records_behind_header(input);
  if (!records) return fail(records.error());
  const auto rules = input.rules_from({.size = kSize});
  if (!rules) return fail(rules.error());
  const auto census = census_of(*records, input);
  if (!census) return fail(census.error());
  auto texts = TextDecoder::open(census->foreign_text, input);
  if (!texts) return fail(texts.error());
  auto study = LibraryReader(*rules, *census, *texts, input).read(*records);
  if (!study) return fail(study.error());
  if (auto added = input.add_game(bytes, *std::move(study)); !added) return fail(added.error());
  return std::move(input).finish();
}

}  // namespace
}  // namespace stonelens::formats::renlib

namespace stonelens::formats {

const Format kLibFormat = {.name = "lib",
                           .title = msg("RenLib library").english,
                           .extension = ".lib",
                           .is_text = false,
                           .write = write_in_utf8<renlib::write>,
                           .recognizes = renlib::is_lib,
                           .read = renlib::read,
                           .write_through = renlib::write};

}  // namespace stonelens::formats
