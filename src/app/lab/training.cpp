#include "app/lab/training.hpp"

#include "ai/built_in.hpp"
#include "app/session.hpp"
#include "base/text.hpp"

namespace stonelens::app {
namespace {

using Learned = Result<ai::Matchboxes>;

Learned play_course(const Training::Plan& plan, const Work<Learned>& work) {
  constexpr int kShowings = 50;
  const int games = plan.training.games;
  int played = 0;
  return coach::train(plan.training, work.stop, [&](const ai::Matchboxes& so_far) {
    if (++played % std::max(1, games / kShowings) == 0) work.show(so_far);
  });
}

}  // namespace

Training::Training(Services& services, OpenStudy& open)
    : Part(services, open), games_(executor(), Priority::Long, play_course) {}

std::optional<ai::Recipe> Training::follow() {
  if (!games_.input()) return std::nullopt;
  const Plan& plan = *games_.input();
  if (plan.document != open().document().identity() || plan.shown != open().shown_ai()) {
    games_.clear();
    return std::nullopt;
  }
  std::optional<Learned> learned = games_.take();
  if (!learned) return std::nullopt;
  if (!*learned) tell(learned->error().message, Severity::Error);
  if (!*learned || **learned == plan.training.pupil.boxes) return std::nullopt;
  ai::Recipe trained = plan.training.pupil;
  trained.boxes = **std::move(learned);
  return trained;
}

void Training::start(const std::string& opponent, int games) {
  if (const auto recipe = pupil())
    games_.ask({{*recipe, side(), open().find_ai(opponent), games, open().study().header.seed},
                open().document().identity(),
                open().shown_ai()},
               recipe->boxes);
}

std::optional<ai::Recipe> Training::pupil() const {
  std::optional<ai::Recipe> recipe = ai::recipe_of(*open().shown_ai());
  return recipe && recipe->base == ai::kMenace.name ? recipe : std::nullopt;
}

Side Training::side() const {
  const auto plays = [&](Side side) {
    return lowercase(open().study().header.players[side]) == lowercase(open().shown_ai()->name);
  };
  return plays(opponent(side_)) && !plays(side_) ? opponent(side_) : side_;
}

bool Training::has_lesson() const {
  const auto recipe = pupil();
  if (!recipe || open().is_over()) return recipe.has_value();
  const ai::Box box = recipe->boxes.box_for(open().position());
  return open().position().turn == side() && !box.empty() && ai::beads_in(box) == 0;
}

void set_pupil_side(Session& session, Side side) {
  session.lab.training.set_side(side);
  if (session.lab.training.side() == side) return;
  Header header = session.open.study().header;
  std::swap(header.players.black, header.players.white);
  session.editing.set_header(header, false);
}

void learn_from_game(Session& session) {
  const Training& training = session.lab.training;
  if (!training.has_lesson()) return;
  ai::Recipe pupil = *training.pupil();
  const Game& game = session.open.game();
  pupil.boxes.learn(game, training.side());
  NodeId start = session.open.cursor();
  for (std::size_t i = 0; i < game.moves_since_set_up().size();) {
    if (session.open.tree().move(start)) ++i;
    start = session.open.tree().parent(start);
  }
  session.lab.recipes.set(pupil, false);
  session.open.document().go_to(start);
}

}  // namespace stonelens::app
