#include <random>

#include <gmock/gmock.h>

#include "formats/formats.hpp"
#include "study/editor.hpp"

namespace stonelens::test {
namespace {

class RandomEditor {
 public:
  RandomEditor(Study& study, History& history, unsigned seed)
      : study_(study), history_(history), editor_(study, history), random_(seed) {}

  void edit() {
    if (below(3) == 0) study_.bookmark = any_node();
    const Position position = game_at(study_, study_.cursor()).position();
    const Point point = any_point();
    const Move move{position.turn,
                    position.board.is_empty(point) ? std::optional(point) : std::nullopt};
    switch (below(16)) {
      case 0:
        editor_.set_position(position.board.with(point, static_cast<Cell>(below(3))),
                             kSides[below(2)]);
        break;
      case 1: editor_.set_comment(any_text("\n")); break;
      case 2: editor_.toggle_mark(any_mark()); break;
      case 3: editor_.remove(study_.tree.line_end(any_node())); break;
      case 4: editor_.promote(any_node()); break;
      case 5: editor_.turn(kSymmetries[below(8)]); break;
      case 6: static_cast<void>(editor_.shift(below(3) - 1, below(3) - 1)); break;
      case 7: static_cast<void>(editor_.set_header(any_header())); break;
      case 8: history_.undo(study_); break;
      case 9: history_.redo(study_); break;
      default: editor_.play({&move, 1}, below(2) == 0);
    }
  }

 private:
  int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
  Point any_point() {
    return {below(study_.header.rules.size.width), below(study_.header.rules.size.height)};
  }

  NodeId any_node() {
    NodeId node = NodeId::Root;
    while (study_.tree.first_child(node) != NodeId::None && below(12) != 0) {
      const auto children = study_.tree.children(node);
      node = children[random_() % children.size()];
    }
    return node;
  }

  std::string any_text(const std::string& separator) {
    constexpr std::array kPieces = {"]",    "\\",   ":",  "(;B[aa])", "%s##",
                                    "連珠", "렌주", "🙂", "word"};
    return kPieces[below(9)] + separator + kPieces[below(9)];
  }

  Mark any_mark() {
    Mark mark{static_cast<MarkKind>(below(8)), any_point()};
    while (mark.has_two_ends() && mark.to == mark.at) mark.to = any_point();
    if (mark.kind == MarkKind::Label) mark.text = any_text(" ");
    return mark;
  }

  Header any_header() {
    Header header = study_.header;
    header.rules = {all_rules()[1 + below(6)].rule, {15 + below(12), 15 + below(12)}};
    header.seed = random_();
    header.players[kSides[below(2)]] = below(2) == 0 ? "patterns" : "";
    header.info.set(static_cast<InfoField>(below(11)), any_text(" "));
    return header;
  }

  Study& study_;
  History& history_;
  Editor editor_;
  std::mt19937 random_;
};

void expect_survives_a_save(const Study& study) {
  const Study* game = &study;
  const auto reading = formats::read(formats::save_format().write({&game, 1}).value().bytes);
  ASSERT_TRUE(reading) << to_string(reading.error());
  const Study& loaded = reading->games.at(0);
  EXPECT_THAT(reading->warnings, testing::IsEmpty());
  EXPECT_EQ(loaded.tree, study.tree);
  EXPECT_EQ(loaded.header, study.header);
  EXPECT_EQ(game_at(loaded, loaded.cursor()).position(), game_at(study, study.cursor()).position());
}

TEST(RandomEdits, SurviveASaveAndCanAllBeUndoneAndRedone) {
  for (const unsigned seed : {1U, 2U, 3U}) {
    SCOPED_TRACE(seed);
    Study study;
    History history;
    RandomEditor editor(study, history, seed);
    for (int count = 0; count < 1000; ++count) editor.edit();
    EXPECT_GT(count_moves(study.tree), 100U);
    expect_survives_a_save(study);

    const Study edited = study;
    int undone = 0;
    while (history.undo(study)) ++undone;
    EXPECT_EQ(study.tree, Tree());
    EXPECT_EQ(study.header, Header());
    while (undone-- > 0) history.redo(study);
    EXPECT_EQ(study.tree, edited.tree);
    EXPECT_EQ(study.header, edited.header);
  }
}

}  // namespace
}  // namespace stonelens::test
