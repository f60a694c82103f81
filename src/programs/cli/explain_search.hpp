#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/subject.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/output.hpp"

/// What `explain` adds for the AIs that search a tree.
namespace stonelens::programs {

/// Refuses a `--nodes` or `--tree-out` that cannot be met, before the search is run.
Result<void> check_search_flags(const Request& request, const ai::Player& player, const Game& game);

/// Empty but for `minimax`, `alphabeta` and `mcts`.
Json search_fields(const explain::Subject& subject);
/// Every event of the search in words, if `--all-steps` asks for them.
std::vector<std::string> search_events(const explain::Subject& subject, bool in_full);
/// Writes the file of `--tree-out`, if there is one.
Result<void> save_search_tree(const explain::Subject& subject,
                              const std::optional<std::string>& path);

}  // namespace stonelens::programs
