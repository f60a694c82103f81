#pragma once

#include <string>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What a student's bot reports.
namespace stonelens::explain {

Statement describe_reported(const Subject& subject, const ai::step::Reported& step);
/// Both need a move.
Statement summarize_bot(const Subject& subject);
std::string bot_verdict(const Subject& subject, Point point);

}  // namespace stonelens::explain
