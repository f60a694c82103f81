#include "store/database.hpp"

#include <sqlite3.h>

#include "base/translation.hpp"

namespace stonelens::store {
namespace {

constexpr int kPatienceMs = 5'000;

tl::unexpected<Problem> failure_of(int status) {
  switch (status) {
    case SQLITE_FULL: return fail(tr("the disk is full"));
    case SQLITE_IOERR: return fail(tr("the disk is full or failing"));
    case SQLITE_BUSY: return fail(tr("another program keeps it locked"));
    case SQLITE_NOMEM: return fail(tr("there is too little memory"));
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY: return fail(tr("its file cannot be written"));
    // Our statements are sound, so an error in one means that a table is not as we made it.
    case SQLITE_ERROR:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return damaged();
    default: return fail(sqlite3_errstr(status));
  }
}

int bind_value(sqlite3_stmt* statement, int index, const Database::Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value))
    return sqlite3_bind_int64(statement, index, *number);
  const auto bytes = std::get<std::string_view>(value);
  // A null pointer would bind NULL.
  if (bytes.empty()) return sqlite3_bind_zeroblob(statement, index, 0);
  return sqlite3_bind_blob64(statement, index, bytes.data(), bytes.size(), nullptr);
}

}  // namespace

tl::unexpected<Problem> damaged() {
  return fail(tr("it is damaged"));
}

std::int64_t Database::Row::number(int column) const {
  return sqlite3_column_int64(statement, column);
}

std::string_view Database::Row::bytes(int column) const {
  const auto* first = static_cast<const char*>(sqlite3_column_blob(statement, column));
  return {first, static_cast<std::size_t>(sqlite3_column_bytes(statement, column))};
}

void Database::Close::operator()(sqlite3* connection) const {
  sqlite3_close_v2(connection);
}

void Database::Close::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Result<Database> Database::open(const std::filesystem::path& path) {
  sqlite3* connection = nullptr;
  const int status = sqlite3_open(path.empty() ? ":memory:" : path.string().c_str(), &connection);
  Database database;
  database.connection_.reset(connection);
  if (status != SQLITE_OK) return failure_of(status);
  sqlite3_busy_timeout(connection, kPatienceMs);
  return database;
}

Result<void> Database::run(const char* sql, std::initializer_list<Value> values,
                           const std::function<void(const Row&)>& visit) {
  auto& compiled = statements_[sql];
  sqlite3_stmt* statement = compiled.get();
  int status = SQLITE_OK;
  if (statement == nullptr) {
    status = sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr);
    compiled.reset(statement);
  }
  for (int index = 1; const Value& value : values) {
    if (status == SQLITE_OK) status = bind_value(statement, index++, value);
  }
  while (status == SQLITE_OK || status == SQLITE_ROW) {
    status = sqlite3_step(statement);
    if (status == SQLITE_ROW && visit) visit({statement});
  }
  sqlite3_reset(statement);
  if (status != SQLITE_DONE) return failure_of(status);
  return {};
}

Result<std::int64_t> Database::number(const char* sql) {
  std::int64_t last = 0;
  return run(sql, {}, [&](const Row& row) { last = row.number(0); }).map([&] { return last; });
}

Result<void> Database::transact(const std::function<Result<void>()>& work) {
  const Result<void> begun = run("BEGIN IMMEDIATE");
  // A lock that is never given up must not be waited for by every write in turn.
  sqlite3_busy_timeout(connection_.get(), begun ? kPatienceMs : 0);
  Result<void> done = begun.and_then(work).and_then([&] { return run("COMMIT"); });
  if (sqlite3_get_autocommit(connection_.get()) == 0)
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  return done;
}

Result<void> Database::reset() {
  // Having read the schema, it keeps its journal mode, and with it the other connections.
  sqlite3_exec(connection_.get(), "SELECT 1 FROM sqlite_master", nullptr, nullptr, nullptr);
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_RESET_DATABASE, 1, nullptr);
  const Result<void> emptied = run("VACUUM");
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_RESET_DATABASE, 0, nullptr);
  return emptied.and_then([&] { return run("PRAGMA wal_checkpoint(TRUNCATE)"); });
}

}  // namespace stonelens::store
