#include "print/markup_check.hpp"

#include <memory>

#include <expat.h>

namespace stonelens::test {

std::optional<Markup> parse_markup(std::string_view document) {
  Markup markup;
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate("UTF-8"),
                                                                       XML_ParserFree);
  XML_SetUserData(parser.get(), &markup);
  XML_SetStartElementHandler(parser.get(), [](void* found, const char* name, const char** pairs) {
    static_cast<Markup*>(found)->elements.insert(name);
    for (; *pairs != nullptr; pairs += 2) {
      if (std::string_view(*pairs) == "id") static_cast<Markup*>(found)->ids.emplace_back(pairs[1]);
    }
  });
  XML_SetCharacterDataHandler(parser.get(), [](void* found, const char* text, int length) {
    static_cast<Markup*>(found)->text.append(text, length);
  });
  const auto status =
      XML_Parse(parser.get(), document.data(), static_cast<int>(document.size()), 1);
  return status == XML_STATUS_OK ? std::optional(markup) : std::nullopt;
}

}  // namespace stonelens::test
