#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string_view>
#include <variant>

#include "base/result.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace stonelens::store {

/// "it is damaged"
tl::unexpected<Problem> damaged();

/// A connection to SQLite, for one thread at a time. Messages give the cause alone.
class Database {
 public:
  using Value = std::variant<std::int64_t, std::string_view>;

  struct Row {
    sqlite3_stmt* statement;

    std::int64_t number(int column) const;
    std::string_view bytes(int column) const;
  };

  /// An empty path is a database in memory.
  static Result<Database> open(const std::filesystem::path& path);

  /// `sql` is a literal, so data can only be bound. It is compiled once.
  Result<void> run(const char* sql, std::initializer_list<Value> values = {},
                   const std::function<void(const Row&)>& visit = {});
  /// The first column of the last row.
  Result<std::int64_t> number(const char* sql);
  /// All of the work is kept or none. It waits some seconds for another program's.
  Result<void> transact(const std::function<Result<void>()>& work);
  /// Empties it, however damaged it is.
  Result<void> reset();

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  std::unique_ptr<sqlite3, Close> connection_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace stonelens::store
