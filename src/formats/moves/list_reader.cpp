#include "formats/moves/list_reader.hpp"

#include <map>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/lines.hpp"
#include "formats/moves/tags.hpp"
#include "formats/rule_names.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::moves {
namespace {

struct Damage {
  std::string_view where;
  std::string message;
};

/// One game so far.
struct Draft {
  MoveLine line;
  GameInfo info;
  std::string remarks;
  /// By the number of moves before them.
  std::map<std::size_t, std::string> comments;
  std::string_view first_heading;
  std::optional<Damage> damage;
  std::optional<Side> named_mover;
  bool has_moves = false;
  bool has_odd_number = false;
  int last_number = 0;
};

class ListReader {
 public:
  ListReader(Input& input, const Survey& survey, const RuleSet& rules, Spelling spelling)
      : input_(input),
        survey_(survey),
        rules_(rules),
        spelling_(spelling),
        layout_(survey.layout()),
        draft_{MoveLine(rules.size)} {}

  Result<void> read_games() {
    WordScanner words(input_.text(), survey_.dialect);
    while (const auto word = words.next()) {
      if (const auto checked = check_number_has_move(*word, words); !checked) {
        return input_.fail_at(word->text, checked.error().message);
      }
      if (starts_game(*word, words)) {
        if (auto added = finish_game(); !added) return added;
      }
      last_word_ = word->text;
      if (auto taken = take(*word).and_then([&] { return input_.reach(word->text); }); !taken)
        return taken;
    }
    // Among many games one may be damaged, but half of the only game is no answer.
    if (games_ == 0 && draft_.damage)
      return input_.fail_at(draft_.damage->where, draft_.damage->message);
    if (draft_.has_moves) return finish_game();
    const std::string_view rest = draft_.first_heading.empty() ? last_word_ : draft_.first_heading;
    input_.warn(
        rest, tr("skipped the text from {text} on, which has no moves", "text"_a = excerpt(rest)));
    return {};
  }

 private:
  bool starts_game(const Word& word, WordScanner rest) const {
    if (!word.starts_line || !draft_.has_moves) return false;
    if (word.kind == WordKind::Comment) return false;
    if (word.kind == WordKind::Result) {
      // "draw h8 i9" is a game of its own.
      const auto next = rest.next();
      return layout_ == Layout::GamePerLine && next && next->is_move() && !next->starts_line;
    }
    if (layout_ == Layout::GamePerLine) return true;
    if (word.kind == WordKind::Number) {
      // "2... i9" takes up a move pair again.
      return word.number() < draft_.last_number ||
             (word.number() == draft_.last_number && !resumes_pair(word));
    }
    if (word.kind == WordKind::Tag) return !is_late_result(word, rest);
    if (word.kind != WordKind::Title) return false;
    // Between two moves, a title is more likely a mistyped move.
    const auto next = rest.next();
    return word.follows_blank_line || starts_like_name(word.text) || !next || next->is_heading() ||
           (next->kind == WordKind::Number && next->number() == 1);
  }

  /// "Game 2" behind "Game 1"
  bool starts_like_name(std::string_view title) const {
    constexpr std::size_t kEnough = 3;
    const std::string_view name = draft_.info[InfoField::Name];
    return name.size() >= kEnough && title.starts_with(name.substr(0, kEnough));
  }

  bool resumes_pair(const Word& number) const {
    return input_.text()
        .substr(number.text.data() - input_.text().data() + number.text.size())
        .starts_with("..");
  }

  /// "Result: 1-0" below the moves.
  static bool is_late_result(const Word& word, WordScanner rest) {
    return tag_in(word.text)->field() == InfoField::Result &&
           (!word.follows_blank_line || !rest.next());
  }

  Result<void> take(const Word& word) {
    if (word.is_heading() && draft_.first_heading.empty()) draft_.first_heading = word.text;
    if (word.kind == WordKind::Title && !draft_.has_moves) {
      take_title(word.text);
      return {};
    }
    switch (word.kind) {
      case WordKind::Tag: take_tag(word.text); break;
      case WordKind::Number: take_number(word); break;
      case WordKind::Side: return take_side(word);
      case WordKind::Result: take_result(word.text); break;
      case WordKind::Comment:
        append_line(draft_.comments[draft_.line.moves().size()],
                    as_one_line(word.text.substr(1, word.text.size() - 2)));
        break;
      default: return take_move(word);
    }
    return {};
  }

  void take_title(std::string_view line) {
    if (!draft_.info[InfoField::Name].empty()) {
      append_line(draft_.remarks, line);
    } else if (games_ == 0) {
      keep_title(line, draft_.info, input_);
    } else {
      draft_.info.set(InfoField::Name, name_in(line));
    }
  }

  void take_tag(std::string_view line) {
    const Tag tag = *tag_in(line);
    const auto field = tag.field();
    if (tag.is_size() || tag.value == "?" ||
        (field == InfoField::RuleName && rule_called(tag.value)))
      return;
    if (field == InfoField::Result) {
      take_result(tag.value);
    } else if (field && draft_.info[*field].empty()) {
      draft_.info.set(*field, std::string(tag.value));
    } else {
      append_line(draft_.remarks, line);
    }
  }

  void take_result(std::string_view text) {
    const std::string_view result = result_called(text).value_or(text);
    if (!result.empty()) draft_.info.set(InfoField::Result, std::string(result));
  }

  /// Numbers count moves or pairs of them. One that does neither betrays a move that is missing,
  /// which would change the color of all later ones.
  void take_number(const Word& word) {
    draft_.last_number = word.number();
    const auto played = std::ssize(draft_.line.moves());
    const bool fits = word.number() == played + 1 || (word.number() == (played / 2) + 1 &&
                                                      (played % 2 == 0 || resumes_pair(word)));
    if (fits || layout_ != Layout::Numbered || draft_.damage ||
        std::exchange(draft_.has_odd_number, true))
      return;
    input_.warn(word.text, trn("the number {number} does not fit behind {n} move; if one is "
                               "missing, the colors are wrong from here",
                               "the number {number} does not fit behind {n} moves; if one is "
                               "missing, the colors are wrong from here",
                               played, "number"_a = excerpt(word.text)));
  }

  Result<void> take_side(const Word& word) {
    const std::string name = lowercase(word.text);
    const Side side = name[0] == 'b' ? Side::Black : Side::White;
    if (survey_.names_movers() && name != "unknown") {
      draft_.named_mover = side;
    } else if (!word.starts_line) {
      return take_move(word);
    } else if (name != "unknown") {
      take_result(side == Side::Black ? "B+" : "W+");
    }
    return {};
  }

  Result<void> take_move(const Word& word) {
    draft_.has_moves = true;
    if (draft_.damage) return {};
    MoveLine& line = draft_.line;
    if (word.is_move() && survey_.names_movers() &&
        std::exchange(draft_.named_mover, std::nullopt) != line.turn()) {
      const std::string fault = line.turn() == Side::Black
                                    ? tr("{move} is not named as black's, whose turn it is; for "
                                         "stones in no order, use a diagram",
                                         "move"_a = word.text)
                                    : tr("{move} is not named as white's, whose turn it is; for "
                                         "stones in no order, use a diagram",
                                         "move"_a = word.text);
      return input_.fail_at(word.text, line.refuse(fault).value().message);
    }
    input_.count_items(1);
    const auto played = play(word, spelling_, line);
    if (played) return {};
    // A stray word in one of many games costs only the rest of that game.
    if (!word.is_move() && layout_ != Layout::GamePerLine)
      return input_.fail_at(word.text, played.error().message);
    draft_.damage = {word.text, played.error().message};
    return {};
  }

  Result<void> finish_game() {
    ++games_;
    Draft draft = std::exchange(draft_, {MoveLine(rules_.size)});
    if (draft.damage) {
      input_.warn(draft.damage->where,
                  tr("{problem}; the rest of game {number} is left out",
                     "problem"_a = draft.damage->message, "number"_a = games_));
    }
    if (games_ > 1 && !draft.info[InfoField::Name].empty()) {
      input_.guess(tr(
          "there are words between the moves; assuming that they are the titles of further games"));
    }
    draft.info.set(InfoField::Comment, std::move(draft.remarks));
    Study study{{.rules = rules_, .info = std::move(draft.info)}, draft.line.to_tree()};
    // A line's nodes have the numbers of their moves.
    for (auto& [ply, comment] : draft.comments)
      study.tree.edit_notes(static_cast<NodeId>(ply)).comment = std::move(comment);
    return input_.add_game(last_word_, std::move(study));
  }

  Input& input_;
  const Survey& survey_;
  RuleSet rules_;
  Spelling spelling_;
  Layout layout_;
  Draft draft_;
  std::string_view last_word_;
  std::size_t games_ = 0;
};

}  // namespace

Result<void> read_list(Input& input, const Survey& survey, const RuleSet& rules,
                       Spelling spelling) {
  return ListReader(input, survey, rules, spelling).read_games();
}

}  // namespace stonelens::formats::moves
