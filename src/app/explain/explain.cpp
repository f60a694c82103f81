#include "app/explain/explain.hpp"

#include "explain/game/foul_words.hpp"
#include "explain/search/proof_words.hpp"

namespace stonelens::app {

Explain::Explain(Services& services, OpenStudy& open)
    : Part(services, open),
      stepper(services, open),
      insight_(executor(), Priority::Quick,
               [](const auto& input, const Work<Insight>& work) {
                 return look_into(input.first, *input.second, work.stop);
               }),
      flag_(executor(), Priority::Long, flag_move),
      foul_reasons_(executor(), Priority::Quick, [](const AboutPoint& asked, const auto& /*work*/) {
        return explain::why_forbidden(asked.position, asked.point, asked.say());
      }) {}

Explain::Flag Explain::flag_move(const AboutPoint& move, const Work<Flag>& work) {
  constexpr std::chrono::milliseconds kTime(400);
  constexpr std::size_t kMemory = std::size_t{16} << 20U;
  const auto flag = solver::check_move(move.position, move.point,
                                       {.time = kTime, .memory = kMemory, .stop = work.stop});
  return flag ? Flag(explain::describe_flag(*flag, move.position.turn, move.say())) : std::nullopt;
}

const explain::Statement* Explain::flag() const {
  return flag_.output() != nullptr && *flag_.output() ? &**flag_.output() : nullptr;
}

std::optional<Explain::AboutPoint> Explain::about(std::optional<Point> point) const {
  if (!point) return std::nullopt;
  return AboutPoint{open().position(), *point, open().voice().dialect()};
}

InsightRequest Explain::request() const {
  // A recorded move shows which way a coin fell.
  const auto question = [&](const Position& position, NodeId played) {
    const std::optional<Move> move =
        played == NodeId::None ? std::nullopt : open().tree().move(played);
    return Question{open().ai_for(position.turn),
                    position,
                    {open().study().header.seed, move ? move->point : std::nullopt}};
  };

  InsightRequest request{.position = open().position(), .dialect = open().voice().dialect()};
  // Play shows no thought, so only an AI that is to move needs one.
  const bool is_shown = open().workspace() > Workspace::Play;
  const bool has_ai = !open().study().header.players[open().position().turn].empty();
  if (!open().is_over() && (is_shown || has_ai)) {
    Question now = question(open().position(), open().tree().first_child(open().cursor()));
    if (coin_) now.limits.coin = coin_;
    request.now = now;
    const ai::Recipe* recipe = now.player->decide.recipe();
    request.rival_is_base = open().workspace() == Workspace::Lab && recipe != nullptr;
    if (request.rival_is_base || !rival_.empty())
      request.rival = Question{
          request.rival_is_base ? open().find_ai(recipe->base) : open().find_ai_or_bot(rival_),
          now.position, now.limits};
  }
  if (const auto& before = open().before_last_move(); before && is_shown)
    request.before = question(*before, open().cursor());
  return request;
}

void Explain::forget_words() {
  if (const auto last = insight_.input()) insight_.ask({last->first, std::make_shared<Insight>()});
  flag_.clear();
  foul_reasons_.clear();
}

void Explain::follow(bool hides_steps) {
  const auto& last = insight_.input();
  const bool has_moved = !last || last->first.position != open().position();
  if (has_moved) coin_.reset();
  if (InsightRequest wanted = request(); !last || last->first != wanted)
    insight_.ask(
        {std::move(wanted), std::make_shared<Insight>(insight_.take().value_or(Insight{}))});
  const bool is_flagged = thought() != nullptr && open().workspace() > Workspace::Play;
  flag_.follow(about(is_flagged ? thought()->decision.move : std::nullopt));
  const bool is_asked = foul_reasons_.follow(about(open().chosen_point())) && open().chosen_point();

  const std::pair subject(open().workspace(), std::string(open().shown_ai()->name));
  if (std::exchange(stepped_, subject) != subject || has_moved) stepper.restart();
  if (is_asked || hides_steps) stepper.show({});
  const auto steps = thought() == nullptr || hides_steps ? 0 : thought()->steps.size();
  stepper.follow(insight() == nullptr ? std::nullopt : std::optional(static_cast<int>(steps)));
}

}  // namespace stonelens::app
