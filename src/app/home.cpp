#include "app/home.hpp"

#include "app/session.hpp"
#include "formats/move_list.hpp"

namespace stonelens::app {
namespace {

Study study_with(Header header, std::string_view moves, std::string note) {
  Study study{.header = std::move(header)};
  NodeId node = NodeId::Root;
  const std::vector<Move> line = formats::parse_moves(moves, study.header.rules).value();
  for (const Move& move : line) node = study.tree.add(node, move);
  study.tree.edit_notes(node).comment = std::move(note);
  return study;
}

void show_in(Session& session, Workspace workspace, const Study& study) {
  session.files.unless_annotated([&session, workspace, study] {
    session.files.show({.document = Document(study), .workspace = workspace});
  });
}

}  // namespace

Study sample_study(Sample sample) {
  switch (sample) {
    case Sample::TicTacToe:
      return study_with({.rules = kTicTacToe, .players = {.white = "ladder"}}, "a3 b2 c1",
                        tr("You are X, and the ladder is O. Press ↓ to follow its thinking step by "
                           "step, and Space to let it play."));
    case Sample::FiveInARow:
      return study_with(
          {.rules = {.rule = Rule::Renju}, .players = {.white = "scorer"}},
          "h8 j7 g6 f6 f8 h10 f7 i9 g7 j6 j9 j8",
          tr("You are Black, and White has an open three. Click a point to play. Hover any point "
             "or number to see the stones behind it, and right-click a point to ask why not "
             "there."));
    case Sample::WholeGame: break;
  }
  Header header{.rules = {.rule = Rule::Renju}};
  header.info.set(InfoField::BlackPlayer, "level-8");
  header.info.set(InfoField::WhitePlayer, "level-7");
  return study_with(std::move(header),
                    "g9 h12 i12 f10 g10 h10 j13 h11 h13 g11 i13 k13 j11 k10 j12 j10 i14 i10 l10 d8 "
                    "e9 h9 h8 k11 i11 i15 j14 j15 g14 f15 h14 k8 k14",
                    "");
}

void open_sample(Session& session, Sample sample) {
  show_in(session, sample == Sample::WholeGame ? Workspace::Analyze : Workspace::Explain,
          sample_study(sample));
}

std::optional<Sample> sample_with(const Notes& notes) {
  for (const Sample sample : {Sample::TicTacToe, Sample::FiveInARow}) {
    const Study study = sample_study(sample);
    if (notes.marks.empty() && study.tree.notes(study.cursor()).comment == notes.comment)
      return sample;
  }
  return std::nullopt;
}

void show_empty_board(Session& session, Workspace workspace, const RuleSet& rules) {
  session.services.settings.remember(rules.rule);
  Header header{.rules = rules};
  if (workspace != Workspace::Analyze) header.players.white = ai::player_or_usual("", rules).name;
  show_in(session, workspace, {.header = header});
}

void bring_game(Session& session) {
  const Tree& tree = session.open.tree();
  if (sample_with(tree.notes(tree.line_end(NodeId::Root))) || !session.learn.pages().empty()) {
    show_empty_board(session, Workspace::Analyze, {.rule = session.services.settings.usual_rule});
  } else {
    session.open.set_workspace(Workspace::Analyze);
  }
}

std::optional<GameKind> kind_of(const RuleSet& rules) {
  if (rules.is_tic_tac_toe()) return GameKind::TicTacToe;
  if (rules.connect != kFive || rules.rule == Rule::Casual) return std::nullopt;
  return rules.rule == Rule::Renju ? GameKind::Renju : GameKind::Gomoku;
}

void switch_game(Session& session, GameKind kind) {
  const OpenStudy& open = session.open;
  Header header = open.study().header;
  const Workspace present = open.workspace();
  if (kind_of(header.rules) == kind && present != Workspace::Home) return;
  const Rule rule = kind == GameKind::Renju ? Rule::Renju : Rule::Freestyle;

  const auto same_board = make_rule_set(rule, header.rules.size, header.rules.connect);
  const bool has_stones =
      open.tree().first_child(NodeId::Root) != NodeId::None || !open.position().board.is_blank();
  const bool is_studied = present > Workspace::Play && present != Workspace::Learn;
  if (kind != GameKind::TicTacToe && header.rules.connect == kFive && same_board && has_stones &&
      is_studied) {
    header.rules = *same_board;
    session.editing.set_header(std::move(header), false);
    return;
  }
  show_empty_board(session, is_studied || present == Workspace::Play ? present : Workspace::Explain,
                   kind == GameKind::TicTacToe ? kTicTacToe : RuleSet{.rule = rule});
}

}  // namespace stonelens::app
