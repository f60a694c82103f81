#include "print/csv.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "explain/decision/terms.hpp"

namespace stonelens::print {
namespace {

using Rows = std::vector<explain::ArithmeticRow>;

/// Without arrows, since some spreadsheets guess wrong at anything but ASCII.
std::string heading_of(const std::string& where) {
  if (where == explain::in_words(Direction::Falling)) return tr("falling diagonal");
  return where == explain::in_words(Direction::Rising) ? tr("rising diagonal") : where;
}

std::string record(const std::vector<std::string>& fields) {
  return joined(fields, ",") + "\r\n";
}

std::string header(const std::vector<std::string>& places) {
  std::vector<std::string> fields = {"ai",    "point", "attack",    "defense",
                                     "bonus", "total", "forbidden", "chosen"};
  for (const char* role : {"attack: ", "defense: "}) {
    for (const std::string& where : places) {
      const std::string name = role + heading_of(where);
      fields.insert(fields.end(), {csv_field(name), csv_field(name + " (why)")});
    }
  }
  return record(fields);
}

/// The bonus has a column of its own, so it is not counted with the attack here.
Rows terms_of(const explain::Subject& subject, const ai::CellScore& cell) {
  ai::CellScore plain(cell.point(), cell.foul());
  for (const ai::Term& term : cell.terms()) {
    if (term.role != ai::Role::Bonus) plain.add(term);
  }
  return explain::arithmetic(subject, plain);
}

void add_terms(std::vector<std::string>& fields, const Rows& terms,
               const std::vector<std::string>& places) {
  for (const auto role : {&explain::ArithmeticRow::attack, &explain::ArithmeticRow::defense}) {
    for (const std::string& where : places) {
      const auto row = std::ranges::find(terms, where, &explain::ArithmeticRow::where);
      const explain::Summand summand = row == terms.end() ? explain::Summand{} : (*row).*role;
      fields.insert(fields.end(), {std::to_string(summand.value), csv_field(summand.what)});
    }
  }
}

}  // namespace

std::string csv_field(std::string_view text) {
  std::string field;
  utf8::for_each(text, [&](char32_t code, std::string_view /*bytes*/) {
    if (code == '"') field += '"';
    // Some spreadsheets split at a semicolon or a tab, even in quotes, and run what follows.
    if (code == ';') code = ',';
    utf8::append(field, utf8::is_control(code) ? U' ' : code);
  });
  const auto is_formula = [&](std::string_view sign) { return trimmed(field).starts_with(sign); };
  if (std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"}, is_formula))
    field.insert(0, 1, '\'');
  return field.find_first_of("\",") == std::string::npos ? field : '"' + field + '"';
}

std::string scores_csv(const explain::Subject& subject, std::string_view ai) {
  std::vector<std::pair<const ai::CellScore*, Rows>> cells;
  std::vector<std::string> places;
  for (const ai::CellScore& cell : subject.decision.cells) {
    for (const auto& row : cells.emplace_back(&cell, terms_of(subject, cell)).second) {
      if (std::ranges::count(places, row.where) == 0) places.push_back(row.where);
    }
  }
  std::ranges::sort(cells, {},
                    [&](const auto& cell) { return subject.say.rank(cell.first->point()); });
  std::string csv = header(places);
  for (const auto& [cell, terms] : cells) {
    std::vector<std::string> fields = {csv_field(ai), subject.say(cell->point())};
    for (const int score :
         {cell->attack(), cell->defense(), cell->sum(ai::Role::Bonus), cell->total()})
      fields.push_back(std::to_string(score));
    fields.emplace_back(cell->foul() ? to_string(*cell->foul()) : "");
    fields.emplace_back(subject.decision.move == cell->point() ? "yes" : "");
    add_terms(fields, terms, places);
    csv += record(fields);
  }
  return csv;
}

}  // namespace stonelens::print
