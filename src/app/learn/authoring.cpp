#include "app/learn/learn.hpp"
#include "coach/review_notes.hpp"

namespace stonelens::app {
namespace {

bool is_blank(const Tree& tree, NodeId node) {
  const Page& page = *tree.page(node);
  return page.title.empty() && page.task.kind == TaskKind::None && tree.notes(node).empty();
}

}  // namespace

void Learn::set_page(std::optional<Page> page) {
  if (const auto number = page_number(); !page && number)
    tell(tr("Removed page {number}. Ctrl+Z brings it back.", "number"_a = *number + 1));
  open().document().edit().set_page(std::move(page));
}

void Learn::add_page() {
  Document& document = open().document();
  const NodeId cursor = open().cursor();
  if (const Page* present = open().tree().page(cursor)) {
    Page next{.ai = present->ai, .overlays = present->overlays};
    document.edit().add_page(std::move(next));
    return;
  }
  Page page{.ai = std::string(open().shown_ai()->name)};
  // A page that was begun and then played on from was meant for this position.
  if (const auto above = page_number(); above && is_blank(open().tree(), pages_[*above].node)) {
    document.go_to(pages_[*above].node);
    page = *open().tree().page(open().cursor());
    document.edit().set_page(std::nullopt);
    document.go_to(cursor);
    tell(tr("Page {number} was still empty, so it has moved to this position.",
            "number"_a = *above + 1));
  }
  document.edit().set_page(std::move(page));
}

void Learn::add_puzzles(const coach::Review& review) {
  Document& document = open().document();
  std::optional<NodeId> first;
  for (const coach::ReviewedMove& reviewed : review.moves) {
    const NodeId before = open().tree().parent(reviewed.node);
    std::optional<Page> page = coach::page_before(reviewed, open().voice());
    if (!page) continue;
    first = first.value_or(before);
    if (open().tree().page(before) != nullptr) continue;
    document.go_to(before);
    document.edit().set_page(std::move(page));
  }
  if (first) {
    document.go_to(*first);
    open_course();
  } else {
    tell(tr("This review has no turning point to make a puzzle of."));
  }
}

}  // namespace stonelens::app
