#pragma once

#include <iosfwd>
#include <optional>
#include <set>
#include <string_view>

#include "protocol/brain/settings.hpp"
#include "protocol/brain/stone_list.hpp"
#include "protocol/brain/thinker.hpp"
#include "rules/opening_state.hpp"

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
  template <bool IsRowFirst>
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
  Result<void> search_all(Text);
  template <std::size_t Stones>
  Result<void> balance(Text text) {
    return balance(text, Stones);
  }
  Result<void> open_swap2(Text);
  Result<void> choose_in_swap2(Text);
  Result<void> open_soosyrv(Text);
  template <Procedure::Step::Kind Due>
  Result<void> open_soosyrv_list(Text text);

  Result<void> prepare();
  Result<void> place(Text text);
  void place(Point point);
  Result<void> swap2(const std::vector<Point>& stones);
  Result<void> go_on_in_soosyrv(std::vector<Point> points);
  Result<void> tell_opening(const Result<OpeningState>& state);
  Result<void> balance(Text text, std::size_t stones);
  ai::SearchBudget budget(Purpose purpose);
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
  /// The step that the open list asks about, and the number of offers that came with it.
  std::pair<Procedure::Step::Kind, int> soosyrv_request_;
  std::set<Point> blocked_;
  /// When the manager's clock began to run for the command in hand.
  Clock::time_point asked_at_;
  /// A window shows each depth, and sends many commands that only its own engine knows.
  bool is_under_window_ = false;
};

}  // namespace stonelens::protocol
