#include "coach/handout.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/yield.hpp"
#include "coach/exercise.hpp"
#include "explain/wording.hpp"
#include "print/rich_text.hpp"

namespace stonelens::coach {
namespace {

using explain::msgn;
using print::Chapter;
using print::Entry;
using print::Figure;
using std::chrono::milliseconds;

constexpr std::size_t kLongestText = 10'000;
constexpr std::size_t kLongestTitle = 300;
constexpr std::size_t kMostMarks = 700;
constexpr milliseconds kTimeForAnAnswer(3000);

std::string players_of(const GameInfo& info) {
  if (info[InfoField::BlackPlayer].empty() && info[InfoField::WhitePlayer].empty()) return "";
  const auto name = [&](InfoField field) { return info[field].empty() ? "?" : info[field]; };
  return tr("{black} (Black) against {white} (White)", "black"_a = name(InfoField::BlackPlayer),
            "white"_a = name(InfoField::WhitePlayer));
}

std::string facts_of(const GameInfo& info) {
  std::vector<std::string> facts = {players_of(info)};
  for (const InfoField field :
       {InfoField::Event, InfoField::Venue, InfoField::Date, InfoField::Result})
    facts.emplace_back(info[field]);
  std::erase(facts, "");
  return joined(facts, " · ");
}

std::string place_in_words(const Figure& figure, bool on_main_line) {
  const Game& game = figure.game;
  if (game.moves().empty()) return on_main_line ? tr("The start") : tr("Variation: another start");
  const std::size_t number = game.moves().size();
  const std::string move = figure.say(game.moves().back());
  if (on_main_line) return tr("After move {number}, {move}", "number"_a = number, "move"_a = move);
  return tr("Variation: after move {number}, {move}", "number"_a = number, "move"_a = move);
}

/// Empty unless all the games have the same name, as those of a puzzle set do.
std::string_view common_name(std::span<const Study* const> games) {
  const auto name_of = [](const Study* game) { return game->header.info[InfoField::Name]; };
  const std::string_view name = games.empty() ? "" : name_of(games.front());
  const bool is_common = std::ranges::count(games, name, name_of) == std::ssize(games);
  return is_common && name.size() <= kLongestTitle ? name : "";
}

bool is_blank_game(const Study& study) {
  const Tree& tree = study.tree;
  return tree.first_child(NodeId::Root) == NodeId::None && tree.page(NodeId::Root) == nullptr &&
         tree.setup(NodeId::Root).empty() && tree.notes(NodeId::Root).empty();
}

/// The first game's name, unless that is a plain game, or a puzzle that is named after its page.
std::string_view lesson_title(std::span<const Study* const> games) {
  if (pages_of(games).empty()) return "";
  const Study& first = *games.front();
  const std::string_view name = trimmed(first.header.info[InfoField::Name]);
  const std::vector<NodeId> pages = first.tree.pages();
  const bool is_puzzle = pages.size() == 1 && first.tree.page(pages[0])->id.empty() &&
                         first.tree.page(pages[0])->title.starts_with(name);
  const bool is_plain = pages.empty() && !is_blank_game(first);
  return is_puzzle || is_plain || name.size() > kLongestTitle ? "" : name;
}

std::vector<std::string> faults_of_figures(const std::vector<Chapter>& chapters) {
  constexpr std::size_t kMostFaults = 5;
  std::vector<std::string> faults;
  for (const Chapter& chapter : chapters) {
    for (const Entry& entry : chapter.entries) {
      if (entry.number == 0) continue;
      for (const print::Block& block : print::parse_rich_text(entry.text, entry.figure.say)) {
        if (!block.problem.empty() && faults.size() < kMostFaults)
          faults.push_back(tr("Page {number}: {problem} It is printed as text.",
                              "number"_a = entry.number, "problem"_a = block.problem));
      }
    }
  }
  return faults;
}

struct Stretch {
  std::size_t game = 0;
  std::vector<NodeId> pages;
};

/// The pages in reading order, and each game without any before the first page of a later game.
std::vector<Stretch> stretches_of(std::span<const Study* const> games) {
  std::vector<Stretch> stretches;
  std::size_t next = 0;
  const std::vector<PageRef> pages = pages_of(games);
  const auto add_plain_games = [&](std::size_t end) {
    for (; next < end; ++next) {
      // A lesson's board whose page was deleted has nothing to show.
      if (!pages.empty() && is_blank_game(*games[next])) continue;
      if (games[next]->tree.pages().empty()) stretches.push_back({next});
    }
  };
  for (const auto& [game, node] : pages) {
    add_plain_games(game);
    if (stretches.empty() || stretches.back().game != game) stretches.push_back({game});
    stretches.back().pages.push_back(node);
  }
  add_plain_games(games.size());
  return stretches;
}

class BookletMaker {
 public:
  BookletMaker(const print::HandoutOptions& options, std::string_view lesson, std::stop_token stop)
      : options_(options), lesson_(lesson), stop_(std::move(stop)), room_(options.most_positions) {}

  /// The games of a puzzle set run on as one chapter, unless one has a name or a comment.
  void add(const Study& study, const std::vector<NodeId>& pages, std::vector<Chapter>& chapters) {
    if (room_ == 0) {
      ++games_left_;
      return;
    }
    const GameInfo& info = study.header.info;
    Chapter chapter{cut(info[InfoField::Name], kLongestTitle), cut(facts_of(info), kLongestTitle),
                    cut(info[InfoField::Comment], kLongestText)};
    // A puzzle's name only repeats its page's title.
    if (pages.size() == 1 && study.tree.page(pages.front())->title.starts_with(chapter.title))
      chapter.title.clear();
    if (chapter.title == lesson_) chapter.title.clear();
    // A lesson may come back to a board.
    if (counted_.contains(&study)) chapter.text.clear();
    const bool runs_on = !pages.empty() && !chapters.empty() &&
                         chapters.back().entries.back().number > 0 && chapter.text.empty() &&
                         (chapter.title.empty() || chapter.title == chapters.back().title);
    if (runs_on && chapter.facts != chapters.back().facts) chapters.back().facts.clear();
    if (!runs_on) chapters.push_back(std::move(chapter));
    if (pages.empty()) {
      add_positions(study, chapters.back().entries);
    } else {
      add_pages(study, pages, chapters.back().entries);
    }
  }

  std::vector<std::string> left_out() const {
    const auto losses = {
        msgn("{n} more position (it holds at most {most})",
             "{n} more positions (it holds at most {most})", positions_left_),
        msgn("{n} more game (it holds at most {most})", "{n} more games (it holds at most {most})",
             games_left_),
        msgn("{n} comment outside the pages", "{n} comments outside the pages", asides_),
        msgn("the end of {n} very long text", "the end of {n} very long texts", texts_cut_),
        msgn("some marks of {n} crowded board", "some marks of {n} crowded boards", marks_cut_),
        msgn("the answer or scores of {n} page, for lack of time",
             "the answer or scores of {n} pages, for lack of time", searches_left_),
        msgn("the answer to {n} question, where none was found",
             "the answer to {n} questions, where none was found", unanswered_)};
    const std::string most = trn("{n} position", "{n} positions", options_.most_positions);
    std::vector<std::string> parts;
    for (const explain::Phrase& loss : losses) {
      if (loss.count > 0) parts.push_back(explain::filled(loss, "most"_a = most));
    }
    return parts;
  }

 private:
  std::string cut(std::string_view text, std::size_t most) {
    text = trimmed(text);
    if (text.size() <= most) return std::string(text);
    while (most > 0 && utf8::is_continuation(text[most])) --most;
    ++texts_cut_;
    return std::string(text.substr(0, most)) + " […]";
  }

  Entry entry_at(const Study& study, NodeId node) {
    --room_;
    Entry entry{.text = cut(study.tree.notes(node).comment, kLongestText),
                .figure = print::figure_at(study, node)};
    if (entry.figure.marks.size() > kMostMarks) {
      entry.figure.marks.resize(kMostMarks);
      ++marks_cut_;
    }
    return entry;
  }

  /// The final position takes its room first, so it is there however much is cut.
  void add_positions(const Study& study, std::vector<Entry>& entries) {
    const Tree& tree = study.tree;
    const NodeId end = tree.line_end(NodeId::Root);
    Entry last = entry_at(study, end);
    last.title = last.figure.game.moves().empty() ? tr("The position") : tr("The final position");
    last.figure.overlays.numbers = true;
    for (NodeId node = NodeId::Root; node != NodeId::None && !should_stop(stop_);
         node = tree.next_in_order(node)) {
      if (node == end) {
        entries.push_back(last);
      } else if (!trimmed(tree.notes(node).comment).empty() && has_room()) {
        Entry& entry = entries.emplace_back(entry_at(study, node));
        const bool on_main_line = tree.is_on_main_line(node);
        entry.title = place_in_words(entry.figure, on_main_line);
        entry.figure.overlays.numbers = !on_main_line;
      }
    }
  }

  void add_pages(const Study& study, const std::vector<NodeId>& pages,
                 std::vector<Entry>& entries) {
    const Tree& tree = study.tree;
    for (const NodeId node : pages) {
      if (!should_stop(stop_) && has_room()) entries.push_back(page_at(study, node));
    }
    if (!counted_.insert(&study).second) return;
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
      if (!tree.notes(node).comment.empty() && tree.page(node) == nullptr) ++asides_;
    }
  }

  Entry page_at(const Study& study, NodeId node) {
    const Page& page = *study.tree.page(node);
    Entry entry = entry_at(study, node);
    entry.number = ++pages_;
    entry.title = cut(page.title, kLongestTitle);
    const Exercise exercise = exercise_at(study, node);
    if (page.task.kind == TaskKind::None && page.task.unknown_kind.empty()) {
      show_overlays(entry.figure, page.overlays, exercise);
      if (entry.figure.decision) {
        if (!entry.text.empty()) entry.text += "\n\n";
        entry.text += tr("The scores are those of {ai}.", "ai"_a = exercise.player->name);
      }
      return entry;
    }
    // Any overlay but the numbers can point at an answer, so they wait for the answers' part.
    entry.figure.overlays.numbers = page.overlays.numbers;
    entry.question = cut(question_of(exercise), kLongestText);
    if (page.task.kind == TaskKind::Choice) {
      for (const TaskOption& option : page.task.options)
        entry.options.push_back(cut(option.text, kLongestTitle));
    }
    if (options_.answers && has_time()) entry.answer = answer_to(exercise, entry.figure, page);
    return entry;
  }

  print::Answer answer_to(const Exercise& exercise, Figure figure, const Page& page) {
    const auto left = std::chrono::ceil<milliseconds>(deadline_ - std::chrono::steady_clock::now());
    const Solution found =
        solution(exercise, {}, {.time = std::min(left, kTimeForAnAnswer), .stop = stop_});
    if (found.problem) ++unanswered_;
    // A line of play has numbers of its own, and wants the board to itself.
    const auto& ghosts = found.statement.highlight.ghosts;
    const bool is_line = std::ranges::any_of(ghosts, &explain::Ghost::number);
    show_overlays(figure, is_line ? Overlays{} : page.overlays, exercise);
    figure.highlight = found.statement.highlight;
    return {std::move(figure), cut(found.statement.text, kLongestText)};
  }

  void show_overlays(Figure& figure, const Overlays& overlays, const Exercise& exercise) {
    figure.overlays = overlays;
    if (overlays.scores && exercise.player && !figure.game.outcome().is_over() && has_time())
      print::show_decision(figure,
                           exercise.player->decide(exercise.position, exercise.limits, stop_));
  }

  // These two count what they turn away.
  bool has_room() {
    if (room_ == 0) ++positions_left_;
    return room_ > 0;
  }

  bool has_time() {
    const bool has = std::chrono::steady_clock::now() < deadline_;
    if (!has) ++searches_left_;
    return has;
  }

  const print::HandoutOptions& options_;
  std::string_view lesson_;  ///< Its title, which heads the booklet and no chapter.
  std::stop_token stop_;
  std::chrono::steady_clock::time_point deadline_ =
      std::chrono::steady_clock::now() + options_.time;
  std::size_t room_;
  std::set<const Study*> counted_;
  int pages_ = 0;
  int positions_left_ = 0;
  int games_left_ = 0;
  int asides_ = 0;
  int texts_cut_ = 0;
  int marks_cut_ = 0;
  int searches_left_ = 0;
  int unanswered_ = 0;
};

}  // namespace

Result<print::Booklet> make_booklet(std::span<const Study* const> games,
                                    const print::HandoutOptions& options,
                                    const std::stop_token& stop) {
  const std::string_view lesson = lesson_title(games);
  BookletMaker maker(options, lesson, stop);
  print::Booklet booklet{.title = options.title};
  for (const auto& [game, pages] : stretches_of(games)) {
    maker.add(*games[game], pages, booklet.chapters);
    if (should_stop(stop)) return fail(tr("it was stopped"));
  }
  if (const std::string_view name = common_name(games); !name.empty()) booklet.title = name;
  if (!lesson.empty())
    booklet.title = lesson;
  else if (booklet.chapters.size() == 1 && !booklet.chapters.front().title.empty())
    booklet.title = std::exchange(booklet.chapters.front().title, "");
  if (booklet.title.empty()) booklet.title = tr("Handout");
  for (std::size_t i = 0; i < booklet.chapters.size() && booklet.chapters.size() > 1; ++i) {
    if (booklet.chapters[i].title.empty() && lesson.empty())
      booklet.chapters[i].title = tr("Part {number}", "number"_a = i + 1);
  }
  booklet.left_out = maker.left_out();
  booklet.warnings = faults_of_figures(booklet.chapters);
  return booklet;
}

}  // namespace stonelens::coach
