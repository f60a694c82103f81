#include "store/store.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "os/folders.hpp"
#include "solver/verify.hpp"
#include "store/schema.hpp"

namespace stonelens::store {
namespace {

using Row = Database::Row;

Result<std::optional<Evaluation>> read_evaluation(Database& database, const Position& position,
                                                  const PositionIdentity& identity,
                                                  const std::optional<std::string>& engine) {
  Result<std::optional<Evaluation>> best;
  const auto read = [&](const Row& row) {
    if (!best || (engine && row.bytes(0) != *engine)) return;
    auto lines = unpack_lines(row.bytes(1), position, identity.symmetry);
    if (!lines || row.number(4) < 0) {
      best = damaged();
      return;
    }
    Evaluation found{std::string(row.bytes(0)),
                     {*std::move(lines), static_cast<int>(row.number(2)),
                      static_cast<std::uint64_t>(row.number(3))},
                     row.number(4),
                     static_cast<std::uint64_t>(row.number(5))};
    if (!*best || outranks(found, **best)) *best = std::move(found);
  };
  return database
      .run(
          "SELECT engine, lines, depth, nodes, positions_below, nodes_below FROM evaluations "
          "WHERE key = ?",
          {pack(identity.key)}, read)
      .and_then([&] { return best; });
}

Claim claim_in_row(const Row& row) {
  return {static_cast<std::int8_t>(row.number(0)), static_cast<std::int16_t>(row.number(1)),
          static_cast<std::int16_t>(row.number(2)),
          static_cast<Claim::Bound>(static_cast<std::uint64_t>(row.number(3)) % 4),
          std::string(row.bytes(4))};
}

}  // namespace

std::string to_string(const Contents& contents) {
  return tr("{contents}, in {megabytes:.1f} MB",
            "contents"_a =
                listed({trn("{n} evaluation", "{n} evaluations", contents.evaluations),
                        trn("{n} proof", "{n} proofs", contents.proofs),
                        trn("{n} imported position", "{n} imported positions", contents.claims)}),
            "megabytes"_a = std::max(0.1, static_cast<double>(contents.bytes) / 1e6));
}

Result<void> Store::connect() {
  if (database_) return {};
  if (path_.has_parent_path()) os::make_private_folders(path_.parent_path());
  return Database::open(path_).map([&](Database opened) { database_ = std::move(opened); });
}

Result<void> Store::use(const Work& work) {
  const std::scoped_lock lock(mutex_);
  if (!has_schema_) {
    if (auto ready = connect().and_then([&] { return set_up_schema(*database_); }); !ready)
      return ready;
    has_schema_ = true;
  }
  return work(*database_);
}

Result<void> Store::change(const Work& work) {
  return use([&](Database& database) { return database.transact([&] { return work(database); }); });
}

Result<void> Store::run(const char* sql, std::initializer_list<Database::Value> values,
                        const std::function<void(const Row&)>& visit) {
  return use([&](Database& database) { return database.run(sql, values, visit); });
}

Result<void> Store::keep(const Position& position, const Evaluation& evaluation) {
  const PositionIdentity identity = identity_of(position);
  return change([&](Database& database) -> Result<void> {
    const auto known = read_evaluation(database, position, identity, evaluation.engine);
    if (known && *known && outranks(**known, evaluation)) return {};
    const engine::Report& report = evaluation.report;
    return database.run(
        "INSERT OR REPLACE INTO evaluations VALUES (?, ?, ?, ?, ?, ?, ?)",
        {pack(identity.key), evaluation.engine, pack(report.lines, identity), report.depth,
         static_cast<std::int64_t>(report.nodes), evaluation.positions_below,
         static_cast<std::int64_t>(evaluation.nodes_below)});
  });
}

Result<std::optional<Evaluation>> Store::evaluation(const Position& position,
                                                    const std::optional<std::string>& engine) {
  std::optional<Evaluation> found;
  return use([&](Database& database) {
           return read_evaluation(database, position, identity_of(position), engine)
               .map([&](std::optional<Evaluation> read) { found = std::move(read); });
         })
      .map([&] { return found; });
}

Result<void> Store::keep(std::span<const Win> wins) {
  if (wins.empty()) return {};
  return change([&](Database& database) -> Result<void> {
    for (const auto& [proof, kind, is_shortest] : wins) {
      const PositionIdentity identity = identity_of(proof.position());
      auto kept = database.run(
          "INSERT INTO proofs VALUES (?1, ?2, ?3, ?4) ON CONFLICT (key) DO UPDATE "
          "SET kind = ?2, is_shortest = ?3, attacks = ?4 WHERE ?2 < kind OR ?3 > is_shortest",
          {pack(identity.key), static_cast<int>(kind), is_shortest ? 1 : 0, pack(proof, identity)});
      if (!kept) return kept;
    }
    return {};
  });
}

Result<std::optional<Win>> Store::win(const Position& position, const std::stop_token& stop) {
  const PositionIdentity identity = identity_of(position);
  const Key key = pack(identity.key);
  bool is_there = false;
  std::optional<Win> found;
  const auto read = run(
      "SELECT kind, is_shortest, attacks FROM proofs WHERE key = ?", {key}, [&](const Row& row) {
        is_there = true;
        const auto kind = static_cast<solver::WinKind>(row.number(0));
        if (const auto proof = unpack_proof(row.bytes(2), position, identity.symmetry))
          found = {*proof, std::min(kind, solver::WinKind::Any), row.number(1) != 0};
      });
  if (!read) return fail(read.error());
  if (!is_there) return std::nullopt;
  if (found && solver::can_search_wins(position.rules) && solver::is_verified(found->proof, stop))
    return found;
  if (stop.stop_requested()) return std::nullopt;
  if (auto dropped = run("DELETE FROM proofs WHERE key = ?", {key}); !dropped)
    return fail(dropped.error());
  return fail(tr("a proof in it failed its check, and was dropped"));
}

Result<void> Store::keep(std::span<const KeyedClaim> claims) {
  return change([&](Database& database) -> Result<void> {
    for (const auto& [key, claim] : claims) {
      auto kept = database.run(
          "INSERT INTO claims VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (key) DO UPDATE "
          "SET has_verdict = ?2, label = ?3, value = ?4, depth = ?5, bound = ?6 "
          "WHERE (?2, ?5, ?6) >= (has_verdict, depth, bound)",
          {key, claim.verdict() ? 1 : 0, claim.label, claim.value, claim.depth,
           static_cast<int>(claim.bound), claim.text});
      // A text is news whichever value stays.
      if (kept && !claim.text.empty())
        kept = database.run("UPDATE claims SET text = ? WHERE key = ?", {claim.text, key});
      if (!kept) return kept;
    }
    return {};
  });
}

Result<std::optional<Claim>> Store::claim(const Position& position) {
  std::optional<Claim> found;
  return run("SELECT label, value, depth, bound, text FROM claims WHERE key = ?",
             {pack(identity_of(position).key)}, [&](const Row& row) { found = claim_in_row(row); })
      .map([&] { return found; });
}

Result<std::vector<KeyedClaim>> Store::claims_after(const Key& key) {
  std::vector<KeyedClaim> found;
  return run("SELECT label, value, depth, bound, text, key FROM claims WHERE key > ? "
             "ORDER BY key LIMIT 1000",
             {key}, [&](const Row& row) { found.emplace_back(row.bytes(5), claim_in_row(row)); })
      .map([&] { return std::move(found); });
}

Result<std::vector<Key>> Store::searched_keys() {
  std::vector<Key> keys;
  return run("SELECT key FROM evaluations UNION SELECT key FROM proofs ORDER BY key", {},
             [&](const Row& row) { keys.emplace_back(row.bytes(0)); })
      .map([&] { return std::move(keys); });
}

Result<Contents> Store::contents() {
  Contents found;
  return run("SELECT (SELECT count(*) FROM evaluations), (SELECT count(*) FROM proofs), "
             "(SELECT count(*) FROM claims), page_count * page_size "
             "FROM pragma_page_count, pragma_page_size",
             {},
             [&](const Row& row) {
               found = {row.number(0), row.number(1), row.number(2), row.number(3)};
             })
      .map([&] { return found; });
}

Result<void> Store::clear() {
  const std::scoped_lock lock(mutex_);
  has_schema_ = false;
  return connect()
      .and_then([&] { return check_not_newer(*database_); })
      .and_then([&] { return database_->reset(); })
      .and_then([&] { return set_up_schema(*database_); });
}

}  // namespace stonelens::store
