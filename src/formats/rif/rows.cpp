#include "formats/rif/rows.hpp"

#include <algorithm>
#include <exception>
#include <memory>
#include <new>

#include <expat.h>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/ascii.hpp"
#include "formats/limits.hpp"

namespace stonelens::formats::rif {
namespace {

constexpr std::size_t kChunkBytes = 1U << 16U;
/// Database, table, row.
constexpr std::size_t kRowDepth = 3;

/// Where the XML stops being well-formed.
struct Fault {
  std::string_view where;
  std::string cause;
};

/// One run of Expat, from some place in the input to the end or the first fault.
class RowParser {
 public:
  RowParser(std::string_view text, Input& input, const RowHandler& handle)
      : text_(text), input_(input), handle_(handle) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), callback<&RowParser::open>, callback<&RowParser::close>);
    XML_SetCharacterDataHandler(parser_.get(), callback<&RowParser::add_text>);
    XML_SetStartDoctypeDeclHandler(parser_.get(), callback<&RowParser::check_type>);
  }

  /// The lead is the opening tags that the text is taken to follow.
  Result<std::optional<Fault>> parse(std::string_view lead) {
    lead_ = lead.size();
    bool is_sound = feed(lead, false);
    for (std::size_t at = 0; is_sound && going_ && at <= text_.size(); at += kChunkBytes) {
      is_sound = feed(text_.substr(at, kChunkBytes), at + kChunkBytes > text_.size());
      if (going_) going_ = input_.reach(here());
      // Expat scans an unfinished tag anew with every chunk.
      if (going_ && at > text_.size() - here().size() + kMaxPieceBytes) {
        refuse(tr("a tag or comment is longer than {limit} bytes, which is the limit",
                  "limit"_a = kMaxPieceBytes));
      }
    }
    if (exception_) std::rethrow_exception(exception_);
    if (!going_) return fail(going_.error());
    if (is_sound) return std::nullopt;
    const XML_Error code = XML_GetErrorCode(parser_.get());
    if (code == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
    const bool is_cut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
    return Fault{here(), is_cut ? tr("it is cut short") : XML_ErrorString(code)};
  }

 private:
  /// An exception must not unwind through C code.
  template <auto Member, class... Arguments>
  static void callback(void* data, Arguments... arguments) {
    auto& self = *static_cast<RowParser*>(data);
    if (!self.going_ || self.exception_) return;
    try {
      (self.*Member)(arguments...);
    } catch (...) {
      self.exception_ = std::current_exception();
    }
    if (!self.going_ || self.exception_) XML_StopParser(self.parser_.get(), XML_FALSE);
  }

  bool feed(std::string_view bytes, bool is_last) {
    return XML_Parse(parser_.get(), std::to_address(bytes.begin()), static_cast<int>(bytes.size()),
                     is_last ? 1 : 0) == XML_STATUS_OK;
  }

  std::string_view here() {
    const auto index = XML_GetCurrentByteIndex(parser_.get()) - static_cast<XML_Index>(lead_);
    if (index > 0) reached_ = std::min(static_cast<std::size_t>(index), text_.size());
    return text_.substr(reached_);
  }

  void refuse(std::string message) { going_ = input_.fail_at(here(), std::move(message)); }

  void check_type(const XML_Char*, const XML_Char*, const XML_Char*, int has_definitions) {
    if (has_definitions != 0)
      refuse(tr("this XML has definitions of its own, and a RenjuNet database has none"));
  }

  void open(const XML_Char* name, const XML_Char** attributes) {
    ++depth_;
    if (depth_ == 1 && lowercase(name) != "database") {
      refuse(tr("this is XML, but it starts with {text} and not with \"database\"",
                "text"_a = excerpt(name)));
    } else if (depth_ > kMaxXmlDepth) {
      refuse(tr("elements are nested more than {limit} deep, which is the limit",
                "limit"_a = kMaxXmlDepth));
    } else if (depth_ == kRowDepth) {
      row_.name = lowercase(name);
      row_.where = here();
      row_.fields.clear();
      for (; *attributes != nullptr; attributes += 2)
        row_.fields.emplace_back(lowercase(attributes[0]), attributes[1]);
    } else if (depth_ == kRowDepth + 1) {
      row_.fields.emplace_back(lowercase(name), "");
      if (row_.fields.size() > kMaxPropertiesInNode) {
        refuse(tr("an element has more than {limit} parts, which is the limit",
                  "limit"_a = kMaxPropertiesInNode));
      }
    }
  }

  void close(const XML_Char*) {
    if (depth_-- == kRowDepth) going_ = handle_(row_);
  }

  void add_text(const XML_Char* text, int length) {
    if (depth_ > kRowDepth) row_.fields.back().second.append(text, length);
  }

  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate("UTF-8"),
                                                                  XML_ParserFree};
  std::string_view text_;
  Input& input_;
  const RowHandler& handle_;
  std::size_t lead_ = 0;
  std::size_t reached_ = 0;
  std::size_t depth_ = 0;
  Row row_;
  Result<void> going_;
  std::exception_ptr exception_;
};

/// The text from the next game that starts behind its first byte.
std::string_view from_next_game(std::string_view text) {
  constexpr std::string_view kTag = "<game ";
  return text.substr(std::min(text.find(kTag, 1), text.size()));
}

}  // namespace

std::string_view Row::operator[](std::string_view field) const {
  const auto found =
      std::ranges::find_if(fields, [&](const auto& entry) { return entry.first == field; });
  return found == fields.end() ? std::string_view() : trimmed(found->second);
}

Result<void> read_rows(Input& input, const RowHandler& handle) {
  const std::string_view above = input.text().substr(0, input.text().find('<'));
  if (const std::string_view title = trimmed(above); !title.empty()) {
    input.warn(title,
               tr("skipped {text}, which is outside the database", "text"_a = excerpt(title)));
  }
  std::string_view rest = input.text().substr(above.size());
  for (std::size_t faults = 0; !rest.empty(); ++faults) {
    const auto fault = RowParser(rest, input, handle).parse(faults == 0 ? "" : "<database><games>");
    if (!fault) return fail(fault.error());
    if (!*fault) break;
    const auto& [where, cause] = **fault;
    if (faults == kMaxWarnings) {
      return input.fail_at(
          where, tr("the XML is damaged in more than {limit} places", "limit"_a = kMaxWarnings));
    }
    rest = from_next_game(where);
    input.warn(where, rest.empty() ? tr("the XML is damaged: {problem}; skipped to the end",
                                        "problem"_a = cause)
                                   : tr("the XML is damaged: {problem}; skipped to the next game",
                                        "problem"_a = cause));
  }
  return {};
}

}  // namespace stonelens::formats::rif
