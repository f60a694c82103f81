#include "solver/threat/win_store.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

namespace stonelens::solver::threat {
namespace {

class Copier {
 public:
  explicit Copier(const WinStore& store) : store_(store) {}

  std::vector<Proof::Attack> attacks_from(WinId root) && {
    copy(root);
    return std::move(attacks_);
  }

 private:
  std::uint32_t copy(WinId id) {
    if (const auto found = copied_.find(id); found != copied_.end()) return found->second;
    const Win& win = store_[id];
    Proof::Attack attack = {.point = win.move.point()};
    attack.replies.reserve(win.answer_count);
    for (const Answer& answer : store_.answers(win)) {
      attack.replies.push_back({answer.defense.point(), copy(answer.win)});
    }
    if (win.otherwise != WinId::None) attack.otherwise = copy(win.otherwise);
    attacks_.push_back(std::move(attack));
    return copied_[id] = static_cast<std::uint32_t>(attacks_.size() - 1);
  }

  const WinStore& store_;
  std::vector<Proof::Attack> attacks_;
  std::unordered_map<WinId, std::uint32_t> copied_;
};

}  // namespace

WinId WinStore::add(Spot move, AttackKind kind, std::span<Answer> answers, WinId otherwise) {
  std::ranges::sort(answers, {}, [this](const Answer& answer) {
    const Win& win = (*this)[answer.win];
    return std::tuple(-win.length, win.kind == AttackKind::QuietBlock, answer.defense.index());
  });
  int rest = otherwise == WinId::None ? 1 : (*this)[otherwise].length;
  if (!answers.empty()) rest = std::max<int>(rest, (*this)[answers.front().win].length);
  const bool is_by_threats =
      kind != AttackKind::Quiet && std::ranges::all_of(answers, [this](const Answer& answer) {
        return (*this)[answer.win].is_by_threats;
      });
  return WinId{wins_.add({
      .move = move,
      .kind = kind,
      .is_by_threats = is_by_threats,
      .length = static_cast<std::uint16_t>(rest + (kind == AttackKind::QuietBlock ? 0 : 1)),
      .answer_count = static_cast<std::uint16_t>(answers.size()),
      .first_answer = answers_.add_all(answers),
      .otherwise = otherwise,
  })};
}

Proof WinStore::proof(const Position& position, WinId id) const {
  return {position, Copier(*this).attacks_from(id)};
}

}  // namespace stonelens::solver::threat
