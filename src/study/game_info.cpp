#include "study/game_info.hpp"

#include <algorithm>

namespace stonelens {

std::string_view GameInfo::operator[](InfoField field) const {
  const auto found = std::ranges::find(entries_, field, &Entry::first);
  return found == entries_.end() ? std::string_view() : found->second;
}

void GameInfo::set(InfoField field, std::string text) {
  auto place = std::ranges::lower_bound(entries_, field, {}, &Entry::first);
  if (place != entries_.end() && place->first == field) place = entries_.erase(place);
  if (!text.empty()) entries_.emplace(place, field, std::move(text));
}

void GameInfo::exchange_players() {
  using enum InfoField;
  for (const auto& [black, white] : {std::pair(BlackPlayer, WhitePlayer), {BlackRank, WhiteRank}}) {
    std::string first((*this)[black]);
    set(black, std::string((*this)[white]));
    set(white, std::move(first));
  }
}

}  // namespace stonelens
