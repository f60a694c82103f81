#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ai/search_trace.hpp"
#include "explain/statement.hpp"
#include "explain/subject.hpp"
#include "explain/voice.hpp"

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

/// Below, `cut` is the move at the root under which the first cut-off is made.
std::string ask_for_cutoff(Side mover, const Voice& say);
Statement cutoff_idea(const ai::SearchTrace& trace, const Voice& say);
Statement describe_cut(const ai::SearchTrace& trace, ai::NodeIndex cut, const Voice& say);
Statement describe_wrong_cut(const ai::SearchTrace& trace, ai::NodeIndex cut, Point guess,
                             const Voice& say);

}  // namespace stonelens::explain
