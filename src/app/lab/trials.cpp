#include "app/lab/trials.hpp"

#include "ai/recipe.hpp"
#include "app/session.hpp"

namespace stonelens::app {
namespace {

MatchStanding play_match(const coach::MatchPlan& plan, const Work<MatchStanding>& work) {
  MatchStanding standing;
  auto result = coach::match(plan, work.stop, [&](const coach::MatchResult& so_far) {
    standing.ratings.push_back(coach::rating_of(so_far.pairs));
    work.show(standing);
  });
  return {std::move(standing.ratings), std::move(result)};
}

Header header_like(const OpenStudy& open, const RuleSet& rules) {
  const Header& present = open.study().header;
  return {.rules = rules, .starter = present.starter, .ai = present.ai, .recipes = present.recipes};
}

/// A study with unsaved work, such as the AI under test, takes the game as one of its lines.
void open_game(Session& session, const Header& header, const std::vector<Move>& moves,
               std::size_t shown_after, const std::string& comment,
               const PerSide<ai::SharedPlayer>& players) {
  OpenStudy& open = session.open;
  Document& document = open.document();
  const bool fits =
      open.position().rules == header.rules && open.tree().setup(NodeId::Root).empty();
  if (fits && document.is_modified()) {
    document.go_to(NodeId::Root);
    document.edit().play(moves);
    document.go_to(open.tree().path_to(open.cursor())[shown_after]);
    if (open.tree().notes(open.cursor()).comment.empty()) document.edit().set_comment(comment);
    open.set_guests(players);
    session.services.tell(tr("The game is now a line of this study."));
    return;
  }
  Study study{.header = header};
  NodeId node = NodeId::Root;
  for (const Move& move : moves) node = study.tree.add(node, move);
  study.bookmark = study.tree.path_to(node)[shown_after];
  study.tree.edit_notes(study.cursor()).comment = comment;
  session.files.unless_unsaved([&session, study, players] {
    session.files.show({Document(study)});
    session.open.set_guests(players);
  });
}

void open_between(Session& session, const Game& game, const PerSide<coach::Entrant>& players,
                  const std::string& comment, const PerSide<ai::SharedPlayer>& explainers) {
  Header header = header_like(session.open, game.position().rules);
  header.info.set(InfoField::BlackPlayer, players.black.name);
  header.info.set(InfoField::WhitePlayer, players.white.name);
  open_game(session, header, game.moves(), game.moves().size(), comment, explainers);
}

}  // namespace

Trials::Trials(Services& services, OpenStudy& open)
    : Part(services, open),
      match_(executor(), Priority::Long, play_match),
      audit_(executor(), Priority::Proof, [](const AuditPlan& plan, const auto& work) {
        return coach::audit(*plan.player, plan.say.rules(),
                            {.time = plan.time, .stop = work.stop, .progress = &work.progress},
                            plan.say.dialect());
      }) {}

void Trials::start_match(const std::string& opponent, const std::filesystem::path& program,
                         int games) {
  constexpr std::chrono::milliseconds kProgramTime(200);
  const Header& header = open().study().header;
  const ai::SharedPlayer first = open().shown_ai();
  const ai::SharedPlayer second = open().find_ai(opponent);
  coach::MatchPlan plan{.rules = header.rules,
                        .entrants = {coach::entrant_of(first), coach::entrant_of(second)},
                        .random_stones = header.rules.connect < kFive ? 1 : 3,
                        .pairs = games / 2,
                        .time = kProgramTime,
                        .seed = header.seed,
                        .jobs = std::max(1, executor().cores() - 1)};
  if (!program.empty()) plan.entrants[1] = {engine_name(program), protocol::Program{program}};
  match_.ask(std::move(plan), MatchStanding{});
}

void Trials::audit_ladder() {
  constexpr std::chrono::seconds kTime(5);
  const ai::SharedPlayer& shown = open().shown_ai();
  const bool is_audited = audit_.input() && audit_.input()->player == shown &&
                          audit_.input()->say.rules() == kTicTacToe;
  if (is_audited || !open().position().rules.is_tic_tac_toe()) return;
  if (const auto recipe = ai::recipe_of(*shown); recipe && !recipe->rungs.empty())
    start_audit(kTime);
}

void Trials::stop() {
  match_.stop();
  audit_.stop();
}

void open_played_game(Session& session, const Game& game, const PerSide<coach::Entrant>& players,
                      const std::string& comment) {
  open_between(session, game, players, comment,
               {session.bots.player_of(players.black), session.bots.player_of(players.white)});
}

void start_audit(Session& session) {
  session.lab.trials.start_audit(session.analyze.proofs.options().time);
}

void open_match_game(Session& session, std::size_t index) {
  const auto& match = session.lab.trials.match();
  if (match.output() == nullptr) return;
  const auto& result = match.output()->result;
  if (!result || !*result || index >= (*result)->games.size()) return;
  const coach::MatchGame& played = (*result)->games[index];
  const auto entrant_as = [&](Side side) {
    return match.input()->entrants[played.first_entrant == side ? 0 : 1];
  };
  // The panels beside a match stay with the AI that is being tuned.
  const ai::SharedPlayer shown = session.open.shown_ai();
  open_between(session, played.game, {entrant_as(Side::Black), entrant_as(Side::White)},
               tr("Game {number} of the match, {black} against {white}. {remark}",
                  "number"_a = index + 1, "black"_a = entrant_as(Side::Black).name,
                  "white"_a = entrant_as(Side::White).name, "remark"_a = played.remark) +
                   (played.errors.empty() ? "" : "\n" + played.errors),
               {shown, shown});
}

void open_lost_game(Session& session, Side ai_side, std::size_t index) {
  const auto& audit = session.lab.trials.audit();
  if (audit.output() == nullptr || index >= audit.output()->as[ai_side].groups.size()) return;
  const coach::LostGame& lost = audit.output()->as[ai_side].groups[index];
  Header header = header_like(session.open, audit.input()->say.rules());
  const ai::SharedPlayer& player = audit.input()->player;
  if (std::ranges::count(session.open.roster(), player) > 0)
    header.ai = header.players[ai_side] = player->name;
  open_game(session, header, lost.moves, lost.mistake, lost.blind_spot, {player, player});
}

}  // namespace stonelens::app
