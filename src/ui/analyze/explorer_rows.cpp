#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/explorer.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

std::string tally_in_words(const Context& ui, const GameTally& tally) {
  const explain::Voice say = ui.open.voice();
  return to_string(tally, say(Side::Black), say(Side::White));
}

/// "12 games, 42%"
std::string tally_in_short(const GameTally& tally) {
  if (const auto score = tally.black_score())
    return trn("{n} game, {percent:.0f}%", "{n} games, {percent:.0f}%", tally.games,
               "percent"_a = 100 * *score);
  return trn("{n} game", "{n} games", tally.games);
}

std::string filter_in_words(const GameFilter& filter) {
  std::vector<std::string> parts = {filter.player, filter.years ? to_string(*filter.years) : "",
                                    filter.opening};
  std::erase(parts, "");
  return joined(parts, ", ");
}

bool has_games_of(const app::Collections& collections, const RuleSet& rules) {
  return std::ranges::any_of(collections.files(), [&](const app::Collections::File& file) {
    return file.collection && std::ranges::count(file.collection->rules, rules) > 0;
  });
}

/// One line that opens something. Returns whether it was clicked.
bool link_row(Context& ui, std::string_view name, const std::string& text, Color color,
              Icon icon = Icon::Next) {
  const Row line = row(ui, name, ui.px(20));
  Rect inside = line.rect.narrowed(ui.px(4));
  draw_icon(*ImGui::GetWindowDrawList(), icon,
            inside.cut_left(ui.px(24)).center() - ImVec2(ui.px(8), 0), 3.5F * ui.scale,
            ui.theme.dim);
  draw_fitted(ui, inside, text, {Font::Small, color});
  return line.clicked;
}

void draw_games_row(Context& ui, const app::Analyze& analyze) {
  const Exploration* found = analyze.explorer.found();
  const RuleSet& rules = ui.open.position().rules;
  if (!has_games_of(analyze.collections, rules)) {
    if (link_row(ui, "Other rule",
                 tr("Your collections have no game of {rules}.", "rules"_a = to_string(rules)),
                 ui.theme.dim))
      ui.run(action(ActionId::Collections));
    return;
  }
  std::string text = tr(msg("for games", "Searching"));
  if (found != nullptr)
    text = found->tally.games == 0 ? tr("None of the games has this position.")
                                   : tally_in_words(ui, found->tally);
  if (const std::string filter = filter_in_words(analyze.explorer.filter()); !filter.empty())
    text = tr("Only {filter}. {games}", "filter"_a = filter, "games"_a = text);
  if (link_row(ui, "Games", text, ui.theme.text))
    ui.view.dialog = explored_games_dialog(ui, analyze.explorer, std::nullopt);
}

const ExploredMove* explored_row(const app::Explorer& explorer, const Move& move) {
  return explorer.found() == nullptr ? nullptr : explorer.found()->find(move);
}

}  // namespace

void ExplorerSummary::draw_comments(Context& ui, const std::vector<LibraryNote>& comments) {
  if (comments.empty()) return;
  const std::string count = trn("{n} comment", "{n} comments", std::ssize(comments));
  const std::string first = shows_whole_comments_
                                ? count
                                : to_string(comments.front()) + (comments.size() > 1 ? "\n" : "");
  const Icon icon = shows_whole_comments_ ? Icon::Expand : Icon::Next;
  if (link_row(ui, "Comments", first, ui.theme.text, icon))
    shows_whole_comments_ = !shows_whole_comments_;
  if (!shows_whole_comments_) return;
  ImGui::Indent(ui.px(28));
  for (const LibraryNote& comment : comments) paragraph(ui, to_string(comment), {Font::Small});
  ImGui::Unindent(ui.px(28));
}

void ExplorerSummary::draw(Context& ui, const app::Analyze& analyze) {
  const auto& files = analyze.collections.files();
  draw_reading(ui, analyze.collections);
  const auto failed = std::ranges::find_if(
      files, [](const app::Collections::File& file) { return file.failure.has_value(); });
  if (failed != files.end() &&
      link_row(ui, "Unread collection",
               tr("Could not open {file}: {cause}.", "file"_a = failed->path.filename().string(),
                  "cause"_a = to_string(*failed->failure)),
               ui.theme.warning))
    ui.run(action(ActionId::Collections));
  if (std::ranges::any_of(files, [](const auto& file) { return file.collection != nullptr; }))
    draw_games_row(ui, analyze);
  if (const Exploration* found = analyze.explorer.found()) draw_comments(ui, found->comments);
}

bool draw_played(Context& ui, const app::Explorer& explorer, const Move& move, Rect& row,
                 bool is_clicked) {
  const Exploration* found = explorer.found();
  if (found == nullptr || found->moves.empty() || found->moves.front().tally.games == 0)
    return false;
  // As wide for every move, so that the column stands straight.
  const int most = std::max(2, found->moves.front().tally.games);
  const Rect column =
      row.cut_right(measure(ui, tally_in_short({most, most}), Font::Small).x + ui.px(8));
  const ExploredMove* played = found->find(move);
  if (played == nullptr || played->tally.games == 0) return false;

  const explain::Voice say = ui.open.voice();
  const bool is_hovered = is_mouse_in(column);
  ui.record("Games after " + say(move), column);
  if (is_hovered)
    ImGui::GetWindowDrawList()->AddRectFilled(column.min, column.max, ui.theme.hovered, ui.px(4));
  draw_fitted(ui, column.narrowed(ui.px(3)), tally_in_short(played->tally), {Font::Small},
              Align::Right);
  if (!is_hovered) return false;
  std::string tip =
      tr("{games}. The percentage is {side}'s score, with half for a draw. Click for "
         "the games.",
         "games"_a = tally_in_words(ui, played->tally), "side"_a = say(Side::Black));
  if (played->equals.size() > 1) {
    tip = sentences({tip, tr("{moves} are the same by symmetry, and count together.",
                             "moves"_a = listed(mapped<std::string>(
                                 played->equals, [&](const Move& equal) { return say(equal); })))});
  }
  tooltip(ui, tip);
  if (is_clicked) ui.view.dialog = explored_games_dialog(ui, explorer, move);
  return true;
}

void draw_library_note(Context& ui, const app::Explorer& explorer, const Move& move, Rect& row,
                       float share) {
  const ExploredMove* known = explored_row(explorer, move);
  if (known == nullptr || !known->library) return;
  LibraryNote note = *known->library;
  note.is_turned |= move != known->move;
  const std::string text = note.text.empty() ? to_string(note) : note.text;
  const float icon = note.is_turned && !note.text.empty() ? ui.px(16) : 0;
  const float wanted = measure(ui, text.substr(0, text.find('\n')) + "…", Font::Small).x + icon;
  const float room = row.width() * share;
  if (room < ui.px(40)) return;
  const Rect box = row.cut_right(std::min(wanted + ui.px(12), room));
  Rect inside = box.narrowed(ui.px(6));
  if (icon > 0)
    draw_icon(*ImGui::GetWindowDrawList(), Icon::Rotate, inside.cut_left(icon).center(),
              3.5F * ui.scale, ui.theme.dim);
  draw_fitted(ui, inside, text, {Font::Small, note.text.empty() ? ui.theme.dim : ui.theme.text});
  if (is_mouse_in(box)) tooltip(ui, to_string(note));
}

}  // namespace stonelens::ui
