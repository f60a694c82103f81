#include "print/markup.hpp"

#include "base/utf8.hpp"

namespace stonelens::print {
namespace {

bool is_printable(char32_t code) {
  const bool is_no_character = (code & 0xFFFEU) == 0xFFFEU || (code >= 0xFDD0 && code <= 0xFDEF);
  return code == '\t' || code == '\n' || (!utf8::is_control(code) && !is_no_character);
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string result;
  utf8::for_each(text, [&](char32_t code, std::string_view /*bytes*/) {
    switch (code) {
      case '&': result += "&amp;"; break;
      case '<': result += "&lt;"; break;
      case '>': result += "&gt;"; break;
      case '"': result += "&quot;"; break;
      case '\'': result += "&#39;"; break;
      default: utf8::append(result, is_printable(code) ? code : utf8::kReplacement);
    }
  });
  return result;
}

}  // namespace stonelens::print
