#include "app/edit/clipboard.hpp"

#include <memory>

#include "app/edit/link.hpp"
#include "app/home.hpp"
#include "app/session.hpp"
#include "base/text.hpp"
#include "explain/game/game_words.hpp"
#include "formats/formats.hpp"
#include "formats/move_list.hpp"
#include "formats/registry.hpp"

namespace stonelens::app {
namespace {

Study line_to_cursor(const Study& study) {
  Study line{.header = {.rules = study.header.rules, .starter = study.header.starter}};
  NodeId copy = NodeId::Root;
  for (const NodeId node : study.tree.path_to(study.cursor())) {
    if (node != NodeId::Root) copy = line.tree.add(copy, study.tree.move(node));
    if (!study.tree.setup(node).empty()) line.tree.edit_setup(copy) = study.tree.setup(node);
  }
  return line;
}

/// Whether the moves since the last set-up, played from an empty board, give the position.
bool moves_tell_all(const Game& game) {
  Game replay(game.position().rules);
  for (const Move& move : game.moves_since_set_up())
    replay.play({replay.position().turn, move.point});
  return replay.position() == game.position();
}

/// A study with a file or with players is about one game, and takes only variations of that.
bool is_another_game(const Study& pasted, const Document& open) {
  constexpr std::size_t kOpeningMoves = 4;
  const Tree& tree = open.study().tree;
  if (open.origin().path.empty() && open.study().header.info.entries().empty()) return false;
  std::vector<Move> opening = main_line(pasted.tree);
  opening.resize(std::min(opening.size(), kOpeningMoves));
  NodeId node = NodeId::Root;
  for (const Move& move : opening) {
    if (tree.first_child(node) == NodeId::None) break;
    node = tree.child_with(node, move);
    if (node == NodeId::None) return true;
  }
  return false;
}

bool joins_study(const formats::Reading& reading, const OpenStudy& open) {
  const Study& pasted = reading.games.front();
  return reading.games.size() == 1 && reading.format != &formats::save_format() &&
         reading.warnings.empty() && pasted.header.rules == open.position().rules &&
         pasted.header.info.entries().empty() && pasted.tree.pages().empty() &&
         (pasted.tree.setup(NodeId::Root).empty() ? open.tree().setup(NodeId::Root).empty()
                                                  : main_line(pasted.tree).empty()) &&
         !is_another_game(pasted, open.document());
}

void join_study(Services& services, OpenStudy& open, const Study& pasted) {
  const std::vector<Move> moves = main_line(pasted.tree);
  if (moves.empty()) {
    const Position position = game_at(pasted, NodeId::Root).position();
    open.document().edit().set_position(position.board, position.turn);
    services.tell(
        tr("Pasted a position, with {side} to move.", "side"_a = open.voice()(position.turn)));
    return;
  }
  open.document().edit().play_from_start(moves);
  open.update();
  if (const auto overrun = explain::moves_after_end(open.game()))
    services.tell(as_sentence(*overrun), Severity::Warning);
  services.tell(trn("Pasted {n} move as the main line, under {rule}. Ctrl+Z takes that back.",
                    "Pasted {n} moves as the main line, under {rule}. Ctrl+Z takes that back.",
                    std::ssize(moves), "rule"_a = to_string(pasted.header.rules)));
}

void open_pasted(Session& session, formats::Reading reading) {
  const bool is_plain_list =
      reading.format == &formats::kMoveListFormat && reading.games.size() == 1;
  const auto loaded = std::make_shared<Loaded>(to_document(std::move(reading), {}, {}));
  loaded->document.mark_modified();
  session.files.unless_unsaved([&session, loaded, is_plain_list] {
    session.files.show(std::move(*loaded));
    if (is_plain_list)
      session.services.tell(
          tr("Pasted a game of {rule}. To change that, click the rule at the top right.",
             "rule"_a = to_string(session.open.position().rules)));
  });
}

}  // namespace

void copy_moves(Session& session) {
  Services& services = session.services;
  const auto moves = session.open.game().moves_since_set_up();
  if (!moves_tell_all(session.open.game())) {
    const Study line = line_to_cursor(session.open.study());
    const Study* game = &line;
    if (const auto writing = formats::save_format().write({&game, 1}))
      services.environment.set_clipboard(writing->bytes);
    services.tell(tr("Copied as SGF, since a move list cannot hold set-up stones."));
  } else if (moves.empty()) {
    services.tell(tr("There are no moves to copy yet."));
  } else {
    services.environment.set_clipboard(
        formats::write_moves(moves, session.open.position().rules.size));
    services.tell(trn("Copied {n} move.", "Copied {n} moves.", std::ssize(moves)));
  }
}

void copy_as(Session& session, const formats::Format* format) {
  Services& services = session.services;
  const Study line = line_to_cursor(session.open.study());
  const Study* game = format == &formats::save_format() ? &session.open.study() : &line;
  const auto writing = format->write({&game, 1});
  if (!writing) {
    services.tell(tr("Not copied: {cause}.", "cause"_a = writing.error().message),
                  Severity::Warning);
    return;
  }
  services.environment.set_clipboard(writing->bytes);
  const std::string_view title = Message{format->title}.text();
  services.tell(writing->dropped.empty()
                    ? tr("Copied: {format}.", "format"_a = title)
                    : tr("Copied: {format}. It leaves out {things}.", "format"_a = title,
                         "things"_a = listed(writing->dropped)));
}

void copy_link(Session& session) {
  Services& services = session.services;
  const std::string& address = services.environment.page_address;
  services.environment.set_clipboard(address + link_to(session.open));
  services.tell(address.starts_with("http")
                    ? tr("Copied a link to this position.")
                    : tr("Copied a link to this position. It names no website, so on another "
                         "computer, paste it into Stonelens."));
}

void open_link(Session& session, const std::string& text) {
  auto read = read_link(text);
  if (!read) {
    session.services.tell(tr("Could not open the link: {cause}.", "cause"_a = read.error().message),
                          Severity::Error);
    return;
  }
  session.files.unless_unsaved([&session, loaded = std::make_shared<Loaded>(std::move(*read))] {
    session.files.show(std::move(*loaded));
  });
}

void paste(Session& session, const std::string& text) {
  Services& services = session.services;
  OpenStudy& open = session.open;
  if (trimmed(text).empty()) {
    services.tell(tr("The clipboard has no text to paste."));
    return;
  }
  if (looks_like_link(text)) {
    open_link(session, text);
    return;
  }
  // A sample is no place for somebody's own game, nor is one that is being played.
  const bool is_untouched = !open.document().is_modified() && open.document().origin().path.empty();
  const bool is_sample =
      is_untouched && sample_with(open.tree().notes(open.tree().line_end(NodeId::Root)));
  const bool stands_alone = is_sample || open.workspace() <= Workspace::Play;
  const formats::ReadOptions by_itself{.usual_rule = services.settings.usual_rule};
  formats::ReadOptions options = by_itself;
  if (!is_sample && open.workspace() != Workspace::Home) options.fallback = open.position().rules;
  auto reading = formats::read(text, options);
  if (!reading) {
    // It may be a game for a larger board than the open one.
    if (auto alone = formats::read(text, by_itself)) reading = std::move(alone);
  }
  if (!reading) {
    services.tell(tr("Could not paste: {cause}.", "cause"_a = to_string(reading.error())),
                  Severity::Warning);
  } else if (!stands_alone && joins_study(*reading, open)) {
    join_study(services, open, reading->games.front());
    session.analyze.review.offer();
  } else {
    open_pasted(session, std::move(*reading));
  }
}

}  // namespace stonelens::app
