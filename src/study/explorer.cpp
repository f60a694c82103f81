#include "study/explorer.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "base/translation.hpp"

namespace stonelens {
namespace {

/// A game that comes back to a position counts once, with the move that it played first.
template <class Take>
void for_each_game(const GameSelection& selection, const PositionHash& hash, Take take) {
  std::optional<std::uint32_t> last;
  for (const VisitTable::Visit& visit : selection.collection->played.at(hash)) {
    if (std::exchange(last, visit.game) != visit.game && selection.counts[visit.game]) take(visit);
  }
}

/// The move as a played visit has it.
std::size_t detail_of(const Move& move, const PositionHash& hash, Size size) {
  return move.point ? Collection::detail_of(kSymmetries[hash.frame()](*move.point, size))
                    : Collection::kPass;
}

PositionHash hash_after(PositionHash hash, const Move& move) {
  hash.play(move);
  return hash;
}

/// Every move, with those together that lead to one position. Upper and right points come first,
/// since that is how openings are shown.
std::vector<std::vector<Move>> distinct_moves(const Position& position, const PositionHash& hash) {
  std::vector<Point> points = position.board.find(Cell::Empty);
  std::ranges::sort(points, {}, [](Point point) { return std::pair(point.y, -point.x); });
  std::vector<std::vector<Move>> groups;
  std::map<std::uint64_t, std::size_t> places;
  for (const Point point : points) {
    const Move move{position.turn, point};
    const auto [place, is_new] = places.try_emplace(hash_after(hash, move).value(), groups.size());
    (is_new ? groups.emplace_back() : groups[place->second]).push_back(move);
  }
  groups.push_back({Move{position.turn}});
  return groups;
}

std::vector<LibraryNote> comments_at(std::span<const GameSelection> selections,
                                     const PositionHash& hash) {
  std::vector<LibraryNote> comments;
  for (const auto& [collection, counts] : selections) {
    for (const VisitTable::Visit& visit : collection->written.at(hash)) {
      if (comments.size() == Exploration::kMostComments) return comments;
      if (!counts[visit.game]) continue;
      const std::string& text = collection->studies[visit.game]->tree.notes(visit.node).comment;
      if (!text.empty() && std::ranges::count(comments, text, &LibraryNote::text) == 0)
        comments.push_back({collection->name, text, visit.detail != hash.frame()});
    }
  }
  return comments;
}

/// A library labels a move on the position before it, and that must be the one explored.
std::string label_of(const Collection& collection, const VisitTable::Visit& visit,
                     const PositionHash& before) {
  const Tree& tree = collection.studies[visit.game]->tree;
  const auto& move = tree.move(visit.node);
  const auto place = [](const VisitTable::Visit& each) { return std::pair(each.game, each.node); };
  if (!move ||
      !std::ranges::binary_search(collection.written.at(before),
                                  std::pair(visit.game, tree.parent(visit.node)), {}, place))
    return "";
  for (const Mark& mark : tree.notes(tree.parent(visit.node)).marks) {
    if (mark.kind == MarkKind::Label && mark.at == move->point) return mark.text;
  }
  return "";
}

/// The first with a text, or else the first.
std::optional<LibraryNote> note_on(std::span<const GameSelection> selections,
                                   const PositionHash& before, const Move& move) {
  const PositionHash hash = hash_after(before, move);
  std::optional<LibraryNote> bare;
  for (const auto& [collection, counts] : selections) {
    for (const VisitTable::Visit& visit : collection->written.at(hash)) {
      if (!counts[visit.game]) continue;
      const std::string& comment = collection->studies[visit.game]->tree.notes(visit.node).comment;
      std::string text = label_of(*collection, visit, before);
      text += (text.empty() || comment.empty() ? "" : ": ") + comment;
      const bool is_turned = visit.detail != hash.frame();
      if (!text.empty()) return LibraryNote{collection->name, std::move(text), is_turned};
      if (!bare) bare = {collection->name, "", is_turned};
    }
  }
  return bare;
}

}  // namespace

GameSelection select_games(std::shared_ptr<const Collection> collection, const GameFilter& filter,
                           const std::stop_token& stop) {
  std::vector<bool> counts = collection->libraries;
  for (const GameHit& hit : search_games(collection->studies, filter, stop))
    counts[hit.game] = true;
  return {std::move(collection), std::move(counts)};
}

void GameTally::add(Status result) {
  add({1, result == Status::BlackWins ? 1 : 0, result == Status::Draw ? 1 : 0,
       result == Status::WhiteWins ? 1 : 0});
}

void GameTally::add(const GameTally& other) {
  games += other.games;
  black_wins += other.black_wins;
  draws += other.draws;
  white_wins += other.white_wins;
}

std::optional<double> GameTally::black_score() const {
  if (unknown() == games) return std::nullopt;
  return (black_wins + (0.5 * draws)) / (games - unknown());
}

const ExploredMove* Exploration::find(const Move& move) const {
  const auto found = std::ranges::find_if(
      moves, [&](const ExploredMove& row) { return std::ranges::count(row.equals, move) > 0; });
  return found == moves.end() ? nullptr : &*found;
}

Exploration explore(std::span<const GameSelection> selections, const Position& position) {
  const PositionHash hash(position);
  std::vector<GameTally> tallies(Collection::kNoMove + 1);
  for (const GameSelection& selection : selections) {
    for_each_game(selection, hash, [&](const VisitTable::Visit& visit) {
      tallies[visit.detail].add(selection.collection->results[visit.game]);
    });
  }
  const auto tally_of = [&](const Move& move) {
    return tallies[detail_of(move, hash, position.rules.size)];
  };

  Exploration found{.comments = comments_at(selections, hash)};
  for (const GameTally& tally : tallies) found.tally.add(tally);
  for (std::vector<Move>& equals : distinct_moves(position, hash)) {
    ExploredMove row{.library = note_on(selections, hash, equals.front())};
    for (const Move& move : equals) row.tally.add(tally_of(move));
    if (row.tally.games == 0 && !row.library) continue;
    // Of equal moves the row shows the one that the files have most, or have at all.
    row.move = std::ranges::max(equals, {}, [&](const Move& move) {
      return std::pair(tally_of(move).games,
                       row.library && !note_on(selections, hash, move)->is_turned);
    });
    row.library = note_on(selections, hash, row.move);
    row.equals = std::move(equals);
    found.moves.push_back(std::move(row));
  }
  std::ranges::stable_sort(found.moves, std::greater{},
                           [](const ExploredMove& row) { return row.tally.games; });
  return found;
}

std::vector<GameHit> games_at(std::span<const GameSelection> selections, const Position& position,
                              const std::optional<Move>& next) {
  const PositionHash hash(position);
  std::vector<bool> is_wanted(Collection::kNoMove + 1, !next);
  for (const std::vector<Move>& equals : distinct_moves(position, hash)) {
    if (std::ranges::count(equals, next) == 0) continue;
    for (const Move& move : equals) is_wanted[detail_of(move, hash, position.rules.size)] = true;
  }
  std::vector<GameHit> hits;
  for (const GameSelection& selection : selections) {
    for_each_game(selection, hash, [&](const VisitTable::Visit& visit) {
      if (is_wanted[visit.detail])
        hits.push_back({selection.collection->studies[visit.game], visit.game, visit.node});
    });
  }
  return hits;
}

std::string to_string(const GameTally& tally, std::string_view black, std::string_view white) {
  std::vector<std::string> parts;
  for (const auto& [side, wins] :
       {std::pair(black, tally.black_wins), std::pair(white, tally.white_wins)}) {
    if (wins > 0) parts.push_back(tr("{side} won {count}", "side"_a = side, "count"_a = wins));
  }
  if (tally.draws > 0) parts.push_back(trn("{n} draw", "{n} draws", tally.draws));
  if (tally.unknown() > 0)
    parts.push_back(trn("{n} has no result", "{n} have no result", tally.unknown()));
  return trn("{n} game: {results}", "{n} games: {results}", tally.games,
             "results"_a = joined(parts, ", "));
}

std::string to_string(const LibraryNote& note) {
  if (note.text.empty()) return tr("in {file}", "file"_a = note.source);
  return note.is_turned ? tr("{file}, in another orientation: {text}", "file"_a = note.source,
                             "text"_a = note.text)
                        : tr("{file}: {text}", "file"_a = note.source, "text"_a = note.text);
}

}  // namespace stonelens
