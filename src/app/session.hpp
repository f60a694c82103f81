#pragma once

#include "app/analyze/analyze.hpp"
#include "app/command.hpp"
#include "app/edit/editing.hpp"
#include "app/edit/merging.hpp"
#include "app/explain/bots.hpp"
#include "app/explain/explain.hpp"
#include "app/files/files.hpp"
#include "app/lab/lab.hpp"
#include "app/learn/learn.hpp"
#include "app/play/contest.hpp"
#include "app/play/drill.hpp"
#include "app/play/play.hpp"

namespace stonelens::app {

class Tabs;

/// One open document, with a part for each workspace. It knows which parts depend on which, and
/// after every change has them follow in that order.
class Session {
 public:
  Session(Services& shared, Tabs& all);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() = default;

  void execute(const Command& command);
  /// After `Services::tick`: acts on what has been delivered or has fallen due.
  void tick();
  Deadline next_deadline() const;

  /// Whether something is under way that shows its progress.
  bool is_working() const;
  /// Home and the list of the course fill the window.
  bool shows_board() const {
    return open.workspace() != Workspace::Home &&
           (open.workspace() != Workspace::Learn || learn.tab() != LearnTab::Course);
  }
  /// Play has the board set for a game that is yet to be chosen.
  bool invites_to_play() const {
    return open.workspace() == Workspace::Play && !contest.terms() && !drill.is_open();
  }
  bool is_drilling() const { return open.workspace() == Workspace::Play && drill.is_open(); }
  /// With the moves of a puzzle or of a walk through a proof.
  Game game_on_board() const;
  /// What the board shows: the user's choice, unless a page or an open question overrides it.
  Overlays overlays() const;
  /// That of the search being watched, or else that of the decision.
  const Stepper& stepper() const {
    return lab.watch.is_active() ? lab.watch.stepper : explain.stepper;
  }

  Services& services;
  Tabs& tabs;
  /// It rises each time that a tab comes to be shown.
  std::uint64_t visit = 0;
  OpenStudy open;
  Files files{services, open};
  Editing editing{services, open};
  Merging merging{services, open};
  Play play{services, open};
  Contest contest{services, open};
  Drill drill{services, open};
  Bots bots{services, open};
  Explain explain{services, open};
  Analyze analyze;
  Lab lab{services, open};
  Learn learn{services, open};

 private:
  void follow();
};

}  // namespace stonelens::app
