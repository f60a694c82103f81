#include "ai/steps.hpp"

namespace stonelens::ai {

std::string_view to_string(Branch branch) {
  switch (branch) {
    case Branch::Attack: return "attack";
    case Branch::Defend: return "defend";
    case Branch::First: return "first";
    case Branch::Special: return "special";
    case Branch::Other: break;
  }
  return "other";
}

Branch branch_of(Rung rung) {
  switch (rung) {
    case Rung::Win:
    case Rung::Fork: return Branch::Attack;
    case Rung::Block:
    case Rung::StopFork: return Branch::Defend;
    case Rung::EmptyBoard: return Branch::First;
    case Rung::OppositeCorners: return Branch::Special;
    default: return Branch::Other;
  }
}

std::optional<BranchVerdict> verdict_of(const Step& step) {
  if (const auto* rung = std::get_if<step::RungTried>(&step))
    return BranchVerdict{branch_of(rung->rung), rung->fired()};
  if (std::holds_alternative<step::NoRungApplied>(step) ||
      std::holds_alternative<step::ChanceTaken>(step))
    return BranchVerdict{Branch::Other, true};
  if (const auto* drawn = std::get_if<step::BeadDrawn>(&step))
    return BranchVerdict{drawn->branch, true};
  if (const auto* said = std::get_if<step::Reported>(&step); said != nullptr && said->branch)
    return BranchVerdict{*said->branch, true};
  return std::visit(
      [](const auto& test) -> std::optional<BranchVerdict> {
        if constexpr (requires { BranchVerdict{test.branch, test.fired}; }) {
          return BranchVerdict{test.branch, test.fired};
        } else {
          return std::nullopt;
        }
      },
      step);
}

}  // namespace stonelens::ai
