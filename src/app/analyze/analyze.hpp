#pragma once

#include "app/analyze/analyst.hpp"
#include "app/analyze/explorer.hpp"
#include "app/analyze/proofs.hpp"
#include "app/analyze/review.hpp"

namespace stonelens::app {

/// What is best here, and where did the game turn?
struct Analyze {
  Analyze(Services& services, OpenStudy& open, Collections& shared)
      : proofs(services, open),
        review(services, open),
        analyst(services, open),
        collections(shared),
        explorer(services, open) {}

  void follow() {
    review.follow(analyst.program());
    analyst.follow(proofs.options().time, review.is_running());
    std::vector<engine::Line> lines = analyst.output().report.lines;
    if (const auto& asked = analyst.output().asked) lines.push_back(*asked);
    proofs.follow(lines, review.result());
    explorer.follow(collections);
  }

  bool is_working() const {
    return proofs.running() || review.is_running() || analyst.is_running();
  }

  /// Stops every search, or has those go on that were stopped.
  void toggle() {
    if (!proofs.running() && !analyst.is_running()) {
      proofs.search_again();
      analyst.toggle();
      return;
    }
    proofs.stop();
    if (analyst.is_running()) analyst.toggle();
  }

  Proofs proofs;
  Review review;
  Analyst analyst;
  Collections& collections;
  Explorer explorer;
};

}  // namespace stonelens::app
