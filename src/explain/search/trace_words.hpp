#pragma once

#include <string>

#include "ai/search_trace.hpp"
#include "explain/statement.hpp"
#include "explain/voice.hpp"

/// What there is to say about each event of a search.
namespace stonelens::explain {

/// Short enough for a node: "3", "≤ −2", "∞". Among estimates a win is "win 3", after its moves.
std::string value_text(ai::SearchValue value, ai::ValueScale scale);

/// "549,946"
std::string with_commas(std::uint32_t count);

/// The event in words, with the line to its node as numbered ghost stones.
Statement describe_event(const ai::SearchTrace& trace, ai::EventIndex event, const Voice& say);

/// "It visited 549,946 nodes.", with the cut-offs and table hits, and whether it ended early.
std::string effort_in_words(const ai::SearchResult& search);

}  // namespace stonelens::explain
