#include "protocol/search_engine.hpp"

#include <optional>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "protocol/external_engine.hpp"
#include "rules/game.hpp"

namespace stonelens::protocol {
namespace {

class BuiltInEngine final : public SearchEngine {
 public:
  explicit BuiltInEngine(engine::Options options) : options_(options) {}

  Result<engine::Report> search(const Position& position, std::span<const Move> /*history*/,
                                const engine::Limits& limits, const std::stop_token& stop,
                                const engine::Listener& listener) override {
    if (outcome_of(position).is_over()) {
      return refuse(tr("the engine \"{engine}\" has no move to make, since the game is over",
                       "engine"_a = kEngineName));
    }
    return start(position.rules).map([&] {
      return engine_->search(position, limits, stop, listener);
    });
  }

  Result<std::string> name(const std::stop_token& /*stop*/) override { return kName; }

  Result<void> new_game(const RuleSet& rules, const std::stop_token& /*stop*/) override {
    return start(rules).map([&] {
      engine::prepare(rules.rule);
      engine_->forget();
    });
  }

  const Fault& last_fault() const override { return last_fault_; }

 private:
  static constexpr const char* kName = "Stonelens";

  Result<void> start(const RuleSet& rules) {
    if (!engine::can_play(rules))
      return refuse(tr("the engine \"{engine}\" cannot play this game", "engine"_a = kEngineName));
    if (!engine_) engine_.emplace(options_);
    return {};
  }

  tl::unexpected<Problem> refuse(const std::string& message) {
    last_fault_ = fault(Fault::Kind::Refusal, message).value();
    return fail(last_fault_.naming(kName));
  }

  engine::Options options_;
  std::optional<engine::Engine> engine_;
  Fault last_fault_;
};

}  // namespace

bool is_script(const std::filesystem::path& path) {
  return lowercase(path.extension().string()) == ".py";
}

std::unique_ptr<SearchEngine> make_engine(const Program& program, engine::Options options) {
  if (program.path.empty()) return std::make_unique<BuiltInEngine>(options);
  return std::make_unique<ExternalEngine>(program, options);
}

}  // namespace stonelens::protocol
