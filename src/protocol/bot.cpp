#include "protocol/bot.hpp"

#include <algorithm>
#include <fstream>
#include <mutex>

#include "ai/deciding.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "protocol/bot_report.hpp"
#include "protocol/external_engine.hpp"

namespace stonelens::protocol {
namespace {

constexpr std::chrono::milliseconds kBotTime{1'000};
/// Nothing is at stake here, and a first minimax in Python takes seconds.
constexpr std::chrono::milliseconds kBotOverrun{7'000};

class Bot final : public ai::Outsider {
 public:
  Bot(std::string name, const Program& program)
      : name_(std::move(name)),
        program_{program.path, program.arguments, true},
        engine_({program.path, program.arguments, true, kBotOverrun}) {}

  ai::Decision decide(const Position& position, const ai::Limits& limits,
                      const std::stop_token& stop) const override {
    using Kind = ai::step::Reported::Kind;
    const std::scoped_lock lock(mutex_);
    const auto report =
        engine_.search(position, {}, {.time = limits.time.value_or(kBotTime)}, stop);
    const Transcript transcript = engine_.take_transcript();
    ai::Decision decision = read_report(position, transcript);
    const auto add = [&](Kind kind, std::string words) {
      decision.steps.emplace_back(ai::step::Reported{.words = std::move(words), .kind = kind});
    };
    if (!report) {
      add(Kind::Fault, tr("No move came: {cause}.", "cause"_a = report.error().message));
    } else if (report->lines.empty()) {
      decision.steps = {ai::step::NoLegalPoint{}};
    } else {
      if (transcript.messages.empty() || decision.steps.empty())
        add(Kind::Note, tr("To be explained here, a bot prints lines like these before its move:") +
                            "\nMESSAGE score 1,1 40 10\nMESSAGE branch attack\nMESSAGE reason It "
                            "makes a fork.");
      ai::choose(decision, report->lines.front().moves.front());
      decision.steps.emplace_back(ai::step::MoveChosen{});
    }
    return decision;
  }

  const ai::Player& player() const { return player_; }
  const Program& program() const { return program_; }

 private:
  std::string name_;
  Program program_;
  mutable std::mutex mutex_;
  mutable ExternalEngine engine_;
  ai::Player player_ = {
      .name = name_,
      .summary = msg("A program that you added. It runs with your rights.").english,
      .plays = msg("every game").english,
      .branches = ai::kScoringBranches,
      .supports = ai::every_game,
      .decide = ai::Decider(*this)};
};

}  // namespace

bool looks_like_bot(const std::filesystem::path& file) {
  constexpr auto kLibraries =
      std::to_array<std::string_view>({".o", ".so", ".dll", ".dylib", ".pyd"});
  // A script's, Linux's, Windows', and macOS's two.
  constexpr auto kSignatures = std::to_array<std::string_view>(
      {"#!", "\177ELF", "MZ\x90", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE"});
  const std::string extension = lowercase(file.extension().string());
  if (std::error_code missing; !std::filesystem::is_regular_file(file, missing)) return false;
  if (is_script(file) || extension == ".exe") return true;
  // Java's classes begin as macOS's programs do.
  if (extension == ".class" || std::ranges::count(kLibraries, extension) > 0) return false;
  std::string start(4, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return std::ranges::any_of(kSignatures,
                             [&](std::string_view sign) { return start.starts_with(sign); });
}

ai::SharedPlayer make_bot(std::string name, const Program& program) {
  const auto bot = std::make_shared<const Bot>(std::move(name), program);
  return {bot, &bot->player()};
}

const Program* program_of(const ai::Player& player) {
  const auto* bot = dynamic_cast<const Bot*>(player.decide.outsider());
  return bot == nullptr ? nullptr : &bot->program();
}

}  // namespace stonelens::protocol
