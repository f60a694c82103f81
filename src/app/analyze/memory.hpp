#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "app/work/query.hpp"
#include "base/result.hpp"

namespace stonelens::app {

class Keeper;
class Session;
struct Services;

/// The memory of positions that all sessions share, and what the user does to the whole of it.
class Memory {
 public:
  explicit Memory(Services& services);

  /// Tells how an import or a clearing ended.
  void follow();

  void import_db(const std::filesystem::path& file);
  void stop_import() { task_.stop(); }
  void clear();
  /// Has whatever shows its contents read them again.
  void note_change() { ++revision_; }

  /// Only background work may use it.
  const std::shared_ptr<Keeper>& keeper() const { return keeper_; }
  std::uint64_t revision() const { return revision_; }
  bool is_busy() const { return task_.is_running(); }
  /// The file that is being imported, or null.
  const std::filesystem::path* importing() const;
  float progress() const { return task_.progress().share; }

 private:
  struct Task {
    std::shared_ptr<Keeper> keeper;
    std::filesystem::path import;  ///< Empty to clear.
  };
  using Outcome = Result<std::string>;

  static Outcome perform(const Task& task, const Work<Outcome>& work);

  Services& services_;
  std::shared_ptr<Keeper> keeper_;
  std::uint64_t revision_ = 0;
  Query<Task, Outcome> task_;
};

/// As a Yixin database.
void export_memory(Session& session, const std::filesystem::path& file);

}  // namespace stonelens::app
