#include "app/play/play.hpp"

#include <algorithm>

#include "app/analyze/assessment.hpp"
#include "app/session.hpp"
#include "explain/decision/bot_words.hpp"
#include "explain/game/foul_words.hpp"

namespace stonelens::app {

bool Play::is_ai(Side side) const {
  return !open().study().header.players[side].empty() || !programs_[side].empty();
}

bool Play::is_ai_playing() const {
  return moves_at_ && !open().is_over() && is_ai(open().position().turn);
}

void Play::set_programs(Programs programs) {
  programs_ = std::move(programs);
  document_ = open().document().identity();
}

void Play::follow(Distractions distractions) {
  // Long enough to see the decision before its stone falls.
  constexpr std::chrono::milliseconds kPause(600);
  if (document_ != open().document().identity()) set_programs({});
  const Situation now{open().document().view(), open().workspace(), open().mode(),
                      settings().ai_waits, distractions};
  if (std::exchange(situation_, now) != now) {
    pause();
    has_failed_ = false;
  }
  const Side turn = open().position().turn;
  const bool is_invited = std::exchange(is_invited_, false) && !now.ai_waits &&
                          !distractions.is_predicting && now.workspace == Workspace::Explain;
  const bool must_move = distractions.contest_time && !moves_at_ && !has_failed_;
  if ((is_invited || must_move) && is_ai(turn) && !open().is_over())
    moves_at_ = plays_a_person(turn) ? services().now + kPause : beat_from_now(services());
  for (const Side side : kSides) {
    if (std::ranges::count(settings().engines, programs_[side]) == 0) programs_[side].clear();
    std::optional<EngineRequest> request;
    if (side == turn && has_program() && is_ai_playing()) {
      request.emplace(programs_[side], open());
      const std::chrono::milliseconds usual = std::chrono::seconds(settings().engine_seconds);
      request->limits.time = std::min(usual, distractions.contest_time.value_or(usual));
    }
    programs_[side].empty() ? engines_[side].release() : engines_[side].follow(request);
  }
}

void Play::take_turn(const Thought* thought) {
  const EngineRunner& engine = engines_[open().position().turn];
  if (engine.request() != nullptr && !engine.is_running()) {
    pause();
    const auto& [report, asked, failure] = engine.output();
    has_failed_ = failure.has_value();
    if (failure) {
      tell(tr("No move came: {cause}. Space starts it again.", "cause"_a = failure->message),
           Severity::Error);
    } else {
      move_for_ai(report.lines.empty() ? std::nullopt
                                       : std::optional(report.lines.front().moves.front()));
    }
  } else if (is_due(deadline()) && (thought != nullptr || !is_ai_playing())) {
    if (is_ai_playing()) let_ai_move(thought);
    pause();
  }
}

void Play::make_move(std::optional<Point> point, bool as_reply) {
  const Move next{open().position().turn, point};
  const NodeId known = open().tree().child_with(open().cursor(), next);
  if (known == NodeId::None) {
    open().document().edit().play({&next, 1}, as_reply);
  } else {
    open().document().go_to(known);
  }
  invite_ai();
}

void Play::move(std::optional<Point> point) {
  const Position& position = open().position();
  const explain::Voice say = open().voice();
  if (open().is_over()) {
    tell(tr("The game is over. Go back to try another move, or start a new game."));
  } else if (!point && position.rules.is_tic_tac_toe()) {
    tell(tr("Tic-tac-toe has no passing."));
  } else if (!point && is_in_opening(open().game())) {
    tell(tr("Renju allows no pass in the first three moves."));
  } else if (point && !position.board.is_empty(*point)) {
    tell(position.rules.size == kTicTacToe.size
             ? tr("The cell {point} is taken.", "point"_a = say(*point))
             : tr("The point {point} is taken.", "point"_a = say(*point)));
  } else if (point && !settings().fouls_lose && foul_at(position, *point, position.turn)) {
    const std::string verdict = explain::verdict_on(judge(position, *point), say);
    tell(open().workspace() == Workspace::Play
             ? verdict
             : tr("{verdict} Right-click it to see why.", "verdict"_a = verdict));
  } else {
    services().notices.drop_news();
    make_move(point, false);
  }
}

void Play::move_for_ai(std::optional<Point> point) {
  make_move(point, plays_a_person(open().position().turn));
}

void Play::let_ai_move(const Thought* thought) {
  if (has_program()) {
    services().notices.clear();
    moves_at_ = services().now;
  } else if (thought != nullptr && explain::failure_of(thought->decision)) {
    tell(thought->summary.text, Severity::Error);
  } else if (thought != nullptr) {
    if (!thought->decision.move) tell(thought->summary.text);
    if (!thought->decision.resigns) move_for_ai(thought->decision.move);
  }
}

void Play::take_back() {
  services().notices.drop_news();
  pause();
  const Tree& tree = open().tree();
  const NodeId cursor = open().cursor();
  const auto last = tree.move(cursor);
  if (!last) return;
  NodeId target = tree.parent(cursor);
  if (plays_a_person(last->side) && tree.move(target)) target = tree.parent(target);

  // A pasted game is one edit too, and must not go back whole.
  Document& document = open().document();
  const Edit* edit = document.history().last();
  const bool just_played =
      edit != nullptr && edit->kind == EditKind::Move && edit->cursor_after == cursor &&
      (edit->cursor_before == target || edit->cursor_before == tree.parent(cursor));
  if (just_played) document.undo();
  document.go_to(target);
}

void new_game(Session& session, const Header& header, const Programs& programs) {
  session.files.unless_unsaved([&session, header, programs] {
    Play& play = session.play;
    session.files.show({Document(Study{.header = header})});
    session.services.settings.remember(header.rules.rule);
    play.set_programs(programs);
    if (session.open.workspace() <= Workspace::Play ||
        session.open.workspace() == Workspace::Analyze ||
        (play.is_ai(Side::Black) && play.is_ai(Side::White)))
      session.open.set_workspace(Workspace::Explain);
    play.invite_ai();
  });
}

void play_ai_move(Session& session) {
  const std::vector<Candidate> best = assess(session.analyze, session.open).candidates;
  if (best.empty() || !session.play.programs()[session.open.position().turn].empty()) {
    session.play.let_ai_move(session.explain.thought());
  } else {
    session.play.move_for_ai(best.front().move);
  }
}

}  // namespace stonelens::app
