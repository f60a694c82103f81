#include "formats/sgf/spelled_fields.hpp"

#include "formats/dates.hpp"
#include "formats/moves/words.hpp"

namespace stonelens::formats::sgf {

std::string in_sgf_spelling(InfoField field, std::string_view text) {
  if (field == InfoField::Result) return std::string(moves::result_called(text).value_or(text));
  if (field != InfoField::Date) return std::string(text);
  // "2024-05-01,02" is SGF's way to name several days.
  const std::string_view first = text.substr(0, text.find(','));
  const bool is_list = !first.empty() && iso_date(first) == first &&
                       text.find_first_not_of("0123456789-,") == std::string_view::npos;
  return is_list ? std::string(text) : iso_date(text);
}

}  // namespace stonelens::formats::sgf
