// The tasks that are answered beside the board: a number, and one of several options.

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "coach/tasks/task_handler.hpp"
#include "print/rich_text.hpp"

namespace stonelens::coach {

namespace {

/// Without spaces, and with ASCII for the signs that other keyboards give.
std::string plain_number(std::string_view text) {
  constexpr char32_t kFullWidthOffset = 0xFEE0;
  std::string plain;
  utf8::for_each(text, [&](char32_t code, std::string_view /*bytes*/) {
    if (code >= U'！' && code <= U'～') code -= kFullWidthOffset;
    if (code == U'−' || code == U'–') code = '-';
    if (code == U'±') {
      plain += "+-";
    } else if (std::u32string_view(U" \t\n'\u00A0\u202F\u3000").find(code) ==
               std::u32string_view::npos) {
      utf8::append(plain, code);
    }
  });
  return plain;
}

/// A comma groups the digits where it can, as in "20,866", and else is the decimal point.
std::string with_decimal_point(std::string text) {
  if (text.starts_with('+')) text.erase(0, 1);
  bool groups = !text.starts_with("0,") && !text.starts_with("-0,");
  for (auto comma = text.find(','); comma != std::string::npos; comma = text.find(',', comma + 1))
    groups = groups && std::min(text.find_first_of(",.", comma + 1), text.size()) == comma + 4;
  if (groups) std::erase(text, ',');
  std::ranges::replace(text, ',', '.');
  return text;
}

std::optional<double> decimal_in(const std::string& text) {
  const auto value = parse_decimal(with_decimal_point(text));
  return value && std::isfinite(*value) ? value : std::nullopt;
}

/// How far a number may be from this one and round to it. 0 unless it is a plain decimal with two
/// significant digits or more.
double rounding_of(const std::string& typed) {
  const std::string text = with_decimal_point(typed);
  if (text.find_first_not_of("-.0123456789") != std::string::npos) return 0;
  const std::string digits = text.substr(std::min(text.find_first_not_of("-.0"), text.size()));
  if (std::ssize(digits) - std::ranges::count(digits, '.') < 2) return 0;
  const std::size_t point = text.find('.');
  const std::size_t decimals = point == std::string::npos ? 0 : text.size() - point - 1;
  return std::pow(10.0, -static_cast<double>(decimals)) / 2;
}

struct Quantity {
  double value = 0;
  bool is_percent = false;
  double rounding = 0;
};

/// A decimal or a fraction.
std::optional<Quantity> quantity_in(std::string text) {
  constexpr std::size_t kLongestNumber = 64;
  if (text.size() > kLongestNumber) return std::nullopt;
  const bool is_percent = text.ends_with('%');
  if (is_percent) text.pop_back();
  const std::size_t slash = text.find('/');
  const auto above = decimal_in(text.substr(0, slash));
  const auto below = slash == std::string::npos ? 1 : decimal_in(text.substr(slash + 1));
  if (!above || !below || *below == 0) return std::nullopt;
  return Quantity{*above / *below, is_percent, rounding_of(text)};
}

struct NumberKey {
  Quantity right;
  /// Without one, a number that is not whole may be rounded.
  std::optional<double> tolerance;

  bool accepts(Quantity guess) const {
    constexpr double kNoise = 1e-12;
    const double rounding = right.value == std::floor(right.value) ? 0 : guess.rounding;
    const auto is_near = [&](double scale) {
      return std::abs((guess.value * scale) - right.value) <=
             tolerance.value_or(rounding * scale) + (kNoise * std::abs(right.value));
    };
    if (guess.is_percent == right.is_percent) return is_near(1);
    return guess.is_percent ? is_near(0.01) : is_near(1) || is_near(100);
  }
};

Result<NumberKey> number_key(const Task& task) {
  const std::string text = plain_number(task.number);
  const std::size_t sign = text.find("+-");
  const auto right = quantity_in(text.substr(0, sign));
  const auto tolerance =
      sign == std::string::npos ? Quantity{} : quantity_in(text.substr(sign + 2));
  if (!right || !tolerance || tolerance->value < 0)
    return fail(tr("the task needs its right number, such as 8, 2/3 or 58.5 +- 0.5"));
  return NumberKey{{right->value, right->is_percent || tolerance->is_percent},
                   sign == std::string::npos ? std::nullopt : std::optional(tolerance->value)};
}

explain::Statement authors_idea(const Task& task, Message otherwise) {
  return {task.if_wrong.empty() ? tr(otherwise) : task.if_wrong};
}

explain::Statement the_number_is(const Task& task) {
  std::string number(trimmed(task.number));
  const std::string plain = plain_number(number);
  if (const std::size_t sign = plain.find("+-"); sign != std::string::npos) {
    number = plain.substr(0, sign);
    if (plain.ends_with('%') && !number.ends_with('%')) number += '%';
  }
  return {tr("It is {number}.", "number"_a = number)};
}

/// Round bounds, so that their middle gives nothing away.
explain::Statement bounds_of_number(double value) {
  const double size = std::abs(value);
  const bool is_whole = value == std::floor(value);
  const double step =
      std::max(is_whole ? 5.0 : 0.0, size == 0 ? 1 : std::pow(10.0, std::floor(std::log10(size))));
  return {tr("It is more than {low} and less than {high}.",
             "low"_a = fmt::format("{:.12g}", (std::ceil(value / step) - 1) * step),
             "high"_a = fmt::format("{:.12g}", (std::floor(value / step) + 1) * step))};
}

Result<AnswerKey> solve_number(Attempt& attempt) {
  const Task& task = attempt.exercise.task;
  const std::string text = plain_number(task.number);
  return AnswerKey{
      {.statement = the_number_is(task), .word = TypedNumber{text.substr(0, text.find("+-"))}},
      authors_idea(task, msg("The page has all that you need to work it out.")),
      bounds_of_number(number_key(task)->right.value)};
}

Feedback judge_number(Attempt& attempt, const Guess& guess) {
  const Task& task = attempt.exercise.task;
  const std::string& typed = std::get<TypedNumber>(guess).text;
  const auto quantity = quantity_in(plain_number(typed));
  if (!quantity) return no_verdict({tr("type a number, such as 8, 0.5 or 2/3")});
  if (number_key(task)->accepts(*quantity)) return verdict(true, the_number_is(task));
  return verdict(false, {tr("It is not {number}.", "number"_a = trimmed(typed))});
}

/// One without any text is not shown.
bool is_offered(const TaskOption& option) {
  return !trimmed(option.text).empty();
}

/// Past the end if there is none.
std::size_t first_option(const Task& task, bool is_right) {
  const auto fits = [&](const TaskOption& option) {
    return is_offered(option) && option.is_right == is_right;
  };
  return std::ranges::find_if(task.options, fits) - task.options.begin();
}

Result<void> has_options(const Attempt& attempt) {
  const Task& task = attempt.exercise.task;
  if (std::ranges::count_if(task.options, is_offered) < 2)
    return fail(tr("the task needs at least two options"));
  if (first_option(task, true) == task.options.size())
    return fail(tr("no option is marked as right; choose at least one"));
  return {};
}

explain::Statement about_option(const Exercise& exercise, std::size_t index) {
  const TaskOption& option = exercise.task.options[index];
  const std::string letter(1, static_cast<char>('A' + index));
  if (!option.is_right) return {tr("It is not {option}.", "option"_a = letter)};
  return {tr("{option} is right: {text}", "option"_a = letter,
             "text"_a = print::without_markup(option.text, exercise.say))};
}

Result<AnswerKey> solve_choice(Attempt& attempt) {
  const Task& task = attempt.exercise.task;
  const std::size_t right = first_option(task, true);
  const std::size_t wrong = first_option(task, false);
  return AnswerKey{
      {.statement = about_option(attempt.exercise, right), .word = PickedOption{right}},
      authors_idea(task, msg("Try each option against the page, and rule some out.")),
      about_option(attempt.exercise, wrong < task.options.size() ? wrong : right)};
}

Feedback judge_choice(Attempt& attempt, const Guess& guess) {
  const Task& task = attempt.exercise.task;
  const std::size_t index = std::get<PickedOption>(guess).index;
  if (index >= task.options.size() || !is_offered(task.options[index]))
    return no_verdict({tr("choose one of the options")});
  return verdict(task.options[index].is_right, about_option(attempt.exercise, index));
}

}  // namespace

const TaskHandler kNumberHandler = {
    .question = [](const Exercise&) { return tr("What is the number?"); },
    .fits =
        [](const Attempt& attempt) { return number_key(attempt.exercise.task).map([](auto) {}); },
    .solve = solve_number,
    .judge = judge_number,
    .takes_a_move = false};

const TaskHandler kChoiceHandler = {
    .question = [](const Exercise&) { return tr("Which is right?"); },
    .fits = has_options,
    .solve = solve_choice,
    .judge = judge_choice,
    .takes_a_move = false};

}  // namespace stonelens::coach
