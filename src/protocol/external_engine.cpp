#include "protocol/external_engine.hpp"

#include <algorithm>
#include <utility>

#include "base/translation.hpp"
#include "os/paths.hpp"
#include "os/python.hpp"
#include "protocol/manager/move_order.hpp"
#include "protocol/manager/session.hpp"
#include "rules/fouls.hpp"
#include "rules/game.hpp"

namespace stonelens::protocol {
namespace {

using enum Fault::Kind;
using engine::Line;

bool is_legal(const Position& position, Point point) {
  return position.board.is_empty(point) && !foul_at(position, point, position.turn);
}

Result<os::Process> launch(const Program& program) {
  if (!is_script(program.path)) return os::Process::start(program.path, program.arguments);
  const std::filesystem::path script = os::full_path(program.path);
  if (std::error_code missing; !std::filesystem::is_regular_file(script, missing))
    return fail(tr("there is no such file"));
  // Unbuffered, with no __pycache__ in a student's folder, and in UTF-8 on Windows too.
  std::vector<std::string> words = {"-u", "-B", "-X", "utf8", script.string()};
  words.insert(words.end(), program.arguments.begin(), program.arguments.end());
  return os::find_python().and_then([&](const std::filesystem::path& python) {
    return os::Process::start(python, words, script.parent_path());
  });
}

/// The report on the replies to a move, as a report on that move.
engine::Report seen_from_before(Point move, engine::Report report) {
  report.lines = {report.lines.front().led_by(move)};
  return report;
}

}  // namespace

ExternalEngine::ExternalEngine(Program program, engine::Options options)
    : program_(std::move(program)),
      options_(options),
      name_(printable(program_.path.filename().string())) {}

ExternalEngine::~ExternalEngine() {
  disconnect();
}

Result<engine::Report> ExternalEngine::search(const Position& position,
                                              std::span<const Move> history,
                                              const engine::Limits& limits,
                                              const std::stop_token& stop,
                                              const engine::Listener& listener) {
  OrFault<engine::Report> report =
      fault(Refusal, tr("the engine \"{engine}\" can be held to one first move, but not to more",
                        "engine"_a = kEngineName));
  if (outcome_of(position).is_over()) {
    report =
        fault(Refusal, tr("the engine \"{engine}\" has no move to make, since the game is over",
                          "engine"_a = kEngineName));
  } else if (limits.only.empty()) {
    report = ask(position, history, limits, stop, listener);
  } else if (limits.only.size() == 1) {
    report = ask_about(limits.only.front(), position, history, limits, stop, listener);
  }
  return std::move(report).map_error([&](const Fault& fault) { return explain(fault); });
}

Result<std::vector<Point>> ExternalEngine::swap2(const RuleSet& rules, std::span<const Move> stones,
                                                 const engine::Limits& limits,
                                                 const std::stop_token& stop) {
  auto reply =
      go_to(Position(rules), stop).and_then([&] { return session_->swap2(stones, limits, stop); });
  if (reply) return *std::move(reply);
  session_.reset();
  return fail(explain(reply.error()));
}

Result<std::string> ExternalEngine::name(const std::stop_token& stop) {
  if (has_answered_) return name_;
  // An engine that refuses the usual board has a name all the same.
  const auto connected = connect(RuleSet{}, stop);
  if (!connected && !has_answered_) return fail(explain(connected.error()));
  return name_;
}

Result<void> ExternalEngine::new_game(const RuleSet& rules, const std::stop_token& stop) {
  const auto ready = go_to(Position(rules), stop).and_then([&] { return session_->forget(stop); });
  if (ready) return {};
  session_.reset();
  return fail(explain(ready.error()));
}

Result<void> ExternalEngine::dismiss(const std::stop_token& stop) {
  const bool is_outlived = session_ && session_->is_outlived_after_end(stop);
  session_.reset();
  if (!is_outlived) return {};
  return fail(
      tr("the engine \"{engine}\" left processes running after END; it must end those "
         "that it starts",
         "engine"_a = name_));
}

OrFault<void> ExternalEngine::connect(const RuleSet& rules, const std::stop_token& stop) {
  if (const auto code = program_.is_bot ? bot_rule_code(rules) : rule_code(rules); !code)
    return fault(Refusal, tr("the engine \"{engine}\" cannot play this game: {cause}",
                             "engine"_a = kEngineName, "cause"_a = code.error().message));
  if (session_ && session_->rules() == rules) return {};
  disconnect();
  auto process = launch(program_);
  if (!process)
    return fault(NoStart, tr("the engine \"{engine}\" cannot be started: {cause}",
                             "engine"_a = kEngineName, "cause"_a = process.error().message));
  auto session = std::make_unique<Session>(
      Channel(std::move(*process), program_.is_bot ? &transcript_ : nullptr), rules,
      program_.overrun);
  auto opened = session->open(options_, stop);
  if (!session->name().empty() && !program_.is_bot) name_ = session->name();
  has_answered_ = has_answered_ || opened || opened.error().kind == Refusal;
  if (opened) session_ = std::move(session);
  return opened;
}

OrFault<void> ExternalEngine::go_to(const Position& position, const std::stop_token& stop) {
  if (auto connected = connect(position.rules, stop); !connected) return connected;
  if (session_->can_go_to(position)) return {};
  const auto cleared = needs_relaunches_ ? OrFault<bool>(false) : session_->clear(stop);
  if (cleared && *cleared) return {};
  needs_relaunches_ = program_.is_bot && cleared.has_value();
  disconnect();
  return cleared ? connect(position.rules, stop) : tl::unexpected(cleared.error());
}

OrFault<engine::Report> ExternalEngine::ask(const Position& position, std::span<const Move> history,
                                            const engine::Limits& limits,
                                            const std::stop_token& stop,
                                            const engine::Listener& listener) {
  if (legal_points(position).empty()) return engine::Report{};
  if (const auto there = go_to(position, stop); !there) return tl::unexpected(there.error());
  const auto list = board_list(position, history, session_->dialect() == Dialect::Rapfi);
  if (!list) return tl::unexpected(list.error());
  if (stop.stop_requested() && session_->dialect() == Dialect::Plain)
    return fault(Stop, tr("the engine \"{engine}\" was stopped before it was asked",
                          "engine"_a = kEngineName));
  auto report = session_->search(position, *list, limits, stop, listener);
  if (!report) session_.reset();
  return report;
}

/// Any engine can say what it would reply. `YXBLOCK` crashes Rapfi if it leaves only a poor move.
OrFault<engine::Report> ExternalEngine::ask_about(Point move, const Position& position,
                                                  std::span<const Move> history,
                                                  engine::Limits limits,
                                                  const std::stop_token& stop,
                                                  const engine::Listener& listener) {
  if (!is_legal(position, move)) return engine::Report{};
  Game game = Game::from(position);
  game.play({position.turn, move});
  if (game.outcome().status == Status::Draw) return engine::Report{.lines = {{.moves = {move}}}};
  engine::Report won = {.lines = {{{move}, Line::kWin - 1, 1.0}}};
  if (game.outcome().is_over()) return won;

  std::vector<Move> longer(history.begin(), history.end());
  longer.push_back(game.moves().back());
  limits.lines = 1;
  return ask(game.position(), longer, limits, stop,
             [&](const engine::Report& so_far) {
               if (listener) listener(seen_from_before(move, so_far));
             })
      .map([&](const engine::Report& replies) {
        return replies.lines.empty() ? won : seen_from_before(move, replies);
      });
}

void ExternalEngine::disconnect() {
  if (session_) session_->quit();
  session_.reset();
}

Problem ExternalEngine::explain(const Fault& fault) {
  last_fault_ = fault;
  return fault.naming(fault.kind == NoStart ? printable(program_.path.string()) : name_);
}

}  // namespace stonelens::protocol
