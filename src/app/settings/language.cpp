#include "app/settings/language.hpp"

#include "app/home.hpp"
#include "app/tabs.hpp"
#include "os/language.hpp"

namespace stonelens::app {
namespace {

std::optional<Sample> untouched_sample(const Session& session) {
  const Document& document = session.open.document();
  if (document.is_modified() || !document.origin().path.empty()) return std::nullopt;
  const Tree& tree = session.open.tree();
  return sample_with(tree.notes(tree.line_end(NodeId::Root)));
}

/// Shows the same place of the same document, which differs only in its words.
void show_reworded(Session& session, Document reworded) {
  const Document& shown = session.open.document();
  reworded.select_game(shown.game_index());
  reworded.go_to(session.open.cursor());
  session.files.show({.document = std::move(reworded),
                      .is_recovered = true,
                      .workspace = session.open.workspace()});
}

void reword(Session& session, std::optional<Sample> sample) {
  const Document& shown = session.open.document();
  if (sample && session.open.tree().id_count() == sample_study(*sample).tree.id_count()) {
    show_reworded(session, Document(sample_study(*sample)));
  } else if (session.files.is_example() && !shown.is_modified() && !shown.can_undo()) {
    auto loaded = load_file(shown.origin().path, {});
    if (loaded && loaded->document.origin().stamp == shown.origin().stamp)
      show_reworded(session, std::move(loaded->document));
  }
  session.explain.forget_words();
  session.learn.forget_words();
}

}  // namespace

void use_usual_language(const std::filesystem::path& config_dir) {
  const std::string chosen = read_settings(config_dir).value_or(Settings()).language;
  for (const std::string& code : {chosen, os::system_language()}) {
    if (os::use_language(code)) return;
  }
}

void choose_language(Session& session, const std::string& code) {
  // A sample is known by its words, so before they change.
  std::vector<std::optional<Sample>> samples;
  for (const auto& tab : session.tabs.all()) samples.push_back(untouched_sample(*tab));
  Services& services = session.services;
  if (const Result<void> used = os::use_language(code); !used) {
    services.tell(as_sentence(used.error().message), Severity::Error);
    return;
  }
  services.settings.language = code;
  services.notices.clear();
  for (auto sample = samples.begin(); const auto& tab : session.tabs.all())
    tab->execute({reword, *sample++});
}

}  // namespace stonelens::app
