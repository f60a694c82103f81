#include "solver/threat/book.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/format.h>

#include "base/translation.hpp"
#include "engine/pattern_board.hpp"

namespace stonelens::solver::threat {
namespace {

/// For an entry of a hash map, with its bucket and the allocator's share.
constexpr std::size_t kEntryBytes = 48;
constexpr std::string_view kFirstWord = "stonelens-search";

std::uint64_t mixed(Spot spot, WinId win) {
  const std::uint64_t product =
      engine::stone_key(spot, Side::Black) * ((2 * static_cast<std::uint64_t>(win)) + 1);
  return (product ^ (product >> 29U)) * 0xbf58476d1ce4e5b9;
}

/// Both fail the stream on what is out of range.
std::uint32_t read_below(std::istream& in, std::uint64_t bound) {
  std::uint64_t number = 0;
  if (in >> number && number >= bound) in.setstate(std::ios::failbit);
  return in ? static_cast<std::uint32_t>(number) : 0;
}

Spot read_spot(std::istream& in, Size size) {
  const Spot spot(static_cast<int>(read_below(in, Spot::kCount)));
  if (!size.contains(spot.point())) in.setstate(std::ios::failbit);
  return spot;
}

}  // namespace

Book::Book(const RuleSet& rules, std::size_t memory)
    : rules_(rules), memory_({.memory = memory + SharedBudget::kReserve}), wins_(memory_) {
  wins_.reserve(memory);
}

bool Book::is_full() const {
  const std::scoped_lock lock(mutex_);
  return !has_room();
}

std::size_t Book::positions() const {
  const std::scoped_lock lock(mutex_);
  return by_position_.size();
}

WinId Book::add_once(Spot move, AttackKind kind, std::span<Answer> answers, WinId otherwise) {
  std::uint64_t content = ~mixed(move, otherwise) * ((2 * static_cast<std::uint64_t>(kind)) + 3);
  for (const Answer& answer : answers) {
    if (answer.win == WinId::None) return WinId::None;
    content += mixed(answer.defense, answer.win);
  }
  if (const auto known = by_content_.find(content); known != by_content_.end())
    return known->second;
  if (!has_room()) return WinId::None;
  memory_.hold(kEntryBytes);
  return by_content_[content] = kind == AttackKind::Five
                                    ? wins_.add_five(move)
                                    : wins_.add(move, kind, answers, otherwise);
}

WinId Book::add(Spot move, AttackKind kind, std::span<Answer> answers, WinId otherwise) {
  const std::scoped_lock lock(mutex_);
  return add_once(move, kind, answers, otherwise);
}

WinId Book::copy(const WinStore& from, WinId id, Symmetry turn, Copies& copies) {
  if (const auto known = copies.find(id); known != copies.end()) return known->second;
  const auto turned = [&](Spot spot) { return Spot(turn(spot.point(), rules_.size)); };
  const Win& win = from[id];
  std::vector<Answer> answers;
  for (const Answer& answer : from.answers(win))
    answers.push_back({turned(answer.defense), copy(from, answer.win, turn, copies)});
  const bool has_otherwise = win.otherwise != WinId::None;
  const WinId otherwise = has_otherwise ? copy(from, win.otherwise, turn, copies) : WinId::None;
  const bool is_whole = !has_otherwise || otherwise != WinId::None;
  return copies[id] =
             is_whole ? add_once(turned(win.move), win.kind, answers, otherwise) : WinId::None;
}

WinId Book::adopt(const WinStore& from, WinId win, Symmetry turn) {
  const std::scoped_lock lock(mutex_);
  Copies copies;
  return copy(from, win, turn, copies);
}

WinId Book::adopt(const Proof& proof) {
  const std::scoped_lock lock(mutex_);
  std::vector<WinId> ids;
  for (const Proof::Attack& attack : proof.attacks()) {
    std::vector<Answer> answers;
    answers.reserve(attack.replies.size());
    for (const Proof::Reply& reply : attack.replies)
      answers.push_back({Spot(reply.defense), ids.at(reply.attack)});
    ids.push_back(add_once(Spot(attack.point), AttackKind::Forcing, answers,
                           attack.otherwise ? ids.at(*attack.otherwise) : WinId::None));
    if (ids.back() == WinId::None) break;
  }
  return ids.back();
}

WinId Book::find(Key key) const {
  const std::scoped_lock lock(mutex_);
  const auto found = by_position_.find(key);
  return found == by_position_.end() ? WinId::None : found->second;
}

void Book::remember(Key key, WinId win) {
  const std::scoped_lock lock(mutex_);
  if (win != WinId::None && by_position_.insert_or_assign(key, win).second)
    memory_.hold(kEntryBytes);
  plans_.erase(key);
}

std::optional<Spot> Book::plan(Key key) const {
  const std::scoped_lock lock(mutex_);
  const auto found = plans_.find(key);
  return found == plans_.end() ? std::nullopt : std::optional(found->second);
}

void Book::set_plan(Key key, std::optional<Spot> move) {
  const std::scoped_lock lock(mutex_);
  plans_.erase(key);
  if (move) plans_.emplace(key, *move);
}

bool Book::claim(Key key) {
  const std::scoped_lock lock(mutex_);
  return claimed_.insert(key).second;
}

void Book::release(Key key) {
  const std::scoped_lock lock(mutex_);
  claimed_.erase(key);
}

std::string Book::heading() const {
  return fmt::format("{} 1 {} {}x{}", kFirstWord, traits(rules_.rule).name, rules_.size.width,
                     rules_.size.height);
}

/// Wins are numbered from 1 in their order, and 0 is none.
std::string Book::to_text() const {
  const std::scoped_lock lock(mutex_);
  const auto number = [](WinId id) { return static_cast<std::uint32_t>(id) + 1; };
  std::string text = heading() + "\n";
  const auto out = std::back_inserter(text);
  for (std::uint32_t index = 0; index < by_content_.size(); ++index) {
    const Win& win = wins_[WinId{index}];
    fmt::format_to(out, "w {} {} {} {}", win.move.index(), static_cast<int>(win.kind),
                   number(win.otherwise), win.answer_count);
    for (const Answer& answer : wins_.answers(win))
      fmt::format_to(out, " {} {}", answer.defense.index(), number(answer.win));
    text += '\n';
  }
  for (const auto& [key, win] : by_position_)
    fmt::format_to(out, "p {} {}\n", static_cast<std::uint64_t>(key), number(win));
  for (const auto& [key, move] : plans_)
    fmt::format_to(out, "m {} {}\n", static_cast<std::uint64_t>(key), move.index());
  return text;
}

Result<void> Book::read(std::string_view text) {
  std::istringstream in{std::string(text)};
  std::string first;
  std::getline(in, first);
  if (!first.starts_with(kFirstWord)) return fail(tr("it is no saved search; choose another name"));
  if (first != heading())
    return fail(tr("it holds no search under {rules}", "rules"_a = to_string(rules_)));
  const auto spot = [&] { return read_spot(in, rules_.size); };
  const auto win = [&] { return WinId{read_below(in, by_content_.size() + 1) - 1}; };
  const auto add_win = [&] {
    const Spot move = spot();
    const auto kind =
        static_cast<AttackKind>(read_below(in, static_cast<int>(AttackKind::Quiet) + 1));
    const WinId otherwise = win();
    std::vector<Answer> answers(read_below(in, rules_.size.area()));
    for (Answer& answer : answers) answer = {spot(), win()};
    const WinId next{static_cast<std::uint32_t>(by_content_.size())};
    if (in && add_once(move, kind, answers, otherwise) != next) in.setstate(std::ios::failbit);
  };
  std::size_t line = 2;
  for (char letter = 0; in >> letter; ++line) {
    std::uint64_t key = 0;
    if (letter != 'w') in >> key;
    if (letter == 'w') add_win();
    if (letter == 'p') remember(Key{key}, win());
    if (letter == 'm') set_plan(Key{key}, spot());
    if (!has_room()) return fail(tr("it needs more memory than the search may hold"));
    if (!in) return fail(tr("line {number} is damaged", "number"_a = line));
  }
  return {};
}

}  // namespace stonelens::solver::threat
