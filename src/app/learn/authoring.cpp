#include <random>

#include "app/learn/learn.hpp"
#include "coach/review_notes.hpp"

namespace stonelens::app {
namespace {

bool is_blank(const Tree& tree, NodeId node) {
  const Page& page = *tree.page(node);
  return page.title.empty() && page.task.kind == TaskKind::None && tree.notes(node).empty();
}

/// No number, and unlike that of any page which was once removed and still has progress.
Page with_new_id(Page page) {
  page.id = fmt::format("p{:08x}", std::random_device()());
  return page;
}

}  // namespace

void Learn::set_page(std::optional<Page> page) {
  if (const auto number = page_number(); !page && number)
    tell(tr("Removed page {number}. Ctrl+Z brings it back.", "number"_a = *number + 1));
  open().document().edit().set_page(std::move(page));
}

void Learn::add_page() {
  Document& document = open().document();
  document.fix_page_ids();
  const std::string boards_first = std::exchange(boards_first_page_, "");
  if (const Page* present = open().tree().page(open().cursor())) {
    Page next = with_new_id({.ai = present->ai, .overlays = present->overlays});
    document.edit().add_page(std::move(next));
    return;
  }
  // A page that was begun and then played on from was meant for this position.
  if (const auto above = page_number()) {
    const NodeId node = pages_[*above].node;
    const Board board = game_at(open().study(), node).position().board;
    const bool awaits_stones =
        open().tree().page(node)->id == boards_first && board == Board(board.size());
    if (awaits_stones || is_blank(open().tree(), node)) {
      bring_page();
      tell(tr("Page {number} was still empty, so it has moved to this position.",
              "number"_a = *above + 1));
      return;
    }
  }
  document.edit().set_page(with_new_id({.ai = std::string(open().shown_ai()->name)}));
}

void Learn::bring_page() {
  const auto above = page_number();
  if (!above) return;
  const NodeId from = pages_[*above].node;
  open().document().relocate_page(from, [from](Editor editor) { editor.bring_page(from); });
}

void Learn::set_title(const std::string& title) {
  Header header = open().document().game(0).header;
  const bool goes_on = !header.info[InfoField::Name].empty();
  header.info.set(InfoField::Name, title);
  // Only another size of board can fail.
  static_cast<void>(open().document().edit(0).set_header(std::move(header), goes_on));
}

void Learn::add_game(const RuleSet& rules) {
  Document& document = open().document();
  document.fix_page_ids();
  int last = 0;
  for (const auto& [game, node] : pages_)
    last = std::max(last, document.game(game).tree.page(node)->order);
  Page page = with_new_id({.order = last});
  boards_first_page_ = page.id;
  document.add_game({.rules = rules}, std::move(page));
}

void Learn::move_page(std::size_t from, std::size_t to) {
  if (from == to || std::max(from, to) >= pages_.size()) return;
  std::vector<PageRef> pages = pages_;
  pages.erase(pages.begin() + static_cast<std::ptrdiff_t>(from));
  pages.insert(pages.begin() + static_cast<std::ptrdiff_t>(to), pages_[from]);
  open().document().order_pages(pages);
}

void Learn::add_puzzles(const coach::Review& review) {
  Document& document = open().document();
  document.fix_page_ids();
  std::optional<NodeId> first;
  for (const coach::ReviewedMove& reviewed : review.moves) {
    const NodeId before = open().tree().parent(reviewed.node);
    std::optional<Page> page = coach::page_before(reviewed, open().voice());
    if (!page) continue;
    first = first.value_or(before);
    if (open().tree().page(before) != nullptr) continue;
    document.go_to(before);
    document.edit().set_page(with_new_id(std::move(*page)));
  }
  if (first) {
    document.go_to(*first);
    open_course();
  } else {
    tell(tr("This review has no turning point to make a puzzle of."));
  }
}

}  // namespace stonelens::app
