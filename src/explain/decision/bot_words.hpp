#pragma once

#include <optional>
#include <string>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What a student's bot reports.
namespace stonelens::explain {

Statement describe_reported(const Subject& subject, const ai::step::Reported& step);
/// Both need a move.
Statement summarize_bot(const Subject& subject);
std::string bot_verdict(const Subject& subject, Point point);
/// Why the move lost to the reply, as far as that can be known of a bot. The subject is what it
/// says when it is asked again.
std::string bot_blind_spot(const Subject& subject, const Move& move, const Move& reply);

/// Why a bot gave no move, and on further lines what it wrote. Empty for any other decision.
std::optional<std::string> failure_of(const ai::Decision& decision);

}  // namespace stonelens::explain
