#include "explain/game/foul_words.hpp"

#include <algorithm>
#include <deque>

#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

/// Far above any position from a game; it keeps a constructed one from filling the memory.
constexpr int kMostJudgements = 400;

template <class Lines>
int count_real(const Lines& lines) {
  return static_cast<int>(std::ranges::count_if(lines, [](const auto& line) { return line.real; }));
}

Message verdict_message(const Judgement& judgement) {
  const int threes = count_real(judgement.threes);
  const int fours = count_real(judgement.fours);
  if (judgement.foul == FoulKind::Overline)
    return msg("{point} is forbidden: an overline, {number} in a row.");
  if (judgement.foul == FoulKind::DoubleFour)
    return msg("{point} is forbidden: a double four, as it makes {number} fours at once.");
  if (judgement.foul)
    return msg("{point} is forbidden: a double three, as it makes {number} threes at once.");
  if (!judgement.fives.empty()) return msg("{point} is legal: it makes five and wins.");
  if (judgement.threes.size() > 1) {
    return threes == 0 ? msg("{point} is legal: of {threes} apparent threes, none is real.")
                       : msg("{point} is legal: of {threes} apparent threes, only one is real.");
  }
  if (judgement.fours.size() > 1) {
    return fours == 0 ? msg("{point} is legal: of {fours} apparent fours, none is real.")
                      : msg("{point} is legal: of {fours} apparent fours, only one is real.");
  }
  if (fours == 1 && threes == 1)
    return msg("{point} is legal: one four with one three is allowed.");
  return msg("{point} is legal: it makes no overline, two fours or two threes.");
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
    for (const Point point : imagined_) {
      if (point == imagined_.back()) judgement_ = judge(position_, point);
      position_.board.set(point, Cell::Black);
      ghosts_.push_back({point, Side::Black, static_cast<int>(ghosts_.size()) + 1});
    }
  }

  Statement verdict() const {
    return {verdict_on(judgement_, say_),
            light_judgement(judgement_) + Highlight{.ghosts = ghosts_},
            judgement_.foul ? Tone::Foul : Tone::Neutral};
  }

  /// Fills in the reasons, and queues the extensions that need a judgement of their own.
  void write(std::vector<Reason>& reasons, std::deque<Question>& queue) const {
    for (const Segment& five : judgement_.fives) {
      reasons.push_back(line(
          five, !judgement_.foul,
          judgement_.foul ? msg("{direction} {stones}: five, but this rule judges fouls first.")
                          : msg("{direction} {stones}: exactly five, which wins.")));
    }
    for (const Segment& overline : judgement_.overlines) {
      reasons.push_back(line(overline, true,
                             msg("{direction} {stones}: {number} in a row, an overline."),
                             "number"_a = in_words(overline.length)));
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
  template <class... Arguments>
  Reason line(const Segment& span, bool counts, Message finding, const Arguments&... more) const {
    const Tone tone = counts && judgement_.foul ? Tone::Foul : Tone::Neutral;
    return {{filled(finding, "direction"_a = capitalized(in_words(span.direction)),
                    "stones"_a = say_(position_.board.find(Cell::Black, span)), more...),
             {.lines = {{span, tone}}, .ghosts = ghosts_},
             tone}};
  }

  Reason four_reason(const ApparentFour& four) const {
    Message finding = msg("{direction} {stones}: a straight four, open at {point} and {other}.");
    if (four.completions.size() == 1)
      finding = msg("{direction} {stones}: a four, as {point} would make five.");
    if (!four.real)
      finding = msg("{direction} {stones}: no four, as {point} would make an overline.");
    return line(four.span, four.real, finding, "point"_a = say_(four.completions.front()),
                "other"_a = say_(four.completions.back()));
  }

  Reason three_reason(const ApparentThree& three) const {
    if (three.extensions.empty())
      return line(three.span, true,
                  msg("{direction} {stones}: a run of three with both ends open."));
    const auto works =
        std::ranges::find(three.extensions, ExtensionVerdict::StraightFour, &Extension::verdict);
    Reason reason =
        three.real
            ? line(three.span, true,
                   msg("{direction} {stones}: a real three, as {point} makes a straight four."),
                   "point"_a = say_(works->point))
            : line(three.span, false,
                   msg("{direction} {stones}: no three, as it cannot become a straight four."));
    for (const Extension& extension : three.extensions)
      reason.because.push_back({extension_statement(extension)});
    return reason;
  }

  Message extension_message(const Extension& extension) const {
    switch (extension.verdict) {
      case ExtensionVerdict::StraightFour:
        return judge(position_, extension.point).is_look_alike()
                   ? msg("With {stones} placed, {point} makes a straight four, and only looks like "
                         "a foul.")
                   : msg("With {stones} placed, {point} is legal and makes a straight four.");
      case ExtensionVerdict::Blocked:
        return position_.rules.size.contains(extension.bad_end)
                   ? msg("With {stones} placed, {point} makes a four that is blocked by White's "
                         "{end}.")
                   : msg("With {stones} placed, {point} makes a four that is blocked by the edge.");
      case ExtensionVerdict::OverlineEnd:
        return msg(
            "With {stones} placed, {point} makes a four that is not straight: its end {end} would "
            "give an overline.");
      case ExtensionVerdict::Five:
        return msg(
            "With {stones} placed, {point} makes a five in another line, so it does not count.");
      case ExtensionVerdict::Forbidden: break;
    }
    return msg(
        "With {stones} placed, {point} would make a straight four, but is itself forbidden: "
        "{foul}.");
  }

  Statement extension_statement(const Extension& extension) const {
    const Tone tone = extension.verdict == ExtensionVerdict::Forbidden ? Tone::Foul : Tone::Neutral;
    const bool has_end = position_.rules.size.contains(extension.bad_end);
    const FoulKind foul = foul_at(position_, extension.point).value_or(FoulKind::DoubleThree);
    Highlight lit{.lines = {{extension.four, Tone::Attack}}, .ghosts = ghosts_};
    lit.ghosts.push_back({extension.point, Side::Black, ghosts_.back().number + 1});
    if (has_end && extension.verdict == ExtensionVerdict::Blocked)
      lit.points = {{extension.bad_end, Tone::Defense}};
    if (has_end && extension.verdict == ExtensionVerdict::OverlineEnd)
      lit.points = {{extension.bad_end, Tone::Foul}};
    return {filled(extension_message(extension), "stones"_a = say_(imagined_),
                   "point"_a = say_(extension.point),
                   "end"_a = has_end ? say_(extension.bad_end) : "", "foul"_a = indefinite(foul)),
            lit, tone};
  }

  bool needs_reasons(const Extension& extension) const {
    if (extension.verdict == ExtensionVerdict::StraightFour)
      return judge(position_, extension.point).is_look_alike();
    return extension.verdict == ExtensionVerdict::Five ||
           extension.verdict == ExtensionVerdict::Forbidden;
  }

  const Voice& say_;
  std::vector<Point> imagined_;
  std::vector<Ghost> ghosts_;
  Position position_;
  Judgement judgement_;
};

}  // namespace

std::string verdict_on(const Judgement& judgement, const Voice& say) {
  int number = count_real(judgement.threes);
  if (judgement.foul == FoulKind::DoubleFour) number = count_real(judgement.fours);
  if (judgement.foul == FoulKind::Overline) number = judgement.overlines.front().length;
  return filled(verdict_message(judgement), "point"_a = say(judgement.point),
                "number"_a = in_words(number), "threes"_a = judgement.threes.size(),
                "fours"_a = judgement.fours.size());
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
  const std::string name = say(point);
  if (!position.board.is_empty(point))
    return {{tr("{point} is taken; only an empty point can be forbidden.", "point"_a = name)}};
  if (!position.rules.has_fouls())
    return {{sentences({tr("{point} is legal.", "point"_a = name), why_no_fouls(position.rules)})}};

  Reason root;
  // Breadth first, so that a cut leaves the upper levels whole.
  std::deque<Question> queue = {{&root, {point}}};
  for (int judged = 0; !queue.empty(); ++judged) {
    Question question = std::move(queue.front());
    queue.pop_front();
    if (judged >= kMostJudgements) {
      question.answer->because.push_back({{tr("The deeper reasons are too many to list. Place "
                                              "these stones and ask about the last one."),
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
    return foul ? in_words(*foul) : tr("legal");
  };
  Position stricter = position;
  stricter.rules.rule = disagreement.renju ? Rule::Renju : Rule::Casual;
  return {
      tr("{point}: casual says {casual}, renju says {renju}", "point"_a = say(disagreement.point),
         "casual"_a = verdict(disagreement.casual), "renju"_a = verdict(disagreement.renju)),
      light_judgement(judge(stricter, disagreement.point))};
}

std::string why_no_fouls(const RuleSet& rules) {
  if (!rules.has_fouls())
    return tr("{rule} has no fouls. Try renju or casual.",
              "rule"_a = Message{traits(rules.rule).title}.text());
  return tr(
      "No point is forbidden now. A point is barred to Black when a stone there would make two "
      "threes, two fours, or six in a row.");
}

}  // namespace stonelens::explain
