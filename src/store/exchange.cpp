#include "store/exchange.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "base/yield.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "store/lz4_frame.hpp"
#include "store/yixin_db.hpp"

namespace stonelens::store {
namespace {

/// Reads the whole file once, so that a malformed one is refused before anything is kept. Returns
/// the way to UTF-8 for texts in a local code page, which no file names.
Result<std::optional<formats::Converter>> survey(std::string_view content,
                                                 const std::stop_token& stop) {
  constexpr std::size_t kEnoughText = std::size_t{1} << 16U;
  std::string sample;
  const auto gather = [&](const Position&, const Claim& claim, float) {
    if (sample.size() < kEnoughText && !utf8::is_valid(claim.text))
      sample += claim.comment() + "\n";
    return Result<void>();
  };
  return read_records(content, gather, stop)
      .and_then([&] { return formats::decode(sample, {}, {}, stop); })
      .map([](const formats::DecodedText& text) {
        return text.is_guess ? formats::Converter::open(text.encoding) : std::nullopt;
      });
}

/// In short transactions, between which others get their turn.
Result<void> keep_sorted(Store& store, std::vector<KeyedClaim> claims,
                         const std::stop_token& stop) {
  constexpr std::size_t kInTransaction = 4'000;
  std::ranges::stable_sort(claims, {}, &KeyedClaim::first);
  for (std::span<const KeyedClaim> rest = claims; !rest.empty();) {
    if (should_stop(stop)) return formats::cancelled();
    const std::size_t count = std::min(rest.size(), kInTransaction);
    if (const auto kept = store.keep(rest.first(count)); !kept)
      return fail(tr("the memory failed: {cause}", "cause"_a = kept.error().message));
    rest = rest.subspan(count);
  }
  return {};
}

Result<std::int64_t> import_records(Store& store, std::string_view content,
                                    const std::stop_token& stop, std::atomic<float>* progress) {
  constexpr std::size_t kSortedAtOnce = 250'000;
  auto converter = survey(content, stop);
  if (!converter) return fail(converter.error());
  std::int64_t count = 0;
  std::vector<KeyedClaim> claims;
  const auto take = [&](const Position& position, Claim claim, float share) -> Result<void> {
    if (!utf8::is_valid(claim.text)) {
      claim.text = std::string(
          (*converter ? (*converter)->convert(claim.text) : formats::decode_utf8(claim.text))
              .text());
    }
    const PositionIdentity identity = identity_of(position);
    // The board's labels would be on the wrong points.
    if (identity.symmetry != Symmetry{}) claim.text = claim.comment();
    claims.emplace_back(pack(identity.key), std::move(claim));
    ++count;
    if (progress != nullptr) *progress = share;
    if (claims.size() < kSortedAtOnce) return {};
    return keep_sorted(store, std::exchange(claims, {}), stop);
  };
  return read_records(content, take, stop)
      .and_then([&] { return keep_sorted(store, std::move(claims), stop); })
      .map([&] { return count; });
}

/// What our own searches say of a position.
struct Finding {
  Claim claim;
  bool is_proven = false;

  auto rank() const { return std::tuple(is_proven, claim.verdict().has_value(), claim.depth); }
};

using Findings = std::map<Key, Finding>;

void offer(Findings& findings, const Position& position, const Finding& finding) {
  Finding& known = findings.try_emplace(pack(identity_of(position).key), finding).first->second;
  if (finding.rank() > known.rank()) known = finding;
}

/// A database has no moves, so a line is told by the position after its first.
void offer_line(Findings& findings, const Position& position, const engine::Line& line, int depth,
                bool is_proven) {
  engine::Line rest{.score = -line.score, .win_rate = 1 - line.win_rate};
  if (rest.plies_to_end()) rest.score += rest.score > 0 ? 1 : -1;
  offer(findings, position.after(line.moves.front()),
        {claim_of(rest, std::max(depth - 1, 0)), is_proven});
}

Result<void> add_findings(Findings& findings, Store& store, const Position& position,
                          const std::stop_token& stop) {
  const auto evaluation = store.evaluation(position);
  if (!evaluation) return fail(evaluation.error());
  if (*evaluation) {
    const engine::Report& report = (*evaluation)->report;
    offer(findings, position, {claim_of(report.lines.front(), report.depth)});
    for (const engine::Line& line : report.lines)
      offer_line(findings, position, line, report.depth, false);
  }
  return store.win(position, stop).map([&](const std::optional<Win>& win) {
    if (!win) return;
    const std::vector<Move> moves = win->proof.main_line();
    if (moves.empty()) return;
    const int plies = static_cast<int>(moves.size());
    const engine::Line line{{*moves.front().point}, engine::Line::kWin - plies};
    offer(findings, position, {claim_of(line, plies), true});
    offer_line(findings, position, line, plies, true);
  });
}

Result<Findings> all_findings(Store& store, const std::stop_token& stop) {
  const auto keys = store.searched_keys();
  if (!keys) return fail(keys.error());
  Findings findings;
  for (const Key& key : *keys) {
    if (should_stop(stop)) return formats::cancelled();
    const auto position = unpack_position(key);
    if (!position) return damaged();
    if (const auto added = add_findings(findings, store, *position, stop); !added)
      return fail(added.error());
  }
  return findings;
}

/// An imported claim keeps its text even where our own finding takes its place.
Claim merged(const Claim& imported, Findings::node_type own) {
  if (own.empty() || own.mapped().rank() <= Finding{imported}.rank()) return imported;
  own.mapped().claim.text = imported.text;
  return own.mapped().claim;
}

}  // namespace

Result<std::int64_t> import_db(Store& store, std::string_view bytes, const std::stop_token& stop,
                               std::atomic<float>* progress) {
  if (!is_lz4(bytes)) return import_records(store, bytes, stop, progress);
  return unpack_lz4(bytes, formats::kMaxBytes, stop).and_then([&](const std::string& content) {
    return import_records(store, content, stop, progress);
  });
}

std::string to_string(const ExportedDb& exported) {
  std::string has = trn("It has {n} position.", "It has {n} positions.", exported.positions);
  if (exported.left_out == 0) return has;
  return sentences({has, trn("{n} is left out, since the format lacks its rule, size or turn.",
                             "{n} are left out, since the format lacks their rule, size or turn.",
                             exported.left_out)});
}

Result<ExportedDb> export_db(Store& store, const std::stop_token& stop) {
  auto findings = all_findings(store, stop);
  if (!findings) return fail(findings.error());
  ExportedDb exported;
  RecordWriter writer;
  const auto write = [&](const Key& key, const Claim& claim) {
    yield();
    const auto position = unpack_position(key);
    ++(position && writer.add(identity_of(*position).key, claim) ? exported.positions
                                                                 : exported.left_out);
  };
  for (Key last; !should_stop(stop);) {
    const auto claims = store.claims_after(last);
    if (!claims) return fail(claims.error());
    if (claims->empty()) break;
    // In a damaged table the keys could go round for ever.
    if (claims->back().first <= last) return damaged();
    for (const auto& [key, claim] : *claims) write(key, merged(claim, findings->extract(key)));
    last = claims->back().first;
  }
  if (stop.stop_requested()) return formats::cancelled();
  for (const auto& [key, finding] : *findings) write(key, finding.claim);
  // Yixin reads no LZ4 frame, and Rapfi needs none.
  exported.bytes = std::move(writer).finish();
  return exported;
}

}  // namespace stonelens::store
