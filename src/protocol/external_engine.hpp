#pragma once

#include <memory>
#include <string>
#include <utility>

#include "protocol/search_engine.hpp"
#include "protocol/transcript.hpp"

namespace stonelens::protocol {

class Session;

/// Any Gomocup engine. It starts when first needed, and again after any failure, with the size, the
/// rule and the position.
class ExternalEngine : public SearchEngine {
 public:
  explicit ExternalEngine(Program program, engine::Options options = {});
  ~ExternalEngine() override;

  /// Without Rapfi's extensions the report has one move and no score, and takes two seconds unless
  /// a time is given; such an engine may have to be killed for a stop, which is an error.
  /// `Limits::only` may hold one point at most.
  Result<engine::Report> search(const Position& position, std::span<const Move> history,
                                const engine::Limits& limits, const std::stop_token& stop = {},
                                const engine::Listener& listener = {}) override;
  /// Asks what it does in Swap2 after 0, 3 or 5 stones: it places more, or none to take Black.
  Result<std::vector<Point>> swap2(const RuleSet& rules, std::span<const Move> stones,
                                   const engine::Limits& limits, const std::stop_token& stop = {});
  /// Starts the engine. The name is from `ABOUT`, or else the file's.
  Result<std::string> name(const std::stop_token& stop = {}) override;
  Result<void> new_game(const RuleSet& rules, const std::stop_token& stop = {}) override;
  const Fault& last_fault() const override { return last_fault_; }

  /// What a bot has said since the last call.
  Transcript take_transcript() { return std::exchange(transcript_, {}); }
  /// Ends the program, and fails if it leaves processes running. Those are ended too.
  Result<void> dismiss(const std::stop_token& stop);

 private:
  OrFault<void> connect(const RuleSet& rules, const std::stop_token& stop);
  OrFault<void> go_to(const Position& position, const std::stop_token& stop);
  OrFault<engine::Report> ask(const Position& position, std::span<const Move> history,
                              const engine::Limits& limits, const std::stop_token& stop,
                              const engine::Listener& listener);
  OrFault<engine::Report> ask_about(Point move, const Position& position,
                                    std::span<const Move> history, engine::Limits limits,
                                    const std::stop_token& stop, const engine::Listener& listener);
  void disconnect();
  Problem explain(const Fault& fault);

  Program program_;
  engine::Options options_;
  std::string name_;
  bool has_answered_ = false;
  /// A bot that did not empty its board when asked is not waited for again.
  bool needs_relaunches_ = false;
  Transcript transcript_;
  std::unique_ptr<Session> session_;
  Fault last_fault_;
};

}  // namespace stonelens::protocol
