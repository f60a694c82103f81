#include "base/text.hpp"
#include "base/version.hpp"
#include "explain/glossary.hpp"
#include "ui/actions.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using Topic = std::pair<Message, Message>;

constexpr auto kGuide = std::to_array<Topic>({
    {msg("workspace", "Play"), msg("Choose an opponent and play, with no hints. Afterward one "
                                   "click reviews the game, and one explains any move of the AI.")},
    {msg("Explain"), msg("Click a point. The panels always show what the AI would do for the side "
                         "to move, on your turns too.")},
    {msg("Read the board"),
     msg("Orange, squares and solid outlines are attack; blue, discs and dashed outlines are "
         "defense. The green ring is the AI's choice. A crimson cross is forbidden to Black, and a "
         "thin diamond only looks so.")},
    {msg("Trace a number"),
     msg("Hover a point, a row or a score term, and the stones behind it light up. Right-click a "
         "point to ask why the AI did not play there, or why it is a foul. A long press does "
         "that too, and so does a click under Ask.")},
    {msg("Step"),
     msg("Up and Down walk through one decision. Left, Right and the wheel walk through the game, "
         "with the decision behind each move. The Game menu can make the AI wait before it "
         "plays.")},
    {msg("Analyze"), msg("One list has the best moves, with a proof where there is one. A win rate "
                         "is always the first player's. On the board, green discs are good moves, "
                         "yellow ones doubtful and red squares bad; a question mark is a claim "
                         "with no proof yet. Review finds where a game turned.")},
    {msg("Lab"),
     msg("Change an AI's weights or rungs, then audit it or let it play a match. Or watch minimax "
         "and alpha-beta search, one step at a time.")},
    {msg("Learn"),
     msg("Take the course, solve puzzles, or write a lesson. View > Predict hides the panels on "
         "any position until you have guessed.")},
    {msg("Edit"),
     msg("In Edit, click to place or remove a stone and drag to move one. In Mark, click for a "
         "mark or a label and drag for an arrow. Ctrl+Z undoes anything.")},
    {msg("Study"),
     msg("Go back and play another move to start a variation. Right-click a move in the tree to "
         "promote or delete it. The File menu has commented examples, and opens other programs' "
         "files too.")},
});

void definition(Context& ui, std::string_view term, std::string_view meaning) {
  const float width = std::max(ui.px(124), measure(ui, term, Font::Strong).x + ui.px(6));
  draw_text(ui, ImGui::GetCursorScreenPos(), term, {Font::Strong});
  ImGui::Indent(width);
  paragraph(ui, meaning);
  ImGui::Unindent(width);
}

void draw_keys(Context& ui) {
  std::vector<std::pair<std::string, Message>> keys = {
      {"", msg("Board and panels")},
      {tr("h8 Enter"), msg("Play or place on a typed point")},
      {"h8?", msg("Ask about a typed point")},
      {tr("1 to 9"), msg("Play a tic-tac-toe cell")},
      {to_string(Chord{Key::Tab}), msg("Into the panels: arrows, Enter, Esc")},
      {to_string(Chord{.key = Key::Enter, .shift = true}), msg("There, a right-click")}};
  for (const ActionGroup& group : action_groups()) {
    keys.emplace_back("", group.title);
    for (const Action& each : group.actions) {
      const Chord chord = chord_of(each, ui.is_browser());
      if (chord.key != Key::None) keys.emplace_back(to_string(chord), each.text);
    }
  }
  float key_width = 0;
  for (const auto& [key, meaning] : keys)
    key_width = std::max(key_width, measure(ui, key, Font::Caption).x + ui.px(6));
  const std::size_t columns = ImGui::GetContentRegionAvail().x > ui.px(960) ? 3 : 2;
  const std::size_t rows = (keys.size() + columns - 1) / columns;
  const Rect area = take_strip(static_cast<float>(rows) * ui.px(19));
  const ImVec2 cell(area.width() / static_cast<float>(columns), ui.px(19));
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const auto [column, line] = std::pair(i / rows, i % rows);
    Rect box = Rect::at(
        area.min + ImVec2(static_cast<float>(column) * cell.x, static_cast<float>(line) * cell.y),
        cell);
    if (keys[i].first.empty()) {
      draw_fitted(ui, box, keys[i].second.text(), {Font::Strong, ui.theme.tones.chosen});
      continue;
    }
    draw_fitted(ui, box.cut_left(key_width), keys[i].first, {Font::Caption});
    draw_fitted(ui, box, keys[i].second.text(), {Font::Small, ui.theme.dim});
  }
}

void draw_guide(Context& ui) {
  for (const auto& [term, meaning] : kGuide) definition(ui, term.text(), meaning.text());
}

void draw_rules_and_ais(Context& ui) {
  for (const RuleTraits& rule : all_rules())
    definition(ui, Message{rule.title}.text(), Message{rule.summary}.text());
  ImGui::Separator();
  for (const ai::Player* player : ai::all_players()) {
    if (player->is_former_name) continue;
    definition(ui, player->name,
               sentences({tr("Plays {games}.", "games"_a = Message{player->plays}.text()),
                          tr(Message{player->summary})}));
  }
}

void draw_glossary(Context& ui) {
  for (const auto& [term, meaning] : explain::glossary())
    definition(ui, capitalized(Message{term}.text()), Message{meaning}.text());
}

class HelpDialog : public Dialog {
 public:
  std::string title() const override { return fmt::format("Stonelens {}", version()); }
  float width() const override { return 1040; }

  bool draw(Context& ui) override {
    constexpr std::array kPages = {draw_keys, draw_guide, draw_rules_and_ais, draw_glossary};
    const std::vector<Label> names = {msg("Keys"), msg("Guide"), msg("Rules and AIs"),
                                      msg("Words")};
    page_ = segmented(ui, "Help", names, page_).value_or(page_);
    {
      const Region body(names[page_].name.c_str(), ImVec2(0, list_height(ui, 540, 150)));
      kPages[page_](ui);
    }
    return draw_replies(ui, {.accept = msg("Close"), .cancel = {}}) == Reply::None;
  }

 private:
  std::size_t page_ = 0;
};

}  // namespace

std::unique_ptr<Dialog> help_dialog(const app::Session& /*session*/) {
  return std::make_unique<HelpDialog>();
}

}  // namespace stonelens::ui
