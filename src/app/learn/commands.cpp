#include "app/learn/commands.hpp"

#include "app/tabs.hpp"
#include "formats/progress_file.hpp"
#include "print/class_csv.hpp"

namespace stonelens::app {

void export_progress(Session& session, const std::filesystem::path& path) {
  session.files.export_to(
      path, ".json",
      [settings = session.services.settings,
       examples = session.services.environment.examples_dir](const std::stop_token&) {
        return Exported{formats::write_progress(progress_to_hand_in(settings, examples)),
                        tr("Hand it to your teacher.")};
      });
}

void begin_as_new_student(Session& session) {
  // A task that is still solved in some tab would count for the new student.
  for (const auto& tab : session.tabs.all()) {
    tab->learn.quiz.restart();
    tab->learn.set_tab(LearnTab::Course);
    if (!tab->learn.pages().empty()) tab->open.set_workspace(Workspace::Learn);
  }
  Settings& settings = session.services.settings;
  settings.page_results.clear();
  settings.pages_done.clear();
  settings.student_name.clear();
  session.services.tell(tr("The course starts afresh. Type your name."));
}

void export_class(Session& session, const std::filesystem::path& path) {
  session.files.export_to(path, ".csv",
                          [table = session.learn.class_progress()](const std::stop_token&) {
                            return Exported{print::class_csv(table)};
                          });
}

void follow_page_link(Session& session, const std::string& place) {
  constexpr auto kLabPlaces =
      std::to_array<std::pair<std::string_view, LabTab>>({{"lab/tune", LabTab::Tune},
                                                          {"lab/search", LabTab::Search},
                                                          {"lab/tournament", LabTab::Tournament}});
  const auto tab =
      std::ranges::find(kLabPlaces, place, [](const auto& each) { return each.first; });
  const auto workspace = tab == kLabPlaces.end() ? workspace_named(place) : Workspace::Lab;
  if (!workspace) {
    session.services.tell(tr("This link leads nowhere: there is no {place}.", "place"_a = place),
                          Severity::Warning);
    return;
  }
  // A game would take the lesson's place.
  if (workspace == Workspace::Play) {
    Loaded empty = Files::home(session.open.position().rules);
    empty.workspace = Workspace::Play;
    if (Session* added = session.tabs.add()) {
      added->files.show(std::move(empty));
      session.services.tell(tr("The lesson stays open in its own tab."));
    }
    return;
  }
  if (tab != kLabPlaces.end()) session.lab.set_tab(tab->second);
  session.open.set_workspace(*workspace);
  session.services.tell(tr("Ctrl+5 comes back to the lesson."));
}

void take_dropped_file(Session& session, const std::filesystem::path& path) {
  session.learn.shows_class() ? session.learn.add_to_class(path) : session.files.load({path});
}

}  // namespace stonelens::app
