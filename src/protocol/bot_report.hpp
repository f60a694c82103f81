#pragma once

#include "ai/decision.hpp"
#include "protocol/transcript.hpp"
#include "rules/position.hpp"

namespace stonelens::protocol {

/// The cells, the branch and the steps that a bot's lines tell of, with notes on those that make no
/// sense. It has no move yet.
///
///     MESSAGE score X,Y ATTACK [DEFENSE] [words]
///     MESSAGE branch attack|defend|first|special|other [words]
///     MESSAGE [reason] words
ai::Decision read_report(const Position& position, const Transcript& transcript);

}  // namespace stonelens::protocol
