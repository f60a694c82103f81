#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/analyze/analyst.hpp"
#include "store/records.hpp"

namespace stonelens::app {

/// What the user's databases claim of a position and of its moves.
struct Imported {
  struct Move {
    /// They lead to one position, but for symmetry.
    std::vector<Point> points;
    store::Claim claim;
  };

  std::optional<store::Claim> here;
  /// Those with a verdict or a rate, best first.
  std::vector<Move> moves;
};

/// Keeps the analyst's evaluations, and brings back what the memory has of the position shown.
class Recollection : Part {
 public:
  using Part::Part;

  /// Before the analyst follows, which drops the last position's lines.
  void keep(const Analyst& analyst);
  void follow(const Analyst& analyst);

  /// The remembered lines until the analyst's outrank them.
  const engine::Report& report() const { return report_; }
  /// Null unless those are remembered.
  const store::Evaluation* remembered() const;
  const Imported& imported() const;

 private:
  struct Question {
    std::shared_ptr<Keeper> keeper;
    Position position;
    std::string engine;
    std::uint64_t revision = 0;

    friend bool operator==(const Question&, const Question&) = default;
  };
  struct Answer {
    std::optional<store::Evaluation> evaluation;
    Imported imported;
  };

  static Answer recall(const Question& question, const Work<Answer>& work);
  void ask(const Analyst& analyst);

  engine::Report kept_;
  engine::Report report_;
  bool is_remembered_ = false;
  Query<Question, Answer> recalling_{executor(), Priority::Quick, recall};
};

/// The name that this program's estimates are kept under. An empty path is our own engine.
std::string remembered_name(const std::filesystem::path& program);

}  // namespace stonelens::app
