#include "app/play/opening_play.hpp"

#include "ai/opening_player.hpp"
#include "engine/engine.hpp"
#include "study/opening_record.hpp"

namespace stonelens::app {
namespace {

std::vector<OpeningAct> open_by_engine(const std::pair<OpeningState, std::uint64_t>& input,
                                       const Work<std::vector<OpeningAct>>& work) {
  engine::Engine own;
  ai::SearchBudget budget(
      [&](const Position& position, const engine::Limits& limits) {
        return own.search(position, limits, work.stop);
      },
      {}, work.stop);
  return ai::play_opening(input.first, budget, input.second);
}

}  // namespace

OpeningPlay::OpeningPlay(Services& services, OpenStudy& open)
    : Part(services, open), engine_(executor(), Priority::Long, open_by_engine) {}

void OpeningPlay::follow(NodeId last) {
  if (const std::pair now(open().document().revision(), last); std::exchange(replayed_, now) != now)
    state_ = opening_at(open().study(), last);
}

bool OpeningPlay::play_by_engine(bool is_due) {
  engine_.follow(is_due ? std::optional(std::pair(*state_, open().study().header.seed))
                        : std::nullopt);
  const auto acts = engine_.take();
  if (!acts) return false;
  for (const OpeningAct& each : *acts) act(each);
  return true;
}

void OpeningPlay::forget() {
  state_.reset();
  replayed_ = {0, NodeId::None};
  engine_.clear();
}

void OpeningPlay::act(const OpeningAct& act) {
  if (!is_running()) return;
  const Side turn = state_->game().position().turn;
  if (const auto done = state_->apply(act); !done) {
    tell(as_sentence(done.error().message));
    return;
  }
  services().notices.drop_news();
  Document& document = open().document();
  if (act.kind == OpeningAct::Kind::Stone) {
    const Move move{turn, act.point};
    document.edit().play({&move, 1});
  } else if (act.kind == OpeningAct::Kind::Offer) {
    label_offers(state_->offers());
  } else {
    Header header = open().study().header;
    header.info.set(InfoField::Swaps, swaps_text(*state_));
    if (act.kind == OpeningAct::Kind::Swap) {
      std::swap(header.players.black, header.players.white);
      header.info.exchange_players();
    }
    // Only another board size can be refused.
    static_cast<void>(document.edit().set_header(std::move(header)));
  }
  open().update();
}

void OpeningPlay::choose_point(Point point) {
  if (!is_running()) return;
  using enum Procedure::Step::Kind;
  const auto due = state_->steps().front().kind;
  std::vector<Point> others = state_->offers();
  if (due == Swap || due == Declare) {
    tell(tr("First make your choice, beside the board."));
  } else if (due == Offer && std::erase(others, point) > 0) {
    open().document().edit().toggle_mark({.kind = MarkKind::Label, .at = point});
    label_offers(others);
  } else {
    act({due == Offer ? OpeningAct::Kind::Offer : OpeningAct::Kind::Stone, point});
  }
}

void OpeningPlay::label_offers(const std::vector<Point>& offers) {
  for (std::size_t i = 0; i < offers.size(); ++i) {
    const Mark label = offer_label(offers[i], i);
    if (std::ranges::count(open().tree().notes(open().cursor()).marks, label) == 0)
      open().document().edit().toggle_mark(label);
  }
}

}  // namespace stonelens::app
