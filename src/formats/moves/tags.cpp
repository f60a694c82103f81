#include "formats/moves/tags.hpp"

#include <array>

#include "base/text.hpp"
#include "formats/ascii.hpp"
#include "formats/lines.hpp"
#include "formats/named.hpp"

namespace stonelens::formats::moves {
namespace {

constexpr auto kKeys = std::to_array<Named<InfoField>>({
    {"name", InfoField::Name},
    {"title", InfoField::Name},
    {"black", InfoField::BlackPlayer},
    {"white", InfoField::WhitePlayer},
    {"blackelo", InfoField::BlackRank},
    {"whiteelo", InfoField::WhiteRank},
    {"event", InfoField::Event},
    {"tournament", InfoField::Event},
    {"round", InfoField::Round},
    {"date", InfoField::Date},
    {"site", InfoField::Venue},
    {"place", InfoField::Venue},
    {"result", InfoField::Result},
    {"opening", InfoField::Opening},
    {"rule", InfoField::RuleName},
    {"rules", InfoField::RuleName},
    {"variant", InfoField::RuleName},
    {"source", InfoField::Source},
});

Tag tag_of(std::string_view key, std::string_view value) {
  Tag tag = {lowercase(bare_field(key)), bare_field(value)};
  std::erase_if(tag.key, is_space);
  return tag;
}

}  // namespace

std::optional<InfoField> Tag::field() const {
  return meaning_of(key, kKeys);
}

std::optional<Tag> tag_in(std::string_view line) {
  if (line.starts_with('[') && line.ends_with(']')) {
    const std::string_view inside = line.substr(1, line.size() - 2);
    const std::size_t key = count_leading(inside, is_letter);
    if (key == 0 || key == inside.size() || !is_space(inside[key])) return std::nullopt;
    return tag_of(inside.substr(0, key), inside.substr(key));
  }
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  Tag tag = tag_of(line.substr(0, colon), line.substr(colon + 1));
  if (!tag.field() && !tag.is_size()) return std::nullopt;
  return tag;
}

}  // namespace stonelens::formats::moves
