#pragma once

#include <optional>
#include <string>

#include "app/explain/insight.hpp"
#include "app/explain/stepper.hpp"

namespace stonelens::app {

/// The AI's decision on the position shown, and all else that the live panels have of it.
class Explain : Part {
 public:
  Explain(Services& services, OpenStudy& open);

  /// While a question is open, the steps would give its answer away.
  void follow(bool hides_steps);

  /// After a change of language.
  void forget_words();
  void turn_coin(Point side) { coin_ = side; }
  void compare_with(std::string ai) { rival_ = std::move(ai); }

  /// Each is null while it is being worked out, and where there is none.
  const Insight* insight() const { return insight_.output(); }
  const Thought* thought() const {
    return insight() != nullptr && insight()->now ? &*insight()->now : nullptr;
  }
  /// At the step that is shown.
  Knowledge known() const {
    return thought() == nullptr ? Knowledge() : thought()->known_at(stepper.step());
  }
  /// What a short search has proven against the AI's move.
  const explain::Statement* flag() const;
  /// Why the chosen point is or is not a foul.
  const explain::Reason* foul_reasons() const { return foul_reasons_.output(); }

  Stepper stepper;

 private:
  struct AboutPoint {
    Position position;
    Point point;
    explain::Dialect dialect;

    explain::Voice say() const { return explain::Voice(position.rules, dialect); }
    friend bool operator==(const AboutPoint&, const AboutPoint&) = default;
  };
  using Flag = std::optional<explain::Statement>;

  static Flag flag_move(const AboutPoint& move, const Work<Flag>& work);
  std::optional<AboutPoint> about(std::optional<Point> point) const;
  InsightRequest request() const;

  std::optional<Point> coin_;
  std::string rival_;
  std::pair<Workspace, std::string> stepped_;
  Query<std::pair<InsightRequest, std::shared_ptr<const Insight>>, Insight> insight_;
  Query<AboutPoint, Flag> flag_;
  Query<AboutPoint, explain::Reason> foul_reasons_;
};

}  // namespace stonelens::app
