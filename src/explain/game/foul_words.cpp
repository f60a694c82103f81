#include "explain/game/foul_words.hpp"

#include <algorithm>
#include <deque>

#include <fmt/core.h>

#include "base/text.hpp"

namespace stonelens::explain {
namespace {

/// Far above any position from a game; it keeps a constructed one from filling the memory.
constexpr int kMostJudgements = 400;

template <class Lines>
std::ptrdiff_t count_real(const Lines& lines) {
  return std::ranges::count_if(lines, [](const auto& line) { return line.real; });
}

std::string verdict_in_words(const Judgement& judgement) {
  const auto threes = count_real(judgement.threes);
  const auto fours = count_real(judgement.fours);
  if (judgement.foul == FoulKind::Overline) {
    return fmt::format("is forbidden: an overline, {} in a row",
                       in_words(judgement.overlines.front().length));
  }
  if (judgement.foul == FoulKind::DoubleFour)
    return fmt::format("is forbidden: a double four, as it makes {} fours at once",
                       in_words(static_cast<int>(fours)));
  if (judgement.foul)
    return fmt::format("is forbidden: a double three, as it makes {} threes at once",
                       in_words(static_cast<int>(threes)));
  if (!judgement.fives.empty()) return "is legal: it makes five and wins";
  if (judgement.threes.size() > 1) {
    return fmt::format("is legal: of {} apparent threes, {} real", judgement.threes.size(),
                       threes == 0 ? "none is" : "only one is");
  }
  if (judgement.fours.size() > 1) {
    return fmt::format("is legal: of {} apparent fours, {} real", judgement.fours.size(),
                       fours == 0 ? "none is" : "only one is");
  }
  if (fours == 1 && threes == 1) return "is legal: one four with one three is allowed";
  return "is legal: it makes no overline, two fours or two threes";
}

/// A point to judge, after the imagined black stones that lead to it.
struct Question {
  Reason* answer;
  std::vector<Point> imagined;  ///< The point itself comes last.
};

/// Writes the reasons of one judgement.
class Level {
 public:
  Level(const Position& start, const Voice& say, std::vector<Point> imagined)
      : say_(say), imagined_(std::move(imagined)), position_(start) {
    for (std::size_t i = 0; i + 1 < imagined_.size(); ++i)
      position_.board.set(imagined_[i], Cell::Black);
    judgement_ = judge(position_, imagined_.back());
    position_.board.set(imagined_.back(), Cell::Black);
  }

  Statement verdict() const {
    Statement statement{verdict_on(judgement_, say_), light_judgement(judgement_),
                        judgement_.foul ? Tone::Foul : Tone::Neutral};
    statement.highlight.ghosts = ghosts();
    return statement;
  }

  /// Fills in the reasons, and queues the extensions that need a judgement of their own.
  void write(std::vector<Reason>& reasons, std::deque<Question>& queue) const {
    for (const Segment& five : judgement_.fives) {
      reasons.push_back(line(
          five, !judgement_.foul,
          judgement_.foul ? "five, but this rule judges fouls first" : "exactly five, which wins"));
    }
    for (const Segment& overline : judgement_.overlines) {
      reasons.push_back(
          line(overline, true, fmt::format("{} in a row, an overline", in_words(overline.length))));
    }
    for (const ApparentFour& four : judgement_.fours) reasons.push_back(four_reason(four));
    const std::size_t first_three = reasons.size();
    for (const ApparentThree& three : judgement_.threes) reasons.push_back(three_reason(three));
    // Only now do the vectors stop moving.
    for (std::size_t i = 0; i < judgement_.threes.size(); ++i) {
      const auto& extensions = judgement_.threes[i].extensions;
      for (std::size_t k = 0; k < extensions.size(); ++k) {
        if (!needs_reasons(extensions[k])) continue;
        queue.push_back({&reasons[first_three + i].because[k], imagined_});
        queue.back().imagined.push_back(extensions[k].point);
      }
    }
  }

 private:
  std::vector<Ghost> ghosts() const {
    std::vector<Ghost> stones;
    stones.reserve(imagined_.size());
    for (const Point point : imagined_)
      stones.push_back({point, Side::Black, static_cast<int>(stones.size()) + 1});
    return stones;
  }

  Reason line(const Segment& span, bool counts, const std::string& finding) const {
    const Tone tone = counts && judgement_.foul ? Tone::Foul : Tone::Neutral;
    return {{fmt::format("{} {}: {}.", capitalized(in_words(span.direction)),
                         say_(position_.board.find(Cell::Black, span)), finding),
             {.lines = {{span, tone}}, .ghosts = ghosts()},
             tone}};
  }

  Reason four_reason(const ApparentFour& four) const {
    const std::string point = say_(four.completions.front());
    if (!four.real)
      return line(four.span, false, fmt::format("no four, as {} would make an overline", point));
    if (four.completions.size() == 1)
      return line(four.span, true, fmt::format("a four, as {} would make five", point));
    return line(
        four.span, true,
        fmt::format("a straight four, open at {} and {}", point, say_(four.completions.back())));
  }

  Reason three_reason(const ApparentThree& three) const {
    if (three.extensions.empty())
      return line(three.span, true, "a run of three with both ends open");
    const auto works =
        std::ranges::find(three.extensions, ExtensionVerdict::StraightFour, &Extension::verdict);
    Reason reason = line(
        three.span, three.real,
        three.real ? fmt::format("a real three, as {} makes a straight four", say_(works->point))
                   : "no three, as it cannot become a straight four");
    for (const Extension& extension : three.extensions)
      reason.because.push_back({extension_statement(extension)});
    return reason;
  }

  std::string extension_in_words(const Extension& extension) const {
    switch (extension.verdict) {
      case ExtensionVerdict::StraightFour:
        return judge(position_, extension.point).is_look_alike()
                   ? "makes a straight four, and only looks like a foul"
                   : "is legal and makes a straight four";
      case ExtensionVerdict::Blocked:
        return fmt::format("makes a four that is blocked by {}",
                           position_.rules.size.contains(extension.bad_end)
                               ? "White's " + say_(extension.bad_end)
                               : "the edge");
      case ExtensionVerdict::OverlineEnd:
        return fmt::format("makes a four that is not straight: its end {} would give an overline",
                           say_(extension.bad_end));
      case ExtensionVerdict::Five: return "makes a five in another line, so it does not count";
      case ExtensionVerdict::Forbidden: break;
    }
    return fmt::format("would make a straight four, but is itself forbidden: {}",
                       with_article(in_words(
                           foul_at(position_, extension.point).value_or(FoulKind::DoubleThree))));
  }

  Statement extension_statement(const Extension& extension) const {
    const Tone tone = extension.verdict == ExtensionVerdict::Forbidden ? Tone::Foul : Tone::Neutral;
    Statement statement{fmt::format("With {} placed, {} {}.", say_(imagined_),
                                    say_(extension.point), extension_in_words(extension)),
                        {.lines = {{extension.four, Tone::Attack}}, .ghosts = ghosts()},
                        tone};
    statement.highlight.ghosts.push_back(
        {extension.point, Side::Black, static_cast<int>(imagined_.size()) + 1});
    const bool at_end = extension.verdict == ExtensionVerdict::Blocked ||
                        extension.verdict == ExtensionVerdict::OverlineEnd;
    if (at_end && position_.rules.size.contains(extension.bad_end)) {
      statement.highlight.points.push_back(
          {extension.bad_end,
           extension.verdict == ExtensionVerdict::Blocked ? Tone::Defense : Tone::Foul});
    }
    return statement;
  }

  bool needs_reasons(const Extension& extension) const {
    if (extension.verdict == ExtensionVerdict::StraightFour)
      return judge(position_, extension.point).is_look_alike();
    return extension.verdict == ExtensionVerdict::Five ||
           extension.verdict == ExtensionVerdict::Forbidden;
  }

  const Voice& say_;
  std::vector<Point> imagined_;
  Position position_;
  Judgement judgement_;
};

}  // namespace

std::string verdict_on(const Judgement& judgement, const Voice& say) {
  return fmt::format("{} {}.", say(judgement.point), verdict_in_words(judgement));
}

Highlight light_judgement(const Judgement& judgement) {
  Highlight highlight;
  const auto light = [&](const Segment& span, FoulKind kind, bool real) {
    if (!judgement.foul) highlight.lines.push_back({span, Tone::Neutral});
    if (judgement.foul == kind && real) highlight.lines.push_back({span, Tone::Foul});
  };
  for (const Segment& overline : judgement.overlines) light(overline, FoulKind::Overline, true);
  for (const ApparentFour& four : judgement.fours)
    light(four.span, FoulKind::DoubleFour, four.real);
  for (const ApparentThree& three : judgement.threes)
    light(three.span, FoulKind::DoubleThree, three.real);
  if (!judgement.foul) highlight.add(judgement.fives, Tone::Attack);
  highlight.points.push_back({judgement.point, judgement.foul ? Tone::Foul : Tone::Neutral});
  return highlight;
}

Reason why_forbidden(const Position& position, Point point, const Voice& say) {
  if (!position.board.is_empty(point))
    return {{fmt::format("{} is taken; only an empty point can be forbidden.", say(point))}};
  if (!position.rules.has_fouls())
    return {{fmt::format("{} is legal. {}", say(point), why_no_fouls(position.rules))}};

  Reason root;
  // Breadth first, so that a cut leaves the upper levels whole.
  std::deque<Question> queue = {{&root, {point}}};
  for (int judged = 0; !queue.empty(); ++judged) {
    Question question = std::move(queue.front());
    queue.pop_front();
    if (judged >= kMostJudgements) {
      question.answer->because.push_back(
          {{"The deeper reasons are too many to list. Place these stones and ask about the last "
            "one.",
            question.answer->statement.highlight}});
      continue;
    }
    const Level level(position, say, std::move(question.imagined));
    if (question.answer == &root) root.statement = level.verdict();
    level.write(question.answer->because, queue);
  }
  return root;
}

Statement describe(const Disagreement& disagreement, const Position& position, const Voice& say) {
  const auto verdict = [](std::optional<FoulKind> foul) {
    return foul ? in_words(*foul) : "legal";
  };
  Position stricter = position;
  stricter.rules.rule = disagreement.renju ? Rule::Renju : Rule::Casual;
  return {fmt::format("{}: casual says {}, renju says {}", say(disagreement.point),
                      verdict(disagreement.casual), verdict(disagreement.renju)),
          light_judgement(judge(stricter, disagreement.point))};
}

std::string why_no_fouls(const RuleSet& rules) {
  if (!rules.has_fouls())
    return fmt::format("{} has no fouls. Try renju or casual.", traits(rules.rule).title);
  return "No point is forbidden now. A point is barred to Black when a stone there would make two "
         "threes, two fours, or six in a row.";
}

}  // namespace stonelens::explain
