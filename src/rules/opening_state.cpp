#include "rules/opening_state.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/translation.hpp"
#include "rules/equal_moves.hpp"
#include "rules/notation.hpp"

namespace stonelens {
namespace {

using StepKind = Procedure::Step::Kind;
using ActKind = OpeningAct::Kind;

OpeningSeat other_seat(OpeningSeat seat) {
  return seat == OpeningSeat::A ? OpeningSeat::B : OpeningSeat::A;
}

bool answers(ActKind kind, const Procedure::Step& step) {
  switch (step.kind) {
    case StepKind::Swap:
      return kind == ActKind::Stay || kind == ActKind::Swap ||
             (kind == ActKind::Branch && step.has_branch);
    case StepKind::Declare: return kind == ActKind::Declare;
    case StepKind::Offer: return kind == ActKind::Offer;
    default: return kind == ActKind::Stone;
  }
}

Result<void> check_square(Point point, const Procedure::Step& step, Size size) {
  const Point center = size.center();
  const int distance = steps_between(point, center);
  if (step.square == 0 || (distance <= step.square / 2) != step.is_outside) return {};
  if (step.square == 1)
    return fail(tr("this stone goes on the center, {point}", "point"_a = to_string(center, size)));
  return fail(step.is_outside
                  ? tr("this stone goes outside the central {side}x{side}", "side"_a = step.square)
                  : tr("this stone goes inside the central {side}x{side}", "side"_a = step.square));
}

}  // namespace

OpeningSeat OpeningState::holder_of(Side side) const {
  return side == Side::Black ? black_ : other_seat(black_);
}

OpeningSeat OpeningState::actor() const {
  if (is_over()) return holder_of(game_.position().turn);
  switch (steps_.front().kind) {
    case StepKind::Swap: return other_seat(last_placer_);
    case StepKind::Declare: return last_placer_;
    case StepKind::Offer: return holder_of(Side::Black);
    case StepKind::Pick: return holder_of(Side::White);
    case StepKind::Stone: break;
  }
  return steps_.front().keeps_seat ? history_.back().seat : holder_of(game_.position().turn);
}

OpeningState::OfferCount OpeningState::offer_count() const {
  for (const Procedure::Step& step : steps_) {
    if (step.kind == StepKind::Declare) return {1, step.count};
    const int count = std::max(step.count, declared_);
    if (step.kind == StepKind::Offer) return {count, count};
  }
  return {};
}

Result<void> OpeningState::check_point(Point point) const {
  const Board& board = game_.position().board;
  const Size size = board.size();
  if (!size.contains(point)) return fail(tr("the point is off the board"));
  const std::string name = to_string(point, size);
  if (!board.is_empty(point)) return fail(tr("the point {point} is taken", "point"_a = name));
  const bool is_offered = std::ranges::count(offers_, point) > 0;
  if (steps_.front().kind == StepKind::Pick && !is_offered)
    return fail(tr("the point {point} is not among the offers", "point"_a = name));
  if (steps_.front().kind != StepKind::Offer) return check_square(point, steps_.front(), size);
  if (is_offered) return fail(tr("the point {point} is offered already", "point"_a = name));
  const std::vector<Point> equals = equal_moves(board, point);
  const auto twin = std::ranges::find_first_of(offers_, equals);
  if (twin == offers_.end()) return {};
  return fail(tr("the point {point} makes the same shape as the offer {other}", "point"_a = name,
                 "other"_a = to_string(*twin, size)));
}

Result<void> OpeningState::check(const OpeningAct& act) const {
  if (is_over()) return fail(tr("the opening is over"));
  const Procedure::Step& step = steps_.front();
  if (!answers(act.kind, step)) return fail(tr("the opening asks for something else now"));
  if (act.kind == ActKind::Declare && (act.count < 1 || act.count > step.count))
    return fail(tr("from 1 to {most} fifth moves may be declared", "most"_a = step.count));
  return act.kind == ActKind::Stone || act.kind == ActKind::Offer ? check_point(act.point)
                                                                  : Result<void>();
}

bool OpeningState::allows(Point point) const {
  return check({ActKind::Stone, point}) || check({ActKind::Offer, point});
}

std::vector<Point> OpeningState::allowed_points() const {
  std::vector<Point> points = game_.position().board.find(Cell::Empty);
  std::erase_if(points, [&](Point point) { return !allows(point); });
  return points;
}

Result<void> OpeningState::apply(const OpeningAct& act) {
  if (auto allowed = check(act); !allowed) return allowed;
  const OpeningSeat seat = actor();
  history_.push_back({seat, act});
  switch (act.kind) {
    case ActKind::Stone:
      game_.play({game_.position().turn, act.point});
      last_placer_ = seat;
      break;
    case ActKind::Stay: break;
    case ActKind::Swap: black_ = other_seat(black_); break;
    case ActKind::Branch: steps_ = procedure_->branch; return {};
    case ActKind::Declare: declared_ = act.count; break;
    case ActKind::Offer:
      offers_.push_back(act.point);
      if (std::ssize(offers_) < offer_count().least) return {};
  }
  steps_ = steps_.subspan(1);
  return {};
}

}  // namespace stonelens
