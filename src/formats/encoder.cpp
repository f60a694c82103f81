#include "formats/encoder.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "formats/ascii.hpp"
#include "formats/converter.hpp"
#include "formats/decoder.hpp"

namespace stonelens::formats {

Result<Encoder> Encoder::open(std::string_view encoding) {
  Encoder encoder;
  std::string name = usual_name(encoding);
  if (name.empty() || name == kUtf8) return encoder;
  // A program that expects GBK cannot read the longer characters of its superset.
  if (name == kChinese && !encoding.ends_with("18030")) name = "CP936";
  if (!Converter::open(encoding) || encoded("a\n", name) != "a\n") {
    return fail(
        tr("text cannot be written in \"{name}\"; use a name such as UTF-8, GBK, Big5, "
           "Shift-JIS, EUC-KR or Windows-1251",
           "name"_a = encoding));
  }
  encoder.name_ = encoding;
  encoder.system_name_ = name;
  return encoder;
}

std::string Encoder::encode(std::string_view text) {
  if (std::ranges::all_of(text, is_ascii)) return std::string(text);
  has_met_non_ascii_ = true;
  if (system_name_.empty()) return std::string(text);
  if (auto whole = encoded(text, system_name_)) return *std::move(whole);
  std::string bytes;
  utf8::for_each(text, [&](char32_t, std::string_view character) {
    const auto one = encoded(character, system_name_);
    bytes += one.value_or("?");
    if (!one) ++lacking_;
  });
  return bytes;
}

Result<Writing> Encoder::write(Result<Writing> (*writer)(Games, Encoder&), Games games) {
  auto writing = writer(games, *this);
  if (writing && has_met_non_ascii_) writing->undeclared_encoding = name_;
  if (writing && lacking_ > 0) {
    writing->dropped.push_back(trn("{n} character that {encoding} does not have",
                                   "{n} characters that {encoding} does not have", lacking_,
                                   "encoding"_a = name_));
  }
  return writing;
}

}  // namespace stonelens::formats
