#include "study/opening_record.hpp"

#include <algorithm>
#include <charconv>

namespace stonelens {
namespace {

using ActKind = OpeningAct::Kind;

constexpr int kMoveBeforeOffers = 4;
constexpr auto kChoiceSigns = std::to_array<std::pair<ActKind, char>>(
    {{ActKind::Stay, '-'}, {ActKind::Swap, 'R'}, {ActKind::Branch, '+'}});

std::optional<OpeningAct> take_choice(std::string_view& text) {
  for (const auto& [kind, sign] : kChoiceSigns) {
    if (!text.starts_with(sign)) continue;
    text.remove_prefix(1);
    return OpeningAct{kind};
  }
  OpeningAct declared{ActKind::Declare};
  const auto [end, error] =
      std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), declared.count);
  text.remove_prefix(end - std::to_address(text.begin()));
  return error == std::errc() ? std::optional(declared) : std::nullopt;
}

/// All that the record has before the next stone.
void replay_choices(OpeningState& state, std::string_view& swaps, const std::vector<Mark>& marks) {
  using enum Procedure::Step::Kind;
  while (!state.is_over()) {
    std::optional<OpeningAct> act;
    const auto due = state.steps().front().kind;
    if (due == Swap || due == Declare) act = take_choice(swaps);
    const auto label = std::ranges::find_if(marks, [&](const Mark& mark) {
      return due == Offer && mark == offer_label(mark.at, state.offers().size());
    });
    if (label != marks.end()) act = {ActKind::Offer, label->at};
    if (!act) return;
    if (!state.apply(*act)) state.abandon();
  }
}

}  // namespace

std::string swaps_text(const OpeningState& state) {
  std::string text;
  for (const auto& [seat, act] : state.history()) {
    if (act.kind == ActKind::Declare) text += std::to_string(act.count);
    for (const auto& [kind, sign] : kChoiceSigns) {
      if (act.kind == kind) text += sign;
    }
  }
  return text;
}

Mark offer_label(Point point, std::size_t index) {
  return {.kind = MarkKind::Label, .at = point, .text = {'5', static_cast<char>('a' + index)}};
}

bool holds_only_offers(const Notes& notes) {
  const auto is_offer = [&](const Mark& mark) {
    const auto index = static_cast<std::size_t>(mark.text.empty() ? -1 : mark.text.back() - 'a');
    return index < notes.marks.size() && mark == offer_label(mark.at, index);
  };
  return notes.comment.empty() && std::ranges::all_of(notes.marks, is_offer);
}

std::optional<OpeningState> opening_at(const Study& study, NodeId node) {
  const Header& header = study.header;
  const Procedure* procedure = find_procedure(header.info[InfoField::RuleName]);
  if (procedure == nullptr || !procedure->suits(header.rules)) return std::nullopt;
  OpeningState state(*procedure, header.rules);
  std::string_view swaps = header.info[InfoField::Swaps];
  for (const NodeId step : study.tree.path_to(node)) {
    if (state.is_over()) break;
    const auto& move = study.tree.move(step);
    const bool fits = move ? move->point && move->side == state.game().position().turn &&
                                 state.apply({ActKind::Stone, *move->point})
                           : study.tree.setup(step).empty();
    if (!fits) state.abandon();
    replay_choices(state, swaps, study.tree.notes(step).marks);
  }
  return state;
}

void record_opening(Study& study, const OpeningState& state) {
  study.header.info.set(InfoField::RuleName, std::string(state.procedure().name));
  study.header.info.set(InfoField::Swaps, swaps_text(state));
  const auto node = node_at_ply(study.tree, kMoveBeforeOffers);
  for (std::size_t i = 0; node && i < state.offers().size(); ++i)
    study.tree.edit_notes(*node).marks.push_back(offer_label(state.offers()[i], i));
}

}  // namespace stonelens
