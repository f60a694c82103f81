#include "protocol/brain/brain.hpp"

#include <algorithm>
#include <array>
#include <ostream>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/version.hpp"
#include "protocol/detail.hpp"
#include "rules/fouls.hpp"

namespace stonelens::protocol {
namespace {

std::string summary(const engine::Report& report) {
  const engine::Line& best = report.lines.front();
  return fmt::format("MESSAGE depth {} ev {} n {} tm {} pv {}", report.depth, score_text(best),
                     report.nodes, report.time.count(), line_text(best));
}

}  // namespace

struct Brain::Command {
  Text word;
  Result<void> (Brain::*obey)(Text);  ///< Null if it has done its work by waiting in the inbox.
  Urgency urgency = Urgency::None;
  bool needs_board = false;
};

const Brain::Command* Brain::find_command(Text word) {
  using enum Urgency;
  using Due = Procedure::Step::Kind;
  static constexpr auto kCommands = std::to_array<Command>({
      {"about", &Brain::about},
      {"info", &Brain::info},
      {"start", &Brain::start<true>, Soon},
      {"rectstart", &Brain::start<false>, Soon},
      {"restart", &Brain::restart, Soon, true},
      {"begin", &Brain::begin, Soon, true},
      {"turn", &Brain::turn, Soon, true},
      {"play", &Brain::play, Soon, true},
      {"takeback", &Brain::take_back, Soon, true},
      {"board", &Brain::open_list<ListKind::Board>, Soon},
      {"swap2board", &Brain::open_list<ListKind::Swap2>, Soon},
      {"done", &Brain::close_list},
      {"stop", nullptr, Now},
      {"yxstop", nullptr, Now},
      {"yxboard", &Brain::open_list<ListKind::YxBoard>, Soon},
      {"yxnbest", &Brain::analyze, Soon, true},
      {"yxblock", &Brain::open_list<ListKind::Block>},
      {"yxblockundo", &Brain::open_list<ListKind::Unblock>},
      {"yxblockreset", &Brain::clear_blocks},
      {"yxshowforbid", &Brain::show_forbidden, None, true},
      {"yxshowinfo", &Brain::show_info},
      {"yxhashclear", &Brain::clear_hash},
      {"yxsearchdefend", &Brain::search_all, Soon, true},
      {"yxbalanceone", &Brain::balance<1>, Soon, true},
      {"yxbalancetwo", &Brain::balance<2>, Soon, true},
      {"yxswap2step1", &Brain::open_swap2, Soon, true},
      {"yxswap2step2", &Brain::choose_in_swap2, Soon, true},
      {"yxswap2step3", &Brain::choose_in_swap2, Soon, true},
      {"yxsoosorvstep1", &Brain::open_soosyrv, Soon, true},
      {"yxsoosorvstep2", &Brain::open_soosyrv_list<Due::Swap>, Soon},
      {"yxsoosorvstep3", &Brain::open_soosyrv_list<Due::Stone>, Soon},
      {"yxsoosorvstep4", &Brain::open_soosyrv_list<Due::Swap>, Soon},
      {"yxsoosorvstep5", &Brain::open_soosyrv_list<Due::Offer>, Soon},
      {"yxsoosorvstep6", &Brain::open_soosyrv_list<Due::Pick>, Soon},
      {"yxquerydatabaseall", &Brain::open_list<ListKind::Ignored>},
      {"yxquerydatabaseallt", &Brain::open_list<ListKind::Ignored>},
      {"yxquerydatabaseone", &Brain::open_list<ListKind::Ignored>},
      {"yxquerydatabasetext", &Brain::open_list<ListKind::Ignored>},
  });
  const auto found = std::ranges::find(kCommands, word, &Command::word);
  return found == kCommands.end() ? nullptr : &*found;
}

Urgency Brain::urgency_of(std::string_view word) {
  const Command* command = find_command(word);
  return command == nullptr ? Urgency::None : command->urgency;
}

void Brain::obey(const InputLine& input) {
  const auto [word, rest] = split_first(input.line);
  const Command* command = find_command(word);
  if (command == nullptr) {
    if (list_) {
      list_->add(input.line);
    } else if (!is_under_window_) {
      say(fmt::format("UNKNOWN {} is no command", printable(word)));
    }
    return;
  }
  // A list that never got its DONE must not swallow the next game.
  if (command->urgency == Urgency::Soon) list_.reset();
  if (!list_) asked_at_ = std::max(asked_at_, input.arrival);
  if (command->needs_board && !position_) {
    say("ERROR no game has begun; send START first");
  } else if (command->obey != nullptr) {
    if (const auto done = (this->*command->obey)(rest); !done) say("ERROR " + done.error().message);
  }
}

Result<void> Brain::about(Text) {
  say(fmt::format(R"(name="Stonelens", version="{}", author="Stonelens contributors")", version()));
  return {};
}

Result<void> Brain::info(Text text) {
  settings_.read(text);
  // What cannot be met is reported at the next request for a move.
  if (position_) std::ignore = prepare();
  return {};
}

template <bool IsRowFirst>
Result<void> Brain::start(Text text) {
  const auto sides = numbers_in(text);
  const auto fits = [](std::int64_t side) { return side >= kFive && side <= kMaxSide; };
  if (sides.empty() || sides.size() > 2 || !std::ranges::all_of(sides, fits))
    return fail(fmt::format("unsupported size; a side has {} to {} points", kFive, kMaxSide));
  const Size size = {static_cast<int>(sides.front()), static_cast<int>(sides.back())};
  // Only Yixin-Board gives `START` two sides, and its points are row,column.
  position_.emplace(RuleSet{.size = IsRowFirst ? Size{size.height, size.width} : size});
  return restart({});
}

Result<void> Brain::restart(Text) {
  position_ = Position(position_->rules);
  settings_.start_game();
  std::ignore = prepare();
  say("OK");
  return {};
}

Result<void> Brain::begin(Text) {
  if (!position_->board.is_blank()) return fail("BEGIN needs an empty board");
  position_->turn = Side::Black;
  return move(Purpose::Play);
}

Result<void> Brain::turn(Text text) {
  const auto before = position_;
  auto answered = place(text).and_then([&] { return move(Purpose::Play); });
  if (!answered) position_ = before;
  return answered;
}

Result<void> Brain::play(Text text) {
  return place(text).map([&] { say(text); });
}

Result<void> Brain::take_back(Text text) {
  const auto point = point_on(position_->rules.size, text);
  if (!point || position_->board.is_empty(*point))
    return fail(fmt::format("there is no stone on \"{}\"", printable(text)));
  position_->turn = position_->board[*point] == Cell::Black ? Side::Black : Side::White;
  position_->board.set(*point, Cell::Empty);
  say("OK");
  return {};
}

Result<void> Brain::analyze(Text text) {
  const auto lines = parse_integer(text);
  if (!lines) return fail("YXNBEST needs the number of lines");
  return move(Purpose::Analysis, std::clamp(*lines, 1, position_->rules.size.area()));
}

Result<void> Brain::search_all(Text) {
  return move(Purpose::Analysis, position_->rules.size.area());
}

Result<void> Brain::show_forbidden(Text) {
  std::string line = "FORBID ";
  for (const Point point : position_->board.find(Cell::Empty)) {
    if (foul_at(*position_, point)) line += fmt::format("{:02}{:02}", int{point.x}, int{point.y});
  }
  say(line + ".");
  return {};
}

Result<void> Brain::show_info(Text) {
  is_under_window_ = true;
  say(fmt::format("MESSAGE Stonelens {}", version()));
  say(fmt::format("MESSAGE INFO MAX_THREAD_NUM {}", kMostThreads));
  say(fmt::format("MESSAGE INFO MAX_HASH_SIZE {}", kMostHashBits));
  return {};
}

Result<void> Brain::clear_hash(Text) {
  thinker_.forget();
  return {};
}

Result<void> Brain::clear_blocks(Text) {
  blocked_.clear();
  return {};
}

template <ListKind Kind>
Result<void> Brain::open_list(Text) {
  list_.emplace(Kind, position_ ? position_->rules : RuleSet{});
  return {};
}

template <Procedure::Step::Kind Due>
Result<void> Brain::open_soosyrv_list(Text text) {
  soosyrv_request_ = {Due, parse_integer(text).value_or(1)};
  return open_list<ListKind::Soosyrv>(text);
}

Result<void> Brain::close_list(Text) {
  // A window's own commands have lists too.
  if (!list_) return is_under_window_ ? Result<void>() : fail("DONE ends no list");
  const StoneList list = *std::exchange(list_, std::nullopt);
  if (list.kind() == ListKind::Ignored) return {};
  if (!position_) return fail("no game has begun; send START first");
  const auto points = list.points();
  if (!points) return fail(points.error());
  if (list.kind() == ListKind::Soosyrv) return go_on_in_soosyrv(*points);
  if (list.kind() == ListKind::Block) {
    blocked_.insert(points->begin(), points->end());
  } else if (list.kind() == ListKind::Unblock) {
    for (const Point point : *points) blocked_.erase(point);
  } else {
    const Position given = list.position().value();
    position_->board = given.board;
    position_->turn = given.turn;
  }
  if (list.kind() == ListKind::Swap2) return swap2(*points);
  return list.kind() == ListKind::Board ? move(Purpose::Play) : Result<void>();
}

Result<void> Brain::prepare() {
  const auto rule = settings_.rule();
  if (!rule) return fail(rule.error());
  position_->rules.rule = *rule;
  const auto options = settings_.options();
  if (!options) return fail(options.error());
  return thinker_.prepare(*options, position_->rules);
}

Result<void> Brain::place(Text text) {
  if (text == kPass) {
    position_->turn = opponent(position_->turn);
    return {};
  }
  const auto point = point_on(position_->rules.size, text);
  if (!point) return fail(fmt::format("\"{}\" is no point of the board", printable(text)));
  if (!position_->board.is_empty(*point)) return fail(to_wire(*point) + " is taken");
  place(*point);
  return {};
}

void Brain::place(Point point) {
  position_->board.set(point, stone_of(position_->turn));
  position_->turn = opponent(position_->turn);
}

Result<void> Brain::move(Purpose purpose, int lines) {
  if (auto ready = prepare(); !ready) return ready;
  std::vector<Point> allowed = position_->board.find(Cell::Empty);
  if (allowed.empty()) return fail("the board is full");
  engine::Limits limits = limits_from_now(purpose);
  limits.lines = lines;
  if (std::erase_if(allowed, [&](Point point) { return blocked_.contains(point); }) > 0)
    limits.only = std::move(allowed);
  const engine::Report report = thinker_.search(
      *position_, limits, [&](const engine::Report& so_far) { tell_progress(so_far); });
  if (inbox_.has_end()) return {};
  if (report.lines.front().is_scored) {
    tell_progress(report);
    if (!is_under_window_) say(summary(report));
  }
  place(report.lines.front().moves.front());
  answer(to_wire(report.lines.front().moves.front()));
  return {};
}

engine::Limits Brain::limits_from_now(Purpose purpose) const {
  engine::Limits limits = settings_.limits(purpose);
  const auto gone = std::chrono::floor<milliseconds>(Clock::now() - asked_at_);
  if (limits.time) limits.time = std::max(*limits.time - gone, milliseconds(1));
  return limits;
}

void Brain::tell_progress(const engine::Report& report) {
  if (report.lines.empty() || inbox_.has_end()) return;
  std::vector<std::string> lines;
  if (settings_.shows_blocks()) lines = detail_lines(report);
  if (settings_.shows_best_move())
    lines.push_back("MESSAGE REALTIME BEST " + to_wire(report.lines.front().moves.front()));
  if (is_under_window_) lines.push_back(summary(report));
  if (!lines.empty()) say(joined(lines, "\n"));
}

void Brain::answer(Text reply) {
  // The clock is read first, since a manager may suspend us as soon as it has the reply.
  const auto now = Clock::now();
  settings_.spend(std::chrono::ceil<milliseconds>(now - std::exchange(asked_at_, now)));
  if (!inbox_.has_end()) say(reply);
}

void Brain::say(Text line) {
  output_ << line << '\n' << std::flush;
}

}  // namespace stonelens::protocol
