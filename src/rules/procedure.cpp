#include "rules/procedure.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/translation.hpp"

namespace stonelens {
namespace {

using Step = Procedure::Step;

constexpr Step inside(int square) {
  return {.square = square};
}
constexpr Step outside(int square) {
  return {.square = square, .is_outside = true};
}
constexpr Step again(int square = 0) {
  return {.square = square, .keeps_seat = true};
}
constexpr Step declare(int most) {
  return {.kind = Step::Kind::Declare, .count = most};
}
constexpr Step offer(int count = 0) {
  return {.kind = Step::Kind::Offer, .count = count};
}
constexpr Step kAnywhere;
constexpr Step kSwap = {.kind = Step::Kind::Swap};
constexpr Step kSwapOrBranch = {.kind = Step::Kind::Swap, .has_branch = true};
constexpr Step kPick = {.kind = Step::Kind::Pick};

/// Yamaguchi's rule sets no limit, and no opening has nearly so many playable fifth moves.
constexpr int kMostDeclared = 20;

constexpr std::array kPro = {inside(1), kAnywhere, outside(5)};
constexpr std::array kLongPro = {inside(1), kAnywhere, outside(7)};
constexpr std::array kSwapThree = {kAnywhere, again(), again(), kSwap};
constexpr std::array kSwapTwo = {kAnywhere, again(), again(), kSwapOrBranch};
constexpr std::array kTwoMore = {again(), again(), kSwap};
constexpr std::array kRif = {inside(1), again(3), again(5), kSwap, kAnywhere, offer(2), kPick};
constexpr std::array kYamaguchi = {inside(1), again(3),  again(5), declare(kMostDeclared),
                                   kSwap,     kAnywhere, offer(),  kPick};
constexpr std::array kSoosyrv = {inside(1),  again(3), again(5), kSwap, kAnywhere,
                                 declare(8), kSwap,    offer(),  kPick};
constexpr std::array kTaraguchi = {inside(1), kSwap,     inside(3),     kSwap,     inside(5),
                                   kSwap,     inside(7), kSwapOrBranch, inside(9), kSwap};
constexpr std::array kTenOffers = {offer(10), kPick};

constexpr auto kProcedures = std::to_array<Procedure>({
    {"Pro",
     msg("Black starts on the center, and its second stone goes outside the central 5x5.").english,
     false, kPro},
    {"Long Pro",
     msg("Black starts on the center, and its second stone goes outside the central 7x7.").english,
     false, kLongPro},
    {"Swap", msg("One player places three stones, and the other chooses a color.").english, false,
     kSwapThree},
    {"Swap2",
     msg("One player places three stones. The other chooses a color, or adds two stones and hands "
         "the choice back.")
         .english,
     false, kSwapTwo, kTwoMore},
    {"RIF",
     msg("One player places three stones, and the other may swap. Black then offers two fifth "
         "moves.")
         .english,
     true, kRif},
    {"Yamaguchi",
     msg("One player places three stones and says how many fifth moves Black must offer. The other "
         "may swap.")
         .english,
     true, kYamaguchi},
    {"Soosyrv-8",
     msg("A swap is allowed after move 3 and after move 4, with which White asks for up to eight "
         "fifth moves.")
         .english,
     true, kSoosyrv},
    {"Taraguchi-10",
     msg("Five stones go into growing squares, with a swap allowed after each. Or Black offers ten "
         "fifth moves.")
         .english,
     true, kTaraguchi, kTenOffers},
});

std::string letters_of(std::string_view name) {
  std::string letters = lowercase(name);
  std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '-'; });
  return letters;
}

}  // namespace

bool Procedure::suits(const RuleSet& rules) const {
  constexpr int kLeastSide = 9;
  return rules.connect == kFive && std::min(rules.size.width, rules.size.height) >= kLeastSide &&
         traits(rules.rule).fouls == (is_for_renju ? FoulRule::Renju : FoulRule::None);
}

std::span<const Procedure> all_procedures() {
  return kProcedures;
}

const Procedure* find_procedure(std::string_view name) {
  const auto found = std::ranges::find(kProcedures, letters_of(name),
                                       [](const Procedure& each) { return letters_of(each.name); });
  return found == kProcedures.end() ? nullptr : &*found;
}

const Procedure& swap2_procedure() {
  return *find_procedure("Swap2");
}

const Procedure& soosyrv_procedure() {
  return *find_procedure("Soosyrv-8");
}

}  // namespace stonelens
