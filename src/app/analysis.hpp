#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "ai/roster.hpp"
#include "app/job.hpp"
#include "coach/audit.hpp"
#include "solver/defenses.hpp"
#include "solver/forced_win.hpp"
#include "solver/perfect.hpp"

namespace stonelens::app {

enum class Search : std::uint8_t { Perfect, Win, Defenses, Audit };

struct SearchOptions {
  solver::WinKind kind = solver::WinKind::Vct;
  std::chrono::seconds time{5};  ///< For each search.
  /// Looks for a win of the side that is not to move, as if it were.
  bool for_opponent = false;

  friend bool operator==(const SearchOptions&, const SearchOptions&) = default;
};

template <class T>
struct Finding {
  T result;
  bool stopped = false;  ///< By the user, where its time had not run out.
};

struct FoundWin {
  solver::WinSearch search;
  /// A win by fours is also the answer to the question about threats, and the shorter one.
  solver::WinKind kind;
  Side attacker;
};

struct AuditReport {
  coach::Audit audit;
  ai::SharedPlayer player;
  explain::Voice say;
};

struct Findings {
  std::optional<Finding<solver::PerfectPlay>> perfect;
  std::optional<Finding<FoundWin>> win;
  std::optional<Finding<solver::Defenses>> defenses;
  /// About an AI and not a position, so it outlasts the others.
  std::optional<Finding<AuditReport>> audit;
};

/// The long searches. They run one after another, so that one memory cap holds for all.
class Analysis {
 public:
  explicit Analysis(std::function<void()> wake) : wake_(std::move(wake)) {}

  /// Searches this position, unless that is done already. Nothing ends the searches on a position.
  void follow(const std::optional<Position>& position, const SearchOptions& options);
  void search_again();
  void audit(const ai::SharedPlayer& player, const explain::Voice& say);
  /// The running search delivers what it has, and those in the queue never start.
  void stop();
  /// Takes a finished search's result and starts the next.
  void collect(std::chrono::milliseconds patience = {});

  const Findings& findings() const { return findings_; }
  std::optional<Search> running() const {
    return running_ ? std::optional(running_->search) : std::nullopt;
  }
  bool is_pending(Search search) const;
  const solver::Progress& progress() const { return *progress_; }

 private:
  /// Puts a result where it belongs.
  using Delivery = std::function<void(Findings&)>;

  struct Task {
    Search search;
    std::function<Delivery(const solver::Budget&)> work;
  };

  void drop(bool audits);
  void start_next();

  std::function<void()> wake_;
  std::optional<Position> position_;
  SearchOptions options_;
  Findings findings_;
  std::deque<Task> queue_;
  std::optional<Task> running_;
  std::shared_ptr<solver::Progress> progress_ = std::make_shared<solver::Progress>();
  Job<Delivery> job_;
};

}  // namespace stonelens::app
