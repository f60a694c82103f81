#include "base/text.hpp"
#include "engine/engine.hpp"
#include "print/study_voice.hpp"
#include "rules/notation.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/text_input.hpp"

namespace stonelens::ui {
namespace {

enum class Purpose : std::uint8_t { NewGame, ChangeRules };

class GameSetup : public Dialog {
 public:
  GameSetup(const app::Session& session, Purpose purpose)
      : purpose_(purpose),
        header_(session.open.study().header),
        programs_(session.play.programs()),
        rule_(header_.rules.rule),
        seed_(std::to_string(header_.seed)) {
    const RuleSet board = header_.rules.is_tic_tac_toe()
                              ? RuleSet{.rule = session.services.settings.usual_rule}
                              : header_.rules;
    five_rule_ = board.rule;
    size_ = fmt::format("{}x{}", board.size.width, board.size.height);
    connect_ = std::to_string(board.connect);
    if (purpose == Purpose::ChangeRules) return;
    header_.info = {};
    if (!session.play.is_ai(Side::Black) && !session.play.is_ai(Side::White))
      header_.players.white = session.open.ai_for(Side::White)->name;
  }

  std::string title() const override {
    return purpose_ == Purpose::NewGame ? tr("New game") : tr("Rule and players");
  }
  float width() const override { return 540; }

  bool draw(Context& ui) override {
    draw_game(ui);
    const Result<RuleSet> rules = chosen_rules();
    if (rules) header_.rules = *rules;
    if (!rules) form_note(ui, as_sentence(rules.error().message), ui.theme.warning);
    draw_players(ui);
    const auto seed = parse_integer<std::uint64_t>(trimmed(seed_));
    if (!seed) form_note(ui, tr("The seed is a whole number, 0 or more."), ui.theme.warning);

    const Reply reply =
        draw_replies(ui, {.accept = purpose_ == Purpose::NewGame ? msg("Start") : msg("Apply"),
                          .can_accept = rules && seed});
    if (reply == Reply::Accept && seed) accept(ui, *seed);
    return reply == Reply::None;
  }

 private:
  Result<RuleSet> chosen_rules() const {
    if (rule_ == Rule::TicTacToe) return kTicTacToe;
    const auto size = parse_size(size_);
    if (!size) return fail(size.error());
    const auto connect = rule_ == Rule::Freestyle ? parse_integer(trimmed(connect_)) : kFive;
    if (!connect) return fail(tr("the winning length is a whole number"));
    return make_rule_set(rule_, *size, connect);
  }

  void draw_game(Context& ui) {
    form_label(ui, tr("Game"));
    if (const auto game = segmented(ui, "Game", {msg("Tic-tac-toe"), msg("Gomoku or renju")},
                                    rule_ == Rule::TicTacToe ? 0 : 1))
      rule_ = *game == 0 ? Rule::TicTacToe : five_rule_;
    if (rule_ == Rule::TicTacToe) {
      form_label(ui, tr("Who starts"));
      if (const auto starter = segmented(ui, "Starts", {verbatim("X"), verbatim("O")},
                                         static_cast<std::size_t>(header_.starter)))
        set_starter(static_cast<Symbol>(*starter));
      return;
    }
    form_label(ui, tr("Rule"));
    const auto rules = all_rules().subspan(1);
    const auto titles = mapped<Label>(rules, [](auto& rule) { return Label(Message{rule.title}); });
    const std::size_t present = index_in(rules, rule_, &RuleTraits::rule);
    if (const auto picked = segmented(ui, "Rule", titles, present, Font::Small))
      rule_ = five_rule_ = rules[*picked].rule;
    form_note(ui, Message{traits(rule_).summary}.text());
    form_label(ui, tr("Board"));
    text_field(ui, "Size", size_, {.width = ui.px(76)});
    tip(ui, tr("15, or 20x15 for a rectangle. Each side has 3 to 26 points."));
    if (rule_ != Rule::Freestyle) return;
    ImGui::SameLine(0, ui.px(18));
    label(ui, tr("Stones in a row to win"), {Font::Body, ui.theme.dim});
    ImGui::SameLine();
    text_field(ui, "Winning length", connect_, {.width = ui.px(40)});
  }

  /// In a new game each player keeps their mark, so the other one starts.
  void set_starter(Symbol starter) {
    if (std::exchange(header_.starter, starter) != starter && purpose_ == Purpose::NewGame)
      std::swap(header_.players.black, header_.players.white);
  }

  void draw_player(Context& ui, Side side) {
    const Label who = label_of(side, print::voice_for(header_));
    const auto players = app::offered_ais(header_);
    std::string& name = header_.players[side];
    const ai::SharedPlayer present =
        name.empty() ? nullptr : ai::resolve_or_usual(name, header_.recipes, header_.rules);
    std::vector<Choice> choices = ai_choices(players);
    choices.insert(choices.begin(), {msg("Human")});
    std::size_t selected = present ? 1 + index_in(players, present->name, &ai::Player::name) : 0;
    const std::size_t first_program = choices.size();
    auto programs = ui.settings.engines;
    std::erase_if(programs, [&](const auto& program) {
      return !app::can_take_a_side(program, header_.rules);
    });
    for (const auto& program : programs) {
      if (program == programs_[side]) selected = choices.size();
      choices.push_back(
          {verbatim(app::engine_name(program)), tr("A Gomocup engine that you added")});
    }
    form_label(ui, side == Side::Black ? tr("{side} (starts)", "side"_a = who.text) : who.text);
    if (const auto picked = dropdown(ui, who.name, choices, selected, ui.px(200))) {
      name = *picked == 0 || *picked >= first_program ? "" : choices[*picked].label.name;
      programs_[side] = *picked < first_program ? "" : programs[*picked - first_program];
    }
    if (present != nullptr) form_note(ui, Message{present->summary}.text());
  }

  void draw_players(Context& ui) {
    const bool x_first = !header_.rules.is_tic_tac_toe() || header_.starter == Symbol::X;
    draw_player(ui, x_first ? Side::Black : Side::White);
    draw_player(ui, x_first ? Side::White : Side::Black);
    form_label(ui, tr("Seed"));
    text_field(ui, "Seed", seed_, {.width = ui.px(76)});
    tip(ui, tr("Decides how an AI's coin falls. The same seed gives the same game."));
  }

  void accept(Context& ui, std::uint64_t seed) {
    header_.seed = seed;
    for (std::string* name : {&header_.players.black, &header_.players.white}) {
      if (!name->empty())
        header_.ai = *name = ai::resolve_or_usual(*name, header_.recipes, header_.rules)->name;
    }
    header_.ai = ai::resolve_or_usual(header_.ai, header_.recipes, header_.rules)->name;
    for (const Side side : kSides) {
      if (!app::can_take_a_side(programs_[side], header_.rules)) programs_[side].clear();
    }
    if (purpose_ == Purpose::NewGame) {
      ui.send({app::new_game, header_, programs_});
    } else {
      ui.send({&app::Editing::set_header, header_, false});
      ui.send({&app::Play::set_programs, programs_});
    }
  }

  Purpose purpose_;
  Header header_;
  app::Programs programs_;
  Rule rule_;
  Rule five_rule_ = Rule::Freestyle;
  std::string size_;
  std::string connect_;
  std::string seed_;
};

}  // namespace

std::unique_ptr<Dialog> new_game_dialog(const app::Session& session) {
  return std::make_unique<GameSetup>(session, Purpose::NewGame);
}

std::unique_ptr<Dialog> rules_dialog(const app::Session& session) {
  return std::make_unique<GameSetup>(session, Purpose::ChangeRules);
}

}  // namespace stonelens::ui
