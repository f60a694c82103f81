#pragma once

#include <vector>

#include "app/analyze/assessment.hpp"
#include "app/explain/explain.hpp"
#include "print/scene.hpp"
#include "ui/analyze/explorer.hpp"
#include "ui/context.hpp"
#include "ui/explain/panels.hpp"

/// The panels of Analyze.
namespace stonelens::ui {

/// The verdict on the position, and the one list of moves that all the searches feed.
class CandidatesPanel {
 public:
  void draw(Context& ui, const app::Analyze& analyze, const app::Explain& explain,
            const Rect& area);

 private:
  WhyTab foul_;
  ExplorerSummary explorer_;
  bool shows_refuted_ = false;
};

/// One sentence on the position.
explain::Statement verdict_of(const Context& ui, const app::Analyze& analyze,
                              const app::Assessment& all);
/// "Black 31%"
std::string percent_in_words(const Context& ui, double percent);
/// "claimed to win in 9"
std::string claimed_in_words(const solver::Worth& worth);
/// "Black 31%", "White wins" or "Draw". Empty if nothing is known.
std::string standing_of(const Context& ui, const app::Assessment& all);
/// "Black 31%", "loses in 26, proven" or "stops the threat"
std::string verdict_of(const Context& ui, const app::Candidate& candidate);
print::RankedMove ranked_move(const Context& ui, const app::Assessment& all, std::size_t index);
/// Those worth a mark on the board.
std::vector<print::RankedMove> ranked_moves(const Context& ui, const app::Assessment& all);

/// The line that proves a candidate's verdict, and for a win the walk through the whole proof.
void draw_proof(Context& ui, const app::Proofs& proofs, const app::Candidate& candidate);
/// Whether the forced win that was found starts with this move.
bool is_the_win(const app::Proofs& proofs, Point move);
/// Whether the proof of the mover's win has the board.
bool shows_proof(const Context& ui, const app::Proofs& proofs);

/// Black's share of the point, from the bottom up.
void draw_evaluation_bar(Context& ui, const app::Assessment& all, const Rect& area);
/// The same after each move, over all of the region. A click goes to that move.
void draw_review_graph(Context& ui, const coach::Review& review);
/// Who erred how often, and the turning points.
void draw_review_panel(Context& ui, const app::Review& review, const Rect& area);

}  // namespace stonelens::ui
