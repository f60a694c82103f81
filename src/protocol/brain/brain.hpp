#pragma once

#include <iosfwd>
#include <optional>
#include <set>
#include <string_view>

#include "protocol/brain/settings.hpp"
#include "protocol/brain/stone_list.hpp"
#include "protocol/brain/thinker.hpp"

namespace stonelens::protocol {

/// Obeys a manager's commands, one after another.
class Brain {
 public:
  Brain(Inbox& inbox, std::ostream& output) : inbox_(inbox), output_(output), thinker_(inbox) {}

  /// For a line's first word, in lower case.
  static Urgency urgency_of(std::string_view word);
  void obey(const InputLine& input);

 private:
  struct Command;
  using Text = std::string_view;

  static const Command* find_command(Text word);

  // The commands. Each takes the rest of its line.
  Result<void> about(Text);
  Result<void> info(Text text);
  Result<void> start(Text text);
  Result<void> restart(Text);
  Result<void> begin(Text);
  Result<void> turn(Text text);
  Result<void> play(Text text);
  Result<void> take_back(Text text);
  Result<void> analyze(Text text);
  Result<void> show_forbidden(Text);
  Result<void> show_info(Text);
  Result<void> clear_hash(Text);
  Result<void> clear_blocks(Text);
  template <ListKind Kind>
  Result<void> open_list(Text);
  Result<void> close_list(Text);

  Result<void> prepare();
  Result<void> place(Text text);
  void place(Point point);
  Result<void> swap2(std::size_t stones);
  Result<void> move(Purpose purpose, int lines = 1);
  engine::Limits limits_from_now(Purpose purpose) const;
  void tell_progress(const engine::Report& report);
  void answer(Text reply);
  void say(Text line);

  Inbox& inbox_;
  std::ostream& output_;
  Thinker thinker_;
  Settings settings_;
  std::optional<Position> position_;
  std::optional<StoneList> list_;
  std::set<Point> blocked_;
  /// When the manager's clock began to run for the command in hand.
  Clock::time_point asked_at_;
  /// A window shows each depth, and sends many commands that only its own engine knows.
  bool is_under_window_ = false;
};

}  // namespace stonelens::protocol
