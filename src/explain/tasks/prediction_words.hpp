#pragma once

#include <span>
#include <string>
#include <string_view>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What there is to say when a learner predicts an AI. Each subject's decision has a move, and the
/// words about a wrong guess never name the answer.
namespace stonelens::explain {

std::string ask_for_ai_move(std::string_view ai, Side mover, const Voice& say);
Statement move_idea(const Subject& subject);
Statement reveal_move(const Subject& subject);
Statement describe_wrong_move(const Subject& subject, Point guess);

std::string ask_for_branch(std::string_view ai, Side mover, const Voice& say);
Statement branch_idea(std::span<const ai::Branch> order);
Statement reveal_branch(const Subject& subject);
Statement describe_wrong_branch(const Subject& subject, ai::Branch guess);

}  // namespace stonelens::explain
