#include "explain/decision/menace_words.hpp"

#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

const ai::Box& box_of(const Subject& subject) {
  return subject.decision.last<ai::step::BoxOpened>()->box;
}

}  // namespace

bool counts_beads(const ai::Decision& decision) {
  return decision.last<ai::step::BoxOpened>() != nullptr;
}

Statement describe_box(const Subject& subject) {
  const ai::Box& box = box_of(subject);
  if (box.empty()) return {tr("One cell is left, so it needs no box.")};
  Statement statement{trn("Open the box for this position. It holds {n} bead.",
                          "Open the box for this position. It holds {n} beads.",
                          ai::beads_in(box))};
  if (box.size() < subject.decision.cells.size())
    statement.text =
        sentences({statement.text, tr("Moves that mirror each other share their beads.")});
  for (const ai::Beads& beads : box) {
    if (beads.count > 0) statement.highlight.points.push_back({beads.move, Tone::Neutral});
  }
  return statement;
}

Statement describe_draw(const Subject& subject) {
  if (subject.decision.resigns)
    return {about(subject, msg("{mover} resigns: its box for this position is empty."))};
  const ai::Box& box = box_of(subject);
  const int beads = subject.played()->total();
  return {box.empty()
              ? about(subject, msg("{mover} takes {move}, the last cell."))
              : about(subject,
                      msgn("{mover} draws a bead for {move}, which has {beads} of the {n} bead.",
                           "{mover} draws a bead for {move}, which has {beads} of the {n} beads.",
                           ai::beads_in(box)),
                      "beads"_a = beads),
          {.ghosts = {{*subject.decision.move, subject.mover()}}}};
}

std::string menace_verdict(const Subject& subject, Point point) {
  const ai::CellScore& cell = *subject.decision.cell(point);
  const auto& boxed = std::get<ai::cause::Boxed>(cell.terms().front().cause);
  const std::string name = subject.say.leading(point);
  if (boxed.mirror_of)
    return tr("{point} mirrors {other}, which has the beads for both.", "point"_a = name,
              "other"_a = subject.say(*boxed.mirror_of));
  if (cell.total() == 0) return tr("{point} has lost all its beads.", "point"_a = name);
  return trn("Only chance decided: {point} has {beads} of the {n} bead.",
             "Only chance decided: {point} has {beads} of the {n} beads.",
             ai::beads_in(box_of(subject)), "point"_a = subject.say(point),
             "beads"_a = cell.total());
}

std::string menace_blind_spot(const Subject& subject) {
  return sentences({describe_draw(subject).text,
                    tr("It does not look ahead: only lost games take such beads away.")});
}

std::string term_in_words(const ai::cause::Boxed& boxed, int beads, const Voice& say) {
  if (boxed.mirror_of) return tr("as {point}", "point"_a = say(*boxed.mirror_of));
  return beads == boxed.at_first ? tr("as at first")
                                 : tr("{first} at first, {change:+d}", "first"_a = boxed.at_first,
                                      "change"_a = beads - boxed.at_first);
}

std::string reward_in_words(ai::GameResult result) {
  constexpr std::array kRewards = {msg("It won, so each bead that it drew gets three more."),
                                   msg("It was a draw, so each bead that it drew gets one more."),
                                   msg("It lost, so each bead that it drew is taken away.")};
  return tr(kRewards[static_cast<std::size_t>(result)]);
}

}  // namespace stonelens::explain
