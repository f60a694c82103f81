#include "engine/tuning.hpp"

namespace stonelens::engine {

constinit const Tuning kNetworkTuning = {
    .block_extension = 2,
    .threat_extension = 10,
    .singular_from = 123,
    .singular_margin = 2,
    .unknown_reduction = 18,
    .smoothing = 5,
    .futility_base = 38,
    .futility_margin = 65,
    .threat_margin = 132,
    .razor_base = 152,
    .razor_margin = 104,
    .pass_from = 88,
    .pass_reduction = 64,
    .moves_base = 1,
    .moves_per_ply = 2,
    .gap_base = 225,
    .gap_per_ply = 45,
    .defense_gap = 205,
    .rank_reduction = 5,
    .gap_reduction = 17,
    .deficit_relief = 4,
    .threat_relief = 19,
    .cut_reduction = 25,
    .pv_relief = 10,
    .history_weight = 138,
    .reply_bonus = 58,
    .aspiration = 12,
    .table_trust = 11,
    .rising_margin = 33,
};

}  // namespace stonelens::engine
