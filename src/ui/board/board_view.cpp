#include "ui/board/board_view.hpp"

#include "base/text.hpp"
#include "rules/notation.hpp"
#include "ui/board/render.hpp"
#include "ui/board/scene.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/play/panels.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using app::Mode;

std::optional<Side> side_of(Cell cell) {
  if (cell == Cell::Black) return Side::Black;
  return cell == Cell::White ? std::optional(Side::White) : std::nullopt;
}

std::optional<Side> side_of(const Context& ui, StoneTool tool) {
  if (tool == StoneTool::Alternate) return ui.open.position().turn;
  if (tool == StoneTool::Erase) return std::nullopt;
  return tool == StoneTool::Black ? Side::Black : Side::White;
}

void click_in_game(Context& ui, const app::Session& session, Point point) {
  const app::Contest& contest = session.contest;
  if (session.is_drilling()) {
    ui.send(session.drill.is_at_end_of_line() ? app::Command(&app::Drill::next_line)
                                              : app::Command(&app::Drill::guess, point));
  } else if (!contest.terms()) {
    ui.send({app::start_contest, next_opponent(ui), point});
  } else if (!contest.is_running()) {
    ui.tell(tr("This game is over. Ask for a rematch, or review it."));
  } else if (!contest.takes_move()) {
    ui.send({&app::Editing::go_to, contest.last()});
  } else if (!contest.awaits_opponent()) {
    ui.send(contest.is_opening() ? app::Command(&app::Contest::choose_point, point)
                                 : app::Command(&app::Play::move, point));
  }
}

/// Returns whether the click was a learner's guess, or an author's choice of a right answer.
bool answer(Context& ui, const app::Session& session, Point point) {
  const auto& exercise = session.learn.quiz.exercise();
  if (session.learn.is_learning() && !session.learn.quiz.is_open()) {
    ui.tell(tr("Nothing is asked here now. To try moves on this position, switch to Explain."));
    return true;
  }
  if (!exercise) return false;
  if (session.learn.is_writing()) {
    if (!stores_answers(exercise->task.kind)) return false;
    Page page = *ui.open.page();
    if (std::erase(page.task.answers, point) == 0) page.task.answers.push_back(point);
    ui.send({&app::Learn::set_page, page});
  } else if (!session.learn.quiz.is_open()) {
    return false;
  } else if (exercise->task.kind == TaskKind::Branch) {
    ui.tell(tr("Answer with one of the branches beside the board."));
  } else {
    ui.send({&app::Quiz::guess, point});
  }
  return true;
}

void add_arrow_end(Context& ui, Point point) {
  const auto start = std::exchange(ui.view.arrow_start, std::nullopt);
  if (!start) {
    ui.view.arrow_start = point;
    ui.tell(tr("Now the point where the arrow ends. A drag draws one too."));
  } else if (*start != point) {
    ui.send(&app::Notices::drop_news);
    ui.send({&app::Editing::toggle_mark, {MarkKind::Arrow, *start, point}});
  }
}

void click(Context& ui, const app::Session& session, Point point) {
  const View& view = ui.view;
  if (!session.analyze.proofs.walk().empty()) {
    ui.send({&app::Proofs::try_defense, point});
    return;
  }
  if (ui.open.workspace() == app::Workspace::Play) {
    click_in_game(ui, session, point);
    return;
  }
  switch (ui.open.mode()) {
    case Mode::Ask: ui.ask_about(point); break;
    case Mode::Play:
      // While the AI is about to move, a hasty click must not move for it.
      if (session.play.is_ai_playing() || answer(ui, session, point)) return;
      ui.send({&app::Play::move, point});
      break;
    case Mode::Edit:
      if (view.stone_tool == StoneTool::Alternate) {
        ui.send({&app::Editing::set_next_stone, point});
      } else {
        const auto side = side_of(ui, view.stone_tool);
        const Cell cell = side ? stone_of(*side) : Cell::Empty;
        ui.send({&app::Editing::set_stone, point,
                 ui.open.position().board[point] == cell ? Cell::Empty : cell});
      }
      break;
    case Mode::Mark:
      if (view.mark_tool == MarkKind::Label) {
        ui.view.dialog = label_dialog(session, point);
      } else if (view.mark_tool == MarkKind::Arrow) {
        add_arrow_end(ui, point);
      } else {
        ui.send({&app::Editing::toggle_mark, {view.mark_tool, point}});
      }
      break;
  }
}

void drag(Context& ui, Point from, Point to) {
  if (ui.open.mode() == Mode::Edit) ui.send({&app::Editing::drag_stone, from, to});
  if (ui.open.mode() == Mode::Mark)
    ui.send({&app::Editing::toggle_mark, {MarkKind::Arrow, from, to}});
}

/// The side whose stone a click would put down.
std::optional<Side> side_in_hand(const Context& ui, const app::Session& session) {
  if (!session.analyze.proofs.walk().empty()) return std::nullopt;
  if (session.is_drilling())
    return session.drill.takes_guess() ? std::optional(session.drill.user()) : std::nullopt;
  if (ui.open.workspace() == app::Workspace::Play && !session.contest.takes_move())
    return session.contest.terms() || ui.settings.plays_second ? std::nullopt
                                                               : std::optional(Side::Black);
  if (const app::Contest& contest = session.contest;
      ui.open.workspace() == app::Workspace::Play && contest.is_opening() &&
      ui.view.hovered_point &&
      (contest.awaits_opponent() || !contest.opening()->allows(*ui.view.hovered_point)))
    return std::nullopt;
  if (ui.open.mode() == Mode::Edit) return side_of(ui, ui.view.stone_tool);
  if (ui.open.mode() != Mode::Play || ui.open.is_over() || session.play.is_ai_playing())
    return std::nullopt;
  return ui.open.position().turn;
}

/// Words for the top margin take the legend's place, unless there is room for both.
void show_scene(Context& ui, const app::Session& session, const Grid& grid, print::Scene scene,
                const std::string& typed) {
  const Rect field = grid.field();
  const Rect strip{{field.min.x, grid.frame.min.y + ui.px(3)}, {field.max.x, field.min.y}};
  std::string words;
  if (ui.view.hovered_point) words = readout(ui, session, *ui.view.hovered_point);
  if (!typed.empty())
    words = tr("{point}_   Enter to play or place, ? to ask why, Esc to cancel", "point"_a = typed);
  if (!words.empty()) scene.legend = explain::Heat::None;

  print::Drawing drawing = print::draw(scene, grid.sheet);
  render(ui, drawing, grid.frame.min);
  if (ui.probe->is_complete) ui.probe->board = std::move(drawing);

  if (!words.empty()) {
    draw_fitted(ui, strip, words, {Font::Caption, wood::kInk});
  } else if (strip.width() > ui.px(scene.spots.empty() ? 200 : 500) &&
             hides_overlays(ui, session)) {
    draw_fitted(ui, strip, tr("Esc shows the overlays again"), {Font::Small, wood::kInk});
  } else if (std::ranges::any_of(scene.findings.moves, [](const print::RankedMove& move) {
               return move.text.ends_with('%');
             })) {
    draw_fitted(ui, strip, tr("Win rates are {side}'s", "side"_a = ui.open.voice()(Side::Black)),
                {Font::Small, wood::kGrid}, Align::Right);
  }
}

std::optional<Point> take_typed_point(Context& ui, std::string& typed) {
  const RuleSet& rules = ui.open.position().rules;
  const auto point = parse_point(std::exchange(typed, ""), rules.size);
  if (point) return *point;
  ui.tell(rules.is_tic_tac_toe() ? tr("Press a cell's number, 1 to 9, to play there.")
                                 : app::as_sentence(point.error().message));
  return std::nullopt;
}

/// On a layout that is not Latin, the key's place names the column.
char32_t as_latin(char32_t code, Key key) {
  return code > 0x7F && key >= key_for('A') && key <= key_for('Z') ? static_cast<char32_t>(key)
                                                                   : code;
}

}  // namespace

void BoardView::read_mouse(Context& ui, const app::Session& session, const Grid& grid) {
  ImGui::SetCursorScreenPos(grid.frame.min);
  ImGui::InvisibleButton("board", grid.frame.size());
  const bool over = ImGui::IsItemHovered();
  const std::optional<Point> point = over ? grid.point_at(ImGui::GetMousePos()) : std::nullopt;
  ui.view.hovered_point = point;
  if (over) wheel_ += ImGui::GetIO().MouseWheel;
  for (; wheel_ >= 1; wheel_ -= 1) ui.send({&app::Editing::go, app::Heading::Back});
  for (; wheel_ <= -1; wheel_ += 1) ui.send({&app::Editing::go, app::Heading::Forward});
  if (ImGui::IsItemActivated()) pressed_ = point;
  if (!ImGui::IsItemActive()) {
    const auto from = std::exchange(pressed_, std::nullopt);
    if (from && point && *from == *point) click(ui, session, *point);
    if (from && point && *from != *point) drag(ui, *from, *point);
  }
  if (point && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    if (point == ui.open.chosen_point()) {
      ui.send({&app::OpenStudy::choose_point, {}});
    } else {
      ui.ask_about(*point);
    }
  }
}

print::Motion BoardView::animate(Context& ui, const Game& game, std::optional<int> step) {
  constexpr double kSeconds = 0.16;
  const double now = ImGui::GetTime();
  const std::pair shown(ui.open.document().identity(), game.moves().size());
  if (const auto last = std::exchange(shown_, shown);
      last.first == shown.first && last.second + 1 == shown.second)
    moved_at_ = now;
  if (std::exchange(step_, step) != step && step) stepped_at_ = now;
  const auto progress = [&](double since) {
    const auto rest = static_cast<float>(
        ui.settings.animates ? std::max(0.0, 1 - ((now - since) / kSeconds)) : 0);
    ui.view.is_moving |= rest > 0;
    return 1 - (rest * rest);
  };
  return {progress(moved_at_), progress(stepped_at_)};
}

Rect BoardView::draw(Context& ui, const app::Session& session, const Rect& area) {
  const Grid grid = Grid::fit(ui.fonts, ui.open.voice(), area, ui.px(21), ui.open.view());
  if (ui.open.mode() != Mode::Mark || ui.view.mark_tool != MarkKind::Arrow)
    ui.view.arrow_start.reset();
  read_mouse(ui, session, grid);
  if (ui.probe->is_complete) {
    ui.record("Board", grid.frame);
    for (const Point point : grid.sheet.board().points())
      ui.record(to_string(point, grid.sheet.board()), grid.box(point));
  }

  print::Scene scene = build_scene(ui, session);
  scene.motion = animate(ui, scene.game, session.stepper().step());
  Board& board = scene.board;
  const auto target = ui.view.hovered_point;
  std::optional<Side> side = side_in_hand(ui, session);
  const bool dragging = pressed_ && target && *pressed_ != *target;
  if (dragging && ui.open.mode() == Mode::Edit) {
    side = side_of(board[*pressed_]);
    if (side) board.set(*pressed_, Cell::Empty);
  }
  if (side && target && board.is_empty(*target)) scene.hand = {*target, *side};
  if (ui.view.arrow_start) scene.rings.push_back({*ui.view.arrow_start});
  if (dragging && ui.open.mode() == Mode::Mark)
    scene.marks.push_back({MarkKind::Arrow, *pressed_, *target});
  // A label that may have been cut shows whole under the mouse.
  for (const Mark& mark : scene.marks) {
    if (mark.at == target && print::text_width(mark.text) > 2) tooltip(ui, mark.text);
  }
  show_scene(ui, session, grid, std::move(scene), typed_);
  return grid.frame;
}

void BoardView::read_keys(Context& ui, const app::Session& session) {
  constexpr std::size_t kLongestPoint = 3;
  for (const Chord& chord : ui.chords) last_key_ = chord.key;
  for (const char32_t typed : ui.typed) {
    const char32_t code = as_latin(typed, last_key_);

    const bool letter = (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
    const bool digit = code >= '0' && code <= '9';
    if (letter) {
      typed_ = lowercase(std::string(1, static_cast<char>(code)));
    } else if (digit && !typed_.empty() && typed_.size() < kLongestPoint) {
      typed_ += static_cast<char>(code);
    } else if (digit && code != '0' && typed_.empty() &&
               ui.open.position().rules.is_tic_tac_toe()) {
      click(ui, session, numbered_cell(static_cast<int>(code - '0')));
    } else if (code == '?' && !typed_.empty()) {
      if (const auto point = take_typed_point(ui, typed_)) ui.ask_about(*point);
    }
  }
  if (typed_.empty()) return;
  if (ui.take({Key::Backspace})) typed_.pop_back();
  if (ui.take({Key::Escape})) typed_.clear();
  if (ui.take({Key::Enter}) || ui.take({Key::Space})) {
    if (const auto point = take_typed_point(ui, typed_)) click(ui, session, *point);
  }
}

}  // namespace stonelens::ui
