#pragma once

#include <string>

#include "ai/search_trace.hpp"
#include "explain/statement.hpp"
#include "explain/voice.hpp"

/// What there is to say when a learner predicts a cut-off. `cut` is the first move at the root
/// whose replies are not all read.
namespace stonelens::explain {

std::string ask_for_cutoff(Side mover, const Voice& say);
Statement cutoff_idea(const ai::SearchTrace& trace, const Voice& say);
Statement describe_cut(const ai::SearchTrace& trace, ai::NodeIndex cut, const Voice& say);
Statement describe_wrong_cut(const ai::SearchTrace& trace, ai::NodeIndex cut, Point guess,
                             const Voice& say);

}  // namespace stonelens::explain
