#include "app/files/recovery.hpp"

#include <algorithm>
#include <exception>
#include <fstream>
#include <random>

#include <nlohmann/json.hpp>

#include "app/settings/settings.hpp"
#include "base/translation.hpp"
#include "formats/formats.hpp"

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

std::string about(const Document& document, bool is_discarded) {
  const Origin& origin = document.origin();
  json object = {{"path", to_stored(origin.path)},
                 {"keep_because", origin.keep_because},
                 {"game", document.game_index()},
                 {"discarded", is_discarded}};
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
    const auto written = fs::last_write_time(entry->path() / kStudyFile, missing);
    if (missing || !os::FileLock::try_acquire(entry->path() / kLockFile)) continue;
    Leftover& leftover = found.emplace_back(read_about(entry->path()));
    leftover.written = written;
    if (os::file_stamp(leftover.folder / kSuspectMark)) leftover.fate = Leftover::Fate::Suspect;
    if (os::file_stamp(leftover.folder / kDamagedMark)) leftover.fate = Leftover::Fate::Damaged;
  }
  std::ranges::sort(found, std::greater{}, &Leftover::written);
  return found;
}

/// Windows may keep a folder for as long as a file that was in it is open.
void remove_claimed(Claim claim) {
  if (!claim.lock) return;
  std::error_code ignored;
  fs::remove_all(claim.folder, ignored);
  claim.lock.reset();
  fs::remove(claim.folder, ignored);
}

void forget_old_discards(const fs::path& root) {
  constexpr std::size_t kMostDiscarded = 10;
  std::size_t kept = 0;
  for (const Leftover& leftover : leftovers_in(root)) {
    if (leftover.fate == Leftover::Fate::Discarded && ++kept > kMostDiscarded) leftover.remove();
  }
}

}  // namespace

fs::path Leftover::file() const {
  return folder / kStudyFile;
}

void Leftover::set_aside() const {
  std::ofstream(folder / kDamagedMark).close();
}

void Leftover::remove() const {
  remove_claimed({folder, os::FileLock::try_acquire(folder / kLockFile)});
}

std::vector<Leftover> find_leftovers(const Environment& environment) {
  return environment.remembers ? leftovers_in(recovery_root(environment)) : std::vector<Leftover>();
}

Result<Loaded> recover_leftover(const Leftover& leftover, Claim& claim,
                                formats::ReadOptions options) {
  claim = {leftover.folder, os::FileLock::try_acquire(leftover.folder / kLockFile)};
  if (!claim.lock) return fail(tr("another window has recovered it"));
  std::ofstream(leftover.folder / kSuspectMark).close();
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
                .is_recovered = true};
  for (const Problem& warning : reading->warnings) loaded.warnings.push_back(to_string(warning));
  loaded.document.select_game(leftover.game_index);
  loaded.document.mark_modified();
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
  if (copy.games.empty()) {
    remove_claimed(std::exchange(claim, {}));
    return {};
  }
  if (!claim.lock || !fs::exists(claim.folder, ignored)) {
    std::random_device random;
    claim.folder = copy.root / fmt::format("{:08x}{:08x}", random(), random());
    fs::create_directories(claim.folder, ignored);
    claim.lock = os::FileLock::try_acquire(claim.folder / kLockFile);
    if (!claim.lock) return fail(tr("{folder} cannot be written", "folder"_a = copy.root.string()));
  }
  for (const char* mark : {kSuspectMark, kDamagedMark}) {
    if (copy.is_sound) fs::remove(claim.folder / mark, ignored);
  }
  return formats::save_format()
      .write(games_of(copy.games))
      .and_then([&](const formats::Writing& writing) {
        return os::write_file_atomically(claim.folder / kAboutFile, copy.about).and_then([&] {
          return os::write_file_atomically(claim.folder / kStudyFile, writing.bytes);
        });
      });
}

Autosave::Copy Autosave::copy_of(const Document& document, bool is_discarded) const {
  return {recovery_root(environment_), claim_,
          document.is_modified() ? document.snapshot() : Snapshot(), about(document, is_discarded)};
}

Result<void> Autosave::follow(const Document& document, Clock::time_point now) {
  constexpr std::chrono::seconds kDelay(1);
  constexpr std::chrono::seconds kRetryDelay(10);
  if (!environment_.remembers || writing_.is_running()) return {};
  if (const std::optional<Result<void>> written = writing_.take()) {
    // A snapshot that was kept would make the next edit copy its game.
    writing_.clear();
    const bool was_failing = std::exchange(is_failing_, !*written);
    if (is_failing_ && !was_failing) return *written;
  }
  const std::uint64_t revision = document.is_modified() ? document.revision() : 0;
  if (revision == copied_revision_ && !is_failing_) {
    due_.reset();
    return {};
  }
  if (!due_) due_ = now + (is_failing_ ? kRetryDelay : kDelay);
  if (now < *due_ && revision != 0) return {};
  due_.reset();
  copied_revision_ = revision;
  writing_.ask(copy_of(document, false));
  return {};
}

void Autosave::close(const Document& document, bool is_discarded, std::shared_ptr<Claim> next) {
  if (!environment_.remembers) return;
  writing_.clear();
  Copy last = copy_of(document, is_discarded);
  last.is_sound = std::uncaught_exceptions() == 0;
  // If this write fails, the folder keeps the copy before it.
  executor_.post({.strand = &writing_, .run = [copy = std::move(last)] {
                    static_cast<void>(write(copy));
                    copy.claim->lock.reset();
                    forget_old_discards(copy.root);
                  }});
  // A recovered document has a copy already, which must go if it is saved at once.
  copied_revision_ = next ? ~std::uint64_t{0} : 0;
  claim_ = next ? std::move(next) : std::make_shared<Claim>();
  due_.reset();
}

}  // namespace stonelens::app
