#include "app/analyze/analyst.hpp"

#include <algorithm>

#include "engine/engine.hpp"
#include "os/paths.hpp"
#include "rules/fouls.hpp"

namespace stonelens::app {

bool Analyst::is_before_fifth_move() const {
  const Position& position = open().position();
  return position.turn == Side::Black && position.board.count(Cell::Black) == 2 &&
         position.board.count(Cell::White) == 2;
}

Aim Analyst::aim() const {
  return aim_ == Aim::FifthMoves && !is_before_fifth_move() ? Aim::Best : aim_;
}

std::optional<EngineRequest> Analyst::wanted() const {
  const Position& position = open().position();
  if (gives_way_ || open().is_over() || !engine::can_play(position.rules)) return std::nullopt;
  EngineRequest request(program_, open());
  request.threads =
      std::min(settings().engine_threads, executor().has_threads() ? kMostEngineThreads : 1);
  request.limits.lines = settings().engine_lines;
  request.aim = aim();
  // Renju opens on the center, though the board lets a study begin anywhere.
  if (position.rules.rule == Rule::Renju && position.board.is_blank() && request.aim == Aim::Best)
    request.limits.only = {position.rules.size.center()};
  if (const auto point = open().chosen_point();
      point && position.board.is_empty(*point) && !foul_at(position, *point, position.turn))
    request.asked = point;
  return request;
}

void Analyst::follow(std::chrono::seconds time, bool gives_way) {
  gives_way_ = gives_way;
  const bool has_more_time = time > std::exchange(time_, time);
  if (std::ranges::count(settings().engines, program_) == 0) program_.clear();
  if (!open().is_in_sight(Workspace::Analyze)) {
    engine_.release();
    return;
  }
  const std::optional<EngineRequest> next = wanted();
  const bool has_both = next && request() != nullptr;
  if (is_paused_) {
    // Its lines are kept only for their own position.
    if (!has_both || next->position != request()->position) engine_.follow(std::nullopt);
    return;
  }
  if (has_more_time || !has_both || *next != *request()) rests_at_ = services().now + time;
  engine_.follow(next);
  if (has_more_time && !is_running()) engine_.resume();
  if (is_due(rests_at_) && has_answered()) engine_.pause();
}

bool Analyst::has_answered() const {
  return !output().report.lines.empty() && (!request()->asked || output().asked);
}

void Analyst::add_engine(const std::filesystem::path& program) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status status = fs::status(program, error);
  constexpr auto kRunnable = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
  if (!fs::is_regular_file(status) ||
      ((status.permissions() & kRunnable) == fs::perms::none && !protocol::is_script(program))) {
    tell(tr("{file} is not a program that can be run. Choose a Gomocup engine's executable, or a "
            "bot's .py file.",
            "file"_a = program.string()),
         Severity::Warning);
    return;
  }
  const fs::path path = os::full_path(program);
  if (std::ranges::count(settings().engines, path) == 0) settings().engines.push_back(path);
  choose(path);
  tell(tr("Added {engine}. It analyzes in Analyze, and can take a side in New game.",
          "engine"_a = engine_name(path)));
}

void Analyst::remove_engine(const std::filesystem::path& program) {
  std::erase(settings().engines, program);
}

void Analyst::choose(std::filesystem::path program) {
  program_ = std::move(program);
  is_paused_ = false;
}

void Analyst::toggle() {
  if (is_running()) {
    pause();
    return;
  }
  is_paused_ = false;
  rests_at_.reset();
  engine_.resume();
}

void Analyst::pause() {
  is_paused_ = true;
  rests_at_.reset();
  engine_.pause();
}

}  // namespace stonelens::app
