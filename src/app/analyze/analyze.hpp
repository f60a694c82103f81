#pragma once

#include "app/analyze/analyst.hpp"
#include "app/analyze/expander.hpp"
#include "app/analyze/explorer.hpp"
#include "app/analyze/proofs.hpp"
#include "app/analyze/recollection.hpp"
#include "app/analyze/review.hpp"

namespace stonelens::app {

/// What is best here, and where did the game turn?
struct Analyze {
  Analyze(Services& services, OpenStudy& open, Collections& shared)
      : proofs(services, open),
        review(services, open),
        analyst(services, open),
        recollection(services, open),
        expander(services, open),
        collections(shared),
        explorer(services, open) {}

  void follow() {
    review.follow(analyst.program());
    expander.follow();
    recollection.keep(analyst);
    analyst.follow(proofs.options().time, review.is_running() || expander.is_running());
    recollection.follow(analyst);
    proofs.follow(lines(), review.result());
    explorer.follow(collections);
  }

  /// The engine's, live or remembered, and then that of the move that was asked about.
  std::vector<engine::Line> lines() const {
    std::vector<engine::Line> all = recollection.report().lines;
    if (const auto& asked = analyst.output().asked) all.push_back(*asked);
    return all;
  }

  bool is_working() const { return is_searching() || review.is_running(); }

  void expand() { expander.start(analyst.program(), proofs.options().time); }
  void stop_expansion() { expander.stop(); }

  /// Of the searches that `toggle` stops.
  bool is_searching() const {
    return proofs.running() || analyst.is_running() || expander.is_running();
  }

  /// Stops every search, or has those go on that were stopped.
  void toggle() {
    if (!is_searching()) {
      proofs.search_again();
      analyst.toggle();
      return;
    }
    proofs.stop();
    expander.stop();
    if (analyst.is_running() || expander.is_running()) analyst.pause();
  }

  Proofs proofs;
  Review review;
  Analyst analyst;
  Recollection recollection;
  Expander expander;
  Collections& collections;
  Explorer explorer;
};

}  // namespace stonelens::app
