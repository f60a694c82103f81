#pragma once

#include "app/session.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/columns.hpp"
#include "ui/edit/panels.hpp"
#include "ui/explain/panels.hpp"
#include "ui/lab/panels.hpp"
#include "ui/lab/tournament_panel.hpp"
#include "ui/lab/training_panel.hpp"
#include "ui/learn/panels.hpp"

/// Which panels each workspace has.
namespace stonelens::ui {

/// Those that remember something between frames.
struct Panels {
  DecisionPanel decision;
  StudyPanel study;
  CandidatesPanel candidates;
  RecipePanel recipe;
  TrialPanel trial;
  TrainingPanel training;
  SearchPanel search;
  TournamentPanel tournament;
  PagePanel page;
  PagesPanel pages;
  PageEditor page_editor;
};

/// Draws the workspace's own bar, if it has one, and takes that off the area.
Columns arrange(Context& ui, Panels& panels, const app::Session& session, Rect& area);
/// One large sentence and one panel.
void draw_presentation(Context& ui, Panels& panels, const app::Session& session, Rect area);
/// Learn with no board.
void draw_course(Context& ui, const app::Learn& learn, Rect area);

}  // namespace stonelens::ui
