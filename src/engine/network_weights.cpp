#include "engine/network_weights.hpp"

namespace stonelens::engine {

NetworkKind network_kind(Rule rule, Side mover) {
  if (traits(rule).fouls != FoulRule::None) {
    return mover == Side::Black ? NetworkKind::RenjuBlack : NetworkKind::RenjuWhite;
  }
  if (!traits(rule).blocked_five_wins) return NetworkKind::Caro;
  return traits(rule).overline_wins[mover] ? NetworkKind::Freestyle : NetworkKind::Standard;
}

const NetworkWeights& fitted_network(NetworkKind kind) {
  constexpr std::array kAll = {&kFreestyleNetwork, &kStandardNetwork, &kCaroNetwork,
                               &kRenjuBlackNetwork, &kRenjuWhiteNetwork};
  return *kAll[static_cast<std::size_t>(kind)];
}

}  // namespace stonelens::engine
