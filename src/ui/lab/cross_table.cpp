#include "ui/lab/cross_table.hpp"

#include "coach/tournament_words.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

/// "1½", which is narrower than "1.5".
std::string points_text(const coach::Score& score) {
  const int whole = score.won + (score.drawn / 2);
  if (score.drawn % 2 == 0) return std::to_string(whole);
  return whole == 0 ? "½" : fmt::format("{}½", whole);
}

/// Half of the interval. The tip has its two ends.
std::string margin_text(const coach::Rating& rating) {
  if (!rating.elo_low || !rating.elo_high) return "±∞";
  return fmt::format("±{}", std::lround((*rating.elo_high - *rating.elo_low) / 2));
}

class CrossTable {
 public:
  CrossTable(Context& ui, const coach::TournamentPlan& plan, const coach::TournamentResult& result,
             std::optional<TableCell> chosen, ImVec2 room)
      : ui_(ui), plan_(plan), ranking_(result.ranking), chosen_(chosen) {
    const auto count = static_cast<float>(ranking_.size());
    row_height_ = std::floor(std::clamp(room.y / (count + 1), ui.px(15), ui.px(32)));
    font_ = row_height_ < ui.px(18) ? Font::Tiny : Font::Small;
    const float fixed = ui.px(kRankWidth + kPointsWidth + kEloWidth + kIntervalWidth);
    cell_width_ = std::floor(
        std::clamp((room.x - fixed - ui.px(kLeastNameWidth)) / count, ui.px(9), ui.px(40)));
    name_width_ =
        std::clamp(room.x - fixed - (cell_width_ * count), ui.px(kLeastNameWidth), ui.px(200));
    width_ = fixed + name_width_ + (cell_width_ * count);
  }

  ImVec2 size() const { return {width_, row_height_ * static_cast<float>(ranking_.size() + 1)}; }

  std::optional<TableCell> draw() {
    draw_heads(next_row());
    for (std::size_t row = 0; row < ranking_.size(); ++row) {
      if (const Rect line = next_row(); ImGui::IsItemVisible()) draw_row(line, row);
    }
    return clicked_;
  }

 private:
  static constexpr float kRankWidth = 20;
  static constexpr float kLeastNameWidth = 76;
  static constexpr float kPointsWidth = 36;
  static constexpr float kEloWidth = 38;
  static constexpr float kIntervalWidth = 42;

  const std::string& name_of(const coach::Placing& placing) const {
    return plan_.entrants[placing.entrant].name;
  }

  Rect next_row() const {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    ImGui::Dummy({width_, row_height_});
    ImGui::PopStyleVar();
    return Rect::of_last_item();
  }

  void draw_heads(Rect line) {
    constexpr std::size_t kSparseStep = 5;
    const TextStyle style = {Font::Tiny, ui_.theme.dim};
    line.cut_left(ui_.px(kRankWidth) + name_width_);
    draw_fitted(ui_, line.cut_left(ui_.px(kPointsWidth)), tr("points"), style, Align::Right);
    draw_fitted(ui_, line.cut_left(ui_.px(kEloWidth)), tr("Elo"), style, Align::Right);
    draw_centered(ui_, line.cut_left(ui_.px(kIntervalWidth)).center(), "95%", style);
    for (std::size_t number = 1; number <= ranking_.size(); ++number) {
      const Rect box = line.cut_left(cell_width_);
      if (cell_width_ >= ui_.px(16) || number == 1 || number % kSparseStep == 0)
        draw_centered(ui_, box.center(), std::to_string(number), style);
      if (is_mouse_in(box)) tooltip(ui_, name_of(ranking_[number - 1]));
    }
  }

  void draw_name(const Rect& box, const coach::Placing& placing) {
    constexpr std::size_t kMostLetters = 40;
    const std::string& name = name_of(placing);
    std::string shown = name;
    for (std::size_t letters = std::min(name.size(), kMostLetters);
         letters > 1 && measure(ui_, shown, font_).x > box.width(); --letters)
      shown = coach::cut_apart(name, letters, plan_);
    draw_fitted(ui_, box, shown, {font_, placing.score.forfeits > 0 ? ui_.theme.tones.foul : 0});
    if (shown != name && is_mouse_in(box)) tooltip(ui_, name);
  }

  void draw_row(Rect line, std::size_t row) {
    const coach::Placing& placing = ranking_[row];
    const coach::Score& score = placing.score;
    if (is_mouse_in(line) ||
        (chosen_ && (chosen_->row == placing.entrant || chosen_->column == placing.entrant)))
      ImGui::GetWindowDrawList()->AddRectFilled(line.min, line.max, ui_.theme.control);
    // Not the rank, which may be shared: the columns go by this number.
    draw_fitted(ui_, line.cut_left(ui_.px(kRankWidth)), std::to_string(row + 1),
                {Font::Tiny, ui_.theme.dim});
    draw_name(line.cut_left(name_width_), placing);
    Rect figures = line.cut_left(ui_.px(kPointsWidth + kEloWidth + kIntervalWidth));
    if (is_mouse_in(figures))
      tooltip(ui_,
              tr("{name}: {won} won, {drawn} drawn, {lost} lost. Against the others together it "
                 "played at {elo} Elo (95%: {interval}).",
                 "name"_a = name_of(placing), "won"_a = score.won, "drawn"_a = score.drawn,
                 "lost"_a = score.lost, "elo"_a = coach::elo_in_words(placing.rating),
                 "interval"_a = coach::interval_in_words(placing.rating)));
    draw_fitted(ui_, figures.cut_left(ui_.px(kPointsWidth)), points_text(score), {font_},
                Align::Right);
    draw_fitted(ui_, figures.cut_left(ui_.px(kEloWidth)), coach::elo_in_words(placing.rating),
                {font_, ui_.theme.dim}, Align::Right);
    draw_fitted(ui_, figures.narrowed(ui_.px(4)), margin_text(placing.rating),
                {Font::Tiny, ui_.theme.dim});
    for (std::size_t column = 0; column < ranking_.size(); ++column) {
      const Rect box = line.cut_left(cell_width_);
      if (column == row) continue;
      draw_square(box, placing.against[ranking_[column].entrant]);
      answer_mouse(box, row, column);
    }
  }

  /// Filled as high as the row's share of the points, so that it reads without color or a number.
  void draw_square(const Rect& box, const coach::Score& score) {
    if (score.games() == 0) return;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const Rect square = {box.min, box.max - ImVec2(1, 1)};
    const auto share = static_cast<float>(score.points() / score.games());
    const std::string text = points_text(score);
    const bool has_room = cell_width_ >= ui_.px(20) && measure(ui_, text, font_).x < square.width();
    draw.AddRectFilled(square.min, square.max, ui_.theme.sunken);
    draw.AddRectFilled(
        {square.min.x, std::round(square.max.y - (share * square.height()))}, square.max,
        faded(share > 0.5F ? ui_.theme.tones.chosen : ui_.theme.dim, has_room ? 0.35F : 0.75F));
    const Color foul = ui_.theme.tones.foul;
    if (has_room && score.forfeits < score.games()) {
      draw_centered(ui_, square.center(), text, {font_, score.forfeits > 0 ? foul : 0});
    } else if (score.forfeits > 0) {
      const Rect cross = Rect::around(square.center(), std::min(square.width() / 4, ui_.px(4)));
      draw.AddLine(cross.min, cross.max, foul, ui_.px(1));
      draw.AddLine({cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}, foul, ui_.px(1));
    }
  }

  void answer_mouse(const Rect& box, std::size_t row, std::size_t column) {
    const TableCell cell = {ranking_[row].entrant, ranking_[column].entrant};
    const coach::Score& score = ranking_[row].against[cell.column];
    if (score.games() == 0) return;
    ui_.record(fmt::format("Pairing {} {}", row + 1, column + 1), box);
    const bool is_hovered = is_mouse_in(box);
    if (is_hovered || chosen_ == cell)
      compat::stroke_rect(*ImGui::GetWindowDrawList(), box, ui_.theme.text, 0, ui_.px(1));
    if (!is_hovered) return;
    tooltip(ui_, tr("{name} against {other}: {won} won, {drawn} drawn, {lost} lost.",
                    "name"_a = name_of(ranking_[row]), "other"_a = name_of(ranking_[column]),
                    "won"_a = score.won, "drawn"_a = score.drawn, "lost"_a = score.lost));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) clicked_ = cell;
  }

  Context& ui_;
  const coach::TournamentPlan& plan_;
  const std::vector<coach::Placing>& ranking_;
  std::optional<TableCell> chosen_;
  std::optional<TableCell> clicked_;
  Font font_ = Font::Small;
  float row_height_ = 0;
  float cell_width_ = 0;
  float name_width_ = 0;
  float width_ = 0;
};

}  // namespace

std::optional<TableCell> draw_cross_table(Context& ui, const coach::TournamentPlan& plan,
                                          const coach::TournamentResult& result,
                                          std::optional<TableCell> chosen, float height) {
  const float scrollbar = ImGui::GetStyle().ScrollbarSize;
  const float width = ImGui::GetContentRegionAvail().x - scrollbar;
  CrossTable table(ui, plan, result, chosen, {width, height});
  const float needed = table.size().y + (table.size().x > width ? scrollbar : 0);
  const Region region("cross table", ImVec2(0, std::clamp(height, 1.0F, needed)),
                      ImGuiWindowFlags_HorizontalScrollbar);
  return table.draw();
}

}  // namespace stonelens::ui
