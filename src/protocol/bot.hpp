#pragma once

#include <filesystem>
#include <string>

#include "ai/roster.hpp"
#include "protocol/search_engine.hpp"

/// A program as an AI, whose decisions are what it reports.
namespace stonelens::protocol {

/// Whether it is a Python script, or begins as a program does. It may still lack the right to run.
bool looks_like_bot(const std::filesystem::path& file);

/// The program starts when it is first asked, and ends with the player. If it fails, the decision
/// has no move, and its last step says why.
ai::SharedPlayer make_bot(std::string name, const Program& program);

/// Null unless the player is a bot.
const Program* program_of(const ai::Player& player);

}  // namespace stonelens::protocol
