#include "app/recovery.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/formats.hpp"

namespace stonelens::app {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr auto kDelay = std::chrono::seconds(1);
constexpr auto kRetryDelay = std::chrono::seconds(10);
constexpr std::size_t kMostDiscarded = 10;

constexpr const char* kStudyFile = "study.sgf";
constexpr const char* kAboutFile = "about.json";
constexpr const char* kLockFile = "lock";

std::string about(const Document& document, bool discarded) {
  const Origin& origin = document.origin();
  json object = {{"path", origin.path.string()},
                 {"keep_because", origin.keep_because},
                 {"game", document.game_index()},
                 {"discarded", discarded}};
  if (const auto& stamp = origin.stamp) {
    object["stamp"] = {stamp->identity, stamp->size, stamp->modified_seconds,
                       stamp->modified_nanoseconds};
  }
  return object.dump(2, ' ', false, json::error_handler_t::replace);
}

/// The study matters and the rest does not, so a damaged description leaves an untitled study.
Leftover read_about(const fs::path& folder) {
  Leftover leftover{.folder = folder};
  try {
    const json object = json::parse(os::read_file(folder / kAboutFile).value_or(""));
    leftover.origin = {.path = object.at("path").get<std::string>(),
                       .keep_because = object.at("keep_because")};
    leftover.game_index = object.at("game");
    leftover.discarded = object.at("discarded");
    if (const auto stamp = object.find("stamp"); stamp != object.end()) {
      leftover.origin.stamp = {stamp->at(0), stamp->at(1), stamp->at(2), stamp->at(3)};
    }
  } catch (const json::exception&) {
    return {.folder = folder};
  }
  return leftover;
}

Result<void> write_copy(const fs::path& folder, const Snapshot& snapshot,
                        const std::string& description) {
  const auto writing = formats::save_format().write(games_of(snapshot));
  if (!writing) return fail(writing.error());
  if (auto written = os::write_file_atomically(folder / kAboutFile, description); !written)
    return written;
  return os::write_file_atomically(folder / kStudyFile, writing->bytes);
}

}  // namespace

fs::path Leftover::file() const {
  return folder / kStudyFile;
}

Recovery::Recovery(const Environment& environment)
    : root_(environment.state_dir / "recovery"),
      wake_(environment.wake),
      enabled_(environment.remembers) {}

Result<void> Recovery::claim_folder() {
  std::error_code error;
  if (lock_ && fs::exists(folder_, error)) return {};
  std::random_device random;
  folder_ = root_ / fmt::format("{:08x}{:08x}", random(), random());
  fs::create_directories(folder_, error);
  lock_ = os::FileLock::try_acquire(folder_ / kLockFile);
  if (!lock_) return fail(fmt::format("{} cannot be written", root_.string()));
  return {};
}

Result<void> Recovery::settle(const std::optional<Result<void>>& outcome) {
  if (!outcome) return {};
  const bool known = std::exchange(failing_, !outcome->has_value());
  if (failing_) copied_revision_ = 0;
  return known ? Result<void>() : *outcome;
}

Result<void> Recovery::update(const Document& document, Clock::time_point now) {
  Result<void> outcome = settle(writing_.take());
  if (!enabled_ || writing_.is_running()) return outcome;
  if (!document.is_modified()) {
    drop_copy();
    return outcome;
  }
  if (document.revision() == copied_revision_) return outcome;
  if (!due_) due_ = now + (failing_ ? kRetryDelay : kDelay);
  if (now < *due_) return outcome;

  due_.reset();
  if (const auto claimed = claim_folder(); !claimed) return settle(claimed);
  copied_revision_ = document.revision();
  writing_.start(
      [folder = folder_, games = document.snapshot(), description = about(document, false)](
          const std::stop_token&) { return write_copy(folder, games, description); },
      wake_);
  return outcome;
}

void Recovery::drop_copy() {
  std::error_code ignored;
  if (lock_) fs::remove_all(folder_, ignored);
  lock_.reset();
  due_.reset();
  copied_revision_ = 0;
}

void Recovery::close(const Document& document, bool discarded) {
  writing_.take(kUntilDone);
  // If this last write fails, the folder keeps the copy before it.
  if (enabled_ && document.is_modified() && claim_folder()) {
    static_cast<void>(write_copy(folder_, document.snapshot(), about(document, discarded)));
    lock_.reset();
    std::size_t kept = 0;
    for (const Leftover& leftover : leftovers()) {
      std::error_code ignored;
      if (leftover.discarded && ++kept > kMostDiscarded) fs::remove_all(leftover.folder, ignored);
    }
  }
  drop_copy();
}

std::vector<Leftover> Recovery::leftovers() const {
  std::vector<Leftover> found;
  std::error_code error;
  if (!enabled_) return found;
  for (fs::directory_iterator entry(root_, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code missing;
    const auto written = fs::last_write_time(entry->path() / kStudyFile, missing);
    if (missing || !os::FileLock::try_acquire(entry->path() / kLockFile)) continue;
    found.push_back(read_about(entry->path()));
    found.back().written = written;
  }
  std::ranges::sort(found, std::greater{}, &Leftover::written);
  return found;
}

Result<Document> Recovery::adopt(const Leftover& leftover) {
  auto lock = os::FileLock::try_acquire(leftover.folder / kLockFile);
  if (!lock) return fail("another window has recovered it");
  const fs::path file = leftover.file();
  auto reading =
      os::read_file(file).and_then([](const std::string& bytes) { return formats::read(bytes); });
  if (!reading) return fail(fmt::format("{}: {}", file.string(), to_string(reading.error())));
  if (reading->is_newer_save)
    return fail(fmt::format("{} is from a newer Stonelens", file.string()));

  Document document(std::move(reading->games), leftover.origin);
  document.select_game(leftover.game_index);
  document.mark_modified();
  folder_ = leftover.folder;
  lock_ = std::move(lock);
  return document;
}

}  // namespace stonelens::app
