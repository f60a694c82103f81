#include "app/analysis.hpp"

#include <algorithm>

namespace stonelens::app {
namespace {

using solver::Budget;
using solver::WinKind;

template <class T>
std::function<void(Findings&)> deliver(std::optional<Finding<T>> Findings::* place, T result,
                                       const Budget& budget) {
  return [place, finding = Finding<T>{std::move(result), budget.stop.stop_requested()}](
             Findings& findings) mutable { findings.*place = std::move(finding); };
}

FoundWin look_for_win(const Position& position, WinKind kind, const Budget& budget) {
  solver::WinSearch fours = solver::find_win(position, WinKind::Vcf, budget);
  if (kind == WinKind::Vcf || fours.verdict == solver::Verdict::Proven)
    return {std::move(fours), WinKind::Vcf, position.turn};
  return {solver::find_win(position, kind, budget), kind, position.turn};
}

}  // namespace

bool Analysis::is_pending(Search search) const {
  return running() == search || std::ranges::count(queue_, search, &Task::search) > 0;
}

void Analysis::drop(bool audits) {
  const auto is_dropped = [&](const Task& task) {
    return (task.search == Search::Audit) == audits;
  };
  std::erase_if(queue_, is_dropped);
  if (running_ && is_dropped(*running_)) {
    job_.cancel();
    running_.reset();
  }
}

void Analysis::follow(const std::optional<Position>& position, const SearchOptions& options) {
  if (position == position_ && options == options_) return;
  position_ = position;
  options_ = options;
  search_again();
}

void Analysis::search_again() {
  drop(false);
  findings_ = {.audit = std::move(findings_.audit)};
  if (position_ && solver::can_solve_perfectly(*position_)) {
    queue_.push_back({Search::Perfect, [position = *position_](const Budget& budget) {
                        return deliver(&Findings::perfect,
                                       solver::solve_perfectly(position, budget), budget);
                      }});
  }
  if (position_ && solver::can_search_wins(position_->rules)) {
    Position attacking = *position_;
    if (options_.for_opponent) attacking.turn = opponent(attacking.turn);
    queue_.push_back({Search::Win, [attacking, kind = options_.kind](const Budget& budget) {
                        return deliver(&Findings::win, look_for_win(attacking, kind, budget),
                                       budget);
                      }});
    queue_.push_back(
        {Search::Defenses, [position = *position_, kind = options_.kind](const Budget& budget) {
           return deliver(&Findings::defenses, solver::find_defenses(position, kind, budget),
                          budget);
         }});
  }
  start_next();
}

void Analysis::audit(const ai::SharedPlayer& player, const explain::Voice& say) {
  drop(true);
  findings_.audit.reset();
  // What was asked for by name goes first, and the search that it displaces starts again after it.
  if (running_) queue_.push_front(*std::exchange(running_, std::nullopt));
  queue_.push_front(
      {Search::Audit, [player, say](const Budget& budget) {
         return deliver(
             &Findings::audit,
             AuditReport{coach::audit(*player, say.rules(), budget, say.dialect()), player, say},
             budget);
       }});
  start_next();
}

void Analysis::stop() {
  queue_.clear();
  job_.stop();
}

void Analysis::start_next() {
  if (running_ || queue_.empty()) return;
  running_ = std::move(queue_.front());
  queue_.pop_front();
  progress_ = std::make_shared<solver::Progress>();
  job_.start(
      [work = running_->work, time = options_.time,
       progress = progress_](const std::stop_token& stop) {
        return work({.time = time, .stop = stop, .progress = progress.get()});
      },
      wake_);
}

void Analysis::collect(std::chrono::milliseconds patience) {
  while (auto delivery = job_.take(patience)) {
    (*delivery)(findings_);
    running_.reset();
    start_next();
  }
}

}  // namespace stonelens::app
