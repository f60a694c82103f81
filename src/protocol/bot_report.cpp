#include "protocol/bot_report.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "ai/deciding.hpp"
#include "ai/recipe.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "protocol/wire.hpp"

namespace stonelens::protocol {
namespace {

using Said = ai::step::Reported;

constexpr std::size_t kMostReasons = 30;
constexpr std::size_t kMostNotes = 3;

/// Takes the first word off the text. What Python prints around a tuple counts as space.
std::string take_word(std::string_view& text) {
  constexpr std::string_view kGaps = " \t,:=()[]";
  text.remove_prefix(std::min(text.find_first_not_of(kGaps), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kGaps));
  text.remove_prefix(word.size());
  text.remove_prefix(std::min(text.find_first_not_of(" \t,:=)]"), text.size()));
  return lowercase(word);
}

/// Leaves the text as it is unless it starts with a number.
std::optional<double> take_number(std::string_view& text) {
  std::string_view rest = text;
  const std::string word = take_word(rest);
  const auto number = parse_decimal(word.starts_with('+') ? word.substr(1) : word);
  if (!number || !std::isfinite(*number)) return std::nullopt;
  text = rest;
  return number;
}

/// Each "x,y" of the text that is on the board.
std::vector<Point> points_named_in(std::string_view text, Size size) {
  constexpr std::string_view kDigits = "0123456789";
  std::vector<Point> points;
  for (auto at = text.find(','); at != std::string_view::npos; at = text.find(',', at + 1)) {
    std::string_view x = text.substr(0, at);
    x.remove_prefix(x.find_last_not_of(kDigits) + 1);
    const std::string_view after = trimmed(text.substr(at + 1));
    const std::string_view y = after.substr(0, after.find_first_not_of(kDigits));
    // "1,000" is no point.
    if (y.size() > 2) continue;
    if (const auto point = point_on(size, fmt::format("{},{}", x, y))) points.push_back(*point);
  }
  return points;
}

class ReportReader {
 public:
  explicit ReportReader(const Position& position) : position_(position) {}

  void read(std::string_view line) {
    std::string_view rest = line;
    const std::string word = take_word(rest);
    Result<void> understood;
    if (word == "score") {
      understood = read_score(rest);
    } else if (word == "branch") {
      understood = read_branch(rest);
    } else {
      add_reason(word == "reason" ? rest : line);
    }
    if (understood) return;
    if (notes_.size() == kMostNotes) {
      skip(1);
    } else {
      notes_.push_back(tr("The line \"MESSAGE {line}\" was skipped: {cause}.",
                          "line"_a = printable(line), "cause"_a = understood.error().message));
    }
  }

  void skip(std::size_t lines) { skipped_ += static_cast<std::int64_t>(lines); }

  ai::Decision decision() && {
    ai::Decision decision{.branch = branch_.value_or(ai::Branch::Other),
                          .cells = ai::unscored_cells(position_)};
    for (ai::CellScore& cell : decision.cells) {
      for (const ai::Term& term : terms_[cell.point()]) cell.add(term);
    }
    const auto is_scored = [](const ai::CellScore& cell) { return !cell.terms().empty(); };
    if (std::ranges::any_of(decision.cells, is_scored))
      decision.steps.emplace_back(Said{.kind = Said::Kind::Scores});
    for (Said& reason : reasons_) decision.steps.emplace_back(std::move(reason));
    if (was_rounded_)
      notes_.push_back(
          tr("Scores are whole numbers up to {most}, so some were rounded. Multiply "
             "fractions by 100.",
             "most"_a = ai::kMaxWeight));
    if (skipped_ > 0)
      notes_.push_back(trn("{n} more MESSAGE line was left out.",
                           "{n} more MESSAGE lines were left out.", skipped_));
    for (std::string& note : notes_)
      decision.steps.emplace_back(Said{.words = std::move(note), .kind = Said::Kind::Note});
    return decision;
  }

 private:
  int whole(double score) {
    const double most = ai::kMaxWeight;
    const double rounded = std::round(std::clamp(score, -most, most));
    was_rounded_ = was_rounded_ || rounded != score;
    return static_cast<int>(rounded);
  }

  Result<void> read_score(std::string_view text) {
    const auto x = parse_integer<std::int64_t>(take_word(text));
    const auto y = parse_integer<std::int64_t>(take_word(text));
    const auto attack = take_number(text);
    if (!x || !y || !attack) return fail(tr("a score needs a point x,y and a finite number"));
    const auto point = point_on(position_.rules.size, *x, *y);
    if (!point) return fail(tr("the point is off the board, where x and y count from 0"));
    if (!position_.board.is_empty(*point)) return fail(tr("the point is taken"));
    const double defense = take_number(text).value_or(0);
    // The words go with the greater score.
    const bool defends = std::abs(defense) > std::abs(*attack);
    const std::string words = printable(text);
    terms_[*point] = {
        {ai::Role::Attack, whole(*attack), {}, ai::cause::Reported{defends ? "" : words}},
        {ai::Role::Defense, whole(defense), {}, ai::cause::Reported{defends ? words : ""}}};
    return {};
  }

  Result<void> read_branch(std::string_view text) {
    std::string name = take_word(text);
    if (name == "defense" || name == "defence") name = to_string(ai::Branch::Defend);
    std::vector<std::string> names;
    for (const ai::Branch branch : ai::kScoringBranches) {
      if (names.emplace_back(to_string(branch)) != name) continue;
      // Only one branch fires, and the last counts.
      std::erase_if(reasons_, [](const Said& said) { return said.branch.has_value(); });
      branch_ = branch;
      add_reason(text, branch);
      return {};
    }
    return fail(tr("a branch is {names}", "names"_a = listed_or(names)));
  }

  void add_reason(std::string_view text, std::optional<ai::Branch> branch = {}) {
    const std::string words = printable(text);
    if (words.empty() && !branch) return;
    reasons_.push_back(
        {words, branch, Said::Kind::Reason, points_named_in(words, position_.rules.size)});
    if (reasons_.size() <= kMostReasons) return;
    reasons_.erase(std::ranges::find_if(reasons_, [](const Said& said) { return !said.branch; }));
    skip(1);
  }

  const Position& position_;
  std::map<Point, std::vector<ai::Term>> terms_;
  std::optional<ai::Branch> branch_;
  std::vector<Said> reasons_;
  std::vector<std::string> notes_;
  std::int64_t skipped_ = 0;
  bool was_rounded_ = false;
};

}  // namespace

ai::Decision read_report(const Position& position, const Transcript& transcript) {
  ReportReader reader(position);
  for (const std::string& line : transcript.messages) reader.read(line);
  reader.skip(transcript.dropped_messages);
  ai::Decision decision = std::move(reader).decision();
  const auto add_output = [&](const std::string& heading, const Tail& tail) {
    if (const std::string text = tail.text(); !text.empty())
      decision.steps.emplace_back(Said{.words = heading + "\n" + text, .kind = Said::Kind::Output});
  };
  add_output(tr("It also printed:"), transcript.chatter);
  add_output(tr("Its standard error:"), transcript.errors);
  return decision;
}

}  // namespace stonelens::protocol
