// A program written against the release. It prints only what must never change: no sentence, time
// or node count. Its argument is the folder of stored files.

#include <iomanip>
#include <iostream>
#include <sstream>

#include "headers.hpp"

namespace {

using namespace stonelens;

template <class... Values>
void say(const Values&... values) {
  const char* gap = "";
  ((std::cout << std::exchange(gap, " ") << values), ...) << '\n';
}

template <class Enum>
int number(Enum value) {
  return static_cast<int>(value);
}

constexpr Size kSize{15, 15};
constexpr const char* kFoul = "g8 a1 i8 a3 h7 a5 h9 a7";
constexpr const char* kWinByFours = "h8 g8 i8 a1 j8 a3 k9 a5 k10 a7";

Study study_of(const RuleSet& rules, std::string_view moves) {
  Study study{.header = {.rules = rules}};
  History history;
  Editor(study, history).play(formats::parse_moves(moves, rules).value());
  return study;
}

Position position_of(const RuleSet& rules, std::string_view moves) {
  const Study study = study_of(rules, moves);
  return game_at(study, study.cursor()).position();
}

RuleSet usual(Rule rule) {
  return make_rule_set(rule).value();
}

void use_base_and_os(const std::filesystem::path& files) {
  say("text", trimmed(" a "), capitalized("five"), listed({"a", "b", "c"}),
      listed({"a", "b"}, "or"), counted(2, "move"), joined({"a", "b"}, "+"),
      parse_integer("42").value());
  say("utf8", utf8::is_valid("連珠"), utf8::is_valid("\xFF"), utf8::first("連").length);
  const Result<int> failed = fail("why", TextPlace{2, 3});
  say("problem", failed.error().message, std::get<TextPlace>(failed.error().place).column);
  say("files", os::read_file(files / "timid.ai").value().size(),
      os::file_stamp(files / "timid.ai").value().size, os::read_file(files / "none").has_value());
}

void use_rules() {
  for (const char* name :
       {"tictactoe", "casual", "freestyle", "standard", "renju", "caro", "caro-exact"}) {
    const RuleSet rules = usual(parse_rule(name).value());
    say("rule", traits(rules.rule).name, number(rules.rule), rules.size.width, rules.connect,
        rules.has_fouls());
  }
  const Position position = position_of(usual(Rule::Renju), kFoul);
  for (const Judgement& each : survey_fouls(position).forbidden)
    say("foul", to_string(each.point, kSize), to_string(*each.foul), each.threes.size());
  for (const Threat& each :
       find_threats(position_of(usual(Rule::Freestyle), kWinByFours), Side::Black)) {
    if (each.kind >= ThreatKind::Four)
      say("threat", number(each.kind), each.move ? to_string(*each.move, kSize) : "-");
  }
  Game game(position.rules);
  game.set_up(position.board, Side::Black);
  game.play({Side::Black, parse_point("h8", kSize).value()});
  say("game", to_string(game.outcome().status), game.is_regular(), game.moves().size());
  say("opening",
      find_opening(formats::parse_moves("h8 h9 i9", position.rules).value(), kSize)->code,
      all_openings().size(), to_string(kRotateRight(Point(0, 1), kSize), kSize));
}

void use_searches() {
  const Position position = position_of(usual(Rule::Freestyle), kWinByFours);
  engine::Engine searcher({.threads = 1, .memory = std::size_t{4} << 20U});
  const engine::Report report = searcher.search(position, {.nodes = 20'000});
  say("engine", engine::can_play(position.rules), to_string(report.lines.at(0).moves.at(0), kSize),
      report.lines.at(0).plies_to_end().value());

  const solver::Budget budget{.nodes = 200'000};
  const solver::WinSearch win = solver::find_win(position, solver::WinKind::Vcf, budget);
  say("win", number(win.verdict), win.is_shortest, win.main_line().size(),
      to_string(win.main_line().at(0), kSize));
  const solver::Defenses found = solver::find_defenses(
      position_of(position.rules, "h8 a1 i8 a3 j8"), solver::WinKind::Vcf, budget);
  say("defenses", to_string(found.defenses, kSize), found.unknown.size(), found.refuted.size());
  const solver::PerfectPlay play = solver::solve_perfectly(position_of(kTicTacToe, "5 2"), budget);
  say("perfect", to_string(play.worth.value().value), play.worth->plies.value(),
      to_string(play.points_with(solver::Value::Draw), kTicTacToe.size));
}

void use_ais(const std::filesystem::path& files) {
  const Position small = position_of(kTicTacToe, "1 5 9");
  for (const char* name : {"ladder", "ladder-fixed", "minimax", "alphabeta", "perfect"}) {
    const ai::Decision decision = ai::find_player(name, kTicTacToe).value()->decide(small, {}, {});
    say("ai", name, number(decision.branch), to_string(decision.choices, kTicTacToe.size));
  }
  const ai::Recipe recipe = ai::parse_recipe(os::read_file(files / "timid.ai").value()).value();
  say("recipe", recipe.name, recipe.base, ai::parse_recipe(ai::to_text(recipe)).value() == recipe);
  for (const ai::Weight& weight : recipe.weights)
    say("weight", weight.key, weight.of(ai::Role::Attack), weight.of(ai::Role::Defense));

  const Position position = position_of(usual(Rule::Freestyle), "h8 a1 i8 a3 j8");
  const ai::Decision decision = ai::make_player(recipe).value()->decide(position, {.seed = 7}, {});
  const explain::Voice voice(position.rules);
  const explain::Subject subject{position, decision, voice};
  say("decision", voice(decision.move.value()), voice(position.turn), decision.cells.size());
  say("words", explain::summarize(subject).text.empty(),
      explain::describe_steps(subject).size() == decision.steps.size(),
      explain::why_not(subject, Point(0, 0)).verdict.text.empty(),
      explain::why_forbidden(position_of(usual(Rule::Renju), kFoul), Point(7, 7), voice)
          .because.size(),
      explain::with_article("open three"), explain::glossary().front().meaning.empty());
  say("csv", std::ranges::count(print::scores_csv(subject, "timid"), '\n'),
      print::csv_field("a,b"));
}

void print_node(const Tree& tree, NodeId node, Size size) {
  say(" node", tree.path_to(node).size(), tree.move(node) ? to_string(tree.move(node)->side) : "-",
      tree.move(node) ? to_string(*tree.move(node), size) : "-", tree.children(node).size());
  Notes notes = tree.notes(node);
  Setup setup = tree.setup(node);
  std::ranges::sort(notes.marks);
  std::ranges::sort(setup.placements);
  if (!notes.comment.empty()) say("  comment", std::quoted(notes.comment));
  for (const Mark& mark : notes.marks) {
    say("  mark", number(mark.kind), to_string(mark.at, size),
        mark.has_two_ends() ? to_string(mark.to, size) : "-", std::quoted(mark.text));
  }
  for (const auto& [point, cell] : setup.placements)
    say("  place", to_string(point, size), number(cell));
  if (setup.turn) say("  turn", to_string(*setup.turn));
  for (const ForeignProperty& each : tree.foreign(node))
    say("  foreign", each.name, joined(each.values, "|"));
  if (const Page* page = tree.page(node)) {
    const Overlays& on = page->overlays;
    say("  page", std::quoted(page->title), std::quoted(page->ai), page->difficulty, on.scores,
        on.lines, on.fouls, on.threats, on.numbers);
    say("  task", to_string(page->task.kind), std::quoted(page->task.question),
        std::quoted(to_string(page->task.answers, size)), std::quoted(page->task.if_right),
        std::quoted(page->task.if_wrong));
  }
}

void print_study(const Study& study) {
  const Header& header = study.header;
  say("study", traits(header.rules.rule).name, header.rules.size.width, header.rules.size.height,
      header.rules.connect, number(header.starter), std::quoted(header.ai),
      std::quoted(header.players.black), std::quoted(header.players.white), header.seed);
  for (const auto& [field, text] : header.info.entries())
    say(" info", number(field), std::quoted(text));
  for (const std::string& text : header.recipes) {
    const ai::Recipe recipe = ai::parse_recipe(text).value();
    say(" recipe", recipe.name, recipe.base);
    for (const ai::Weight& weight : recipe.weights)
      say("  weight", weight.key, weight.value, weight.of(ai::Role::Defense));
    for (const ai::RungSwitch& rung : recipe.rungs) say("  rung", ai::key_of(rung.rung), rung.on);
  }
  for (NodeId node = NodeId::Root; node != NodeId::None; node = study.tree.next_in_order(node)) {
    print_node(study.tree, node, header.rules.size);
    if (node == study.cursor()) say("  cursor");
  }
}

void use_files(const std::filesystem::path& files) {
  for (const char* name : {"studies.sgf", "lesson.sgf", "custom-ladder.sgf"}) {
    const formats::Reading reading = formats::read(os::read_file(files / name).value()).value();
    say("file", name, reading.format->name, reading.is_own_save, reading.is_newer_save,
        reading.warnings.size());
    const formats::Writing writing =
        formats::save_format().write(formats::pointers_to(reading.games)).value();
    const formats::Reading again = formats::read(writing.bytes).value();
    for (std::size_t i = 0; i < reading.games.size(); ++i) {
      print_study(reading.games[i]);
      say(" saves whole", again.games.at(i).tree == reading.games[i].tree,
          again.games.at(i).header == reading.games[i].header);
    }
  }
}

void use_study() {
  Study study = study_of(usual(Rule::Renju), "h8 i9 j10");
  History history;
  Editor editor(study, history);
  study.bookmark = node_at_ply(study.tree, 1).value();
  editor.play(formats::parse_moves("h9 i9", study.header.rules, Side::White).value());
  editor.promote(study.cursor());
  editor.turn(kMirrorLeftRight);
  say("edited", formats::write_moves(main_line(study.tree), kSize), count_moves(study.tree));
  while (history.undo(study)) say("undone", formats::write_moves(main_line(study.tree), kSize));
}

void use_protocol() {
  std::istringstream input(
      "START 15\nBOARD\n0,0,1\n5,5,2\n1,0,1\n5,7,2\n2,0,1\n5,9,2\n3,0,1\n5,11,2\nDONE\n");
  std::stringstream output;
  protocol::serve(input, output);
  for (std::string line; std::getline(output, line);) {
    if (!line.starts_with("MESSAGE")) say("brain", line);
  }
  protocol::ExternalEngine missing({.path = "/tmp/stonelens-compat/no-engine"});
  say("missing engine", missing.name().has_value());
}

void use_coach_and_print(const std::filesystem::path& files) {
  const solver::Budget budget{.nodes = 1'000'000};
  const coach::Audit audit = coach::audit(ai::kLadder, kTicTacToe, budget);
  say("audit", audit.exhaustive, audit.as.black.games, audit.as.black.lost, audit.as.white.games,
      audit.as.white.lost);
  const Study game = study_of(kTicTacToe, "5 2 1 9 4 6 7");
  for (const coach::ReviewedMove& move : coach::review(game, game.cursor(), {}).moves)
    say("review", move.number, number(move.grade), move.is_proven());
  const coach::MatchResult result =
      coach::match(
          {.rules = kTicTacToe,
           .entrants = {{{"a", ai::share(ai::kPerfect)}, {"b", ai::share(ai::kAlphaBeta)}}}})
          .value();
  say("match", result.games.size(), result.drawn, coach::rating_of(result.pairs).score);

  const formats::Reading lesson =
      formats::read(os::read_file(files / "lesson.sgf").value()).value();
  const auto games = formats::pointers_to(lesson.games);
  const PageRef page = pages_of(games).at(0);
  const coach::Exercise exercise = coach::exercise_at(*games[page.game], page.node);
  say("exercise", number(coach::judge(exercise, {}, Point(1, 1), budget).outcome),
      number(coach::judge(exercise, {}, Point(0, 0), budget).outcome));

  const print::Figure figure = print::figure_at(game, game.cursor());
  say("figure", figure.game.moves().size(), print::to_svg(figure).find("<svg") != std::string::npos,
      print::to_png(figure, print::kFewestPixels).value().substr(1, 3));
  const print::Handout handout = print::handout_html(games).value();
  say("handout", handout.positions, handout.answers);
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) return 2;
  try {
    const std::filesystem::path files = arguments[1];
    use_base_and_os(files);
    use_rules();
    use_searches();
    use_ais(files);
    use_study();
    use_files(files);
    use_protocol();
    use_coach_and_print(files);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
