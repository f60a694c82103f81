#include "app/state.hpp"

namespace stonelens::app {

explain::Voice voice_for(const Header& header) {
  using explain::Dialect;
  if (!header.rules.is_tic_tac_toe()) return explain::Voice(header.rules);
  return explain::Voice(header.rules,
                        header.starter == Symbol::X ? Dialect::XStarts : Dialect::OStarts);
}

explain::Voice State::voice() const {
  return voice_for(study().header);
}

const ai::Player& State::ai_for(Side side) const {
  const Header& header = study().header;
  return ai::player_or_usual(is_ai(side) ? header.players[side] : header.ai, header.rules);
}

}  // namespace stonelens::app
