#include "store/schema.hpp"

#include <array>

#include "base/translation.hpp"

namespace stonelens::store {
namespace {

constexpr std::int64_t kSchemaVersion = 1;
constexpr const char* kReadVersion = "PRAGMA user_version";

constexpr std::array kSchema = {
    "CREATE TABLE IF NOT EXISTS evaluations (key BLOB, engine BLOB, lines BLOB, depth INT, "
    "nodes INT, positions_below INT, nodes_below INT, PRIMARY KEY (key, engine)) WITHOUT ROWID",
    "CREATE TABLE IF NOT EXISTS proofs (key BLOB PRIMARY KEY, kind INT, is_shortest INT, "
    "attacks BLOB)",
    "CREATE TABLE IF NOT EXISTS claims (key BLOB PRIMARY KEY, has_verdict INT, label INT, "
    "value INT, depth INT, bound INT, text BLOB) WITHOUT ROWID",
    "PRAGMA user_version = 1"};

}  // namespace

Result<void> check_not_newer(Database& database) {
  if (database.number(kReadVersion).value_or(0) <= kSchemaVersion) return {};
  return fail(tr("a newer release of Stonelens made it, so it is left as it is"));
}

Result<void> set_up_schema(Database& database) {
  const Result<std::int64_t> version = database.number(kReadVersion);
  if (!version) return fail(version.error());
  if (*version > kSchemaVersion) return check_not_newer(database);
  // With a write-ahead log no reader waits for a writer, and a kill loses nothing without a sync
  // for each write. Where there can be none, the usual journal does.
  if (database.run("PRAGMA journal_mode = WAL")) {
    if (auto relaxed = database.run("PRAGMA synchronous = NORMAL"); !relaxed) return relaxed;
  }
  if (*version == kSchemaVersion) return {};
  return database.transact([&]() -> Result<void> {
    for (const char* sql : kSchema) {
      if (auto made = database.run(sql); !made) return made;
    }
    return {};
  });
}

}  // namespace stonelens::store
