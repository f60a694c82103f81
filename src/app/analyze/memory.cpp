#include "app/analyze/memory.hpp"

#include <new>

#include "app/analyze/keeper.hpp"
#include "app/session.hpp"
#include "store/exchange.hpp"

namespace stonelens::app {
namespace {

std::shared_ptr<Keeper> make_keeper(Services& services) {
  const Environment& environment = services.environment;
  const bool lasts = environment.remembers && !environment.is_browser();
  const auto warn = [&services](const Problem& problem) {
    services.executor.send([&services, problem] {
      services.tell(tr("The memory of positions failed: {cause}. Your studies are not affected. "
                       "See Game > Memory.",
                       "cause"_a = problem.message),
                    Severity::Warning);
    });
  };
  return std::make_shared<Keeper>(lasts ? environment.state_dir / store::kFileName : "", warn);
}

Result<std::int64_t> import_file(store::Store& store, const std::filesystem::path& file,
                                 const std::stop_token& stop, std::atomic<float>& progress) try {
  return os::read_file(file).and_then(
      [&](const std::string& bytes) { return store::import_db(store, bytes, stop, &progress); });
} catch (const std::bad_alloc&) {
  return fail(tr("there is too little memory to read it"));
}

}  // namespace

Memory::Memory(Services& services)
    : services_(services),
      keeper_(make_keeper(services)),
      task_(services.executor, Priority::Long, perform) {}

Memory::Outcome Memory::perform(const Task& task, const Work<Outcome>& work) {
  if (task.import.empty()) {
    if (const auto cleared = task.keeper->store.clear(); !cleared) {
      return fail(tr("The memory was not cleared: {cause}.", "cause"_a = cleared.error().message));
    }
    return tr("The memory is empty.");
  }
  const std::string name = task.import.filename().string();
  const auto count = import_file(task.keeper->store, task.import, work.stop, work.progress.share);
  if (count) {
    return trn("Imported {n} position from {file}.", "Imported {n} positions from {file}.", *count,
               "file"_a = name);
  }
  if (work.stop.stop_requested()) return tr("Stopped. What was imported so far stays.");
  return fail(tr("Could not import {file}: {cause}.", "file"_a = name,
                 "cause"_a = to_string(count.error())));
}

void Memory::follow() {
  const std::optional<Outcome> outcome = task_.take();
  if (!outcome) return;
  note_change();
  *outcome ? services_.tell(**outcome) : services_.tell(outcome->error().message, Severity::Error);
}

void Memory::import_db(const std::filesystem::path& file) {
  if (!is_busy()) task_.ask({keeper_, file});
}

void Memory::clear() {
  if (!is_busy()) task_.ask({keeper_});
}

const std::filesystem::path* Memory::importing() const {
  return is_busy() && !task_.input()->import.empty() ? &task_.input()->import : nullptr;
}

void export_memory(Session& session, const std::filesystem::path& file) {
  session.files.export_to(
      file, ".db", [keeper = session.services.memory.keeper()](const std::stop_token& stop) {
        return store::export_db(keeper->store, stop).map([](store::ExportedDb made) {
          std::string remark = to_string(made);
          return Exported{std::move(made.bytes), std::move(remark)};
        });
      });
}

}  // namespace stonelens::app
