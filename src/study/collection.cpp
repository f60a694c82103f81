#include "study/collection.hpp"

#include <algorithm>
#include <tuple>

#include "base/yield.hpp"
#include "study/find_position.hpp"
#include "study/game_search.hpp"

namespace stonelens {
namespace {

using Visit = VisitTable::Visit;

constexpr std::uint64_t kPositionMask = ~std::uint64_t{0} >> Visit::kDetailBits;
constexpr std::uint64_t kDetailMask = (1U << Visit::kDetailBits) - 1;
static_assert(Collection::kNoMove <= kDetailMask);

std::uint64_t position_of(const Visit& visit) {
  return visit.position;
}

/// Empty if the next node only has notes, and so stands for this position too.
std::optional<std::size_t> next_move_of(const Study& game, NodeId node, const PositionHash& hash) {
  const NodeId next = game.tree.first_child(node);
  if (next == NodeId::None) return Collection::kNoMove;
  const auto& move = game.tree.move(next);
  if (!move && game.tree.setup(next).empty()) return std::nullopt;
  if (!move || move->side != hash.turn()) return Collection::kNoMove;
  if (!move->point) return Collection::kPass;
  return Collection::detail_of(kSymmetries[hash.frame()](*move->point, game.header.rules.size));
}

void add_study(Collection& collection, Study study, const std::stop_token& stop) {
  const std::size_t index = collection.studies.size();
  const bool library = is_library(study);
  find_position(study, [&](NodeId node, const PositionHash& hash) {
    const bool was_played = !library && study.tree.is_on_main_line(node);
    if (const auto next = was_played ? next_move_of(study, node, hash) : std::nullopt)
      collection.played.add(hash, index, node, *next);
    if (!was_played || !study.tree.notes(node).empty())
      collection.written.add(hash, index, node, hash.frame());
    return should_stop(stop);
  });
  collection.libraries.push_back(library);
  collection.results.push_back(library ? Status::Playing : result_of(study));
  if (std::ranges::count(collection.rules, study.header.rules) == 0)
    collection.rules.push_back(study.header.rules);
  collection.studies.push_back(std::make_shared<const Study>(std::move(study)));
}

}  // namespace

void VisitTable::reserve(std::size_t visits) {
  // The buckets of popular openings outgrow this, but few others.
  const std::size_t share = visits / buckets_.size();
  for (std::vector<Visit>& bucket : buckets_) bucket.reserve(share + (share / 16));
}

void VisitTable::add(const PositionHash& hash, std::size_t game, NodeId node, std::size_t detail) {
  const std::uint64_t position = hash.value();
  buckets_[static_cast<std::size_t>(position % buckets_.size())].push_back(
      {position & kPositionMask, detail & kDetailMask, static_cast<std::uint32_t>(game), node});
}

void VisitTable::sort(const std::stop_token& stop) {
  for (std::vector<Visit>& bucket : buckets_) {
    if (should_stop(stop)) return;
    std::ranges::sort(bucket, {}, [](const Visit& visit) {
      return std::tuple(position_of(visit), visit.game, visit.node);
    });
  }
}

std::span<const Visit> VisitTable::at(const PositionHash& hash) const {
  const std::uint64_t position = hash.value();
  const auto& bucket = buckets_[static_cast<std::size_t>(position % buckets_.size())];
  const auto [first, last] =
      std::ranges::equal_range(bucket, position & kPositionMask, {}, position_of);
  return {first, last};
}

std::shared_ptr<const Collection> index_studies(std::string name, std::vector<Study> studies,
                                                const std::stop_token& stop,
                                                std::atomic<float>* progress) {
  auto collection = std::make_shared<Collection>();
  collection->name = std::move(name);
  std::size_t nodes = 0;
  for (const Study& study : studies)
    nodes += study.tree.depth(study.tree.line_end(NodeId::Root)) + 1;
  collection->played.reserve(nodes);
  for (std::size_t i = 0; i < studies.size() && !should_stop(stop); ++i) {
    add_study(*collection, std::move(studies[i]), stop);
    if (progress != nullptr)
      *progress = static_cast<float>(i + 1) / static_cast<float>(studies.size());
  }
  collection->played.sort(stop);
  collection->written.sort(stop);
  return stop.stop_requested() ? nullptr : collection;
}

}  // namespace stonelens
