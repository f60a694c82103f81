#include "app/play/contest.hpp"

#include <ctime>

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "app/files/way.hpp"
#include "app/play/opponents.hpp"
#include "app/session.hpp"
#include "engine/engine.hpp"
#include "solver/perfect.hpp"

namespace stonelens::app {
namespace {

/// Once the game is well under way, and unless it thinks that it is ahead.
bool accepts_draw(const std::pair<Position, Side>& offer, const Work<bool>& work) {
  constexpr int kFewestStones = 20;
  constexpr double kAhead = 0.55;
  constexpr std::uint64_t kNodes = 100'000;
  const auto& [position, side] = offer;
  const int area = position.rules.size.area();
  if (area - position.board.count(Cell::Empty) < std::min(kFewestStones, area / 2)) return false;
  if (solver::can_solve_perfectly(position)) {
    const auto worth =
        solver::solve_perfectly(position, {.nodes = kNodes, .stop = work.stop}).worth;
    return worth &&
           worth->value != (position.turn == side ? solver::Value::Win : solver::Value::Loss);
  }
  if (!engine::can_play(position.rules))
    return std::ranges::none_of(win_lines(position),
                                [&](const WinLine& line) { return line.alive[offer.second]; });
  const auto lines = engine::Engine().search(position, {.nodes = kNodes}, work.stop).lines;
  return lines.empty() ||
         (position.turn == side ? lines.front().win_rate : 1 - lines.front().win_rate) < kAhead;
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  return fmt::format("{:%Y-%m-%d}", *std::localtime(&now));
}

/// As SGF spells it.
std::string result_text(const Conclusion& conclusion) {
  if (!conclusion.winner) return "0";
  constexpr std::array kCauses = {"", "R", "T", ""};
  return fmt::format("{}+{}", conclusion.winner == Side::Black ? 'B' : 'W',
                     kCauses[static_cast<std::size_t>(conclusion.how)]);
}

}  // namespace

Contest::Contest(Services& services, OpenStudy& open)
    : Part(services, open),
      opening_(services, open),
      draw_(executor(), Priority::Quick, accepts_draw) {}

void Contest::begin(Terms terms) {
  forget();
  document_ = open().document().identity();
  terms_ = std::move(terms);
  last_ = open().cursor();
  position_ = open().position();
  clock_ = GameClock(settings().clock);
  opening_.follow(last_);
}

OpeningSeat Contest::user_seat() const {
  return terms_->user == Side::Black ? OpeningSeat::A : OpeningSeat::B;
}

Side Contest::user() const {
  return opening() ? opening()->side_of(user_seat()) : terms_->user;
}

Side Contest::turn() const {
  return opening_.is_running() ? opening()->side_of(opening()->actor()) : position_.turn;
}

void Contest::leave() {
  if (!terms_) return;
  conclusion_.emplace();
  keep();
  forget();
}

void Contest::forget() {
  terms_.reset();
  conclusion_.reset();
  clock_ = GameClock();
  was_helped_ = false;
  opening_.forget();
  draw_.clear();
}

bool Contest::is_rated() const {
  return terms_ && !was_helped_ && !terms_->opponent.ai.empty() &&
         rating_of(*open().find_ai(terms_->opponent.ai), position_.rules);
}

std::optional<GameClock::Time> Contest::time_for_move() const {
  if (open().workspace() != Workspace::Play || !takes_move() || is_opening()) return std::nullopt;
  if (clock_.control().kind == ClockKind::None) return GameClock::Time::max();
  // Some is kept for starting the program, and on a Fischer clock for the moves to come.
  return clock_.banked(turn()) / (clock_.control().kind == ClockKind::PerMove ? 2 : 10);
}

void Contest::keep() {
  const nlohmann::json state = {
      {"ai", terms_->opponent.ai},
      {"second", terms_->user == Side::White},
      {"take_back", terms_->allows_take_back},
      {"helped", was_helped_},
      {"over", conclusion_.has_value() || !terms_->opponent.program.empty()},
      {"line", way_to(open().tree(), last_)},
      {"clock",
       {clock_.control().kind, clock_.control().seconds, clock_.control().increment,
        clock_.banked(Side::Black).count(), clock_.banked(Side::White).count()}}};
  open().keep(Keepsake::Contest,
              state.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

/// A game against another program is not taken up again, as nothing stored may start one.
void Contest::restore() {
  try {
    const auto state = nlohmann::json::parse(open().kept(Keepsake::Contest));
    if (state.at("over").get<bool>()) return;
    const auto& time = state.at("clock");
    clock_ =
        GameClock({time.at(0), time.at(1), time.at(2)},
                  {GameClock::Time(time.at(3).get<int>()), GameClock::Time(time.at(4).get<int>())});
    was_helped_ = state.at("helped");
    last_ = node_at(open().tree(), state.at("line"));
    position_ = game_at(open().study(), last_).position();
    terms_ = {
        {state.at("ai")}, state.at("second") ? Side::White : Side::Black, state.at("take_back")};
  } catch (const nlohmann::json::exception&) {
    forget();
  }
}

void Contest::follow_moves() {
  const NodeId cursor = open().cursor();
  const auto& move = open().tree().move(cursor);
  if (move && open().tree().parent(cursor) == last_) {
    if (!opening() || std::ssize(opening()->game().moves()) < open().tree().move_number(cursor))
      clock_.press(move->side, services().now);
    last_ = cursor;
    position_ = open().position();
    draw_.clear();
  }
  opening_.follow(last_);
  // A person may look back through the game, but not while the opponent is to move.
  if (cursor != last_ && (awaits_opponent() || !open().tree().leads_to(cursor, last_))) {
    open().document().go_to(last_);
    open().update();
  }
  if (open().cursor() != last_ || !open().is_over()) return;
  const Status status = open().game().outcome().status;
  conclude(status == Status::Draw
               ? std::nullopt
               : std::optional(status == Status::BlackWins ? Side::Black : Side::White),
           Ending::OnTheBoard);
}

void Contest::follow(bool is_interrupted) {
  const Document& document = open().document();
  if (std::exchange(document_, document.identity()) != document.identity()) {
    forget();
    if (!open().kept(Keepsake::Contest).empty()) restore();
  }
  const bool is_in_sight = open().is_in_sight(Workspace::Play);
  if (is_in_sight) open().set_mode(Mode::Play);
  if (!terms_) return;
  if (std::exchange(revision_, document.revision()) != document.revision() &&
      (!open().tree().leads_to(NodeId::Root, last_) ||
       game_at(open().study(), last_).position() != position_)) {
    forget();
    return;
  }
  if (is_running()) {
    was_helped_ |= open().workspace() > Workspace::Play || open().is_hidden();
    if (is_in_sight) follow_moves();
  }
  opening_.follow(last_);
  if (opening_.play_by_engine(is_opening() && is_in_sight && awaits_opponent())) {
    last_ = open().cursor();
    position_ = open().position();
  }
  if (const auto accepts = draw_.take(); accepts && is_running()) {
    *accepts ? conclude({}, Ending::Agreement) : tell(tr("Your opponent declines the draw."));
  }
  // Nobody's time runs before the first move, or before the colors are settled.
  const bool ticks =
      is_running() && is_in_sight && !is_interrupted && last_ != NodeId::Root && !is_opening();
  clock_.run(ticks ? std::optional(turn()) : std::nullopt, services().now);
  if (clock_.running() && clock_.left(turn(), services().now) == GameClock::Time())
    conclude(opponent(turn()), Ending::Time);
  keep();
}

void Contest::conclude(std::optional<Side> winner, Ending how) {
  clock_.run({}, services().now);
  conclusion_ = {winner, how};
  if (is_rated()) {
    UserRating& rating = settings().rating;
    const int before = rating.elo;
    rating = rated_after(rating, *rating_of(*open().find_ai(terms_->opponent.ai), position_.rules),
                         winner ? static_cast<double>(winner == user()) : 0.5);
    conclusion_->rating_change = rating.elo - before;
  }
  Header header = open().study().header;
  header.info.set(InfoField::Result, result_text(*conclusion_));
  // Only another board size can be refused.
  static_cast<void>(open().document().edit().set_header(std::move(header)));
  open().update();
}

void Contest::resign() {
  if (is_running())
    conclude(opponent(terms_->opponent.is_person() ? turn() : user()), Ending::Resignation);
}

void Contest::take_resignation() {
  if (takes_move() && awaits_opponent() && terms_->opponent.program.empty())
    conclude(user(), Ending::Resignation);
}

void Contest::offer_draw() {
  if (!is_running()) return;
  terms_->opponent.is_person() ? conclude({}, Ending::Agreement)
                               : draw_.ask({position_, opponent(user())});
}

/// The first move that would go. Those of an opening procedure stay.
NodeId Contest::take_back_target() const {
  if (!is_running() || !terms_->allows_take_back) return NodeId::None;
  const Tree& tree = open().tree();
  const auto fixed = opening() ? std::ssize(opening()->game().moves()) : 0;
  for (NodeId node = last_; tree.move(node) && tree.move_number(node) > fixed;
       node = tree.parent(node)) {
    if (terms_->opponent.is_person() || tree.move(node)->side == user()) return node;
  }
  return NodeId::None;
}

void Contest::take_back() {
  const NodeId first = take_back_target();
  if (first == NodeId::None) return;
  was_helped_ = true;
  draw_.clear();
  last_ = open().tree().parent(first);
  open().document().edit().remove(first);
  open().document().go_to(last_);
  open().update();
  position_ = open().position();
  // A move that is played again gets its whole time again.
  if (clock_.control().kind == ClockKind::PerMove) clock_ = GameClock(clock_.control());
}

void start_contest(Session& session, const Opponent& opponent, std::optional<Point> first) {
  constexpr std::uint64_t kSeeds = 1'000'000;
  const Header& present = session.open.study().header;
  const Settings& settings = session.services.settings;
  const Side other = settings.plays_second ? Side::Black : Side::White;
  // Or a level would play the same game each time.
  const auto ticks = static_cast<std::uint64_t>(session.services.now.time_since_epoch().count());
  Header header{.rules = present.rules,
                .starter = present.starter,
                .ai = opponent.ai,
                .seed = (present.seed + 1 + ticks) % kSeeds};
  header.players[other] = opponent.ai;
  header.info.set(InfoField::Date, today());
  if (const ai::Recipe* recipe = session.open.find_ai(opponent.ai)->decide.recipe())
    ai::store_recipe(header.recipes, *recipe);
  if (!opponent.ai.empty()) {
    header.info.set(InfoField::BlackPlayer, other == Side::Black ? opponent.ai : tr("You"));
    header.info.set(InfoField::WhitePlayer, other == Side::White ? opponent.ai : tr("You"));
  }
  if (settings.procedure != nullptr && settings.procedure->suits(header.rules))
    header.info.set(InfoField::RuleName, std::string(settings.procedure->name));
  session.files.unless_annotated([&session, header, opponent, other, first] {
    session.files.show(
        {.document = Document(Study{.header = header}), .workspace = Workspace::Play});
    // One who starts the next game need not hear where the last has gone.
    session.services.notices.clear();
    session.contest.begin(
        {opponent, stonelens::opponent(other), session.services.settings.allows_take_back});
    if (!first || session.contest.awaits_opponent()) return;
    session.contest.is_opening() ? session.contest.choose_point(*first) : session.play.move(first);
  });
}

void rematch(Session& session) {
  if (!session.contest.terms()) return;
  const Contest::Terms terms = *session.contest.terms();
  session.services.settings.plays_second = terms.user == Side::Black;
  start_contest(session, terms.opponent, {});
}

void review_contest(Session& session) {
  session.editing.go_to(session.contest.last());
  session.analyze.review.start();
}

void explain_move(Session& session, NodeId move) {
  session.editing.go_to(session.open.tree().parent(move));
  session.open.set_workspace(Workspace::Explain);
}

}  // namespace stonelens::app
