#include "app/files/recovery.hpp"

#include <algorithm>
#include <exception>
#include <random>
#include <sstream>

#include <nlohmann/json.hpp>

#include "app/files/way.hpp"
#include "app/settings/settings.hpp"
#include "base/translation.hpp"
#include "formats/formats.hpp"
#include "os/folders.hpp"

namespace stonelens::app {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr const char* kStudyFile = "study.sgf";
constexpr const char* kAboutFile = "about.json";
constexpr const char* kLockFile = "lock";
constexpr const char* kSuspectMark = "opening";
constexpr const char* kDamagedMark = "damaged";

fs::path recovery_root(const Environment& environment) {
  return environment.state_dir / "recovery";
}

void leave_mark(const fs::path& file) {
  static_cast<void>(os::write_file_atomically(file, ""));
}

std::string about(const OpenStudy& open, bool is_discarded, bool is_in_file) {
  const Document& document = open.document();
  const Origin& origin = document.origin();
  json object = {{"path", to_stored(origin.path)},   {"keep_because", origin.keep_because},
                 {"game", document.game_index()},    {"workspace", name_of(open.workspace())},
                 {"saved", !document.is_modified()}, {"discarded", is_discarded}};
  for (std::size_t i = 0; i < kKeepsakeNames.size(); ++i)
    object[kKeepsakeNames[i]] = open.loaded().kept[i];
  if (is_in_file) object["line"] = way_to(open.tree(), open.cursor());
  if (const auto& stamp = origin.stamp)
    object["stamp"] = {stamp->identity, stamp->size, stamp->modified_seconds,
                       stamp->modified_nanoseconds};
  return object.dump(2, ' ', false, json::error_handler_t::replace);
}

/// The study matters and the rest does not, so a damaged description leaves an untitled study.
Leftover read_about(const fs::path& folder) {
  Leftover leftover{.folder = folder};
  try {
    const json object = json::parse(os::read_file(folder / kAboutFile).value_or(""));
    leftover.origin = {.path = from_stored(object.at("path")),
                       .keep_because = object.at("keep_because")};
    leftover.game_index = object.at("game");
    leftover.workspace = workspace_named(object.value("workspace", ""));
    for (std::size_t i = 0; i < kKeepsakeNames.size(); ++i)
      leftover.kept[i] = object.value(kKeepsakeNames[i], "");
    if (object.contains("line"))
      leftover.line_in_file = object["line"].get<std::vector<std::size_t>>();
    if (object.value("saved", false)) leftover.fate = Leftover::Fate::Saved;
    if (object.at("discarded").get<bool>()) leftover.fate = Leftover::Fate::Discarded;
    if (const auto stamp = object.find("stamp"); stamp != object.end())
      leftover.origin.stamp = {stamp->at(0), stamp->at(1), stamp->at(2), stamp->at(3)};
  } catch (const json::exception&) {
    return {.folder = folder};
  }
  return leftover;
}

std::vector<Leftover> leftovers_in(const fs::path& root) {
  std::vector<Leftover> found;
  std::error_code error;
  for (fs::directory_iterator entry(root, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code missing;
    os::remove_abandoned_drafts(entry->path());
    const fs::path study = entry->path() / kStudyFile;
    if (!fs::exists(study, missing) || !os::FileLock::try_acquire(entry->path() / kLockFile))
      continue;
    // Its owner may just have removed it.
    const auto written = fs::last_write_time(study, missing);
    if (missing) continue;
    Leftover& leftover = found.emplace_back(read_about(entry->path()));
    leftover.written = written;
    if (os::file_stamp(leftover.folder / kSuspectMark)) leftover.fate = Leftover::Fate::Suspect;
    if (os::file_stamp(leftover.folder / kDamagedMark)) leftover.fate = Leftover::Fate::Damaged;
    // It holds no work, so a doubt about it is nothing to speak of.
    if (leftover.line_in_file && leftover.fate != Leftover::Fate::Saved) {
      leftover.remove();
      found.pop_back();
    }
  }
  std::ranges::sort(found, std::greater{}, &Leftover::written);
  return found;
}

/// Windows may keep a folder for as long as a file that was in it is open.
void remove_claimed(Claim claim) {
  if (!claim.lock) return;
  std::error_code ignored;
  // Before the lock goes, or what is left would pass for a leftover.
  fs::remove(claim.folder / kStudyFile, ignored);
  fs::remove_all(claim.folder, ignored);
  claim.lock.reset();
  fs::remove(claim.folder, ignored);
}

bool is_of_one_window(const Leftover& one, const Leftover& other) {
  const std::string window = one.tab().window;
  return one.folder == other.folder || (!window.empty() && window == other.tab().window);
}

void forget_old_leftovers(const fs::path& root) {
  constexpr std::size_t kMostDiscarded = 10;
  std::size_t discarded = 0;
  const std::vector<Leftover> leftovers = leftovers_in(root);
  const auto saved = std::ranges::find(leftovers, Leftover::Fate::Saved, &Leftover::fate);
  for (const Leftover& leftover : leftovers) {
    if ((leftover.fate == Leftover::Fate::Discarded && ++discarded > kMostDiscarded) ||
        (leftover.fate == Leftover::Fate::Saved && !is_of_one_window(leftover, *saved)))
      leftover.remove();
  }
}

Result<Loaded> reopen(const Leftover& leftover, formats::ReadOptions options) {
  return load_file(leftover.origin.path, std::move(options)).map([&](Loaded read) {
    Loaded loaded{.document = std::move(read.document),
                  .is_recovered = true,
                  .workspace = leftover.workspace,
                  .kept = leftover.kept};
    loaded.document.select_game(leftover.game_index);
    loaded.document.go_to(node_at(loaded.document.study().tree, *leftover.line_in_file));
    return loaded;
  });
}

}  // namespace

fs::path Leftover::file() const {
  return folder / kStudyFile;
}

std::string to_string(const TabPlace& place) {
  return fmt::format("{} {} {}", place.window, place.index, place.visit);
}

TabPlace Leftover::tab() const {
  TabPlace place;
  std::istringstream(kept[static_cast<std::size_t>(Keepsake::Tab)]) >> place.window >>
      place.index >> place.visit;
  return place;
}

void Leftover::set_aside() const {
  leave_mark(folder / kDamagedMark);
}

void Leftover::remove() const {
  remove_claimed({folder, os::FileLock::try_acquire(folder / kLockFile)});
}

std::vector<Leftover> find_leftovers(const Environment& environment) {
  return environment.remembers ? leftovers_in(recovery_root(environment)) : std::vector<Leftover>();
}

std::vector<Leftover> leftovers_to_resume(const Environment& environment,
                                          fs::file_time_type before) {
  using enum Leftover::Fate;
  std::vector<Leftover> leftovers = find_leftovers(environment);
  std::erase_if(leftovers, [&](const Leftover& each) {
    return (each.fate != Killed && each.fate != Saved) || each.written >= before;
  });
  // Unsaved work comes first, but a page that is reloaded shows what it had.
  if (!environment.is_browser())
    std::ranges::stable_partition(leftovers,
                                  [](const Leftover& each) { return each.fate == Killed; });
  if (leftovers.empty()) return {};
  const Leftover newest = leftovers.front();
  std::erase_if(leftovers, [&](const Leftover& each) { return !is_of_one_window(each, newest); });
  return leftovers;
}

std::shared_ptr<Claim> claim_of(const Leftover& leftover) {
  return std::make_shared<Claim>(
      Claim{leftover.folder, os::FileLock::try_acquire(leftover.folder / kLockFile), true});
}

Result<Loaded> recover_leftover(const Leftover& leftover, Claim& claim,
                                formats::ReadOptions options) {
  if (!claim.lock) return fail(tr("another window has recovered it"));
  leave_mark(leftover.folder / kSuspectMark);
  if (leftover.line_in_file) {
    auto loaded = reopen(leftover, std::move(options));
    if (!loaded) claim.lock.reset();
    return loaded;
  }
  const std::string file = leftover.file().string();
  auto reading = os::read_file(file).and_then(
      [&](const std::string& bytes) { return formats::read(bytes, options); });
  if (!reading || reading->is_newer_save) {
    std::error_code ignored;
    fs::remove(leftover.folder / kSuspectMark, ignored);
    if (!options.stop.stop_requested()) leftover.set_aside();
    claim.lock.reset();
    return fail(reading ? tr("{file} is from a newer Stonelens", "file"_a = file)
                        : fmt::format("{}: {}", file, to_string(reading.error())));
  }
  Loaded loaded{.document = Document(std::move(reading->games), leftover.origin),
                .is_recovered = true,
                .workspace = leftover.workspace,
                .kept = leftover.kept};
  for (const Problem& warning : reading->warnings) loaded.warnings.push_back(to_string(warning));
  loaded.document.select_game(leftover.game_index);
  if (leftover.fate != Leftover::Fate::Saved) loaded.document.mark_modified();
  return loaded;
}

Autosave::Autosave(const Environment& environment, Executor& executor)
    : environment_(environment),
      executor_(executor),
      writing_(executor, Priority::Quick,
               [](const Copy& copy, const auto& /*work*/) { return write(copy); }) {}

Result<void> Autosave::write(const Copy& copy) {
  Claim& claim = *copy.claim;
  std::error_code ignored;
  // Made first, as it may pause: from here on, the folder is never without a copy for long.
  const auto writing =
      copy.games.empty() ? formats::Writing() : formats::save_format().write(games_of(copy.games));
  if (!writing) return fail(writing.error());
  if (copy.about.empty() || (copy.needs_own_folder && claim.is_inherited)) {
    remove_claimed(std::exchange(claim, {}));
  }
  if (copy.about.empty()) return {};
  if (!claim.lock || !fs::exists(claim.folder, ignored)) {
    std::random_device random;
    claim.folder = copy.root / fmt::format("{:08x}{:08x}", random(), random());
    os::make_private_folders(claim.folder);
    claim.lock = os::FileLock::try_acquire(claim.folder / kLockFile);
    if (!claim.lock) return fail(tr("{folder} cannot be written", "folder"_a = copy.root.string()));
  }
  for (const char* mark : {kSuspectMark, kDamagedMark}) {
    if (copy.is_sound) fs::remove(claim.folder / mark, ignored);
  }
  // A description that speaks of a copy never stands beside the empty one.
  std::array files = {std::pair<const char*, std::string_view>(kStudyFile, writing->bytes),
                      std::pair<const char*, std::string_view>(kAboutFile, copy.about)};
  if (copy.games.empty() || !fs::exists(claim.folder / kStudyFile, ignored))
    std::swap(files[0], files[1]);
  return os::write_file_atomically(claim.folder / files[0].first, files[0].second).and_then([&] {
    return os::write_file_atomically(claim.folder / files[1].first, files[1].second);
  });
}

Autosave::Copy Autosave::copy_of(const OpenStudy& open, bool is_discarded) const {
  const Document& document = open.document();
  const bool is_kept = document.is_modified() || !is_discarded;
  // A file that was read with a chosen rule or encoding would come back otherwise.
  const bool is_in_file = !document.is_modified() && !environment_.is_browser() &&
                          !document.origin().path.empty() && !open.loaded().was_read_with_options;
  return {.root = recovery_root(environment_),
          .claim = claim_,
          .games = is_kept && !is_in_file ? document.snapshot() : Snapshot(),
          .about = is_kept ? about(open, is_discarded, is_in_file) : "",
          .needs_own_folder = environment_.is_browser()};
}

bool Autosave::has_copied(const Document& document) const {
  return !is_hurried_ && !writing_.is_running() &&
         (!document.is_modified() || (copied_.revision == document.revision() && !is_failing_));
}

Result<void> Autosave::follow(const OpenStudy& open, Clock::time_point now) {
  constexpr std::chrono::seconds kDelay(1);
  constexpr std::chrono::seconds kRetryDelay(10);
  if (!environment_.remembers || writing_.is_running()) return {};
  if (const std::optional<Result<void>> written = writing_.take()) {
    // A snapshot that was kept would make the next edit copy its game.
    writing_.clear();
    const bool was_failing = std::exchange(is_failing_, !*written);
    if (is_failing_ && !was_failing && (copied_.is_modified || environment_.is_browser()))
      return *written;
    // Only the place to resume at is lost, so the first failure with work at stake is still news.
    is_failing_ &= copied_.is_modified || environment_.is_browser();
  }
  const Document& document = open.document();
  State state{document.revision(), document.is_modified(), open.workspace(), open.loaded().kept};
  // A copy of work that has been saved since must not come back as unsaved.
  const bool is_hurried =
      std::exchange(is_hurried_, false) || (copied_.is_modified && !state.is_modified);
  if (state == copied_ && !is_failing_ && !is_hurried) {
    due_.reset();
    return {};
  }
  if (!due_) due_ = now + (is_failing_ ? kRetryDelay : kDelay);
  if (now < *due_ && !is_hurried) return {};
  due_.reset();
  copied_ = std::move(state);
  writing_.ask(copy_of(open, false));
  return {};
}

void Autosave::close(const OpenStudy& open, bool is_discarded, std::shared_ptr<Claim> next) {
  if (!environment_.remembers) return;
  writing_.clear();
  Copy last = copy_of(open, is_discarded);
  last.is_sound = std::uncaught_exceptions() == 0;
  // If this write fails, the folder keeps the copy before it.
  executor_.post({.strand = &writing_, .run = [copy = std::move(last)] {
                    static_cast<void>(write(copy));
                    copy.claim->lock.reset();
                    forget_old_leftovers(copy.root);
                  }});
  // A recovered document has a copy already, which must go if it is saved at once.
  copied_ = {.is_modified = next != nullptr};
  claim_ = next ? std::move(next) : std::make_shared<Claim>();
  due_.reset();
}

}  // namespace stonelens::app
