#include "app/app.hpp"

#include <fmt/core.h>

#include "app/engine_commands.hpp"
#include "app/file_commands.hpp"
#include "app/learn_commands.hpp"
#include "app/play_commands.hpp"
#include "app/review_commands.hpp"
#include "app/view_commands.hpp"
#include "app/welcome.hpp"

namespace stonelens::app {
namespace {

bool has_fresh_one(const std::vector<Leftover>& leftovers) {
  return !leftovers.empty() &&
         std::filesystem::file_time_type::clock::now() - leftovers.front().written <
             std::chrono::hours(1);
}

InsightRequest request_for(const State& state) {
  const Study& study = state.study();
  const NodeId cursor = study.cursor();
  // A recorded move shows which way a coin fell.
  const auto query = [&](const Position& position, NodeId played) {
    const std::optional<Move> move =
        played == NodeId::None ? std::nullopt : study.tree.move(played);
    return Query{state.ai_for(position.turn),
                 position,
                 {study.header.seed, move ? move->point : std::nullopt}};
  };

  InsightRequest request{.position = state.position(), .dialect = state.voice().dialect()};
  if (!state.game.outcome().is_over()) {
    Query now = query(state.position(), study.tree.first_child(cursor));
    if (state.coin) now.limits.coin = state.coin;
    request.now = now;
    const ai::Recipe* recipe = now.player->decide.recipe();
    request.rival_is_base = state.workspace == Workspace::Lab && recipe != nullptr;
    if (request.rival_is_base || !state.rival_ai.empty())
      request.rival = Query{state.find_ai(request.rival_is_base ? recipe->base : state.rival_ai),
                            now.position, now.limits};
  }
  if (const auto& last = study.tree.move(cursor)) {
    const Game before = game_at(study, study.tree.parent(cursor));
    if (!before.outcome().is_over() && before.position().turn == last->side)
      request.before = query(before.position(), cursor);
  }
  return request;
}

}  // namespace

App::App(Environment environment, std::optional<Loaded> start, Clock::time_point now)
    : state_(std::move(environment)), settings_file_(state_.environment) {
  state_.now = now;
  const Result<Settings> loaded = settings_file_.load();
  if (loaded) state_.settings = *loaded;
  const bool given = start.has_value();
  show_document(state_, given ? std::move(*start) : Loaded{Document(welcome_study())});
  const std::vector<Leftover> leftovers = state_.recovery.leftovers();
  for (const Leftover& leftover : leftovers) {
    if (leftover.discarded) continue;
    if (given) {
      state_.tell("Unsaved work from an earlier window is under File > Recover.",
                  Severity::Warning);
    } else {
      cmd::Recover{leftover}.apply(state_);
    }
    break;
  }
  if (!given && !state_.document.is_modified() && has_fresh_one(leftovers))
    state_.tell("The work that you closed without saving is under File > Recover.");
  if (!loaded)
    state_.tell(fmt::format("Using the default settings, as {}.", loaded.error().message),
                Severity::Warning);
  if (!state_.document.origin().path.empty())
    state_.settings.remember(state_.document.origin().path);
  refresh();
}

App::~App() {
  store_settings();
  state_.recovery.close(state_.document, state_.quit);
}

void App::store_settings() {
  if (const auto stored = settings_file_.store(state_.settings); !stored)
    state_.tell(fmt::format("The settings were not saved: {}.", stored.error().message),
                Severity::Warning);
}

void App::execute(const Command& command) {
  command(state_);
  refresh();
}

void App::refresh() {
  if (std::exchange(paged_revision_, state_.document.revision()) != state_.document.revision())
    state_.pages = pages_of(state_.document.all_games());
  if (std::exchange(replayed_view_, state_.document.view()) != state_.document.view()) {
    state_.game = game_at(state_.study(), state_.study().cursor());
    drop_stale_review(state_);
    const Header& header = state_.study().header;
    if (const std::pair wanted(header.rules, header.recipes);
        std::exchange(rostered_, wanted) != wanted)
      state_.roster = ai::roster(header.recipes, header.rules);
  }
  if (!request_ || request_->position != state_.position()) {
    state_.coin.reset();
    state_.chosen_point.reset();
    state_.stepper = {};
  }
  const bool analyzes = state_.workspace == Workspace::Analyze && !state_.game.outcome().is_over();
  state_.analysis.follow(analyzes ? std::optional(state_.position()) : std::nullopt,
                         state_.search_options);
  if (!state_.analysis.findings().win) state_.walk.clear();
  follow_engines();
  const bool watches = state_.workspace == Workspace::Lab && state_.lab_tab == LabTab::Search &&
                       !state_.game.outcome().is_over();
  if (state_.watch.follow(watches ? std::optional(state_.position()) : std::nullopt,
                          state_.watched_search))
    state_.stepper = {};
  follow_lesson(state_);
  settings_file_.follow(state_.settings, state_.now);

  const InsightRequest request = request_for(state_);
  if (request == request_) return;
  request_ = request;
  std::vector<Thought> known;
  if (auto last = std::exchange(state_.insight, std::nullopt)) {
    for (auto* thought : {&last->now, &last->before, &last->rival}) {
      if (*thought) known.push_back(std::move(**thought));
    }
  }
  state_.flag.reset();
  checking_.cancel();
  thinking_.start([request, held = std::move(known)](
                      const std::stop_token& stop) { return look_into(request, held, stop); },
                  state_.environment.wake);
  accept(thinking_.take(kBlink));
}

void App::follow_engines() {
  // A review needs the cores, and a paused analyst keeps its lines only for their own position.
  const auto request = analysis_request(state_);
  const bool rests = state_.analysis_paused || state_.review.is_running();
  const auto& last = state_.analyst.request();
  if (!rests) {
    if (request != last) state_.analyst_rests_at = state_.now + state_.search_options.time;
    state_.analyst.follow(request);
  } else if (!request || !last || request->position != last->position ||
             state_.review.is_running()) {
    state_.analyst.follow(std::nullopt);
  }
  if (state_.workspace != Workspace::Analyze) state_.analyst.release();
  for (const Side side : kSides) {
    state_.opponents[side].follow(move_request(state_, side));
    if (state_.programs[side].empty()) state_.opponents[side].release();
  }
}

void App::collect_engine_move(std::chrono::milliseconds patience) {
  EngineRunner& mover = state_.opponents[state_.position().turn];
  if (!mover.is_running()) return;
  mover.collect(patience);
  if (!mover.is_running()) execute(cmd::TakeEngineMove{});
}

void App::accept(std::optional<Insight> insight) {
  if (!insight) return;
  state_.insight = std::move(insight);
  const Thought* thought = state_.thought();
  if (thought == nullptr || !thought->decision.move) return;
  checking_.start(
      [position = thought->query.position, move = *thought->decision.move, say = thought->say](
          const std::stop_token& stop) { return flag_move(position, move, say, stop); },
      state_.environment.wake);
}

void App::collect_searches(std::chrono::milliseconds patience) {
  if (auto flag = checking_.take(patience)) state_.flag = std::move(*flag);
  state_.analysis.collect(patience);
  state_.analyst.collect();
  state_.watch.collect(patience);
  state_.match.collect(patience);
  if (state_.review.collect(patience)) follow_engines();
  collect_engine_move(patience);
}

void App::collect(std::chrono::milliseconds patience) {
  if (auto loaded = state_.loading.job.take(patience)) {
    finish_loading(state_, std::move(*loaded));
    refresh();
  }
  accept(thinking_.take(patience));
  if (state_.quiz.collect(patience)) refresh();
  if (const auto printed = state_.printing.take(patience)) {
    state_.notices.drop_news();
    state_.tell(printed->has_value() ? **printed : printed->error().message,
                *printed ? Severity::Info : Severity::Error);
  }
}

std::optional<Clock::time_point> App::ai_move_due() const {
  // Another engine moves when it has answered, and not by the clock.
  const bool is_ready = state_.insight && state_.programs[state_.position().turn].empty();
  return is_ready ? state_.ai_moves_at : std::nullopt;
}

void App::tick(Clock::time_point now) {
  state_.now = now;
  collect({});
  collect_searches({});
  state_.notices.expire(now);
  const auto is_due = [&](const std::optional<Clock::time_point>& time) {
    return time && *time <= now;
  };
  if (state_.insight && is_due(state_.stepper.next_step)) execute(cmd::AdvanceSteps{});
  if (is_due(state_.analyst_rests_at) && state_.analyst.has_answered()) {
    state_.analyst_rests_at.reset();
    state_.analyst.pause();
  }
  if (is_due(ai_move_due())) execute(cmd::TakeAiTurn{});
  if (is_due(settings_file_.due())) store_settings();
  if (const auto copied = state_.recovery.update(state_.document, now); !copied) {
    state_.tell(fmt::format("Autosave is not working: {}. Save your work yourself.",
                            copied.error().message),
                Severity::Error);
  }
}

std::optional<Clock::time_point> App::next_deadline() const {
  std::optional<Clock::time_point> soonest;
  const auto consider = [&](const std::optional<Clock::time_point>& time) {
    if (time && (!soonest || *time < *soonest)) soonest = time;
  };
  if (state_.insight) consider(state_.stepper.next_step);
  consider(ai_move_due());
  consider(settings_file_.due());
  consider(state_.recovery.due());
  for (const Notice& notice : state_.notices.shown()) consider(notice.until);
  return soonest;
}

void App::settle() {
  collect(kUntilDone);
  state_.recovery.wait();
}

void App::finish_searches() {
  settle();
  collect_searches(kUntilDone);
  state_.analyst.wait_for_lines();
}

}  // namespace stonelens::app
