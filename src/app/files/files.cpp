#include "app/files/files.hpp"

#include <algorithm>

#include "app/home.hpp"
#include "base/text.hpp"
#include "study/opening_record.hpp"

namespace stonelens::app {
namespace {

Result<Loaded> read_document(const Files::Load& load, const Work<Result<Loaded>>& work) {
  const formats::ReadOptions options{.rule = load.file.rule,
                                     .encoding = load.file.encoding,
                                     .usual_rule = load.usual_rule,
                                     .stop = work.stop,
                                     .progress = &work.progress.share};
  return load.leftover ? recover_leftover(*load.leftover, *load.claim, options)
                       : load_file(load.file.path, options);
}

/// One line in no file, with nothing written on it.
bool is_only_moves(const Document& document) {
  const Study& study = document.study();
  if (!document.origin().path.empty() || document.game_count() > 1 || !study.header.recipes.empty())
    return false;
  const Tree& tree = study.tree;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.first_child(node)) {
    const bool is_written_on =
        !holds_only_offers(tree.notes(node)) && !sample_with(tree.notes(node));
    if (is_written_on || !tree.setup(node).empty() || tree.page(node) != nullptr ||
        tree.next_sibling(node) != NodeId::None)
      return false;
  }
  return true;
}

bool differ_only_in_ais(const Study& before, const Study& now) {
  Header header = now.header;
  header.ai = before.header.ai;
  header.players = before.header.players;
  header.recipes = before.header.recipes;
  return header == before.header && before.tree == now.tree;
}

}  // namespace

Files::Files(Services& services, OpenStudy& open)
    : Part(services, open),
      autosave_(services.environment, executor()),
      loading_(executor(), Priority::Quick, read_document),
      exporting_(executor(), Priority::Quick, write_export) {}

Loaded Files::home(const RuleSet& rules) {
  return {.document = Document(Study{{rules}}), .workspace = Workspace::Home};
}

void Files::begin(std::optional<Loaded> start) {
  replace(start ? std::move(*start) : home({settings().usual_rule}), nullptr);
  mention_leftovers();
}

void Files::resume(const Leftover& leftover, std::shared_ptr<Claim> claim,
                   std::optional<Workspace> workspace) {
  first_workspace_ = workspace;
  open().replace(home({settings().usual_rule}));
  start_loading({.file = {leftover.file()},
                 .leftover = leftover,
                 .claim = std::move(claim),
                 .is_at_start = true});
}

bool Files::recover_older(const Leftover& failed) {
  const std::vector<Leftover> older = leftovers_to_resume(services().environment, failed.written);
  if (older.empty() || !failed.tab().window.empty()) return false;
  start_loading({.file = {older.front().file()}, .leftover = older.front(), .is_at_start = true});
  return true;
}

void Files::mention_leftovers() {
  using enum Leftover::Fate;
  const std::vector<Leftover> leftovers = find_leftovers(services().environment);
  for (const Leftover& leftover : leftovers) {
    const auto age = std::filesystem::file_time_type::clock::now() - leftover.written;
    if (leftover.fate == Killed) {
      tell(tr("Unsaved work from an earlier window is under File > Recover."), Severity::Warning);
    } else if (leftover.fate == Suspect) {
      tell(tr("A window ended right after it recovered some work, so that was not opened again. It "
              "is under File > Recover."),
           Severity::Warning);
      leftover.set_aside();
    } else if (leftover.fate == Discarded && age < std::chrono::hours(1) &&
               open().document().origin().path.empty() && services().notices.shown().empty()) {
      tell(tr("The work that you closed without saving is under File > Recover."));
    }
  }
}

void Files::follow() {
  if (auto loaded = is_asking() ? std::nullopt : loading_.take()) {
    const Load load = *loading_.input();
    loading_.clear();
    finish_loading(load, std::move(*loaded));
  }
  if (const auto exported = exporting_.take()) finish_export(*exported);
  // Until then the open study is only a stand-in.
  if (loading_.input() && loading_.input()->is_at_start && !open().document().is_modified()) return;
  if (const auto copied = autosave_.follow(open(), services().now); !copied)
    tell(tr("Autosave is not working: {cause}. Save your work yourself.",
            "cause"_a = copied.error().message),
         Severity::Error);
}

bool Files::has_unsaved_work() const {
  const Document& document = open().document();
  if (!document.is_modified()) return false;
  if (!open().kept(Keepsake::Contest).empty()) return !is_only_moves(document);
  return shipped_.size() != document.game_count() ||
         !std::ranges::equal(shipped_, document.snapshot(),
                             [](const auto& before, const auto& now) {
                               return before == now || differ_only_in_ais(*before, *now);
                             });
}

void Files::unless_annotated(Then then) {
  is_only_moves(open().document()) && !is_game_running_ ? then() : unless_unsaved(std::move(then));
}

void Files::unless_unsaved(Then then) {
  if (has_work_at_stake()) {
    prompt_ = prompt::Unsaved{std::move(then), !has_unsaved_work()};
  } else {
    then();
  }
}

void Files::answer(Answer answer) {
  const Prompt asked = std::exchange(prompt_, {});
  if (const auto* unsaved = std::get_if<prompt::Unsaved>(&asked)) {
    if (answer == Answer::Yes) save_then(unsaved->then);
    if (answer == Answer::No) unsaved->then();
  } else if (const auto* overwrite = std::get_if<prompt::Overwrite>(&asked)) {
    if (answer == Answer::Yes) overwrite->confirmed();
    if (answer == Answer::No && overwrite->elsewhere) prompt_ = *overwrite->elsewhere;
  }
}

void Files::replace(Loaded loaded, std::shared_ptr<Claim> claim) {
  loading_.clear();
  if (const auto& path = loaded.document.origin().path; !path.empty()) settings().remember(path);

  if (const auto more = std::ssize(loaded.warnings) - 1; more >= 0) {
    const std::string first = as_sentence(loaded.warnings.front());
    tell(more == 0
             ? first
             : trn("{warning} See {n} more under Game > Information.",
                   "{warning} See {n} more under Game > Information.", more, "warning"_a = first),
         Severity::Warning);
  }
  // After the warning, which would take its place.
  if (!loaded.remarks.empty()) tell(as_sentence(joined(loaded.remarks, "; ")));
  autosave_.close(open(), true, std::move(claim));
  executor().dispose(open().replace(std::move(loaded)));
  const bool is_shipped = is_example() && !open().document().is_modified();
  shipped_ = is_shipped ? open().document().snapshot() : Snapshot();
}

void Files::mention_left_work() {
  const Document& document = open().document();
  if (shipped_.size() == document.game_count() && !has_unsaved_work() &&
      shipped_[document.game_index()]->header.recipes != document.study().header.recipes)
    tell(tr("The AI that you changed is under File > Recover."));
  if (!open().kept(Keepsake::Contest).empty() && document.is_modified())
    tell(tr("Your last game is under File > Recover."), Severity::Warning);
}

void Files::show(Loaded loaded) {
  services().notices.clear();
  mention_left_work();
  replace(std::move(loaded), nullptr);
}

void Files::load(const FileToOpen& file) {
  unless_unsaved([this, file] { start_loading({file}); });
}

void Files::recover(const Leftover& leftover) {
  unless_unsaved(
      [this, leftover] { start_loading({.file = {leftover.file()}, .leftover = leftover}); });
}

void Files::discard(const Leftover& leftover) {
  executor().post({.run = [leftover] { leftover.remove(); }});
}

void Files::close(Return comes_back) {
  is_discarded_ = comes_back == Return::Never || has_unsaved_work();
  is_closed_ = true;
}

void Files::start_loading(Load load) {
  load.usual_rule = settings().usual_rule;
  load.revision = open().document().revision();
  load.since = services().now;
  if (load.leftover && !load.claim) load.claim = claim_of(*load.leftover);
  loading_.ask(std::move(load));
}

bool Files::is_loading_slowly() const {
  return loading_.is_running() && is_due(loading_.input()->since + std::chrono::milliseconds(100));
}

void Files::finish_loading(const Load& load, Result<Loaded> loaded) {
  if (!loaded && load.leftover && load.leftover->fate == Leftover::Fate::Saved) {
    // Its file has gone since. Nothing unsaved was in it.
    discard(*load.leftover);
    mention_leftovers();
    return;
  }
  if (!loaded) {
    const std::string cause = to_string(loaded.error());
    tell(load.leftover
             ? tr("Could not recover the work: {cause}. It can be discarded under File > Recover.",
                  "cause"_a = cause)
             : tr("Could not open {file}: {cause}.", "file"_a = load.file.path.filename().string(),
                  "cause"_a = cause),
         Severity::Error);
    if (load.is_at_start && !recover_older(*load.leftover)) mention_leftovers();
    return;
  }
  const auto arrive = [this, load, held = std::make_shared<Loaded>(std::move(*loaded))] {
    if (!load.is_at_start) services().notices.clear();
    // Without a game, as after a drill, Play would hide the study behind an empty board.
    if (held->workspace == Workspace::Play &&
        held->kept[static_cast<std::size_t>(Keepsake::Contest)].empty() &&
        held->document.study().tree.first_child(NodeId::Root) != NodeId::None)
      held->workspace = Workspace::Analyze;
    if (load.is_at_start && first_workspace_) held->workspace = first_workspace_;
    mention_left_work();
    replace(std::move(*held), load.claim);
    if (load.leftover && has_unsaved_work())
      tell(tr("Recovered the unsaved work on {file}.", "file"_a = open().document().title()));
    if (load.is_at_start) mention_leftovers();
  };
  load.revision == open().document().revision() ? arrive() : unless_unsaved(arrive);
}

}  // namespace stonelens::app
